import nltk
import pytest

from npe.errors import NpeError
from npe.surprisal import Grammar
from npe.surprisal.rule import Rule, Terminal


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("S -> 'a' [0.5] | 'b' [0.4]", "rules for S sum to 0.9, not 1: S -> 'a' [0.5], S -> 'b'"),
        ("S -> 'a' | 'b'", "rules for S sum to 0,"),
        ("S -> 'a' A [1.0]\nA -> [0.5] | 'a' [0.5]", "A -> [0.5] has an empty right-hand side"),
        ("S -> 'a' S [1.0]", "S -> 'a' S [1] never ends"),
        ("S -> A [0.5] | 'a' [0.5]\nA -> B [1.0]\nB -> A [1.0]", "A -> B [1], B -> A [1] never"),
        ("S -> S 'a' [1.0] | 'a' [0.0]", "S -> S 'a' [1] never ends"),
        ("S -> S S [0.51] | 'a' [0.49]", "S -> S S [0.51] may never end"),
        ("S -> 'a' dog [1.0]", "dog has no rules, but S -> 'a' dog [1] uses it"),
        ("%start T\nS -> 'a' [1.0]", "start symbol T has no rules"),
        ("S -> A [1.0]\nA => 'a' [1.0]", "line 2: A => 'a' [1.0] (Expected an arrow)"),
        ("S -> 'a' [1.5]", "line 1"),
        ("", "No productions"),
    ],
)
def test_refusal_names_the_rule(rules, message):
    with pytest.raises(NpeError) as refusal:
        Grammar.from_string(rules)
    assert message in str(refusal.value)


def test_rounded_probabilities_are_rescaled_and_repeated_rules_add_up():
    grammar = Grammar.from_string("S -> 'a' [0.333] | 'b' [0.333] | 'a' [0.333]")
    assert grammar.rules[Rule("S", (Terminal("a"),))] == pytest.approx(2 / 3)


def test_saved_grammar_reads_back_here_and_in_nltk(tmp_path):
    grammar = Grammar.from_string(
        """S -> A "'s" [1.0]\nA -> '"' [0.0000001] | 'café' [0.9999999]"""
    )
    grammar.save(tmp_path / "saved.pcfg")
    assert Grammar.load(tmp_path / "saved.pcfg").rules == pytest.approx(grammar.rules)
    assert str(nltk.PCFG.fromstring(grammar.to_string()).start()) == "S"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_grammar_saved_on_windows(tmp_path, encoding):
    rules = "# A menu\nS -> 'café' [0.5] | 'tea' [0.5]\n"
    (tmp_path / "menu.pcfg").write_text(rules, encoding=encoding, newline="\r\n")
    assert Grammar.load(tmp_path / "menu.pcfg") == Grammar.from_string(rules)
