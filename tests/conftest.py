"""Fixtures that give a stage its input directly, so that its tests need no fitted weights."""

import re

import pytest

from npe.kinds.nominal.licensors import category_alone, remnant
from npe.stages import Spot
from npe.text.parse.model import ModelParser
from npe.text.passage import Passage, Word


@pytest.fixture(scope="session")
def tree():
    """A sentence with a parse of our own: "She/PRP/nsubj/1 left/VBD/ROOT/1", or just "left/VBD"."""

    def tree(tokens):
        rows = [[*token.split("/"), "dep", "-1"] for token in tokens.split()]
        [sentence] = Passage(" ".join(row[0] for row in rows)).sentences
        words, heads, start = [], [], 0
        for text, tag, dep, head, *defaults in rows:
            words.append(Word(text, start, tag, dep))
            heads.append(int(head) if defaults else -1)
            start += len(text) + 1
        sentence.set_words(words, heads)
        return sentence

    return tree


@pytest.fixture(scope="session")
def parsed():
    """The sentences of a text, parsed by the bundled model."""
    parser = ModelParser()

    def parsed(text):
        sentences = Passage(text).sentences
        parser.parse(sentences)
        return sentences

    return parsed


@pytest.fixture(scope="session")
def remnant_at(parsed):
    """The remnant that ends in the bracketed word: "sold [six]", or "the red [one:one]"."""

    def remnant_at(marked):
        before, word, category, after = re.split(r"\[([^]:]+):?(\w*)\]", marked)
        sentence = [s for s in parsed(before + word + after) if s.start <= len(before)][-1]
        start = len(before) - sentence.start
        category = category or category_alone(word.lower())
        return remnant(Spot(sentence, start, start + len(word), category))

    return remnant_at
