"""Putting questions to the language model."""

import threading
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from npe.errors import NpeError
from npe.neural import BATCH_TEXTS
from npe.neural.questions import Cloze, Doubt
from npe.neural.vocabulary import Vocabulary

if TYPE_CHECKING:
    from npe.neural.encoder import Encoder
    from npe.neural.networks import Network

LIKELY_PIECES = 20
# One batch already keeps every core or the GPU busy, so threads take turns.
_LOCK = threading.Lock()


class Reply(NamedTuple):
    logits: list[float]
    """From the rules and the network together."""
    likely: dict[str, float]
    """The word pieces that the model would put in the gap, with their probabilities."""


class _Loaded(NamedTuple):
    encoder: "Encoder"
    networks: dict[type, "Network"]


class LanguageModel:
    """Safe to share between threads. It loads the weights when a text first needs them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.vocabulary = Vocabulary(folder)

    def ask(self, questions: Sequence[Doubt] | Sequence[Cloze]) -> Iterator[Reply]:
        for start in range(0, len(questions), BATCH_TEXTS):
            with _LOCK:
                replies = self._ask(questions[start : start + BATCH_TEXTS])
            yield from replies

    def _ask(self, batch: Sequence[Doubt] | Sequence[Cloze]) -> list[Reply]:
        import torch

        encoder, networks = self._loaded
        network, replies = networks[type(batch[0])], []
        with torch.inference_mode():
            lower = encoder.lower([question.tokens for question in batch])
            for evidence, pieces in network(encoder, batch, lower):
                likely = {}
                if pieces is not None:
                    shares, ids = pieces.exp().topk(LIKELY_PIECES)
                    spellings = map(self.vocabulary.spelling, ids.tolist())
                    likely = dict(zip(spellings, shares.tolist(), strict=True))
                replies.append(Reply((evidence @ network.blend).tolist(), likely))
        return replies

    @cached_property
    def _loaded(self) -> _Loaded:
        import torch

        from npe.neural.encoder import Encoder
        from npe.neural.networks import DetectorNetwork, SelectorNetwork

        try:
            encoder = Encoder(self._folder)
        except (OSError, ValueError, KeyError, RuntimeError) as error:
            cause = str(error).partition("\n")[0]
            raise NpeError(f"cannot load the model in {str(self._folder)!r}: {cause}") from error
        with torch.random.fork_rng(devices=[]):  # New layers would draw on the user's seed.
            networks = {Doubt: DetectorNetwork(), Cloze: SelectorNetwork()}
        return _Loaded(encoder, {asked: n.load(encoder.device) for asked, n in networks.items()})
