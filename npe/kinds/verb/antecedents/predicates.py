"""The candidate verb phrases as the cues and the filler see them from a site."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from npe import syntax
from npe.english import words
from npe.kinds.verb.antecedents.candidates import clauses_after, clauses_before, clauses_headed_by
from npe.kinds.verb.antecedents.extent import phrase_of
from npe.kinds.verb.licensors import Stranded
from npe.stages import Phrase
from npe.syntax import auxiliaries
from npe.syntax.clauses import Clause
from npe.text.passage import NOTHING, Word, back_to, distances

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
    def phrase(self) -> Phrase:
        return phrase_of(self.clause, self.site)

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
    """The predicate that one of the site's candidates was made from."""
    head = phrase.head
    around = clauses_headed_by([head, *head.ancestors()])
    clause = next(clause for clause in around if phrase_of(clause, site) == phrase)
    *_, (_, sentences_back, turns_back) = distances(back_to(site.sentence, [head]))
    return Predicate(site, clause, sentences_back, turns_back)


def predicates(site: Stranded, heads: Sequence[Word]) -> list[Predicate]:
    """A view of the predicate of each head. The heads keep the order of the site's candidates."""
    back = {sentence: far for sentence, *far in distances(back_to(site.sentence, heads))}
    in_order = chain(clauses_before(site, back), clauses_after(site))
    found = [
        Predicate(site, next(c for c in in_order if c.head is head), *back[head.sentence])
        for head in heads
    ]
    for is_later in (False, True):
        nearer: Counter[str] = Counter()
        rivals: set[int] = set()
        for predicate in (each for each in found if each.is_later == is_later):
            predicate.statements_back = len(rivals - {predicate.sentences_back})
            predicate.rank, predicate.rank_of_fit = nearer["any"], nearer[predicate.fit]
            if not predicate.is_framing and predicate.fit != "wrong form":
                nearer.update(["any", predicate.fit])
                rivals.add(predicate.sentences_back)
    return found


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
