"""False friends: constructions that look like noun phrase ellipsis and never are."""

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.rules import Rules

NOUN_VETOES = Rules[Remnant]()
ONE_VETOES = Rules[Remnant]()
LIST_JOINTS = words.word_set(", and or to through -")


@NOUN_VETOES
def partitive(site: Remnant) -> bool:
    """*Two* of the boys left.
    Not: its rules resemble *those* of chess.
    Not: I took *two* of course.
    Not: they are *two* of a kind.
    """
    if site.after.lower != "of" or site.category in ("demonstrative", "noun_possessive"):
        return False
    return site.after.after.lower != "course" and site.after.after.after.lower != "kind"


@NOUN_VETOES
def price_or_measure(site: Remnant) -> bool:
    """It cost $*50*.
    Prices rose *50*%.
    Not: she sold *50*.
    """
    if site.category != "cardinal":
        return False
    signs = (site.first.before.lower, site.before.lower)
    has_sign = any(sign[-1:] in ("$", "£", "€", "#") for sign in signs)
    return has_sign or site.after.lower in words.UNITS_AFTER_NUMBERS


@NOUN_VETOES
def calendar_date(site: Remnant) -> bool:
    """We met on March *3*.
    We met on *3* March.
    Not: only *3* may enter.
    """
    if site.category not in ("cardinal", "ordinal") or not site.form[0].isdigit():
        return False
    return any(
        word.text.istitle() and word.lower in words.MONTHS for word in (site.before, site.after)
    )


@NOUN_VETOES
@ONE_VETOES
def reciprocal(site: Remnant) -> bool:
    """They like each *other*.
    They help *one* another.
    """
    pairs = {(site.first.before.lower, site.form), (site.form, site.after.lower)}
    return not pairs.isdisjoint({("each", "other"), ("one", "another")})


@NOUN_VETOES
@ONE_VETOES
def no_one(site: Remnant) -> bool:
    """No *one* came. Not: no, *one* came."""
    before = site.first.before
    return site.form == "one" and (before.before if before.text == "-" else before).lower == "no"


@NOUN_VETOES
def count_noun_one(site: Remnant) -> bool:
    """Take this *one*.
    Which *one*?
    """
    return site.form == "one" and site.first.before.lower in ("this", "which", "each", "another")


@NOUN_VETOES
def double_genitive(site: Remnant) -> bool:
    """A friend of *mine* called. Not: it is one of *ours*."""
    if site.category != "pronoun_possessive" or site.before.lower != "of":
        return False
    possessed = site.before.before
    return (
        syntax.is_noun(possessed)
        and numbers.value(possessed.lower) is None
        and (possessed.lower not in words.QUANTIFIERS | {"half", "lot", "rest", "size", "part"})
    )


@NOUN_VETOES
def decade(site: Remnant) -> bool:
    """It was built in the *90's*."""
    return site.category == "noun_possessive" and site.form.removesuffix("0's").isdigit()


@NOUN_VETOES
def on_ones_own(site: Remnant) -> bool:
    """She lives on her *own*. Not: bring your *own*."""
    return site.form == "own" and site.before.lower == "on"


@NOUN_VETOES
def list_of_labels(site: Remnant) -> bool:
    """Genes 14 and *27* were silenced. Read chapters *4*, 6 and 9.
    Not: I gave the boys 3 and kept *4*.
    """
    if not site.form.isdigit():
        return False
    first = site.first
    while first.before.text.isdigit() or first.before.lower in LIST_JOINTS:
        first = first.before
    is_list = first is not site.first or (
        site.after.lower in LIST_JOINTS and site.after.after.text.isdigit()
    )
    noun = first.before
    is_plural = syntax.is_plural(noun) or lexicon.likely_tags(noun.lower).startswith("NNS")
    return is_list and first.text.isdigit() and is_plural and noun.before.lower != "the"


@NOUN_VETOES
def hedged_quantifier(site: Remnant) -> bool:
    """It grows in *many*, if not most, gardens. It grows in many, if not *most*, gardens.
    Not: the eggs fell, and it broke many, if not *most*.
    """
    hedge = [w for w in site.word.following(5) if w.text != ","][:3]
    if [word.lower for word in hedge[:2]] == ["if", "not"]:
        last = hedge[-1]
    elif (site.before.before.lower, site.before.lower) == ("if", "not"):
        last = site.word
    else:
        return False
    sequel = last.after.after if last.after.text == "," else last.after
    return syntax.is_noun(sequel) or sequel.tag == "JJ" or sequel.lower == "of"
