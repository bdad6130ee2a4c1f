"""Gradient descent on a network's adapters and head."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import trange

from eval.train.neural.lessons import Lesson
from npe.neural.encoder import Encoder
from npe.neural.networks import Answer, Network

EPOCHS = 2  # A third lowers the training loss and raises the held-out loss.
BATCH = 16
LEARNING_RATE = 1e-3
WARM_UP = 0.05
# The model must still guess the word itself, since exophoric sites get their readings from that.
WORD_LOSS = 0.3


class Prepared(NamedTuple):
    lesson: Lesson
    lower: Tensor


def prepare(encoder: Encoder, lessons: Sequence[Lesson]) -> list[Prepared]:
    """The frozen layers' states, which every epoch shares."""
    batches = ([each.question.tokens for each in lessons[i : i + BATCH]] for i in _starts(lessons))
    lower = (states for batch in batches for states in encoder.lower(batch))
    return list(map(Prepared, lessons, lower))


def train(network: Network, encoder: Encoder, prepared: Sequence[Prepared]) -> None:
    optimiser = torch.optim.AdamW(
        network.parameters(), LEARNING_RATE, weight_decay=0.05, fused=True
    )
    steps = EPOCHS * len(_starts(prepared))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    network.train()
    for epoch in range(1, EPOCHS + 1):
        shuffled = random.Random(epoch).sample(prepared, len(prepared))
        for start in trange(0, len(shuffled), BATCH, desc=f"{network.name} {epoch}", disable=None):
            answered = _answers(network, encoder, shuffled[start : start + BATCH])
            losses = [_training_loss(network, *pair) for pair in answered]
            optimiser.zero_grad()
            torch.autograd.backward(torch.stack(losses).mean())
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()


def calibrate(network: Network, encoder: Encoder, held_out: Sequence[Prepared]) -> float:
    """Fit the blend's three weights on lessons that the network never saw, and give their loss."""
    network.eval()
    with torch.no_grad():
        batches = (held_out[start : start + BATCH] for start in _starts(held_out))
        answered = [pair for batch in batches for pair in _answers(network, encoder, batch)]
    optimiser = torch.optim.LBFGS([network.blend], line_search_fn="strong_wolfe")

    def mean_loss() -> Tensor:
        optimiser.zero_grad()
        losses = [_loss(answer.evidence @ network.blend, lesson) for answer, lesson in answered]
        mean = torch.stack(losses).mean()
        torch.autograd.backward(mean)
        return mean

    optimiser.step(mean_loss)  # type: ignore[no-untyped-call]
    return mean_loss().item()


def _answers(
    network: Network, encoder: Encoder, batch: Sequence[Prepared]
) -> Iterator[tuple[Answer, Lesson]]:
    lessons, lower = zip(*batch, strict=True)
    return zip(network(encoder, [each.question for each in lessons], lower), lessons, strict=True)


def _training_loss(network: Network, answer: Answer, lesson: Lesson) -> Tensor:
    """The network must also answer alone, or it would learn little where the rules are right."""
    alone, blended = answer.evidence[:, 0], answer.evidence @ network.blend
    loss = (_loss(alone, lesson) + _loss(blended, lesson)) / 2
    if answer.pieces is not None and lesson.pieces:
        return loss - WORD_LOSS * answer.pieces[lesson.pieces].logsumexp(0)
    return loss


def _loss(logits: Tensor, lesson: Lesson) -> Tensor:
    right = torch.tensor(lesson.right, device=logits.device)
    if len(right) == 1:
        return binary_cross_entropy_with_logits(logits, right.float())
    return logits.logsumexp(0) - logits[right].logsumexp(0)


def _starts(items: Sequence[object]) -> range:
    return range(0, len(items), BATCH)
