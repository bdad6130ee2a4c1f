import pytest

from eval import corpora
from eval.corpora import hoosier

SOLD = ("Ana sold ten pies and Ben sold six ___ .", "Ana sold ten pies and Ben sold six pies.")


def write(path, elided, full, *more):
    path.write_text("\n".join(["# Gaps are ___.", "", elided, "----", full, *more, "# A note"]))
    return path


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (SOLD, ("noun", "six", ["pies"], "pies")),
        (SOLD[::-1], ("noun", "six", ["pies"], "pies")),
        (
            ("I swam but he did not ___.", "I swam but he did not swim."),
            ("verb", "did", ["swam"], "swim"),
        ),
        (
            ("Tea rose, as did rice ___.", "Tea rose, as did rice rise."),
            ("verb", "did", ["rose"], "rise"),
        ),
        (("I can ___ .", "I can row it .", "B: Who rows it?"), ("verb", "can", ["rows"], "row it")),
    ],
    ids=["noun", "swapped", "negated", "inverted", "context"],
)
def test_licensor_and_antecedent_are_inferred(tmp_path, item, expected):
    (document,) = corpora.read(write(tmp_path / "items.txt", *item))
    (site,) = document.sites
    licensor = document.text[site.start : site.end]
    assert (site.kind, licensor, document.heads(site), site.fill) == expected
    assert "_" not in document.text
    assert not document.exhaustive


@pytest.mark.parametrize(
    "item",
    [
        ("Ana rows, doesn't she ___?", "Ana rows, doesn't she row?"),
        ("Ana can't row, can ___?", "Ana can't row, can she row?"),
        ("Ana ate figs and Ben ___ nuts.", "Ana ate figs and Ben ate nuts."),
        ("A cup broke, but I forget which ___.", "A cup broke, but I forget which cup broke."),
    ],
)
def test_other_types_of_ellipsis_are_left_out(tmp_path, item):
    assert hoosier.read(write(tmp_path / "items.txt", *item)) == []


def test_a_folder_skips_the_files_of_other_types(tmp_path):
    write(tmp_path / "nominal.txt", *SOLD)
    write(tmp_path / "gapping_1.txt", *SOLD)
    assert [document.source for document in corpora.read(tmp_path)] == ["nominal"]
