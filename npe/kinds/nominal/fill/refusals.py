"""Where writing a noun into its gap would give bad English, or change the sense."""

from typing import NamedTuple

from npe import syntax
from npe.english import lexicon, words
from npe.kinds.nominal.licensors import Remnant
from npe.kinds.refusals import Refusals
from npe.stages import OtherSites
from npe.text.passage import NOTHING, Word


class Proposal(NamedTuple):
    site: Remnant
    noun: Word
    others: OtherSites


REFUSALS = Refusals[Proposal]()


@REFUSALS('Before "of", "those" is a pronoun and takes no noun.')
def pronoun_with_complement(proposal: Proposal) -> bool:
    """Its {rules} resemble *those* of chess."""
    site = proposal.site
    return site.category == "demonstrative" and site.after.lower == "of"


@REFUSALS("The noun is said later in the sentence.")
def noun_said_later(proposal: Proposal) -> bool:
    """*Mine* is the red {car}.
    I like {pears}, and *these* are ripe pears.
    Not: your {car} is blue, and *mine* is red.
    """
    site, noun, _ = proposal
    if noun.sentence is site.sentence and noun.i > site.word.i:
        return True
    role, verb, predicate, _ = site.frame
    partner = verb.child("attr") if role == "subject" and predicate == "be" else NOTHING
    return syntax.lemma(partner) in (syntax.lemma(noun), "one")


@REFUSALS("The noun is the subject of this clause, so repeating it adds nothing.")
def noun_is_the_subject(proposal: Proposal) -> bool:
    """ "That car is my car" would say nothing more.
    That {car} is *mine*.
    """
    site, noun, _ = proposal
    is_possessive = site.category.endswith("possessive")
    return is_possessive and site.frame.role == "predicate" and site.frame.governor is noun.head


@REFUSALS("The noun and the licensor differ in countability.")
def mass_noun_counted(proposal: Proposal) -> bool:
    """We bought {furniture}. They bought *two*.
    There were {cakes}, but not *much*.
    Not: I made {soup}. Do you want *some*?
    """
    site, noun, _ = proposal
    if site.number == "mass":
        return syntax.is_plural(noun)
    is_bare = noun.tag == "NN" and noun.child("det", "nummod").lower not in words.TAKES_SINGULAR
    is_mass = is_bare and lexicon.countability(noun.lower) in ("never", "seldom")
    return is_mass and (site.number == "plural" or site.form in ("one", "another"))


@REFUSALS("The gap needs a singular, and the noun has none.")
def plural_without_singular(proposal: Proposal) -> bool:
    """I need {scissors}. Have you got *one*? Not: I need {pens}. Have you got *one*?"""
    site, noun, _ = proposal
    return site.number == "singular" and noun.lower in words.ONLY_PLURAL


@REFUSALS("The phrase goes on after the licensor, so the noun would be misplaced.")
def modifier_follows(proposal: Proposal) -> bool:
    """I have a {friend}, and want *none* other.
    She had {drinks}, and took *one* too many.
    I allowed three {hours}. It took *two* and a half.
    """
    after = proposal.site.after
    if [word.lower for word in proposal.site.word.following(3)] == ["and", "a", "half"]:
        return True
    return after.lower in ("other", "else", "more", "such") or after.after.lower == "many"


ONE_REFUSALS = Refusals[Proposal](REFUSALS)


@ONE_REFUSALS('Right after "a", "one" names the numeral.')
def one_after_indefinite_article(proposal: Proposal) -> bool:
    """He threw the {dice} and got a *one*. Not: he sold the {car} and got a new *one*."""
    return proposal.site.first.before.lower in ("a", "an")
