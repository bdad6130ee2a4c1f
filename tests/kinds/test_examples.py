"""The examples in the rules' docstrings, run against the rules. docs/design.md has the notation."""

import re

import pytest

from npe.kinds import paper
from npe.kinds.nominal.fill import refusals as nominal_refusals
from npe.kinds.nominal.filters.parallels import PROOFS
from npe.kinds.nominal.filters.vetoes import NOUN_VETOES, ONE_VETOES
from npe.kinds.nominal.licensors import remnant
from npe.kinds.paper.filters import CHECKS
from npe.kinds.paper.licensors import CATEGORIES
from npe.kinds.verb.antecedents.predicates import predicate_of
from npe.kinds.verb.fill import refusals as verb_refusals
from npe.kinds.verb.filters.vetoes import VETOES
from npe.stages import Choice, Ranking, Resolution, Spot, Verdict


def licensor(site, phrase):
    return site


def word(site, phrase):
    return site.word


def nominal_proposal(site, phrase):
    """Each other *one* of the sentence is taken for a site with the same antecedent."""
    ones = [w for w in site.sentence.words if w.lower == "one" and w is not site.word]
    licensors = [remnant(Spot(site.sentence, word.start, word.end, "one")) for word in ones]
    ranking = Ranking([Choice(phrase, "", 1.0)], ())
    others = [Resolution("one", each, Verdict(1.0, ()), ranking) for each in licensors]
    return nominal_refusals.Proposal(site, phrase.head, others)


def verb_proposal(site, phrase):
    return verb_refusals.Proposal(site, predicate_of(site, phrase), phrase, (), {})


# The stages that read an example, the rules, and what those rules are asked about.
TESTED = [
    ("noun", NOUN_VETOES, licensor),
    ("noun", PROOFS, licensor),
    ("one", ONE_VETOES, licensor),
    ("verb", VETOES, licensor),
    ("noun", nominal_refusals.REFUSALS, nominal_proposal),
    ("one", nominal_refusals.ONE_REFUSALS, nominal_proposal),
    ("verb", verb_refusals.REFUSALS, verb_proposal),
    ("paper", CATEGORIES, word),
    ("paper", CHECKS, licensor),
]
# A rule that two kinds share is read by the first.
RULES = {
    rule: (kind, subject) for kind, rules, subject in TESTED[::-1] for _, rule in rules.members
}


def examples_of(rule):
    """Each marked text, and whether the rule holds there."""
    parts = (part.strip() for part in re.split(r"\n|(?=Not:)", rule.__doc__))
    return [
        (part.removeprefix("Not: "), not part.startswith("Not:")) for part in parts if "*" in part
    ]


@pytest.fixture
def read(parsed, stub_rules):
    """The starred licensor, and its candidate whose head is in braces."""

    def read(kind, marked):
        stages = paper.rule_set()[0] if kind == "paper" else stub_rules[kind]
        marked = marked.replace(" // ", "\n\n")
        plain = re.compile("[*{}]").sub

        def place(mark):
            return len(plain("", marked[: marked.index(mark)]))

        [site] = [
            stages.licensor(spot)
            for sentence in parsed(plain("", marked))
            for spot in stages.screen(sentence)
            if sentence.locate(spot.start, spot.end)[0] == place("*")
        ]
        if "{" not in marked:
            return site, None
        [phrase] = [
            phrase
            for phrase, _ in stages.candidates(site, stages.scope(site))
            if phrase and phrase.whole_head.locate()[0] == place("{")
        ]
        return site, phrase

    return read


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
def test_a_rule_has_an_example_where_it_holds(rule):
    assert any(holds for _, holds in examples_of(rule))


@pytest.mark.parametrize(
    ("rule", "marked", "holds"),
    [(rule, *example) for rule in RULES for example in examples_of(rule)],
)
def test_a_rule_does_as_its_example_says(read, rule, marked, holds):
    kind, subject = RULES[rule]
    assert bool(rule(subject(*read(kind, marked)))) == holds
