"""The examples in the rules' docstrings, run against the rules. docs/design.md has the notation."""

import re

import pytest

from npe.kinds import paper
from npe.kinds.nominal.antecedents import exophora, parallelism
from npe.kinds.nominal.antecedents.candidates import candidates as nominal_candidates
from npe.kinds.nominal.antecedents.mentions import mentions
from npe.kinds.nominal.fill import acceptability as nominal_judge
from npe.kinds.nominal.fill import refusals as nominal_refusals
from npe.kinds.nominal.fill.filler import NounFiller
from npe.kinds.nominal.filters import constructions
from npe.kinds.nominal.filters.parallels import PROOFS
from npe.kinds.nominal.filters.vetoes import NOUN_VETOES, ONE_VETOES
from npe.kinds.nominal.licensors import remnant
from npe.kinds.paper.filters import CHECKS
from npe.kinds.paper.licensors import CATEGORIES
from npe.kinds.verb.antecedents import cues as verb_ranker
from npe.kinds.verb.antecedents.evidence import EXOPHORA
from npe.kinds.verb.antecedents.predicates import predicate_of
from npe.kinds.verb.fill import acceptability as verb_judge
from npe.kinds.verb.fill import refusals as verb_refusals
from npe.kinds.verb.fill.filler import VerbFiller
from npe.kinds.verb.filters import cues as verb_detector
from npe.kinds.verb.filters.vetoes import VETOES
from npe.scoring.neighbours import NEIGHBOURS, Neighbourhood
from npe.scoring.screen import TOKEN
from npe.scoring.statements import state_all
from npe.stages import Choice, Draft, Ranking, Resolution, Rewrite, Spot, Verdict


def licensor(site, phrase):
    return site


def word(site, phrase):
    return site.word


def neighbourhood(site, phrase):
    text = site.sentence.text
    tokens, i = TOKEN.findall(text), len(TOKEN.findall(text[: site.start]))
    return Neighbourhood(tokens, [token.lower() for token in tokens], i, site.category)


def mention(site, phrase):
    scope = [site.sentence, *site.sentence.earlier()]
    nouns = [each.head for each, _ in nominal_candidates(site, scope) if each]
    return mentions(site, nouns)[nouns.index(phrase.head)]


def nominal_proposal(site, phrase):
    """Each other *one* of the sentence is taken for a site with the same antecedent."""
    ones = [w for w in site.sentence.words if w.lower == "one" and w is not site.word]
    licensors = [remnant(Spot(site.sentence, word.start, word.end, "one")) for word in ones]
    ranking = Ranking([Choice(phrase, "", 1.0)])
    others = [Resolution("one", each, Verdict(1.0), ranking) for each in licensors]
    return nominal_refusals.Proposal(site, phrase.head, others)


def verb_proposal(site, phrase):
    return verb_refusals.Proposal(site, predicate_of(site, phrase), phrase, (), {})


def draft_by(filler):
    def draft(site, phrase):
        rewrite = filler.rewrite(site, phrase, (), {}, {})
        assert isinstance(rewrite, Rewrite), "a judge never sees what a refusal has stopped"
        return Draft(site, phrase, rewrite, {})

    return draft


# The stages that read an example, the rules, and what those rules are asked about.
TESTED = [
    ("noun", NOUN_VETOES, licensor),
    ("noun", PROOFS, licensor),
    ("one", ONE_VETOES, licensor),
    ("verb", VETOES, licensor),
    ("noun", nominal_refusals.REFUSALS, nominal_proposal),
    ("one", nominal_refusals.ONE_REFUSALS, nominal_proposal),
    ("verb", verb_refusals.REFUSALS, verb_proposal),
    ("noun", nominal_judge.CUES, draft_by(NounFiller())),
    ("verb", verb_judge.CUES, draft_by(VerbFiller())),
    ("noun", NEIGHBOURS, neighbourhood),
    ("noun", constructions.CUES, licensor),
    ("noun", parallelism.CUES, mention),
    ("noun", exophora.CUES, licensor),
    ("verb", verb_detector.CUES, licensor),
    ("verb", verb_ranker.CUES, predicate_of),
    ("verb", EXOPHORA, licensor),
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
        (re.sub("^(Not|Against): ", "", part), not part.startswith("Not:"))
        for part in parts
        if "*" in part
    ]


def statements_of(rule):
    """Each marked text that has a statement under it, with that statement."""
    return re.findall(r"(\S.*)\n\s*=> (.*)", rule.__doc__)


def reasons_of(rule):
    """The rule's wordings, each with the value that it needs, if any."""
    tables = [getattr(rules, "reasons", {}) for _, rules, _ in TESTED if is_among(rule, rules)]
    tables += exophora.REASONS.values() if is_among(rule, exophora.CUES) else []
    entries = [(*key.partition("="), reason) for table in tables for key, reason in table.items()]
    return [(value, reason) for name, _, value, reason in entries if name == rule.__name__]


def is_among(rule, rules):
    return any(rule is member for _, member in rules.members)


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


@pytest.fixture
def said(read):
    def said(rule, marked):
        kind, subject_of = RULES[rule]
        subject = subject_of(*read(kind, marked))
        finding = rule(subject)
        values = ["", *(finding if isinstance(finding, list) else [finding])]
        return state_all([why for value, why in reasons_of(rule) if value in values], subject)

    return said


@pytest.mark.parametrize("rule", [*filter(reasons_of, RULES)], ids=lambda rule: rule.__name__)
def test_a_rule_with_a_wording_speaks_at_its_first_example(said, rule):
    assert said(rule, examples_of(rule)[0][0])


@pytest.mark.parametrize(
    ("rule", "marked", "statement"),
    [(rule, *example) for rule in RULES for example in statements_of(rule)],
)
def test_a_rule_is_worded_as_its_example_says(said, rule, marked, statement):
    assert statement in said(rule, marked)


def test_every_wording_is_shown_under_some_example():
    shown = {why for rule in filter(statements_of, RULES) for _, why in reasons_of(rule)}
    assert {why for rule in RULES for _, why in reasons_of(rule)} == shown


@pytest.mark.parametrize(
    ("rule", "marked"),
    [
        (constructions.overt_noun, "She sold *two* freshly baked pies."),
        (constructions.answers_question, "I know how many came. *Two* left."),
        (constructions.contrast_pair, "*Two* left and two stayed."),
        (parallelism.agreement, "She baked a {pie}, and I baked *two*."),
        (parallelism.same_role, "The {pies} were good, so I ate *two*."),
        (parallelism.compared_to_site, "Our {firm} needs talent like *yours*."),
        (parallelism.fronted_partitive, "Of {necessity}, I took *two*."),
        (verb_detector.ends_clause, "I *could* swim."),
        (verb_detector.takes_infinitive, "He is the man I wrote *to*."),
        (verb_detector.answer_particle, "No one *did*."),
        (verb_ranker.subject_matches, "I {swim}. // I *do* too."),
    ],
)
def test_a_cue_is_silent_where_its_wording_would_be_false(read, said, rule, marked):
    kind, subject = RULES[rule]
    assert rule(subject(*read(kind, marked)))
    assert said(rule, marked) == []
