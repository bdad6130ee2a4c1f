"""How much of its antecedent a rewrite repeats. A writer does not say a whole clause again."""

from collections.abc import Sequence
from typing import NamedTuple

from npe import syntax
from npe.english import words
from npe.kinds.verb.antecedents.predicates import Predicate
from npe.stages import Phrase
from npe.syntax.clauses import Clause
from npe.text.passage import NOTHING, Word

# The word that stands for a clause after each verb.
PRO_FORMS = {
    **dict.fromkeys(words.word_set("know realize realise believe understand hear notice"), "that"),
    **dict.fromkeys(words.word_set("think suppose guess hope"), "so"),
}
SHORT_ENOUGH = 5
OF_CIRCUMSTANCE = words.word_set("at in on for during after before since")
NEED_A_PLACE = words.word_set("put place set lay keep leave have spend take base")
WH_TAGS = ("WP", "WDT", "WRB", "WP$")


class Repeated(NamedTuple):
    words: Sequence[Word]
    pro_form: str = ""
    """What follows the words, in place of a clause."""


def repeated(predicate: Predicate, phrase: Phrase) -> Repeated:
    """Did you know that bats sing? I didn't *know that*."""
    verb = predicate.clause.verb
    if (
        phrase.head is verb
        and (pro_form := PRO_FORMS.get(predicate.lemma))
        and _takes_statement(verb)
    ):
        return Repeated([verb], pro_form)
    spoken = list(phrase.words)
    if not predicate.site.is_negated:
        # Under negation an adjunct may be the very thing that is denied.
        spoken = _without_adjuncts(_without_negative_adverb(spoken), verb)
    return Repeated(spoken)


def is_future(clause: Clause) -> bool:
    """Are you going to *stay*? After *be*, the rewrite needs "going to" as well."""
    verb = clause.verb
    return verb.before.lower == "to" and verb.before.before.lower == "going"


def _takes_statement(verb: Word) -> bool:
    """Whether a clause follows, with or without *that*, and is no question."""
    after = verb.after
    if after.tag in WH_TAGS or after.lower in ("if", "whether") or syntax.is_punctuation(after):
        return False
    clause = verb.child("ccomp")
    is_finite = clause.i > verb.i and clause.child("aux", "auxpass").lower not in ("be", "to")
    is_finite &= clause.tag != "VB" or clause.child("aux") is not NOTHING
    is_that = after.lower == "that" and after.tag == "IN"
    return is_that or (is_finite and verb.child("dobj", "prep") is NOTHING and clause.tag != "VBG")


def _without_adjuncts(spoken: list[Word], verb: Word) -> list[Word]:
    """Did you watch the game on Sunday with your family? I did *watch the game*."""
    object = verb.child("dobj")
    if object is NOTHING or syntax.lemma(verb) in NEED_A_PLACE:
        return spoken
    for i, word in enumerate(spoken):
        branch = next((w for w in (word, *word.ancestors()) if w.head is verb), NOTHING)
        is_circumstance = branch.dep == "prep" and branch.lower in OF_CIRCUMSTANCE
        is_long = len(spoken) > SHORT_ENOUGH
        if branch.i > object.i and (branch.dep == "npadvmod" or (is_circumstance and is_long)):
            return spoken[:i]
    return spoken


def _without_negative_adverb(spoken: list[Word]) -> list[Word]:
    """Do you watch it at all? I do *watch it*."""
    said = [word.lower for word in spoken]
    if len(said) > 2 and said[-2:] in (["at", "all"], ["any", "more"], ["any", "longer"]):
        return spoken[:-2]
    is_bare_much = said[-1] == "much" and len(said) > 2 and spoken[-2].tag not in ("RB", "DT")
    return spoken[:-1] if is_bare_much else spoken
