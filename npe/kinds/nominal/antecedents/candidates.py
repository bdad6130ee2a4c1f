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
PICK_FROM_A_PAIR = ("former", "latter")
NEVER_NOUNS = words.NOT_ANTECEDENTS | words.CLOSED_CLASS
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


def candidates(site: Remnant, scope: Sequence[Sentence]) -> list[Candidate]:
    """Nouns before the site, nearest first; then those after it in its sentence; then classes."""
    for settled in (contrasted_noun(site), _member_of_pair(site, scope)):
        if settled is not NOTHING:
            return [Candidate(_compound(settled), noun_lemma(settled))]

    def may_fill(word: Word) -> bool:
        is_allowed = site.form in PICK_FROM_A_PAIR or not _is_bare_name(word)
        return _may_be_noun(word) and is_allowed

    before = (word for word in _spoken_before(site, scope) if not is_anaphor(word))
    earlier = islice(filter(may_fill, before), MAX_MENTIONS)
    later = filter(may_fill, site.word.following(WORDS_AHEAD))
    in_text = [Candidate(_compound(noun), noun_lemma(noun)) for noun in (*earlier, *later)]
    return in_text + [Candidate(None, name) for name in CLASSES]


def _member_of_pair(site: Remnant, scope: Sequence[Sentence]) -> Word:
    """After "tea or coffee", *the former* is tea, unless another noun has come between."""
    if site.form not in PICK_FROM_A_PAIR:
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


def _is_bare_name(word: Word) -> bool:
    """*Omar* names a person, and no sort of thing. A *Ford* and Hyde *Park* name a sort too."""
    if word.tag != "NNP" or not word.text.istitle() or word.lower.endswith("s"):
        return False
    is_modified = word.child("det", "nummod", "poss", "amod") is not NOTHING
    if is_modified or word.before.tag in ("DT", "CD", "PRP$", "JJ"):
        return False
    may_be_common = word.before is NOTHING or syntax.is_noun(word.before)
    return not (may_be_common and "NN" in lexicon.likely_tags(word.lower))


def _may_be_noun(word: Word) -> bool:
    if word.before.lower in ("that", "it") and word.after.lower == "like":
        return False  # that *sounds* like
    if word.before.tag == "NN" and word.before.before.tag == "CD" and not syntax.is_noun(word):
        # A measure phrase needs a noun after it: a 3 seat *convertible*.
        is_measured = word.before.before.before.lower in words.ARTICLES
        return is_measured and "NN" in lexicon.likely_tags(word.lower)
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
    return tags.startswith("NN") and word.lower not in NEVER_NOUNS
