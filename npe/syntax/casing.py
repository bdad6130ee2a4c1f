"""How a word is written once it leaves its place."""

from npe.english import lexicon
from npe.text.passage import NOTHING, Sentence, Word


def as_loud_as(sentence: Sentence, words: str) -> str:
    """In capitals if the sentence is. "OK, 2." has only capitals too, but is not shouted."""
    is_loud = sentence.is_shouted and sum(map(str.isalpha, sentence.text)) > len("OK")
    return words.upper() if is_loud else words


def cased(word: Word) -> str:
    """Without the capital that only opens a sentence, or the capitals of emphasis."""
    is_common = lexicon.likely_tags(word.lower) != ""
    opens_clause = word.before is NOTHING or word.before.text in ('"', "'", "(", ":", "--")
    if opens_clause and word.text.istitle() and (is_common or not word.tag.startswith("NNP")):
        return word.lower
    return word.lower if word.text.isupper() and len(word.text) > 3 and is_common else word.text
