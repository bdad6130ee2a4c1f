"""Cues from a nominal licensor's neighbours and arcs. No single tag or arc is trusted."""

from npe import syntax
from npe.kinds.nominal.filters import reasons
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import meaning, spelling, tag
from npe.scoring.neighbours import EDGE, word_class
from npe.scoring.rules import Rules, band
from npe.text.passage import NOTHING

SURROUNDINGS = Rules[Remnant]()


def groups(site: Remnant) -> tuple[str, ...]:
    return ("any", site.category, f"{site.category}: {site.label}")


@SURROUNDINGS.saying(reasons.standalone_form)
def licensor(site: Remnant) -> list[str]:
    """Some words are nearly always sites, and others seldom.
    That seat is *mine*.
    => "Mine" is the form that "my" takes without a noun.
    """
    return [site.category, site.label]


@SURROUNDINGS.saying(reasons.fills_a_role)
def tagged(site: Remnant) -> list[str]:
    """I bought *more*.
    Against: I slept *more*.
    """
    return [site.word.tag, f"{site.word.tag} as {site.head.dep}"]


@SURROUNDINGS.saying(reasons.fills_a_role)
def attached_as(site: Remnant) -> list[str]:
    """The parser promotes a modifier whose noun is missing.
    She sold *six*.
    """
    head = site.head
    side = "after" if head.head.i < head.i else "before"
    return [head.dep, f"{head.dep} {side} {head.head.tag[:2]}", f"{site.frame.role} role"]


@SURROUNDINGS.saying(reasons.fills_a_role)
def governed_by(site: Remnant) -> str | None:
    """I paid for *two*.
    => "Two" stands as a whole noun phrase, the object of "for".
    """
    role, governor, predicate, preposition = site.frame
    return f"{meaning(governor)} + {preposition or role}" if predicate else None


@SURROUNDINGS.saying(reasons.takes_a_relative_clause, "relcl")
def dependents(site: Remnant) -> list[str]:
    """*Those* who wait will be served.
    => "Those" takes a relative clause, as a noun would.
    """
    return [child.dep for child in site.head.children if child.dep != "punct"]


@SURROUNDINGS.saying(reasons.no_noun_follows)
def next_word(site: Remnant) -> str:
    """There are *two* in the hall."""
    return spelling(site.after)


@SURROUNDINGS.saying(reasons.no_noun_follows)
def next_tags(site: Remnant) -> list[str]:
    """*Two* were left."""
    after = site.after
    return [
        f"{tag(after)} as {after.dep}" if tag(after) != EDGE else f"{EDGE} as {site.head.dep}",
        f"{spelling(after)} {tag(after.after)}",
    ]


@SURROUNDINGS.saying(reasons.no_noun_follows)
def next_word_can_be(site: Remnant) -> list[str]:
    """The lexicon knows when the tagger had a choice.
    *Some* sing and some play.
    """
    possible = word_class(site.after.text) or EDGE
    return [possible, f"{possible}, tagged {tag(site.after)}"]


@SURROUNDINGS
def previous_word(site: Remnant) -> str:
    """Book a table for *two*.
    => "For two" is a common way to count people.
    """
    return spelling(site.before)


@SURROUNDINGS
def previous_tags(site: Remnant) -> list[str]:
    """She sold *six*.
    Against: she is in room *six*.
    """
    before = site.before
    return [
        f"{tag(before.before)} {spelling(before)}",
        f"{tag(before)} as {before.dep}",
        f"can be {word_class(before.text)}",
    ]


@SURROUNDINGS.saying(reasons.no_noun_follows)
def between(site: Remnant) -> list[str]:
    """I want *two* for the road."""
    before, after = site.first.before, site.after
    return [
        f"{spelling(before)} and {tag(after)}",
        f"{tag(before)} and {spelling(after)}",
    ]


@SURROUNDINGS.saying(reasons.has_modifiers)
def modified_by(site: Remnant) -> list[str]:
    """I read the first *two*.
    => "The" opens a noun phrase, which lacks a head.
    """
    if site.opening is site.first:
        return ["nothing"]
    opening = word_class(site.opening.lower)
    return [
        opening,
        f"{word_class(site.first.before.lower)} last",
        f"{opening} after {spelling(site.before)}",
        f"{opening} as {site.head.dep}",
    ]


@SURROUNDINGS
def capitalised(site: Remnant) -> str | None:
    """Against: she joined the Big *Four*."""
    if site.first.text[0].isupper() and site.first.before.text[:1].isalnum():
        return "in a name" if site.first.before.text[0].isupper() else "alone"
    return None


@SURROUNDINGS
def sentence_shape(site: Remnant) -> list[str]:
    """Lists, addresses and headings have no verb.
    She sold *six*.
    Against: Chapter *Two*
    """
    sentence = site.sentence
    clause = "clause" if any(map(syntax.is_verb, sentence.words)) else "fragment"
    length = band(len(sentence.words), (2, 4, 8))
    return [f"{clause} of {length}", f"{sentence.mood} {clause}"]


@SURROUNDINGS
def subject_is(site: Remnant) -> str | None:
    """She is the *best*.
    => "The best" is predicated of "She", a personal pronoun.
    Against: the answer is *42*.
    """
    role, verb, _, _ = site.frame
    is_complement = role in ("predicate", "object")
    return f"{meaning(syntax.subject_of(verb))} + {role}" if is_complement else None


@SURROUNDINGS.saying(reasons.fills_a_role)
def predicate_is(site: Remnant) -> list[str]:
    """*These* are ripe.
    => "These" stands as a whole noun phrase, the subject of "are".
    """
    if site.frame.role != "subject":
        return []
    verb = site.frame.governor
    complement = verb.child(*syntax.COMPLEMENTS, "dobj", "ccomp", "xcomp")
    found = [f"{verb.tag} with {complement.dep} {complement.tag}"]
    if (auxiliary := verb.child("aux")) is not NOTHING:
        found.append(spelling(auxiliary))
    return found
