"""The verb phrases and predicates that could be a verb site's antecedent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from npe import syntax
from npe.english import words
from npe.kinds.verb.antecedents.extent import phrase_of
from npe.kinds.verb.licensors import Stranded
from npe.stages import Phrase
from npe.syntax import auxiliaries, clauses
from npe.syntax.clauses import Clause
from npe.text.passage import NOTHING, Sentence, Word, distances

MAX_PREDICATES = 25
FRAMING = words.word_set("""
    think know mean guess suppose say see hope wish believe bet sure afraid ask reply swear doubt
""")
SPEAKERS = words.word_set("i we")
THIRD_PERSON = words.word_set("he she it they")


class Predicate:
    """A clause's verb phrase, or what follows its *be*, seen from a site."""

    def __init__(self, site: Stranded, clause: Clause, sentences_back: int, turns_back: int):
        self.site = site
        self.clause = clause
        self.sentences_back = sentences_back
        self.turns_back = turns_back
        self.lemma = syntax.lemma(clause.head)
        self.is_later = not sentences_back and clause.verb.i > site.word.i
        self.contains_site = clause.verb in site.auxiliary.ancestors()
        self.fit = fit(site, clause)
        # Set once all the site's predicates are known.
        self.rank = 0
        self.rank_of_fit = 0
        self.statements_back = 0
        """How many nearer sentences hold a rival."""

    @cached_property
    def is_framing(self) -> bool:
        """*I think*, *you know*, *she said*: such a clause only presents another."""
        site, clause = self.site, self.clause
        if clause.verb is site.before or clause.head is site.opener or clause.head is site.before:
            return True
        return self.lemma in FRAMING and clause.head.child("dobj", "prep", "xcomp") is NOTHING

    @cached_property
    def subjects(self) -> str:
        """How the two subjects are related."""
        ours, theirs = self.site.subject, self.clause.subject
        if NOTHING in (ours, theirs):
            return "none here" if ours is NOTHING else "none there"
        pair = {ours.lower, theirs.lower}
        if pair <= SPEAKERS | {"you"}:
            is_swapped = "you" in pair and len(pair) == 2
            turn = "across turns" if self.turns_back % 2 else "in a turn"
            return f"{'swapped' if is_swapped else 'kept'} {turn}"
        if len(pair) == 1:
            return "same"
        if ours.lower in THIRD_PERSON and theirs.tag != "PRP":
            is_plural = syntax.is_plural(theirs) or theirs.lower in words.PLURAL_PRONOUNS
            if (ours.lower == "they") != is_plural:
                return "other number"
            is_likely = ours.lower in ("it", "they") or theirs.tag == "NNP"
            return "pronoun for it" if is_likely else "he or she for a noun"
        return "both nouns" if "PRP" not in (ours.tag, theirs.tag) else "different"

    @property
    def shares_subject(self) -> bool:
        """Whether both clauses seem to be about the same person or thing."""
        if self.site.after.lower in ("too", "either", "also"):
            return False
        return self.subjects not in ("kept across turns", "other number", "both nouns", "different")


def predicate_of(site: Stranded, phrase: Phrase) -> Predicate:
    """The predicate that one of the site's options was made from."""
    head = phrase.head
    clause = next(c for c in _clauses([head, *head.ancestors()]) if phrase_of(c, site) == phrase)
    scope = distances(chain([site.sentence], site.sentence.earlier()))
    return next(Predicate(site, clause, *back) for s, *back in scope if s is head.sentence)


def predicates(site: Stranded, scope: Sequence[Sentence]) -> list[Predicate]:
    """Those before the site, nearest first, then those after it in its sentence."""
    earlier = list(_earlier(site, scope))[:MAX_PREDICATES]
    later = [Predicate(site, clause, 0, 0) for clause in _clauses(site.last.following(15))]
    for side in (earlier, later):
        nearer: Counter[str] = Counter()
        rivals: set[int] = set()
        for predicate in side:
            predicate.statements_back = len(rivals - {predicate.sentences_back})
            predicate.rank, predicate.rank_of_fit = nearer["any"], nearer[predicate.fit]
            if not predicate.is_framing and predicate.fit != "wrong form":
                nearer.update(["any", predicate.fit])
                rivals.add(predicate.sentences_back)
    return earlier + later


def fit(site: Stranded, clause: Clause) -> str:
    """How well the site's auxiliary could take this predicate."""
    needs_be = clause.shape in ("copular", "passive")
    if (site.category == "be" and not clause.follows_be) or (site.category == "do" and needs_be):
        return "wrong form"
    forms = {auxiliaries.full_form(word) for word in site.chain}
    if clause.operator in forms:
        return "same auxiliary"
    if auxiliaries.FAMILIES.get(clause.operator) == auxiliaries.family(site.chain[0]):
        return "same family"
    return "possible"


def _earlier(site: Stranded, scope: Sequence[Sentence]) -> Iterator[Predicate]:
    for sentence, sentences_back, turns_back in distances(scope):
        spoken = sentence.words if sentences_back else sentence.words[: site.chain[0].i]
        for clause in _clauses(spoken[::-1]):
            is_usable = site.category == "be" or not clauses.is_bare_adjective(clause.verb)
            if is_usable and clause.verb not in site.chain:
                yield Predicate(site, clause, sentences_back, turns_back)


def _clauses(spoken: Sequence[Word]) -> Iterator[Clause]:
    return (clause for word in spoken if (clause := clauses.headed_by(word)))
