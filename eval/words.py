"""What the harness knows of English. It shares no word list with the system that it scores."""

import re
from functools import cache
from itertools import pairwise

from eval.gold import Span
from npe.english import morphology

WORD = re.compile(r"\w+(?:[-'’]\w+|(?<=\d)[,.]\d+)*(?:(?<=s)['’])?")

_NUMBER = (
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|dozens?|couple"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|(hundred|thousand|[mb]illion)s?|\d[\d,.]*"
)
_NOUN_LICENSORS = {
    "cardinal": rf"(\w+-)*({_NUMBER})",
    "ordinal": r"(\w+-)?(first|second|third|\w*(four|fif|six|en|eigh|nin|twelf|tie)th)"
    r"|\d+(st|nd|rd|th)|last|next|former|latter",
    "demonstrative": "these|those",
    "quantifier": "some|any|many|much|few|several|both|each|either|neither|all|none|most|more"
    "|less|fewer|enough|little|another|other|half",
    "superlative": r"\w+est|worst|least",
    "noun_possessive": r".+('s|s')",
    "pronoun_possessive": "mine|yours|his|hers|ours|theirs|own",
    "interrogative": "which|whose|whichever",
}
_AUXILIARIES = {
    "modal": r"(can|could|will|would|shall|should|may|might|must)(n't)?|can't|cannot|won't|shan't",
    "do": r"(do|does|did)(n't)?",
    "have": r"(have|has|had)(n't)?|\w+'ve",
    "be": r"(is|are|was|were)(n't)?|am|be|been|being|ain't",
    "to": "to",
}
_LICENSORS = {"noun": _NOUN_LICENSORS, "one": {"one": "ones?"}, "verb": _AUXILIARIES}

_ARTICLES = {"a", "an", "the"}
_BE = {"be", "been", "being"}
_POSTMODIFIER_STARTS = {"of", "for", "with", "in", "on", "at", "from", "to", "that", "who"}


def category_of(word: str, kind: str) -> str | None:
    """The category of a licensor in a corpus that gives none, judged by its form alone."""
    word = word.lower().replace("’", "'")
    return next((name for name, form in _LICENSORS[kind].items() if re.fullmatch(form, word)), None)


def words_in(text: str, span: Span) -> list[Span]:
    """The words that lie within a span."""
    return [word.span() for word in WORD.finditer(text, *span)]


def head_of(text: str, phrase: Span, kind: str) -> Span:
    """The head of a phrase: *RECEIPT for a pump*, *exit VISA*; in a verb phrase, *EAT the pie*."""
    words = [w for w in words_in(text, phrase) if text[slice(*w)].lower() not in _ARTICLES]
    if not words:
        return phrase
    if kind == "verb":
        return next((w for w in words if text[slice(*w)].lower() not in _BE), words[0])
    for word, following in pairwise(words):
        if text[slice(*following)].lower() in _POSTMODIFIER_STARTS:
            return word
    return words[-1]


def same_word(first: str, second: str, kind: str) -> bool:
    """Whether two antecedent heads of a kind of site are equal, ignoring case and inflection."""
    return not _lemmas(first, kind).isdisjoint(_lemmas(second, kind))


def can_be_adjective(word: str) -> bool:
    return "ADJ" in morphology.getAllLemmas(word.lower())


@cache
def _lemmas(word: str, kind: str) -> frozenset[str]:
    word = re.sub(r"(?<=\w)['’]s?$", "", word.lower())
    # A verb site may stand for a predicate noun: "Are they doctors? She is."
    classes = ("VERB", "NOUN") if kind == "verb" else ("NOUN",)
    lemmas = {lemma for upos in classes for lemma in morphology.getLemma(word, upos) if lemma}
    return frozenset({word, *lemmas})
