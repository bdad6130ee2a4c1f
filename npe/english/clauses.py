"""A clause as verb phrase ellipsis sees it: auxiliaries, a subject and a predicate."""

from functools import cached_property

from npe.english import auxiliaries, lexicon, syntax
from npe.passage import NOTHING, Word

AUXILIARY_ARCS = ("aux", "auxpass")
# Best first: in "is often at home" the predicate is "at home".
PREDICATE_ARCS = ("acomp", "attr", "prep", "ccomp", "xcomp", "advmod", "npadvmod", "advcl")
PRO_FORMS = ("what", "who", "which", "where", "how")


class Clause:
    """`head` is the main verb or, where `verb` is the copula, the head of its complement."""

    def __init__(self, verb: Word, head: Word) -> None:
        self.verb = verb
        self.head = head

    @cached_property
    def auxiliaries(self) -> list[Word]:
        """Its own or, as in "she will come and *stay*", those that it shares."""
        verb = self.verb
        while True:
            own = [c for c in verb.children if c.dep in AUXILIARY_ARCS and auxiliaries.family(c)]
            is_shared = verb.dep == "conj" and verb.tag == verb.head.tag
            if own or not is_shared or verb.child(*syntax.SUBJECTS) is not NOTHING:
                break
            verb = verb.head
        if not own and verb.tag in ("VB", "VBG", "VBN"):
            before = auxiliaries.before_adverbs(verb)
            own = auxiliaries.chain_ending_in(before) if auxiliaries.family(before) else []
        return own if self.head is self.verb else [*own, self.verb]

    @cached_property
    def operator(self) -> str:
        """The first auxiliary, or the *do* that a question would need; empty if non-finite."""
        if self.auxiliaries:
            first = self.auxiliaries[0]
            is_perfect = first.lower in ("'s", "'d") and self.shape != "passive"
            if is_perfect and first.after is not NOTHING and first.head.tag == "VBN":
                return "has" if first.lower == "'s" else "had"
            return auxiliaries.full_form(first)
        return {"VBD": "did", "VBZ": "does", "VBP": "do"}.get(self.verb.tag, "")

    @property
    def follows_be(self) -> bool:
        return self.shape in ("copular", "passive", "progressive")

    @cached_property
    def shape(self) -> str:
        """One of "copular", "passive", "progressive", "perfect" and "plain"."""
        if self.head is not self.verb:
            return "copular"
        last = self.auxiliaries[-1] if self.auxiliaries else NOTHING
        if auxiliaries.family(last) == "be":
            if self.verb.lower.endswith(("ing", "in", "gon")):
                return "progressive"
            is_has = last.lower == "'s" and (last.dep == "aux" or self.verb.lower == "got")
            return "perfect" if is_has else "passive"
        return "perfect" if auxiliaries.family(last) == "have" else "plain"

    @cached_property
    def subject(self) -> Word:
        there = self.verb.child("expl")
        return syntax.subject_of(self.verb) if there is NOTHING else there

    @property
    def is_negated(self) -> bool:
        return any(child.lower in auxiliaries.NEGATORS for child in self.verb.children)

    @property
    def is_inverted(self) -> bool:
        return bool(self.auxiliaries) and self.auxiliaries[0].i < self.subject.i


def headed_by(word: Word) -> Clause | None:
    """The clause of a main verb or a copula. A stranded auxiliary heads none."""
    family = auxiliaries.family(word)
    if family in ("modal", "to") or (family and word.dep in AUXILIARY_ARCS):
        return None
    if family == "be":
        head = _complement(word)
        return None if head is NOTHING else Clause(word, head)
    if family:
        takes = ("dobj", "xcomp", "ccomp", "prt", "acomp")
        is_main = word.child(*takes) is not NOTHING or word.child("aux") is not NOTHING
        return Clause(word, word) if is_main else None
    is_verb = word.tag.startswith("VB") and word.dep not in ("amod", "compound")
    return Clause(word, word) if word.text[0].isalpha() and (is_verb or _mistagged(word)) else None


def _complement(copula: Word) -> Word:
    later = [
        child
        for child in copula.children
        if child.i > copula.i and not auxiliaries.is_medial_adverb(child)
    ]
    for arc in PREDICATE_ARCS:
        for child in later:
            if child.dep == arc and not _is_cut_off(copula, child):
                return child
    # In "Is the soup hot?" the parser may take all that follows for one noun phrase.
    subject = copula.child(*syntax.SUBJECTS)
    return subject if subject in later and subject.tag != "PRP" else NOTHING


def _is_cut_off(copula: Word, child: Word) -> bool:
    after = auxiliaries.after_adverbs(copula)
    return after.text in (",", ".", "?") and child.dep not in syntax.COMPLEMENTS


def _mistagged(word: Word) -> bool:
    """Does it *matter*? The tagger takes many a verb after its subject for a noun."""
    if "VB" not in lexicon.likely_tags(word.lower).split():
        return False
    before = auxiliaries.before_adverbs(word)
    if auxiliaries.family(before) in ("modal", "do") or word.child("aux") is not NOTHING:
        return True
    first = word.sentence.words[0]
    asks = auxiliaries.family(first) in ("modal", "do") and first.dep not in AUXILIARY_ARCS
    return asks and word.i > 1 and before.tag not in ("DT", "PRP$", "JJ")
