"""The candidates for a nominal site: each noun within reach, and each exophoric class."""

from collections.abc import Iterator, Sequence
from itertools import islice

from npe import syntax
from npe.english import inflect, lexicon, words
from npe.kinds.nominal.antecedents.exophora import CLASSES
from npe.kinds.nominal.filters.parallels import contrasted_noun
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Candidate, Phrase
from npe.text.passage import NOTHING, Sentence, Word

REACH = 600
WORDS_AHEAD = 20
MAX_MENTIONS = 40
# Whether each is plural.
PRONOUNS = {"it": False, "they": True, "them": True, "'em": True}
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


def candidates(site: Remnant, scope: Sequence[Sentence]) -> list[Candidate]:
    """Nouns before the site, nearest first; then those after it in its sentence; then classes."""
    for settled in (contrasted_noun(site), _member_of_pair(site, scope)):
        if settled is not NOTHING:
            return [Candidate(_compound(settled), noun_lemma(settled))]
    before = _spoken_before(site, scope)
    earlier = islice((w for w in before if _may_be_noun(w) and not is_anaphor(w)), MAX_MENTIONS)
    later = filter(_may_be_noun, site.word.following(WORDS_AHEAD))
    in_text = [Candidate(_compound(noun), noun_lemma(noun)) for noun in (*earlier, *later)]
    return in_text + [Candidate(None, name) for name in CLASSES]


def _member_of_pair(site: Remnant, scope: Sequence[Sentence]) -> Word:
    """After "tea or coffee", *the former* is tea, unless another noun has come between."""
    if site.form not in ("former", "latter"):
        return NOTHING
    second = next(filter(_may_be_noun, _spoken_before(site, scope)), NOTHING)
    first = second.head
    is_pair = second.dep == "conj" and first.dep != "conj" and 0 < second.i - first.i <= 4
    if not (is_pair and _may_be_noun(first)):
        return NOTHING
    return first if site.form == "former" else second


def _spoken_before(site: Remnant, scope: Sequence[Sentence]) -> Iterator[Word]:
    for sentence in scope:
        yield from reversed(sentence.words[: site.opening.i if sentence is site.sentence else None])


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
        return is_word and not is_part_of_name and word.lower not in words.NOT_ANTECEDENTS
    if word.before.tag == "CD" and lexicon.likely_tags(word.lower) == "NNS":
        return True
    is_inside_a_phrase = word.before.tag in ("DT", "PRP$", "WDT", "JJ") and word.text.isalpha()
    if is_inside_a_phrase and not syntax.is_noun(word.after) and _is_open_to_nouns(word):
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


def _is_open_to_nouns(word: Word) -> bool:
    tags = lexicon.likely_tags(word.lower)
    return tags.startswith("NN") and word.lower not in words.NOT_ANTECEDENTS | words.CLOSED_CLASS
