"""The paper has no screen: it parses every sentence and tries every word."""

from npe.passage import Sentence
from npe.screen import TOKEN, Spot


def every_word(sentence: Sentence) -> list[Spot]:
    tokens = TOKEN.finditer(sentence.text)
    return [Spot(sentence, *token.span(), category="") for token in tokens if token[0][0].isalnum()]
