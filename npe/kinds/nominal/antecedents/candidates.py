"""The candidates for a nominal site: each noun within reach, and each exophoric class."""

from collections.abc import Sequence
from itertools import islice

from npe import syntax
from npe.english import inflect, lexicon, words
from npe.kinds.nominal.antecedents.exophora import CLASSES
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Candidate, Phrase
from npe.text.passage import Sentence, Word

REACH = 600
WORDS_AHEAD = 20
MAX_MENTIONS = 40
NOT_ANTECEDENTS = words.QUANTIFIERS | words.word_set("""
    one ones others url mine yours ours hers theirs something anything nothing everything
    someone anyone everyone somebody anybody nobody everybody none
    today tomorrow yesterday tonight lot plenty mr. mrs.
""")
# Whether each is plural.
PRONOUNS = {"it": False, "they": True, "them": True, "'em": True}
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


def candidates(site: Remnant, scope: Sequence[Sentence]) -> list[Candidate]:
    """Nouns before the site, nearest first; then those after it in its sentence; then classes."""
    before = (
        word
        for sentence in scope
        for word in reversed(
            sentence.words[: site.opening.i if sentence is site.sentence else None]
        )
    )
    earlier = islice((w for w in before if _may_be_noun(w) and not is_anaphor(w)), MAX_MENTIONS)
    later = filter(_may_be_noun, site.word.following(WORDS_AHEAD))
    in_text = [Candidate(_compound(noun), noun_lemma(noun)) for noun in (*earlier, *later)]
    return in_text + [Candidate(None, name) for name in CLASSES]


def noun_lemma(noun: Word) -> str:
    return noun.lower if noun.tag == "NN" else inflect.lemma(noun.lower)


def is_anaphor(word: Word) -> bool:
    """A pronoun or a headless phrase, which itself stands for an earlier noun."""
    return word.lower in PRONOUNS or syntax.is_headless(word)


def _compound(noun: Word) -> Phrase:
    return Phrase(noun, syntax.compound_start(noun), syntax.compound_end(noun))


def _may_be_noun(word: Word) -> bool:
    if syntax.is_noun(word):
        is_word = word.text[0].isalpha() and len(word.text) > 1
        is_part_of_name = word.tag == "NNP" and word.dep == "compound"
        return is_word and not is_part_of_name and word.lower not in NOT_ANTECEDENTS
    if word.before.tag == "CD" and lexicon.likely_tags(word.lower) == "NNS":
        return True
    # The tagger often takes a noun for a verb in fragments and chat.
    is_misplaced = word.dep in ARGUMENTS or (
        word.before.lower in words.ARTICLES and not word.children
    )
    return (
        is_misplaced
        and word.tag[:2] in ("VB", "JJ")
        and lexicon.likely_tags(word.lower).startswith("NN")
    )
