"""The words that can license verb phrase ellipsis, and what is left of their clause."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from npe import syntax
from npe.english import words
from npe.stages import Licensor, Spot, words_at
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING, Word

# Lower than for nouns: sites are fewer, so their neighbours are less well known.
MIN_LOGIT = -4.0

_PLAIN = {
    word: family
    for word, family in auxiliaries.FAMILIES.items()
    if word not in auxiliaries.FULL_FORMS
}
CATEGORY_OF = {
    **_PLAIN,
    **{
        stem + negation: family
        for stem, family in auxiliaries.FAMILIES.items()
        for negation in ("n't", "nt")
        if stem not in auxiliaries.NONFINITE - {"have"}
    },
    **{f"{word}'ve": "have" for word, family in _PLAIN.items() if family == "modal"},
    **{"cannot": "modal", "needn't": "modal"},
}
CLITICS = {"m": "be", "re": "be", "s": "be", "ve": "have", "d": "modal", "ll": "modal"}


def word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    for i, token in enumerate(tokens):
        if token in CATEGORY_OF:
            yield i, CATEGORY_OF[token]
        elif token == "not" and i:
            # A contracted auxiliary cannot stand last: "I'm not", but never "Yes, I'm".
            host, _, clitic = tokens[i - 1].partition("'")
            if clitic in CLITICS and host != "let":
                yield i - 1, CLITICS[clitic]


INVERTERS = words.word_set("so neither nor as than")
COMPARERS = words.word_set("as than like way")
MODIFIER_TAGS = ("DT", "PRP$", "JJ", "JJS", "CD", "POS", "HYPH")
INDEFINITES = words.word_set("""
    this that these those who what which one nobody somebody anybody everybody someone anyone
    everyone nothing something anything everything none some many most few both all others else
    mine yours hers ours theirs
""")


class Stranded(Licensor):
    """An auxiliary with its subject and negation: *she could not have*, *so do I*."""

    def __init__(self, spot: Spot, tokens: list[Word]) -> None:
        super().__init__(spot, tokens[-1])
        verbs = [token for token in tokens if token.lower in auxiliaries.FAMILIES]
        self.auxiliary = verbs[-1] if verbs else tokens[0]
        self.form = auxiliaries.full_form(self.auxiliary)
        self.chain = auxiliaries.chain_ending_in(self.auxiliary)
        self.before = auxiliaries.before_adverbs(self.chain[0])
        """The word before the auxiliaries and their adverbs."""
        negation = self.word.after if self.word.after.lower in auxiliaries.NOT else self.word
        inverted = self._inverted_subject(negation.after)
        self.is_inverted = inverted is not NOTHING
        self.subject = inverted if self.is_inverted else self._subject_before()
        self.last = inverted if self.is_inverted else negation
        """The word that a fill would follow."""
        if self.last.after.lower in auxiliaries.NOT:
            self.last = self.last.after
        self.after = self.last.after

    def _inverted_subject(self, word: Word) -> Word:
        """Did *she*? So does my *brother*."""
        if self.form in auxiliaries.NONFINITE - {"have"} or len(self.chain) > 1:
            return NOTHING
        if self.before.lower in auxiliaries.SUBJECT_PRONOUNS:
            return NOTHING
        opens_clause = syntax.is_punctuation(self.before) or self.before.tag in ("CC", "UH", "WRB")
        is_inverting = self.before.lower in INVERTERS
        if word.lower in auxiliaries.SUBJECT_PRONOUNS:
            can_be_object = word.lower in ("it", "you", "there") and self.category != "modal"
            is_expected = opens_clause or is_inverting or self.before.tag == "WP"
            return word if is_expected or not can_be_object else NOTHING
        if is_inverting or (opens_clause and self.sentence.is_question):
            return _end_of_noun_phrase(word)
        return NOTHING

    def _subject_before(self) -> Word:
        if self.chain[0].lower == "to":
            return _controller(self.before)
        if self.before.tag in ("PRP", "EX") or self.before.lower in ("i", "u"):
            return self.before
        governors = [self.auxiliary.head] if self.auxiliary.dep in syntax.AUXILIARY_ARCS else []
        for verb in (*self.chain, *governors):
            subject = verb.child(*syntax.SUBJECTS, "expl")
            if subject is not NOTHING and subject.i < self.auxiliary.i:
                return subject
        return self.before if _is_nominal(self.before) else NOTHING

    @cached_property
    def opener(self) -> Word:
        """The word before the clause: *than* he does, *if* you want to, *so* do I."""
        subject = self.subject
        if self.is_inverted or subject is NOTHING or subject.i > self.auxiliary.i:
            return self.before
        first = subject
        while subject.tag != "PRP" and _is_within(first.before, subject):
            first = first.before
        return first.before

    @cached_property
    def is_negated(self) -> bool:
        first = self.before if self.chain[0].lower == "to" else self.chain[0]
        while auxiliaries.is_medial_adverb(first.before) or auxiliaries.family(first.before):
            first = first.before
        spoken = (*self.sentence.words[first.i : self.last.i + 1], self.before, self.subject)
        is_no_one = (self.opener.lower, self.subject.lower) == ("no", "one")
        return is_no_one or any(word.lower in auxiliaries.NEGATORS for word in spoken)

    @cached_property
    def head(self) -> Word:
        """The token that stands for the clause in the tree."""
        head = self.auxiliary
        while head.head in (*self.chain, self.word):
            head = head.head
        return head

    @property
    def is_comparative(self) -> bool:
        """Faster than he *does*; the way it *should*."""
        opener = self.opener.before if self.opener.lower == "that" else self.opener
        return opener.lower in COMPARERS


def stranded(spot: Spot) -> Stranded | None:
    tokens = words_at(spot)
    return Stranded(spot, tokens) if tokens else None


def _controller(word: Word) -> Word:
    """The understood subject of an infinitive: *you* are able to; she asked *me* to."""
    while word.tag[:2] in ("VB", "MD", "RB", "JJ", "TO"):
        word = word.before
    return word if _is_nominal(word) else syntax.subject_of(word.after)


def _is_nominal(word: Word) -> bool:
    is_pronoun = word.tag in ("PRP", "EX") or word.lower in INDEFINITES
    return is_pronoun or syntax.is_noun(word)


def _is_within(word: Word, noun: Word) -> bool:
    is_modifier = syntax.is_noun(noun) and word.tag in MODIFIER_TAGS and word.lower != "that"
    return is_modifier or (noun in word.ancestors() and word.lower not in COMPARERS)


def _end_of_noun_phrase(word: Word) -> Word:
    while word.tag in MODIFIER_TAGS and not syntax.is_punctuation(word.after):
        word = word.after
    if not _is_nominal(word):
        return NOTHING
    while syntax.is_noun(word.after) or word.after.tag == "POS" or word.after.lower == "else":
        word = word.after
    return word
