"""The large encoder's answers about unlabelled text, as soft labels for the compact one."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product

import torch

from eval.corpora.sources import PublicTexts
from eval.gold import GoldDocument
from eval.train.encoders import fit, large
from eval.train.encoders.examples import Example, Target
from eval.train.encoders.labelled import is_sampled
from eval.train.held_out import is_held_out
from npe.scoring.encoders import windows
from npe.scoring.encoders.large_network import LargeNetwork
from npe.scoring.encoders.prompts import Answer, Prompt
from npe.scoring.fitted import LinearRuleSet
from npe.scoring.neighbours import Neighbourhood
from npe.scoring.probability import sigmoid
from npe.scoring.screen import Screen, spot_at
from npe.stages import Spot
from npe.text.passage import Passage

# How many possible licensors to take from each source. None of these holds a test document.
SOURCES = {
    **{"nfh_dialogues": 4000, "film_reviews": 3500, "product_reviews": 2500, "gutenberg": 3500},
    **{"topical": 1500, "sgd": 1000, "switchboard": 500, "science_news": 1500, "brown": 3000},
    **{"state_union": 1000},
}
# Few of those are sites. So this many more are taken where the screen alone finds a site likely.
LIKELY_SOURCES = {
    **{"nfh_dialogues": 2500, "film_reviews": 4500, "product_reviews": 1000, "gutenberg": 5000},
    **{"topical": 1500, "sgd": 2000, "switchboard": 300, "science_news": 700, "brown": 2500},
    **{"state_union": 700, "nfh_sentences": 3000, "masc": 1000},
}
LIKELY_LOGIT = -0.8
MAX_CHARACTERS = 900_000
MIN_SHARE = 0.002


def examples(
    network: LargeNetwork,
    public: PublicTexts,
    labelled: Sequence[GoldDocument],
    rules: LinearRuleSet,
) -> list[Example]:
    known = {(d.source, d.id, site.end) for d in labelled for site in d.sites}
    chance = random.Random(0)

    def is_doubtful(screen: Screen, near: Neighbourhood) -> bool:
        return screen.keeps(near) and is_sampled(screen, near, chance)

    spots = list(spots_in(SOURCES, public, rules, known, is_doubtful))
    plain = [windows.plain(kind, spot) for kind, spot in spots]
    scores = [sigmoid(answer.site) for answer in _answers(network, plain)]
    judged = [Example(p, [Target(site=score)]) for p, score in zip(plain, scores, strict=True)]
    sites = [spot for spot, score in zip(spots, scores, strict=True) if score > 0.5]
    sites += spots_in(LIKELY_SOURCES, public, rules, known, is_likely)
    return judged + resolved(network, sites)


def resolved(network: LargeNetwork, sites: Iterable[tuple[str, Spot]]) -> list[Example]:
    clozes = [windows.Cloze(kind, spot).prompt for kind, spot in sites]
    answers = zip(clozes, _answers(network, clozes), strict=True)
    return [Example(prompt, [_soft_target(answer)]) for prompt, answer in answers]


def is_likely(screen: Screen, near: Neighbourhood) -> bool:
    return screen.logit(near) >= LIKELY_LOGIT


def spots_in(
    sources: Mapping[str, int],
    public: PublicTexts,
    rules: LinearRuleSet,
    known: set[tuple[str, str, int]],
    is_wanted: Callable[[Screen, Neighbourhood], bool],
) -> Iterator[tuple[str, Spot]]:
    """Possible licensors with their kinds, but for those that are `known` to be sites."""

    def in_source(source: str) -> Iterator[tuple[str, Spot]]:
        texts = [pair for pair in public.texts(source).items() if not is_held_out(source, pair[0])]
        for id, text in random.Random(0).sample(texts, len(texts)):
            for sentence, stages in product(Passage(text[:MAX_CHARACTERS]).sentences, rules):
                for near in stages.screen.places(sentence):
                    if is_wanted(stages.screen, near):
                        spot = spot_at(sentence, near)
                        if (source, id, sentence.locate(spot.start, spot.end)[1]) not in known:
                            yield stages.kind, spot

    for source, limit in sources.items():
        yield from islice(in_source(source), limit)


def _answers(network: LargeNetwork, prompts: Sequence[Prompt]) -> list[Answer]:
    asked = [Example(prompt, []) for prompt in prompts]
    answers = {}
    for batch in fit.batches(asked, network.vocabulary, seed=0):
        with torch.inference_mode(), fit.fast_arithmetic():
            logits, _ = large.run(network, batch)
        rows = zip(*batch, *(each[:, 0].tolist() for each in logits), strict=True)
        for example, tokens, site, antecedent, wording in rows:
            answers[id(example)] = Answer.from_logits(site, antecedent, wording, tokens.ends)
    return [answers[id(example)] for example in asked]


def _soft_target(answer: Answer) -> Target:
    """A token is named by its last character, which lies in the word whatever the vocabulary."""
    inside = zip((end - 1 for end in answer.ends), answer.tokens, strict=False)
    shares: list[tuple[int | str, float]] = [*answer.outside.items(), *inside]
    antecedent = {place: share for place, share in shares if share >= MIN_SHARE}
    has_antecedent = sum(answer.outside.values()) < 0.5
    return Target(None, antecedent, answer.wordings if has_antecedent else {}, is_soft=True)
