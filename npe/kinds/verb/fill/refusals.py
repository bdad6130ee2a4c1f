"""Where writing a verb phrase into its gap would give bad English, or change the sense."""

import re
from typing import NamedTuple

from npe import syntax
from npe.english import words
from npe.kinds.refusals import Refusals
from npe.kinds.verb.antecedents.extent import OUTSIDE_WORDS
from npe.kinds.verb.antecedents.predicates import Predicate
from npe.kinds.verb.fill import person
from npe.kinds.verb.licensors import Stranded
from npe.stages import OtherSites, Phrase
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING

MAX_WORDS = 14
MAX_SENTENCES_BACK = 2
PLAIN_WORDS = re.compile(r"(?:[\w '$%&-]|[.,:](?=\w))+")
NEGATIVE_POLARITY = words.word_set("any anything anyone anybody anywhere ever much longer")
POSITIVE_POLARITY = words.word_set("some something someone somebody somewhere")
NEGATIVES = words.word_set("no nothing nobody none nowhere never")
MAY_FOLLOW = words.word_set("""
    too either also though yet now then anymore but and or if because when unless until so although
""")
OBJECT_FORMS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them", "you": "you"}


class Proposal(NamedTuple):
    site: Stranded
    predicate: Predicate
    phrase: Phrase
    others: OtherSites


REFUSALS = Refusals[Proposal]()


@REFUSALS("The auxiliary comes before its subject.")
def inversion(proposal: Proposal) -> bool:
    """You {like} tea. So *do* I."""
    return proposal.site.is_inverted or proposal.site.before.lower in ("so", "neither", "nor")


@REFUSALS("The gap is in a comparative clause.")
def comparative(proposal: Proposal) -> bool:
    """She {runs} faster than he *does*.
    It {ended} sooner than I thought it *would*.
    """
    site = proposal.site
    earlier = {word.lower for word in site.auxiliary.preceding(7)}
    return site.is_comparative or not earlier.isdisjoint({"than", "as"})


@REFUSALS("A relative word already stands for part of the phrase.")
def gap_in_a_relative(proposal: Proposal) -> bool:
    """She {read} every book that I *did*.
    He said it was {free}, which it *isn't*.
    """
    site = proposal.site
    if site.opener.lower in ("which", "what", "whatever", "all", "where", "how"):
        return True
    return site.head.dep == "relcl" and site.subject.lower not in ("who", "that", "which")


@REFUSALS("Words after the gap may contrast with part of the phrase.")
def remnant_follows(proposal: Proposal) -> bool:
    """Have you {driven} here? I *have* in India. Not: have you {driven} here? I *have*."""
    after = proposal.site.after
    starts_clause = after.lower in auxiliaries.SUBJECT_PRONOUNS and after.dep in syntax.SUBJECTS
    return not (syntax.is_punctuation(after) or starts_clause or after.lower in MAY_FOLLOW)


@REFUSALS("The phrase is said later in the sentence.")
def phrase_said_later(proposal: Proposal) -> bool:
    """If you *can*, {come} early."""
    return proposal.predicate.is_later


@REFUSALS("The phrase would have to change its voice or form.")
def change_of_voice(proposal: Proposal) -> bool:
    """Did you {mend} it? It *was*.
    It should be {mended}, and I *will*.
    """
    site, predicate, _, _ = proposal
    is_passive = predicate.clause.shape == "passive" and site.category != "be"
    return predicate.fit == "wrong form" or (is_passive and not predicate.shares_subject)


@REFUSALS('Possessive "have" or "have got" does not fit this auxiliary.')
def possessive_have(proposal: Proposal) -> bool:
    """Do you {have} a pen? I *have*.
    Have you {got} a pen? I *do*.
    """
    site, predicate, _, _ = proposal
    clause = predicate.clause
    if site.category == "have":
        return predicate.lemma == "have" and clause.shape != "perfect"
    return (
        clause.verb.lower in ("got", "gon") and site.category != "be" and clause.operator != "did"
    )


@REFUSALS('It is unclear who "I", "we" or "you" would be in the gap.')
def uncertain_person(proposal: Proposal) -> bool:
    """She may have called me, or us.
    Did she {call} you? // She *did*.
    Not: do you {love} me? // I *do*.
    """
    return not person.is_certain(proposal.predicate, proposal.phrase.words)


