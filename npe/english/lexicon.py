"""What a word can be, whatever the tagger says. `python -m eval.train.lexicon` builds the table."""

import json
from functools import cache
from pathlib import Path

PATH = Path(__file__).with_name("lexicon.json")


@cache
def _table(name: str) -> dict[str, str]:
    return {word: label for label, words in _stored()[name].items() for word in words.split()}


@cache
def _stored() -> dict[str, dict[str, str]]:
    stored: dict[str, dict[str, str]] = json.loads(PATH.read_text("utf-8"))
    return stored


def likely_tags(word: str) -> str:
    """The tags that a lower-case open-class word often has, commonest first: "NNS VBZ"."""
    return _table("tags").get(word, "")


def noun_class(lemma: str) -> str:
    """The broad meaning of a noun's commonest sense, such as "person", "food" or "money"."""
    return _table("classes").get(lemma, "unknown")


def verb_class(lemma: str) -> str:
    """The broad meaning of a verb's commonest sense, such as "cognition" or "possession"."""
    return _table("verb_classes").get(lemma, "unknown")


def countability(lemma: str) -> str:
    """How often a noun is plural: "never", "seldom", "often", "mostly" or "unknown"."""
    return _table("plural").get(lemma, "unknown")
