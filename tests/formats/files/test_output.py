import gzip

import pytest

from npe import NpeError
from npe.formats.files.output import new_folder, open_output


def interrupt_writing(path):
    with open_output(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt


def test_a_failure_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        interrupt_writing(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_link_and_permissions_are_kept(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    with open_output(link) as stream:
        stream.write("é\r\n")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == ("é\r\n".encode(), 0o600)


def test_gz_is_compressed(tmp_path):
    with open_output(tmp_path / "out.gz") as stream:
        stream.write("words")
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()) == b"words"


def test_a_folder_in_use_is_refused(tmp_path):
    (tmp_path / "corrected.ann").touch()
    with pytest.raises(NpeError, match="not an empty folder"), new_folder(tmp_path):
        pass
