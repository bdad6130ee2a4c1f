import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval import corpora
from eval.corpora.inline import parse
from eval.files import DataError
from eval.gold import EXOPHORIC_CLASSES, GoldSite
from npe.site import CATEGORIES

CURATED = Path(__file__).parents[3] / "data" / "curated"


def test_a_site_and_its_antecedent():
    document = parse("Ten apple {pies}? // [Six:cardinal ? =apple pies].")
    assert document.text == "Ten apple pies?\n\nSix."
    site = GoldSite("noun", 17, 20, "cardinal", ((10, 14),), None, "apple pies", unsure=True)
    assert document.sites == (site,)


def test_numbers_pair_sites_with_antecedents_and_categories_give_kinds():
    document = parse("At [ten:cardinal time] I {lost:1} a {hat}, the red [one:one]. I [did:do 1].")
    assert [(s.kind, document.heads(s), s.exophoric) for s in document.sites] == [
        ("noun", [], "time"),
        ("one", ["hat"], None),
        ("verb", ["lost"], None),
    ]
    assert document.kinds == ("noun", "one", "verb")


@settings(derandomize=True, max_examples=50)
@given(st.text("a é😀[]{}\\:"))
def test_offsets_survive_any_escaped_text(plain):
    escaped = re.sub(r"[][{}\\]", r"\\\g<0>", plain)
    document = parse(f"{escaped}{{pies}}{escaped}[six:cardinal]")
    (site,) = document.sites
    assert document.text == f"{plain}pies{plain}six"
    assert (document.text[site.start : site.end], document.heads(site)) == ("six", ["pies"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("I sold [six].", "stray"),
        ("I sold [six:number other].", "unknown category 'number'"),
        ("I sold [six:cardinal].", "needs an {antecedent}"),
        ("Of ten {pies} I sold [six:cardinal 2].", "needs an {antecedent}"),
        ("I sold {pies}.", "belongs to no site"),
        ("I {try} and you [do:do].", "lacks verb"),
    ],
)
def test_faults_are_named_with_their_line(tmp_path, line, message):
    path = tmp_path / "set.txt"
    path.write_text(f"# kinds: noun\n{line}\n")
    with pytest.raises(DataError, match=f"set.txt:2: .*{message}"):
        corpora.read(path)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "set.txt"
    path.write_bytes("# kinds: one, verb\r\n\r\nNo café.\r\n".encode("utf-8-sig"))
    (document,) = corpora.read(path)
    assert (document.id, document.text, document.kinds) == ("set:3", "No café.", ("one", "verb"))


def test_a_files_kinds_hold_for_its_negatives_too(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text("I {try} and you [do:do].\nNothing here.\n")
    assert [document.kinds for document in corpora.read(path)] == [("verb",), ("verb",)]


def test_the_curated_splits_are_disjoint_and_cover_every_label():
    dev, test = (corpora.read(CURATED / name) for name in ("dev.txt", "test.txt"))
    assert len({document.text for document in dev + test}) == len(dev) + len(test)
    sites = [site for document in dev for site in document.sites]
    assert {site.category for site in sites} == set(CATEGORIES["noun"])
    assert {site.exophoric for site in sites} == {None, *EXOPHORIC_CLASSES}
