"""A clause as verb phrase ellipsis sees it: auxiliaries, a subject and a predicate."""

from functools import cached_property

from npe import syntax
from npe.english import lexicon
from npe.syntax import AUXILIARY_ARCS, auxiliaries
from npe.text.passage import NOTHING, Word

# Best first: in "is often at home" the predicate is "at home".
PREDICATE_ARCS = ("acomp", "attr", "prep", "ccomp", "xcomp", "advmod", "npadvmod", "advcl")


class Clause:
    """`verb` is the root: a main verb, a copula, or an adjective that has no copula."""

    def __init__(self, verb: Word, complement: Word = NOTHING) -> None:
        self.verb = verb
        self.complement = complement
        """What follows the copula."""
        noun = complement.child("pobj")
        named = noun if syntax.is_noun(noun) else complement
        self.head = verb if named is NOTHING else named
        """The word that names the predicate: *left*, *tired*, on the *train*."""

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
        if not own and _completes_question(verb):
            own = [verb.sentence.first_word]
        return own if self.head is self.verb else [*own, self.verb]

    @cached_property
    def operator(self) -> str:
        """The first auxiliary, or the *do* that a question would need; empty if non-finite."""
        if self.auxiliaries:
            first = self.auxiliaries[0]
            if first.lower in ("'s", "'d") and self.shape != "passive" and first.head.tag == "VBN":
                return "has" if first.lower == "'s" else "had"
            return auxiliaries.full_form(first)
        return {"VBD": "did", "VBZ": "does", "VBP": "do"}.get(self.verb.tag, "")

    @property
    def follows_be(self) -> bool:
        return self.shape in ("copular", "passive", "progressive")

    @cached_property
    def shape(self) -> str:
        """One of "copular", "passive", "progressive", "perfect" and "plain"."""
        if self.head is not self.verb or is_bare_adjective(self.verb):
            return "copular"
        last = self.auxiliaries[-1] if self.auxiliaries else NOTHING
        if auxiliaries.family(last) == "be":
            if self.verb.lower.endswith(("ing", "in", "gon")):
                return "progressive"
            is_has = last.lower == "'s" and (
                last.dep == "aux"
                or self.verb.lower == "got"
                or self.verb.child("dobj") is not NOTHING
            )
            return "perfect" if is_has else "passive"
        if self.verb.child("auxpass") is not NOTHING:
            return "passive"  # got married
        return "perfect" if auxiliaries.family(last) == "have" else "plain"

    @cached_property
    def subject(self) -> Word:
        verb = self.verb.head if self.verb.dep in syntax.COMPLEMENTS else self.verb
        there = verb.child("expl")
        return syntax.subject_of(verb) if there is NOTHING else there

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
        complement = _complement(word)
        return None if complement is NOTHING else Clause(word, complement)
    if family:
        is_inverted = auxiliaries.before_adverbs(word).lower == "so"
        is_inverted |= word is word.sentence.first_word and word.sentence.is_question
        if is_inverted or word.after.lower in auxiliaries.NOT or word.lower == "'ve":
            return None
        takes = ("dobj", "xcomp", "ccomp", "prt", "acomp")
        is_main = word.child(*takes) is not NOTHING or word.child("aux") is not NOTHING
        return Clause(word) if is_main else None
    if not word.text[0].isalpha() or syntax.is_hyphen(word.after) or _complements_copula(word):
        return None
    is_verb = word.tag.startswith("VB") and word.dep not in ("amod", "compound")
    return Clause(word) if is_verb or _mistagged(word) or is_bare_adjective(word) else None


def is_bare_adjective(word: Word) -> bool:
    """That sounds *hard*; *Sorry*."""
    if not word.tag.startswith("JJ") or (word.dep in ("amod", "compound") and word.head.i > word.i):
        return False
    return not _mistagged(word)


def _complements_copula(word: Word) -> bool:
    """Are you *married*? But in "that is how I *feel*", the verb has a clause of its own."""
    copulas = (w for w in (word.head, word.head.head) if auxiliaries.family(w) == "be")
    is_clause = word.dep != "acomp" and word.child(*syntax.SUBJECTS, *AUXILIARY_ARCS) is not NOTHING
    return not is_clause and any(_complement(copula) is word for copula in copulas)


def _complement(copula: Word) -> Word:
    # In "it is right please" the parser may hang the predicate from *please*.
    children = (
        each for c in copula.children for each in (c.children if c.lower == "please" else [c])
    )
    later = [
        child
        for child in children
        if child.i > copula.i and not auxiliaries.is_medial_adverb(child)
    ]
    subject = asked_about(copula)
    for arc in PREDICATE_ARCS:
        for child in later:
            if child.dep == arc and child is not subject and not _is_cut_off(copula, child):
                return child
    # In "Was the door locked?" the parser may take all that follows for one noun phrase.
    modifiers = [c for c in subject.children if c.i > subject.i and c.dep != "punct"]
    if modifiers:
        return modifiers[-1]
    return NOTHING if subject.tag == "PRP" else subject


def asked_about(copula: Word) -> Word:
    """The subject of an inverted copula, which the parser may take for its complement."""
    subject = copula.child(*syntax.SUBJECTS, "expl")
    if subject is NOTHING and copula.sentence.is_question and copula.i < 3:
        subject = copula.child("attr")
    return subject if subject.i > copula.i and subject.tag != "EX" else NOTHING


def _is_cut_off(copula: Word, child: Word) -> bool:
    """If it is, *fine*. But: it is, of course, *fine*."""
    after = auxiliaries.after_adverbs(copula)
    is_resumed = child.dep in syntax.COMPLEMENTS and child.before is not after
    return after.text in (",", ".", "?") and not is_resumed


def _mistagged(word: Word) -> bool:
    """Does it *matter*? The tagger takes many a verb after its subject for a noun."""
    if "VB" not in _tags(word):
        return False
    before = auxiliaries.before_adverbs(word)
    if auxiliaries.family(before) in ("modal", "do") or word.child("aux") is not NOTHING:
        return True
    return _completes_question(word)


def _completes_question(word: Word) -> bool:
    """Does the app *track* sleep? The parser has found no verb for the opening auxiliary."""
    first = word.sentence.first_word
    is_bare = auxiliaries.family(first) in ("modal", "do") and first.dep not in AUXILIARY_ARCS
    if not (is_bare and word.sentence.is_question and word.i > first.i + 1):
        return False
    later = word.sentence.words[first.i + 2 :]
    possible = (w for w in later if w.before.tag not in ("DT", "PRP$", "JJ"))
    return word is next((w for w in possible if "VB" in _tags(w)), None)


def _tags(word: Word) -> list[str]:
    return lexicon.likely_tags(word.lower).split()
