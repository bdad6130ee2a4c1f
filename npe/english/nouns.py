"""The number of a noun, and its indefinite article. Where a form is in doubt, none is given."""

import re
from functools import lru_cache

from npe.english import inflect, lexicon
from npe.english.words import word_set

INVARIANT = word_set("""
    o'clock percent grand quid series species means data media youth offspring folk sheep deer moose
    bison shrimp squid swine headquarters crossroads barracks yen
""")
# Their plurals look like those of nouns in -y.
ENDING_IN_IE = word_set("""
    selfie hoodie smoothie veggie foodie newbie freebie goalie groupie indie beanie onesie roomie
    bestie techie townie hippie yuppie zombie rookie cookie brownie movie birdie calorie auntie
""")
# An unknown word with such an ending may be Latin or Greek, or may change its last letters.
UNPREDICTABLE_SINGULAR = re.compile(r"(?:[^s]s|um|[ei]x|[^aeiou]o|fe?|ae|man)$|\W$")
UNPREDICTABLE_PLURAL = re.compile(r"(?:[isxzho]es|ves|[^s]|ss)$")
VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![mn])|u[bkrstv][aeiou]|unan|eu|ewe|once|one\b)[aeiou]|hour|hon(?:est|ou?r)|heir)"
    r"|[FHLMNRSX](?:[A-Z\d]{0,2}|[B-DF-HJ-NP-TV-Z]+)s?\b|[xX]-|8|1[18]\b"
)
LETTER_U = re.compile(r"U[A-Z]{0,3}\b")


@lru_cache(maxsize=10_000)
def plural_of(singular: str) -> str | None:
    """The plural of a lower-case noun."""
    if singular in INVARIANT:
        return singular
    if singular in inflect.PLURALS or inflect.is_known_noun(singular):
        return inflect.form(singular, "NNS")
    if UNPREDICTABLE_SINGULAR.search(singular):
        return None
    if re.search("[^aeiou]y$", singular):
        return f"{singular[:-1]}ies"
    return singular + ("es" if singular.endswith(("s", "x", "z", "sh", "ch")) else "s")


@lru_cache(maxsize=10_000)
def singular_of(plural: str) -> str | None:
    """The singular of a lower-case noun."""
    if plural in INVARIANT:
        return plural
    if plural[:-1] in ENDING_IN_IE:
        return plural[:-1]
    if plural in inflect.SINGULARS or inflect.is_known_noun(plural):
        return inflect.lemma(plural)
    if plural.endswith("men"):
        return f"{plural[:-3]}man"
    return None if UNPREDICTABLE_PLURAL.search(plural) else plural[:-1]


def looks_plural(noun: str) -> bool:
    """For a lower-case noun that the tagger may have misread, as it does rare words and names."""
    if noun in inflect.SINGULARS or (inflect.is_known_noun(noun) and not noun.endswith("men")):
        return inflect.lemma(noun) != noun
    singular_endings = ("ss", "us", "sis", "itis", "imen", "umen", "domen")
    return noun.endswith(("s", "men")) and not noun.endswith(singular_endings)


def is_mass(noun: str) -> bool:
    """Whether a lower-case singular noun is seldom counted, as *furniture* and *soup* are."""
    is_rarely_plural = lexicon.countability(noun) in ("never", "seldom")
    return is_rarely_plural and lexicon.noun_class(noun) not in ("person", "animal")


def article_for(words: str) -> str:
    """*An* hour, *a* unit, *an* MP."""
    return "an" if VOWEL_SOUND.match(words) and not LETTER_U.match(words) else "a"
