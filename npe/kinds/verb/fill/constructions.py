"""Clauses that are complete with a bare auxiliary, and take no verb phrase after it."""

from npe import syntax
from npe.english import words
from npe.kinds.refusals import Refusals
from npe.kinds.verb.fill.proposal import Proposal
from npe.text.passage import NOTHING

OF_OCCASION = words.word_set("if when whenever where wherever")
SUBORDINATORS = words.word_set("if because unless until since while although though once so")

CONSTRUCTIONS = Refusals[Proposal]()


@CONSTRUCTIONS('The clause is inverted, or opens with "so".')
def inversion(proposal: Proposal) -> bool:
    """You {like} tea. So *do* I.
    They said it was {free}, and so it *was*.
    """
    site = proposal.site
    is_confirming = site.opener.lower == "so" and site.subject.tag == "PRP" and not site.is_negated
    is_confirming &= site.category != "to" and syntax.is_punctuation(site.after)
    return site.is_inverted or site.before.lower in ("so", "neither", "nor") or is_confirming


@CONSTRUCTIONS("The gap is in a comparative clause.")
def comparative(proposal: Proposal) -> bool:
    """She {runs} faster than he *does*.
    It {ended} sooner than I thought it *would*.
    Not: do you {swim}? As a matter of fact, I *do*.
    """
    site = proposal.site
    for word in site.auxiliary.preceding(7):
        if word.lower in (",", ";", "fact", "if"):
            break
        if word.lower in ("than", "as") or (word.lower == "like" and word.tag == "IN"):
            return True
    return site.is_comparative


@CONSTRUCTIONS("A relative word already stands for part of the phrase.")
def gap_in_a_relative(proposal: Proposal) -> bool:
    """She {read} every book that I *did*.
    He said it was {free}, which it *isn't*.
    """
    site = proposal.site
    if site.opener.lower in ("which", "what", "whatever", "all", "where", "how"):
        return True
    is_relative = site.head.dep == "relcl" and proposal.follows_in_sentence
    return is_relative and site.subject.lower not in ("who", "that", "which")


@CONSTRUCTIONS('A phrase such as "if you can" is fixed.')
def if_you_can(proposal: Proposal) -> bool:
    """{Bring} a ladder if you *can*.
    Not: {come} if you want *to*.
    """
    site = proposal.site
    is_condition = site.opener.lower in OF_OCCASION and site.opener.before.tag != "CC"
    is_bare_modal = site.category == "modal" and not site.is_negated
    return is_condition and is_bare_modal and proposal.follows_in_sentence


@CONSTRUCTIONS("The clause only gives the time of the event that it would repeat.")
def time_of_the_antecedent(proposal: Proposal) -> bool:
    """We {left} before they *did*.
    It is lucky that we {left} when we *did*.
    """
    site = proposal.site
    is_temporal = site.opener.lower in ("before", "after", "when") and site.category == "do"
    return (
        is_temporal and site.opener.before.tag not in ("CC", ",") and proposal.follows_in_sentence
    )


@CONSTRUCTIONS("The gap lies inside the phrase that it would repeat.")
def site_within_its_antecedent(proposal: Proposal) -> bool:
    """They {do} what I think they *should*.
    I {watch} every game that I *can*.
    """
    site, phrase = proposal.site, proposal.phrase
    if not proposal.follows_in_sentence:
        return False
    between = site.sentence.words[phrase.last.i + 1 : site.chain[0].i]
    is_apart = any(
        syntax.is_punctuation(word) or word.tag in ("CC", "WRB") or word.lower in SUBORDINATORS
        for word in between
    )
    is_main_clause = site.head.dep == "ROOT" and site.category != "do"
    return not is_apart and not is_main_clause


@CONSTRUCTIONS("The clause is a set reply, or an echo.")
def set_reply(proposal: Proposal) -> bool:
    """It may {rain}. Could *be*.
    He {won} a prize. He *did*?
    """
    site = proposal.site
    is_echo = site.after.text == "?" and site.opener.tag in ("", ",", "UH", "``")
    if is_echo and site.category == "do" and not site.is_negated and site.subject.tag == "PRP":
        return True
    return site.subject is NOTHING and site.chain[0].lower == "could" and site.category == "be"


@CONSTRUCTIONS("The clause only stresses what the speaker has just said.")
def reinforcing_tag(proposal: Proposal) -> bool:
    """She was a {marvel}, she *was*.
    Not: I said that she was a {marvel}, and she *was*.
    """
    site, clause = proposal.site, proposal.predicate.clause
    opener = site.opener.before if site.opener.lower == "that" else site.opener
    is_echo = site.subject.lower == clause.subject.lower and site.is_negated == clause.is_negated
    is_main = proposal.follows_in_sentence and clause.verb.child("mark") is NOTHING
    return is_main and is_echo and opener.text == "," and syntax.is_punctuation(site.after)
