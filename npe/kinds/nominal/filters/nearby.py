"""The words near a nominal licensor that its cues look for, and its reasons quote."""

from npe import syntax
from npe.english import words
from npe.kinds.nominal.licensors import Remnant
from npe.text.passage import NOTHING, Word

PRENOMINAL_TAGS = frozenset(["JJ", "JJR", "JJS", "CD", "VBN", "VBG", "HYPH", "RB", "RBS", "``"])
CONTRASTS = words.word_set("other others another second next rest latter")
QUESTIONS = ("how many", "how much", "how old", "what time", "which", "whose")


def noun_ahead(word: Word) -> Word:
    """The noun that follows across nothing but modifiers, or NOTHING."""
    for candidate in word.following(6):
        if syntax.is_noun(candidate):
            return candidate
        if candidate.tag not in PRENOMINAL_TAGS:
            break
    return NOTHING


def parallel_modifier(site: Remnant) -> Word:
    """An earlier word with the licensor's tag that does have a noun, or NOTHING."""
    for word in site.opening.preceding(25):
        is_alike = word.tag == site.word.tag and word.dep in ("amod", "nummod", "det", "poss")
        has_noun = syntax.is_noun(word.head) and word.i < word.head.i < site.opening.i
        if is_alike and has_noun and word.lower not in words.ARTICLES:
            return word
    return NOTHING


def contrasted_word(site: Remnant) -> Word:
    """The earlier *one* that *the other* answers, or the later *other* that answers *one*."""
    if site.form in CONTRASTS:
        found = (w for w in site.opening.preceding(20) if w.lower in ("one", "first", "some"))
    else:
        found = (w for w in site.word.following(20) if w.lower in CONTRASTS or w.lower == site.form)
    return next(found, NOTHING)


def question_before(site: Remnant) -> str | None:
    """The words with which the sentence before asks for a number or a choice."""
    previous = site.sentence.previous
    asked = previous.text.lower() if previous else ""
    return next((question for question in QUESTIONS if question in asked), None)
