"""Labelled sites, and words that look like sites, as examples for an encoder."""

import random
import re
from collections.abc import Iterator, Sequence

from eval.gold import UNCLASSED, GoldDocument, GoldSite
from eval.train.encoders.examples import Example, Target
from eval.train.places import labelled_places
from eval.words import same_word
from npe.scoring import screen
from npe.scoring.encoders import windows
from npe.scoring.fitted import LinearRuleSet
from npe.scoring.neighbours import Neighbourhood
from npe.scoring.probability import sigmoid
from npe.stages import Spot
from npe.text.passage import Passage

WORD = re.compile(r"\w+")
ARTICLE = re.compile(r"(?i)an? ")
# Times the variance of the screen's guess, this is the chance that a word becomes an example.
SAMPLING_RATE = 16


def examples(documents: Sequence[GoldDocument], rules: LinearRuleSet, seed: int) -> list[Example]:
    """A cloze for every site, and a sample of the words that the screen is unsure of."""
    chance, made = random.Random(seed), []
    for document in documents:
        passage = Passage(document.text)
        for stages in (stages for stages in rules if stages.kind in document.kinds):
            for near, spot, gold in labelled_places(stages.kind, stages.screen, document, passage):
                if is_sampled(stages.screen, near, chance) and not (gold and gold.unsure):
                    target = Target(site=float(gold is not None))
                    made.append(Example(windows.plain(stages.kind, spot), [target]))
                if gold and (gold.antecedents or gold.exophoric not in (None, UNCLASSED)):
                    made.append(_cloze(document, spot, gold))
    return made


def is_sampled(sifter: screen.Screen, near: Neighbourhood, chance: random.Random) -> bool:
    """The label plays no part in this, so the sample keeps the true odds."""
    guess = sigmoid(sifter.logit(near))
    return chance.random() < SAMPLING_RATE * guess * (1 - guess)


def _cloze(document: GoldDocument, spot: Spot, gold: GoldSite) -> Example:
    cloze = windows.Cloze(gold.kind, spot)
    heads = [WORD.findall(re.sub("['’]s?$", "", head))[-1:] for head in document.heads(gold)]
    words = [word for last in heads for word in last]
    right = [*_mentions(cloze, words, gold.kind)] or [gold.exophoric or "earlier"]
    target = Target(
        antecedent=dict.fromkeys(right, 1.0),
        wordings=dict.fromkeys(_wordings(gold), 1.0),
        words=words or WORD.findall(gold.fill or "")[:1],
    )
    return Example(cloze.prompt, [target])


def _mentions(cloze: windows.Cloze, heads: Sequence[str], kind: str) -> Iterator[int | str]:
    for word in WORD.finditer(cloze.prompt.text):
        if any(same_word(word[0], head, kind) for head in heads):
            yield word.start()


def _wordings(gold: GoldSite) -> set[str]:
    """Only a gap with an antecedent raises the question."""
    if gold.accept is None or not gold.antecedents:
        return set()
    has_article = [gold.kind == "noun" and ARTICLE.match(words) for words in gold.accept]
    filled = {"article" if found else "insert" for found in has_article}
    return filled | {"leave"} if gold.optional or not filled else filled
