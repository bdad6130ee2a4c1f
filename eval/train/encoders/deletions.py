"""Gaps made by deleting a repeated noun or verb from plain text, which need no labels."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from eval.corpora.sources import PublicTexts
from eval.train.encoders.examples import Example, Target
from eval.train.held_out import is_held_out
from npe.english import inflect, lexicon, words
from npe.scoring.encoders.prompts import Prompt
from npe.text.normalise import normalise

WINDOW = re.compile(r"(?s)\S.{380,450}?\w\s")
WORD = re.compile(r"[\w'-]+|\S")
MIN_GAPS = 3
# Of the words that repeat nothing, the share that is deleted too.
UNREPEATED = 0.06
BEFORE_A_VERB = words.AUXILIARIES | words.word_set("to not don't didn't doesn't can't won't")


# At most this many windows from each source, so that none sets the tone.
SOURCES = {
    **dict.fromkeys(("brown", "science_news", "masc", "gutenberg", "topical"), 6000),
    **dict.fromkeys(("sgd", "film_reviews", "product_reviews", "switchboard"), 3000),
}


def examples(public: PublicTexts) -> list[Example]:
    chance = random.Random(0)
    made: list[Example] = []
    for source, limit in SOURCES.items():
        texts = [text for id, text in public.texts(source).items() if not is_held_out(source, id)]
        chance.shuffle(texts)
        made += islice(_in_texts(texts, chance), limit)
    return made


def _in_texts(texts: Iterable[str], chance: random.Random) -> Iterator[Example]:
    for text in texts:
        for window in WINDOW.findall(normalise(text).text):
            example = with_gaps(window.rstrip(), chance)
            if len(example.targets) >= MIN_GAPS:
                yield example


def with_gaps(window: str, chance: random.Random) -> Example:
    text, done, licensors, targets = "", 0, [], []
    starts: defaultdict[str, list[int]] = defaultdict(list)
    previous = ""
    for word in WORD.finditer(window):
        lower = word[0].lower()
        start = len(text) + word.start() - done
        if lemma := _lemma(lower):
            is_chosen = lemma in starts or chance.random() < UNREPEATED
            if is_chosen and _is_deletable(lower, previous) and window[word.start() - 1] == " ":
                text, done = text + window[done : word.start() - 1], word.end()
                licensors.append((len(text) - len(previous), len(text)))
                right: list[int | str] = [*starts.get(lemma, ["other"])]
                targets.append(Target(antecedent=dict.fromkeys(right, 1.0)))
                previous = ""
                continue
            starts[lemma].append(start)
        previous = lower
    return Example(Prompt(text + window[done:], licensors, "noun", is_cloze=True), targets)


def _lemma(word: str) -> str | None:
    tag = "" if word in words.FUNCTION_WORDS or word == "one" else lexicon.likely_tags(word)[:2]
    return inflect.lemma(word, "NOUN" if tag == "NN" else "VERB") if tag in ("NN", "VB") else None


def _is_deletable(word: str, previous: str) -> bool:
    """The second half of a compound is too easy, since the first half gives it away."""
    if previous in BEFORE_A_VERB:
        return "VB" in lexicon.likely_tags(word)
    is_noun = lexicon.likely_tags(word).startswith("NN")
    return is_noun and previous.isalnum() and not lexicon.likely_tags(previous).startswith("NN")
