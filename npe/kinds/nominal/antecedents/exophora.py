"""Cues that a gap stands for something outside the text, and for what."""

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.filters import constructions, numerals, surroundings
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band

CLASSES = ("people", "age", "time", "money", "place", "other")
TOPICS = {"age": words.AGE_WORDS, "time": words.CLOCK_WORDS, "money": words.MONEY_WORDS}

CUES = Rules[Remnant]()
for shared in (
    surroundings.governed_by,
    surroundings.dependents,
    surroundings.next_word,
    surroundings.previous_word,
    surroundings.modified_by,
    surroundings.subject_is,
    surroundings.predicate_is,
    numerals.age_in_apposition,
    numerals.someone_is_that_old,
    numerals.clock_time,
    constructions.answers_question,
    constructions.contrast_pair,
    constructions.parallel_phrase,
):
    CUES(shared)


@CUES
def licensor(site: Remnant) -> list[str]:
    """*Those* who wait are people, and how *much* is money."""
    return ["any", site.category, site.label, f"{site.label} as {site.frame.role}"]


@CUES
def licensor_between(site: Remnant) -> list[str]:
    """Come at *nine*; you *two*, wait; *those* who wait."""
    before, after = site.before, site.after
    found = [f"{spelling(before)} {site.label}", f"{site.label} {spelling(after)}"]
    found.append(f"{spelling(before)} {site.category}")
    if before.lower in words.APPROXIMATORS:
        found.append(f"{spelling(before.before)} {site.category}")
    return found


@CUES
def topic(site: Remnant) -> list[str]:
    """What does it cost? *Fifty*."""
    nearby = {word.lower for word in site.sentence.words}
    previous = site.sentence.previous
    earlier = {word.lower for word in previous.words} if previous else set()
    return [
        f"{name} {place}"
        for name, vocabulary in TOPICS.items()
        for place, seen in (("here", nearby), ("before", earlier))
        if site.category in ("cardinal", "interrogative", "quantifier") and seen & vocabulary
    ]


@CUES
def agent_of(site: Remnant) -> str | None:
    """*Some* say so; *those* hoping to leave."""
    verb = site.head.child("relcl", "acl")
    if site.frame.role == "subject" and not syntax.is_verb(verb):
        verb = site.frame.governor
    return f"{lexicon.verb_class(syntax.lemma(verb))} {verb.dep}" if syntax.is_verb(verb) else None


@CUES
def sentence_length(site: Remnant) -> str:
    """*Fifty*! A bare figure is often a price."""
    return f"{band(len(site.sentence.words), (3, 6, 15))} for {site.category}"
