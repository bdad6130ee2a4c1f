"""The number that a gap needs, and the antecedent's form in that number."""

import re
from itertools import zip_longest

from npe import syntax
from npe.english import lexicon, nouns, words
from npe.kinds.nominal.licensors import Remnant
from npe.syntax.casing import cased
from npe.text.passage import Word

OF_INDEFINITE_AMOUNT = words.word_set("some any more most all enough")


def needed(site: Remnant, noun: Word) -> str:
    """One of "singular", "plural" and "mass", or "any" where the antecedent's own will do."""
    if site.category in ("superlative", "ordinal") and _is_among_others(site):
        return "plural"
    if site.form == "one" and site.first.before.lower in words.DEMONSTRATIVES:
        return "plural"
    if (noun.before.lower, noun.lower) == ("per", "cent"):
        return "any"
    if site.form == "other" and "are" in (word.lower for word in site.first.preceding(3)):
        return "plural" if site.before.lower in ("any", "some") else site.number
    if site.form == "any" and site.before.lower in ("than", "as", "to"):
        return "singular"  # "as good as any"
    if site.category.endswith("possessive") and site.frame.role != "subject":
        is_partitive = site.before.lower in ("of", "among")
        return site.number if is_partitive or site.frame.role == "predicate" else "any"
    if site.form == "any" and site.frame.role == "existential" and site.frame.governor.tag == "VBZ":
        return "any"  # "There isn't any."
    if site.number == "any" and site.form in OF_INDEFINITE_AMOUNT and is_counted(noun):
        return "plural"  # "I need a pen. Have you got any?"
    return site.number


def _is_among_others(site: Remnant) -> bool:
    """Among the *best*; one of the oldest and *largest*."""
    word = site.first.before
    while word.tag in ("JJ", "JJS", "RBS", "CC", "DT") or word.lower == "very":
        word = word.before
    return word.lower == "among" or (word.lower, word.before.lower) == ("of", "one")


def is_counted(noun: Word) -> bool:
    """Whether a singular noun is used as a count noun."""
    determiner = noun.child("det", "nummod")
    if determiner.lower in words.TAKES_SINGULAR - {"this", "that"}:
        return determiner.after.lower != "little"
    is_one_of_a_kind = any(child.lower == "only" or child.tag == "JJS" for child in noun.children)
    return is_one_of_a_kind or lexicon.noun_class(noun.lower) == "person"


def is_plural(noun: Word) -> bool:
    return syntax.is_plural(noun) or nouns.looks_plural(noun.lower)


def in_number(noun: Word, number: str) -> str | None:
    """The noun as it is written in that number, or None where that form is in doubt."""
    written = cased(noun)
    if number not in ("singular", "plural") or (number == "plural") == is_plural(noun):
        return written
    if number == "plural" and written.isupper():
        return f"{written}s"
    inflect = nouns.plural_of if number == "plural" else nouns.singular_of
    inflected = _spelled_nearby(noun, number) or inflect(noun.lower)
    if inflected is None:
        return None
    # Keep the capitals of "iPhones" and "Germans".
    letters = zip_longest(written, inflected, fillvalue="")
    return "".join(old if old.lower() == new else new for old, new in letters)


def _spelled_nearby(noun: Word, number: str) -> str | None:
    """The text's own spelling settles what the dictionary does not know."""
    word = noun.lower
    if number == "plural":
        forms = [f"{word}s", f"{word}es", re.sub("y$", "ies", word), re.sub("us$|o$", "i", word)]
        is_open = nouns.plural_of(word) is None or word.endswith(("o", "us"))
    else:
        forms = [word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)]
        is_open = nouns.singular_of(word) is None
    if not is_open:
        return None
    position = noun.sentence.start + noun.start
    nearby = noun.sentence.passage.copy.text[max(0, position - 2000) : position + 2000]
    spelled = set(re.findall(r"\w+", nearby.lower())) - {word}
    return next((form for form in forms if form in spelled), None)
