"""Descriptions of a word that the cues of every kind share."""

from npe import syntax
from npe.english import lexicon, words
from npe.scoring.neighbours import EDGE
from npe.text.passage import Word


def spelling(word: Word) -> str:
    """A word of a closed class or a punctuation mark stands for itself, any other for its tag."""
    if word.lower in ("", ".", "?", "!"):
        return EDGE
    return word.lower if word.lower in words.CLOSED_CLASS or word.dep == "punct" else word.tag


def tag(word: Word) -> str:
    return EDGE if word.tag in ("", ".") else word.tag


def meaning(word: Word) -> str:
    """A word's broad class of meaning. *Be* and *have* are classes of their own."""
    lemma = syntax.lemma(word)
    if syntax.is_verb(word):
        return lemma if lemma in ("be", "have", "do") else f"verb of {lexicon.verb_class(lemma)}"
    return f"noun of {lexicon.noun_class(lemma)}" if syntax.is_noun(word) else spelling(word)
