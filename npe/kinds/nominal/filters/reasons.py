"""Why a nominal licensor is a site, in plain words. The cues that share a reason say it once."""

from npe import syntax
from npe.english import words
from npe.kinds.nominal.filters import nearby
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.statements import quote
from npe.text.passage import NOTHING

PLURAL_ONES = ("ones", "others")


def remnant(site: Remnant) -> str:
    return quote(site.opening, site.word)


def no_noun_follows(site: Remnant) -> str | None:
    if site.form in PLURAL_ONES or nearby.noun_ahead(site.word) is not NOTHING:
        return None
    return f"No noun follows {quote(site.word)}."


def standalone_form(site: Remnant) -> str | None:
    if site.form in PLURAL_ONES:
        return f"{quote(site.word)} has the plural ending of a noun, but names nothing itself."
    if (attributive := words.BEFORE_A_NOUN.get(site.form, site.form)) == site.form:
        return None
    return f'{quote(site.word)} is the form that "{attributive}" takes without a noun.'


def fills_a_role(site: Remnant) -> str | None:
    """Arcs are least reliable next to a gap, so the order of the words must bear them out."""
    head = site.head
    first = governor = head.head
    if head.dep == "pobj" and governor is site.before and governor.lower in words.PREPOSITIONS:
        is_standard = governor.lower == "than"
        role = "the standard of comparison after" if is_standard else "the object of"
    elif not syntax.is_verb(governor):
        return None
    elif head.dep in syntax.SUBJECTS and governor.i > site.word.i:
        role, auxiliary = "the subject of", governor.child(*syntax.AUXILIARY_ARCS)
        first = auxiliary if site.word.i < auxiliary.i < governor.i else governor
    elif head.dep == "dobj" and governor is site.before:
        role = "the object of"
    elif head.dep == "attr" and 0 < site.opening.i - governor.i <= 2:
        role = "the complement of"
    else:
        return None
    return f"{remnant(site)} stands as a whole noun phrase, {role} {quote(first, governor)}."


def has_modifiers(site: Remnant) -> str | None:
    if site.opening is site.first:
        return None
    if site.category == "one" and not syntax.is_punctuation(site.opening):
        modifiers = quote(site.opening, site.first.before)
        return f"{quote(site.word)} follows {modifiers}, as a noun would."
    if site.opening.lower not in words.OPENS_NOUN_PHRASE or site.category == "noun_possessive":
        return None
    return f"{quote(site.opening)} opens a noun phrase, which lacks a head."


def takes_a_relative_clause(site: Remnant) -> str | None:
    clause = site.head.child("relcl")
    if site.after.lower in ("who", "that", "which") and clause in site.after.ancestors():
        return f"{quote(site.word)} takes a relative clause, as a noun would."
    return None


def parallel_phrase(site: Remnant) -> str | None:
    modifier = nearby.parallel_modifier(site)
    noun = modifier.head
    if modifier is NOTHING or site.category == "one" or noun.i - modifier.i > 3:
        return None
    if site.category != "cardinal" and syntax.frame(noun).role != site.frame.role:
        return None
    return f"{remnant(site)} is parallel to {quote(modifier, noun)}, which has its noun."


def contrast(site: Remnant) -> str | None:
    partner = nearby.contrasted_word(site)
    pair = {site.form, partner.lower}
    is_counted = pair & {"one", "some"} and pair & {"other", "others", "another"}
    if not (is_counted or pair == {"first", "second"}):
        return None
    side = "earlier" if partner.i < site.word.i else "later"
    return f"{quote(site.word)} contrasts with the {side} {quote(partner)}."


def answers_question(site: Remnant) -> str | None:
    question, previous = nearby.question_before(site), site.sentence.previous
    if question and previous and previous.is_question and not site.sentence.is_question:
        return f'The sentence before asks "{question}".'
    return None


def verb_not_noun(site: Remnant) -> str | None:
    if not syntax.is_noun(site.after):
        return None
    return f"{quote(site.after)} can be read as a verb, and not as the noun of {quote(site.word)}."


def adverbial_follows(site: Remnant) -> str | None:
    after = site.after
    if after.lower in ("please", "back"):
        return None
    adverbial = quote(after, after if after.lower in words.ADVERBIAL_NOUNS else after.after)
    return f"{adverbial} can be read as an adverbial, and not as the noun of {quote(site.word)}."
