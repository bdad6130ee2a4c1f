"""The paper has no screen: it parses every sentence and tries every word."""

from npe.screen import TOKEN, Spot
from npe.text.passage import Sentence


def every_word(sentence: Sentence) -> list[Spot]:
    tokens = TOKEN.finditer(sentence.text)
    return [Spot(sentence, *token.span(), category="") for token in tokens if token[0][0].isalnum()]
