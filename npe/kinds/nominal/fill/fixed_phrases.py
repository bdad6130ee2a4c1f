"""Constructions that are complete as they stand, though a noun is understood in them."""

from npe import syntax
from npe.english import words
from npe.kinds.nominal.fill.proposal import Proposal
from npe.kinds.refusals import Refusals
from npe.text.passage import NOTHING

GROUPS = words.word_set("party group family team table mother father population set pack")

FIXED_PHRASES = Refusals[Proposal]()


@FIXED_PHRASES('A phrase such as "a day or two" is fixed.')
def rough_amount(proposal: Proposal) -> bool:
    """Wait a {day} or *two*.
    They live ninety {years} or *more*.
    I need {pens}, so buy *one* or two.
    Not: do you want one {ticket} or *two*?
    """
    site, noun, _ = proposal
    if site.form == "one":
        return site.after.lower == "or"
    if site.form == "more":
        return proposal.follows_noun_within(3) and site.before.lower in ("or", "not", "even")
    if site.category != "cardinal" or site.before.lower != "or":
        return False
    first = noun if proposal.follows_noun_within(1) else site.before.before
    return first.tag == "NN" and syntax.numeral_of(first) is NOTHING


@FIXED_PHRASES('A phrase such as "one way or another" is fixed.')
def one_and_another(proposal: Proposal) -> bool:
    """She will manage it one {way} or *another*.
    She put the {plates} *one* on top of the other.
    Not: one {door} is open and the *other* is shut.
    """
    site, noun, _ = proposal
    if site.form == "one":
        later = [word.lower for word in site.word.following(5)]
        return site.after.tag == "IN" and ("other" in later or "another" in later)
    if site.form not in ("other", "another"):
        return False
    if site.before.lower in ("or", "after"):
        return proposal.follows_noun_within(4) or site.before.before.lower == "one"
    is_paired = any(w.lower == "one" and w.after.tag == "IN" for w in site.opening.preceding(4))
    return (is_paired and site.before.tag == "IN") or (noun.lower, site.before.lower) == (
        "thing",
        "to",
    )


@FIXED_PHRASES("The licensor is part of a fixed phrase.")
def set_phrase(proposal: Proposal) -> bool:
    """Which {team} do you like, if *any*?
    It is the finest {palace} of *all*.
    We sell {pens} and ink, to name a *few*.
    It came the {week} before *last*.
    It helps in more {ways} than *one*.
    The {guests} came *one* at a time.
    """
    site, noun, _ = proposal
    before, form = site.before.lower, site.form
    earlier = [word.lower for word in site.opening.preceding(3)]
    later = [word.lower for word in site.word.following(3)]
    if form == "any":
        return before == "if" and not syntax.is_verb(site.after)
    if form in ("last", "next"):
        return before in ("before", "after") and proposal.follows_noun_within(1)
    if form == "one":
        is_proverbial = before == "than" and noun.lower in ("ways", "heads")
        return is_proverbial or later == ["at", "a", "time"] or earlier == ["was", "there", "ever"]
    is_sample = "name" in earlier[:2] and "to" in earlier[1:]
    return is_sample or (before, form) in (("of", "all"), ("no", "other"))


@FIXED_PHRASES('A phrase such as "a party of three" is fixed.')
def size_of_a_group(proposal: Proposal) -> bool:
    """How many {rooms}? We were a party of *six*."""
    site = proposal.site
    is_size = site.category == "cardinal" and site.opening is site.first
    return is_size and site.before.lower == "of" and site.before.before.lower in GROUPS


@FIXED_PHRASES('"The former" and "the latter" pick an item, and do not describe one.')
def former_or_latter(proposal: Proposal) -> bool:
    """They had tea or {coffee}, so we took the *latter*."""
    return proposal.site.form in ("former", "latter")


@FIXED_PHRASES("The noun stands just before, and the gap only gives an example of it.")
def example_of_the_noun(proposal: Proposal) -> bool:
    """I am good at {matters} like *these*.
    We need {talent} such as *yours*.
    """
    site = proposal.site
    is_example = site.before.lower in ("like", "as") and proposal.follows_noun_within(2)
    return is_example and site.category in (
        "demonstrative",
        "noun_possessive",
        "pronoun_possessive",
    )
