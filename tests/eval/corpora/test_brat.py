import pytest

from eval import corpora
from eval.files import DataError
from eval.gold import UNCLASSED, GoldSite

TEXT = "Ten apple pies.\r\nI ate the last two at six. You did."
ANNOTATIONS = """\
R1\tResolution Arg1:T1 Arg2:T2
T1\tLicensor 23 35\tthe last two
T2\tAntecedent 4 14\tapple pies
T3\tLicensor 39 42\tsix
A1\tExophoric T3 time
A2\tCategory T3 cardinal
#1\tAnnotatorNotes T3\ta note
T4\tLicensor 48 51\tdid
A3\tKind T4 verb
"""


def read(folder, annotations):
    (folder / "a.txt").write_bytes(TEXT.encode())
    (folder / "a.ann").write_text(annotations)
    return corpora.read(folder)


def test_attributes_are_read_or_inferred(tmp_path):
    (document,) = read(tmp_path, ANNOTATIONS)
    assert (document.id, document.text, document.kinds) == ("a", TEXT, ("noun", "verb"))
    assert document.sites == (
        GoldSite("noun", 32, 35, "cardinal", ((10, 14),)),
        GoldSite("noun", 39, 42, "cardinal", exophoric="time"),
        GoldSite("verb", 48, 51, "do", exophoric=UNCLASSED),
    )


def test_a_span_may_be_written_in_fragments(tmp_path):
    in_fragments = ANNOTATIONS.replace("4 14", "4 9;10 14").replace("23 35", "23 26;27 31;32 35")
    assert read(tmp_path, in_fragments) == read(tmp_path, ANNOTATIONS)


def test_a_folders_kinds_hold_for_its_files_without_sites(tmp_path):
    (tmp_path / "b.txt").write_text("Hello.")
    (tmp_path / "b.ann").write_text("")
    assert [document.kinds for document in read(tmp_path, ANNOTATIONS)] == [("noun", "verb")] * 2


@pytest.mark.parametrize(
    ("annotations", "message"),
    [
        ("T1\tLicensor 38 41\tsix", "the text at 38 is not 'six'"),
        ("T1\tLicensor six", "a.ann:1"),
        ("T1\tLicensor 39 42\tsix\nA1\tKind T1 nominal", "unknown kind 'nominal'"),
    ],
)
def test_faults_are_named(tmp_path, annotations, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, annotations)
