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


@pytest.mark.parametrize("name", ["out.gz", "OUT.GZ"])
def test_gz_is_compressed(tmp_path, name):
    with open_output(tmp_path / name) as stream:
        stream.write("words")
    assert gzip.decompress((tmp_path / name).read_bytes()) == b"words"


def test_an_open_file_named_by_its_number_is_appended_to(tmp_path):
    log, link = tmp_path / "log", tmp_path / "stdout"
    log.write_text("old ")
    with log.open("a") as file:
        link.symlink_to(f"/dev/fd/{file.fileno()}")
        with open_output(link) as stream:
            stream.write("new")
        file.write(" last")
    assert log.read_text() == "old new last"


def test_a_folder_in_use_is_refused(tmp_path):
    (tmp_path / "corrected.ann").touch()
    with pytest.raises(NpeError, match="not an empty folder"), new_folder(tmp_path):
        pass