@REFUSALS("Under the new subject, a pronoun of the phrase has two readings.")
def pronoun_under_a_new_subject(proposal: Proposal) -> bool:
    """The job may be hers, or his.
    Ana {loves} her job and Ben *does* too.
    """
    site, predicate, phrase, _ = proposal
    if predicate.shares_subject:
        return False
    if any(w.tag == "PRP$" or w.lower.endswith(("self", "selves")) for w in phrase.words):
        return True
    # "I like him and he does too" would need "himself".
    said = {form for word in phrase.words for form in (word.lower, person.swapped(word))}
    return OBJECT_FORMS.get(site.subject.lower, "") in said


@REFUSALS("The predicate noun and the new subject differ in number.")
def predicate_noun_of_another_number(proposal: Proposal) -> bool:
    """Are they {doctors}? She *is*. Not: are they {doctors}? They *are*."""
    site, predicate, phrase, _ = proposal
    if not syntax.is_noun(phrase.head) or predicate.shares_subject:
        return False
    is_plural = site.subject.lower in ("we", "they") or syntax.is_plural(site.subject)
    return is_plural != syntax.is_plural(phrase.head)


@REFUSALS("A word of the phrase does not fit the polarity of this clause.")
def polarity_item(proposal: Proposal) -> bool:
    """Have you {seen} anyone? I *have*.
    Do you {want} some tea? I *don't*.
    Not: have you {seen} anyone? I *haven't*.
    """
    site, _, phrase, _ = proposal
    said = {word.lower for word in phrase.words}
    unfit = POSITIVE_POLARITY if site.is_negated else NEGATIVE_POLARITY
    at_all = " at all" in phrase.text and not site.is_negated
    return at_all or not said.isdisjoint(unfit | NEGATIVES)


@REFUSALS("The object of the antecedent stands outside its phrase.")
def moved_object(proposal: Proposal) -> bool:
    """What did you {break}? I *didn't*.
    The vase that I {broke} was cheap. You *did*?
    """
    verb = proposal.predicate.clause.verb
    while verb.dep == "xcomp":
        verb = verb.head
    arcs = ("dobj", "attr", "ccomp") if len(proposal.phrase.words) == 1 else ("dobj", "attr")
    is_fronted = any(child.i < verb.i and child.dep in arcs for child in verb.children)
    return is_fronted or (verb.dep == "relcl" and verb.child("nsubj").tag not in ("WP", "WDT"))


@REFUSALS("The antecedent is one of several coordinated verbs.")
def coordinated_verbs(proposal: Proposal) -> bool:
    """Did you {wash} and dry the plates? I *did*."""
    site, predicate, _, _ = proposal
    verb = predicate.clause.verb
    if verb.dep == "conj" and verb.child(*syntax.SUBJECTS, "aux") is NOTHING:
        return True
    partner = verb.child("conj")
    is_apart = partner in (site.head, *site.auxiliary.ancestors())
    return syntax.is_verb(partner) and not is_apart and partner.child(*syntax.SUBJECTS) is NOTHING


@REFUSALS("The phrase is long, or holds a quotation or other marks.")
def unwieldy_phrase(proposal: Proposal) -> bool:
    """The phrase is long, or holds a quotation or other marks.
    Did he {sing} "Yesterday" twice? He *did*.
    """
    phrase = proposal.phrase
    return len(phrase.words) > MAX_WORDS or not PLAIN_WORDS.fullmatch(phrase.text)


@REFUSALS("It is unclear where the antecedent phrase ends.")
def unfinished_phrase(proposal: Proposal) -> bool:
    """The phrase breaks off, or its sentence runs on where the parse has it end.
    Did you {talk} to -- I *did*.
    """
    site, _, phrase, _ = proposal
    last, after = phrase.last, phrase.last.after
    if last.tag in ("IN", "TO", "PRP$") or (last is not phrase.head and auxiliaries.family(last)):
        return True
    is_closed = syntax.is_punctuation(after) or after.tag in ("CC", "WRB") or after.dep == "mark"
    return not (is_closed or after.lower in OUTSIDE_WORDS or after in (site.opener, site.subject))


@REFUSALS("The speaker breaks off, and may have meant to go on.")
def speaker_breaks_off(proposal: Proposal) -> bool:
    """The speaker may have meant to go on.
    I wanted to {stay}, but I *couldn't* --
    """
    return proposal.site.after.text.startswith(("-", ".."))


@REFUSALS("The antecedent lies too far back.")
def distant_antecedent(proposal: Proposal) -> bool:
    """Can you {swim}? What? Sorry. Pardon? I *can*. Not: can you {swim}? I *can*."""
    return proposal.predicate.sentences_back > MAX_SENTENCES_BACK
