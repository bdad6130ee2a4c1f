"""Cues that a gap stands for something outside the text, and for what."""

from functools import partial

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.filters import constructions, numerals, surroundings
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.features import spelling
from npe.scoring.rules import Rules, band
from npe.scoring.statements import Reason, quote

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
    """How *much* do I owe?
    => "Much" needs no antecedent to mean a sum of money.
    *Many* disagree.
    => "Many" needs no antecedent to mean people.
    """
    return ["any", site.category, site.label, f"{site.label} as {site.frame.role}"]


@CUES
def licensor_between(site: Remnant) -> list[str]:
    """*Those* who wait will be served.
    => "Those" is followed by "who", which suggests people.
    We ate at *Ana's*.
    => "At Ana's" can name a home or a business.
    """
    before, after = site.before, site.after
    found = [f"{spelling(before)} {site.label}", f"{site.label} {spelling(after)}"]
    found.append(f"{spelling(before)} {site.category}")
    if before.lower in words.APPROXIMATORS:
        found.append(f"{spelling(before.before)} {site.category}")
    return found


@CUES
def topic(site: Remnant) -> list[str]:
    """What does it cost? // *Fifty*.
    => The nearby word "cost" suggests money.
    """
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
    """*Some* say so."""
    verb = site.head.child("relcl", "acl")
    if site.frame.role == "subject" and not syntax.is_verb(verb):
        verb = site.frame.governor
    return f"{lexicon.verb_class(syntax.lemma(verb))} {verb.dep}" if syntax.is_verb(verb) else None


@CUES
def sentence_length(site: Remnant) -> str:
    """A bare figure is often a price.
    *Fifty*!
    """
    return f"{band(len(site.sentence.words), (3, 6, 15))} for {site.category}"


def _on_topic(name: str, suggested: str, site: Remnant) -> str | None:
    previous = site.sentence.previous
    nearby = (*site.sentence.words, *(previous.words if previous else ()))
    word = next((word for word in nearby if word.lower in TOPICS[name]), None)
    return f"The nearby word {quote(word)} suggests {suggested}." if word else None


def _means(forms: str, meaning: str, site: Remnant) -> str | None:
    if site.form not in forms.split():
        return None
    return f"{quote(site.word)} needs no antecedent to mean {meaning}."


def _counts_people(site: Remnant) -> str | None:
    is_for = site.before.lower == "for" and site.head.dep == "pobj"
    if site.category != "cardinal" or not (is_for or site.before.lower in ("you", "we", "us")):
        return None
    return f"{quote(site.before, site.word)} is a common way to count people."


def _said_of_a_person(site: Remnant) -> str | None:
    subject = syntax.subject_of(site.frame.governor)
    if site.frame.role != "predicate" or subject.lower not in words.PERSONAL_SUBJECTS - {"they"}:
        return None
    return (
        f"{quote(site.opening, site.word)} is predicated of {quote(subject)}, a personal pronoun."
    )


def _before_who(site: Remnant) -> str | None:
    if site.after.lower != "who":
        return None
    return f"{quote(site.word)} is followed by {quote(site.after)}, which suggests people."


def _at_someones(site: Remnant) -> str | None:
    if site.category != "noun_possessive" or site.before.lower not in ("at", "to", "from"):
        return None
    return f"{quote(site.before, site.word)} can name a home or a business."


# What a cue says depends on the class that it speaks for.
REASONS: dict[str, dict[str, Reason[Remnant]]] = {
    "people": {
        "licensor": partial(_means, "those many some few most others", "people"),
        "licensor_between": _before_who,
        "next_word": _before_who,
        "previous_word": _counts_people,
        "subject_is": _said_of_a_person,
    },
    "age": {
        "someone_is_that_old": "{word} is said of a person, as an age is.",
        "age_in_apposition": "{word} is set off after a name, as an age is.",
        "topic": partial(_on_topic, "age", "an age"),
    },
    "time": {
        "clock_time": "{word} follows {before}, as an hour does.",
        "topic": partial(_on_topic, "time", "a time of day"),
    },
    "money": {
        "licensor": partial(_means, "much more less enough", "a sum of money"),
        "topic": partial(_on_topic, "money", "money"),
    },
    "place": {"licensor_between": _at_someones},
    "other": {},
}
