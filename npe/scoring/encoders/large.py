"""The encoder of the neural tier. PyTorch is imported only when a text first needs it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from npe.english import lexicon, words
from npe.errors import NpeError
from npe.forking import ForkSafeLock
from npe.scoring.encoders.prompts import FORMS, Answer, Prompt
from npe.scoring.linear import WEIGHTS

if TYPE_CHECKING:
    from torch import Tensor

    from npe.scoring.encoders.large_network import LargeNetwork

ADAPTERS = WEIGHTS / "large.safetensors"
LIKELY_PIECES = 20
MIN_GUESS = 0.03
MAX_GUESSES = 5
# The number of PyTorch's threads belongs to the process, so callers take turns.
_LOCK = ForkSafeLock()


class LargeEncoder:
    """Safe to share between threads, and to fork while it runs on a CPU."""

    name = "large"

    def __init__(self, folder: Path, adapters: Path = ADAPTERS) -> None:
        self._folder = folder
        self._adapters = adapters

    def ask(self, prompt: Prompt) -> Answer:
        with _LOCK, _one_thread():
            try:
                return self._ask(prompt)
            except RuntimeError as error:  # such as a GPU that is full, or was used before a fork
                raise NpeError(f"the neural tier failed: {_first_line(error)}") from error

    def _ask(self, prompt: Prompt) -> Answer:
        import torch

        network = self._network
        tokens = network.vocabulary.tokens(prompt)

        def row(values: Sequence[object] | int) -> "Tensor":
            return torch.tensor([values], device=network.fit.weight.device)

        with torch.inference_mode():
            logits, predicted = network(
                row(tokens.ids),
                row(tokens.foci),
                row(FORMS.index(prompt.form)),
                row([1] * len(tokens.ids)),
                row(network.pieces(prompt, tokens)) if prompt.is_cloze else None,
            )
        site, antecedent, wording = (each[0, 0].tolist() for each in logits)
        answer = Answer.from_logits(site, antecedent, wording, tokens.ends)
        if predicted is None or prompt.form == "verb":
            return answer
        shares, ids = (each.tolist() for each in predicted[0].exp().topk(LIKELY_PIECES))
        pieces = zip(map(network.vocabulary.spelling, ids), shares, strict=True)
        nouns = [(piece[1:], p) for piece, p in pieces if p >= MIN_GUESS and _is_noun(piece)]
        return answer._replace(guesses=nouns[:MAX_GUESSES])

    @cached_property
    def _network(self) -> "LargeNetwork":
        import torch
        from safetensors import SafetensorError

        from npe.scoring.encoders.large_network import LargeNetwork
        from npe.scoring.encoders.network import fastest_precision

        device = torch.accelerator.current_accelerator(check_available=True)
        try:
            # New layers would draw on the user's seed.
            with torch.random.fork_rng(devices=[]), _quiet_transformers():
                network = LargeNetwork(self._folder, torch.float32)
            network.load(self._adapters)
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            raise NpeError(f"cannot load the neural tier: {_first_line(error)}") from error
        network.merge_adapters()
        network.model.to(torch.float32 if device else fastest_precision())
        return network.to(device).eval()


@contextmanager
def _one_thread() -> Iterator[None]:
    """A process that has run OpenMP threads hangs after a fork. Other cores get other jobs."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def _quiet_transformers() -> Iterator[None]:
    from transformers import utils

    logging: Any = utils.logging
    level, shows_progress = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if shows_progress:
            logging.enable_progress_bar()


def _is_noun(piece: str) -> bool:
    word = piece[1:]
    is_word = piece[0] == " " and word.isalpha() and word.islower() and len(word) > 1
    is_noun = word == "people" or lexicon.likely_tags(word).startswith("NN")
    return is_word and is_noun and word not in words.NOT_ANTECEDENTS


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
