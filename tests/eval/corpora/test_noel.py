import pytest

from eval import corpora
from eval.corpora import films

LINES = {20: "Take mine.", 13: "I need two.", 11: "", 10: "We have bus tickets. "}
SCRIPT = "".join(
    " +++$+++ ".join([f"L{number}", "u1", "m2", "ANA", speech]) + "\n"
    for number, speech in LINES.items()
)


def mention(id, type, words, shift=0):
    start = SCRIPT.index(words) + shift
    return f"{id} {type} {start} {start + len(words)} {words}"


ANNOTATIONS = [
    mention("T1", "Licensor", "two"),
    "A1 two_CRD Endophoric T1",
    mention("T2", "Antecedent", "bus tickets"),
    "R1 Resolution Arg1:T2 Arg2:T1",
    mention("T1", "Licensor", "mine"),
    "R2\tResolution Arg1:T1 Arg2:T2",
    mention("T3", "Licensor", "need", shift=2),
]


@pytest.fixture
def noel(tmp_path):
    for folder, suffix, text in [
        ("Movie-Dialogue-Text", "txt", SCRIPT),
        ("Dataset", "ann", "\n".join(ANNOTATIONS)),
    ]:
        (tmp_path / folder).mkdir()
        for film in (2, 6):
            (tmp_path / folder / f"m{film}_movie.{suffix}").write_text(text)
    return tmp_path


def test_lines_are_put_in_order_and_cut_into_conversations(noel):
    assert films.texts(noel / "Movie-Dialogue-Text" / "m2_movie.txt") == {
        "m2-L10": "We have bus tickets. \n\nI need two.",
        "m2-L20": "Take mine.",
    }


def test_sites_move_with_their_lines(noel):
    found = [
        (document.text[site.start : site.end], site.category, document.heads(site), site.exophoric)
        for document in corpora.read(noel)
        for site in document.sites
    ]
    assert found == [
        ("two", "cardinal", ["tickets"], None),
        ("mine", "pronoun_possessive", [], None),
    ]


@pytest.mark.parametrize(
    ("split", "expected"), [("train", {"m2"}), ("test", {"m6"}), ("all", {"m2", "m6"})]
)
def test_films_are_split_by_number(noel, split, expected):
    documents = corpora.read(noel, films=split)
    assert {document.id.split("-")[0] for document in documents} == expected
    assert not any(document.exhaustive for document in documents)
