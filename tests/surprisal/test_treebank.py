import nltk
import pytest

from npe.errors import NpeError
from npe.surprisal import Grammar, Parser, estimate

TREES = """
( (S (NP-SBJ-1 (PRP$ our) (NNS hens))
     (VP (VBD tried) (S (NP-SBJ (-NONE- *-1)) (VP (VBG flying)))) (. .)) )
(ROOT (S (NP=2 (NNS hens)) (VP (VBD tried) (NP (NNS oats))) (. .)))
"""


@pytest.fixture
def treebank(tmp_path):
    path = tmp_path / "farm.mrg"
    path.write_text(TREES)
    return path


def rules_of(grammar):
    return {str(rule): probability for rule, probability in grammar.rules.items()}


def test_relative_frequency_without_function_tags_or_empty_categories(treebank):
    assert rules_of(estimate(treebank, rare=0)) == pytest.approx(
        {
            "ROOT -> S": 1,
            "S -> NP VP PERIOD": 2 / 3,
            "S -> VP": 1 / 3,
            "NP -> PRPS NNS": 1 / 3,
            "NP -> NNS": 2 / 3,
            "VP -> VBD S": 1 / 3,
            "VP -> VBD NP": 1 / 3,
            "VP -> VBG": 1 / 3,
            "PRPS -> 'our'": 1,
            "NNS -> 'hens'": 2 / 3,
            "NNS -> 'oats'": 1 / 3,
            "VBD -> 'tried'": 1,
            "VBG -> 'flying'": 1,
            "PERIOD -> '.'": 1,
        }
    )


def test_parent_annotation_marks_phrases_but_not_tags(treebank):
    rules = rules_of(estimate(treebank, parents=True))
    assert rules["NP^S -> NNS"] == 0.5
    assert rules["NP^VP -> NNS"] == rules["S^ROOT -> NP^S VP^S PERIOD"] == 1


def test_unseen_words_take_the_class_of_rare_ones(treebank):
    chart = Parser(estimate(treebank)).chart("Their ducks tried swimming.")
    assert chart.words == ["<unk>", "<unk-s>", "tried", "<unk-ing>", "."]


def test_folder_is_searched_and_its_licence_skipped(treebank, tmp_path):
    expected = estimate(treebank)
    (tmp_path / "00").mkdir()
    treebank.rename(tmp_path / "00" / treebank.name)
    (tmp_path / "LICENSE").write_text("Free to use (with credit).")
    assert estimate(tmp_path) == expected


def test_nltk_reads_back_awkward_tags_and_words(treebank):
    treebank.write_text("""(S (-LRB- -LRB-) (`` ``) (N+V it's) (SYM '") ($ $) (# #))""")
    saved = nltk.PCFG.fromstring(estimate(treebank, rare=0).to_string())
    assert len(saved.productions()) == 8


@pytest.mark.parametrize(
    ("leaf", "typed"),
    [
        *[("-LRB-", "("), ("-LSB-", "["), ("-RSB-", "]"), ("-LCB-", "{"), ("-RCB-", "}")],
        *[(r"\/", "/"), (r"1\/2", "1/2"), (r"and\/or", "and/or"), (r"\*", "*"), (":-RRB-", ":)")],
        *[("\\", "\\"), (":\\", ":\\")],
    ],
)
def test_penn_escapes_and_backslashes_match_the_words_as_typed(treebank, leaf, typed):
    treebank.write_text(f"(S (N hens) (SYM {leaf}))\n(S (N oats))")
    saved = Grammar.from_string(estimate(treebank, rare=0).to_string())
    assert Parser(saved).chart(f"hens {typed}").words == ["hens", leaf]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(S (N a))\n(S (N b)\n(S (N c))", "mrg:2: not a tree"),
        ("(S (N a))\n\n(S (N b)))", "mrg:3: not a tree"),
        ("Plain words.", "mrg:1: not a tree"),
        ("(S " * 2000 + "a" + ")" * 2000, "mrg:1: not a tree"),
        ("", "found no trees"),
    ],
    ids=["unclosed", "overclosed", "prose", "deep", "empty"],
)
def test_bad_treebank(treebank, text, message):
    treebank.write_text(text)
    with pytest.raises(NpeError, match=message):
        estimate(treebank)
