"""Cues that tell a count, an age or an hour from a number that is only a figure."""

from itertools import pairwise

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.kinds.nominal.filters import reasons
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.rules import Rules, band

NUMERALS = Rules[Remnant]()
BEFORE_AN_HOUR = words.word_set("at until till by before after around about past since from")


@NUMERALS
def label_number(site: Remnant) -> str | None:
    """Against: they flew on Apollo *13*."""
    before = site.before.before if site.before.text in (".", ":") else site.before
    if site.category != "cardinal" or not syntax.is_noun(before):
        return None
    if before.lower in words.LABELS_OF_NUMBERS:
        return "label"
    return "name" if before.text[0].isupper() else before.tag


@NUMERALS
def age_in_apposition(site: Remnant) -> bool:
    """The driver, Ana Lim, *34*, was unhurt.
    => "34" is set off after a name, as an age is.
    """
    is_set_off = site.before.text == "," and site.after.text in (",", ".")
    return is_set_off and site.form.isdigit() and site.before.before.tag == "NNP"


@NUMERALS.saying(reasons.parallel_phrase, "counted before")
def other_numbers(site: Remnant) -> list[str]:
    """She baked ten pies and sold *six*."""
    if site.category != "cardinal":
        return []
    others = [w for w in site.sentence.words if w.tag == "CD" and w.end <= site.opening.start]
    found = [f"{band(sum(w.tag == 'CD' for w in site.sentence.words), (1, 2, 4))} in the sentence"]
    if others:
        nearest = others[-1]
        counted = syntax.is_noun(nearest.head) and nearest.head.i > nearest.i
        label = nearest.before.lower in words.LABELS_OF_NUMBERS
        found.append("label before" if label else f"{'counted' if counted else 'bare'} before")
    return found


@NUMERALS
def generic_one(site: Remnant) -> bool:
    """Against: *one* should never lie."""
    modal = site.after.lower in words.MODALS or site.before.lower in words.MODALS
    return site.form == "one" and modal and site.opening is site.first


@NUMERALS
def someone_is_that_old(site: Remnant) -> bool:
    """My uncle turned *42*.
    => "42" is said of a person, as an age is.
    """
    worth = numbers.value(site.form)
    if worth is None or worth > 110 or site.opening is not site.first:
        return False
    verb = site.before
    while verb.tag == "RB" or verb.lower in words.APPROXIMATORS:
        verb = verb.before
    if verb.lower != "'s" and syntax.lemma(verb) not in ("be", "turn"):
        return False
    subject = verb.before if verb.tag == "POS" else syntax.referent(syntax.subject_of(verb))
    is_person = subject.tag == "NNP" or lexicon.noun_class(syntax.lemma(subject)) == "person"
    is_alone = not syntax.is_noun(site.after) and site.after.tag != "JJ"
    return is_alone and (is_person or subject.lower in words.PERSONAL_SUBJECTS)


@NUMERALS
def clock_time(site: Remnant) -> bool:
    """Come at *nine*.
    => "Nine" follows "at", as an hour does.
    """
    hour = numbers.value(site.form.partition("-")[0])
    is_alone = not syntax.is_plural(site.after) and site.after.tag not in ("JJ", "CD")
    return hour in range(1, 13) and site.before.lower in BEFORE_AN_HOUR and is_alone


@NUMERALS
def figure_of(site: Remnant) -> str | None:
    """She has a staff of *18*.
    Against: she left at the age of *18*.
    """
    if site.category != "cardinal" or site.before.lower != "of":
        return None
    noun = syntax.lemma(site.before.before)
    return "age" if noun == "age" else lexicon.noun_class(noun)


@NUMERALS
def arithmetic(site: Remnant) -> bool:
    """Against: divide it by *two*."""
    nearby = (*site.opening.preceding(5), *site.word.following(4))
    return site.category == "cardinal" and any(w.lower in words.ARITHMETIC for w in nearby)


@NUMERALS
def counting_aloud(site: Remnant) -> bool:
    """Against: one, *two*, three!"""
    worth = numbers.value(site.form)
    if worth is None:
        return False
    earlier, later = site.surroundings
    neighbours = (
        earlier[-20:].split()[-1:],
        later[len(site.form) : 30].lstrip(" .,!-\n").split()[:1],
    )
    steps = [numbers.value(word.strip(".,!-")) for side in neighbours for word in side]
    return worth - 1 in steps or worth + 1 in steps


@NUMERALS
def counted_nearby(site: Remnant) -> str | None:
    """It was ten dollars last year, the clerk said. Now it is *twelve*."""
    if site.category != "cardinal" or site.form == "one":
        return None
    tokens = site.surroundings[0][-250:].split()
    counted = [
        numbers.shape(token).partition(" ")[0]
        for token, noun in pairwise(tokens)
        if noun[-1] in "s.,?"
        and numbers.value(token)
        and "NNS" in lexicon.likely_tags(noun.strip(".,?"))
    ]
    return counted[-1] if counted else None


@NUMERALS
def day_of_the_month(site: Remnant) -> bool:
    """Against: we leave on the *14th*."""
    is_day = site.category == "ordinal" and site.form[-2:] in ("th", "st", "nd", "rd")
    is_ambiguous = site.form in ("last", "first", "second")
    return is_day and not is_ambiguous and site.before.lower in ("on", "until", "by")
