"""What an encoder learns from: a prompt, and the right answer about each of its licensors."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from npe.scoring.encoders.prompts import Prompt


class Target(NamedTuple):
    """Whatever is left empty is not known."""

    site: float | None = None
    antecedent: Mapping[int | str, float] = {}
    """A weight for each right answer: where a word starts in the prompt, or one of OUTSIDE."""
    wordings: Mapping[str, float] = {}
    is_soft: bool = False
    """Whether the weights are distributions to match. Otherwise any one right answer will do."""
    words: Sequence[str] = ()
    """Words that would be right in the mask's place."""


class Example(NamedTuple):
    prompt: Prompt
    targets: Sequence[Target]
