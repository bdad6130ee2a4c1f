"""Constructions that leave no doubt, since they point at the noun that is missing."""

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.rules import Rules
from npe.scoring.statements import quote
from npe.text.passage import NOTHING, Word

PROOFS = Rules[Remnant]()
JOINTS = words.word_set("and or but not than")
ENDS_A_PHRASE = (words.AUXILIARIES | words.PREPOSITIONS | {"but"}) - {"of"}
WORDS_BACK = 20


def _contrast(site: Remnant) -> str:
    return f"{quote(site.word)} contrasts with an adjective of {quote(contrasted_noun(site))}."


@PROOFS.saying(_contrast)
def contrasting_adjective(site: Remnant) -> bool:
    """He took the red cup and left the *blue*.
    => "Blue" contrasts with an adjective of "cup".
    Is it hot tea or *iced*?
    Not: she raised the left hand and turned to the *right*.
    Not: he took the red cup and the *blue* plate.
    """
    return contrasted_noun(site) is not NOTHING


def contrasted_noun(site: Remnant) -> Word:
    """The noun after an adjective that the licensor contrasts with, or NOTHING."""
    rivals, after = words.CONTRASTS_WITH.get(site.form), site.after
    is_closed = after.text in ("", ".", "?", "!", ";") or after.lower in ENDS_A_PHRASE
    if not (rivals and is_closed and site.category == "adjective"):
        return NOTHING
    for rival in site.opening.preceding(WORDS_BACK):
        if rival.lower in rivals and (noun := _noun_after(rival)) is not NOTHING:
            return noun if _is_parallel(site, rival, noun) else NOTHING
    return NOTHING


def _noun_after(adjective: Word) -> Word:
    noun = adjective.after
    if not (syntax.is_noun(noun) or lexicon.likely_tags(noun.lower) in ("NN", "NNS")):
        return NOTHING
    return noun.head if noun.dep == "compound" and noun.head is noun.after else noun


def _is_parallel(site: Remnant, rival: Word, noun: Word) -> bool:
    if site.opening is site.first:
        is_bare = rival.before.lower not in words.OPENS_NOUN_PHRASE
        return is_bare and site.before.before is noun and site.before.lower in ("or", "than")
    if site.opening.lower != "the" or rival.before.lower not in words.OPENS_NOUN_PHRASE:
        return False
    if site.before.lower in JOINTS:
        return True
    # "To the right" and "in the cold" name a place.
    is_argument = site.frame.role in ("subject", "object")
    return is_argument and site.frame.role == syntax.frame(noun).role
