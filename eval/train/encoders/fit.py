"""Gradient descent, the same for both encoders."""

import random
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from eval.train.encoders.examples import Example, Target
from npe.scoring.encoders.network import EXCLUDED, Logits, fastest_precision
from npe.scoring.encoders.prompts import FORMS, OUTSIDE, WORDINGS
from npe.scoring.encoders.tokens import Tokens, Vocabulary

BATCH_TOKENS = 1600
MAX_TEXTS = 64
WARM_UP = 0.05
REPORTS = 20


class Batch(NamedTuple):
    examples: Sequence[Example]
    tokens: Sequence[Tokens]

    def inputs(self) -> dict[str, Tensor]:
        """A text with fewer licensors than the others has the start token for the rest."""
        return {
            "ids": _padded([each.ids for each in self.tokens]),
            "roles": _padded([each.roles for each in self.tokens]),
            "foci": _padded([each.foci for each in self.tokens]),
            "forms": torch.tensor([FORMS.index(each.prompt.form) for each in self.examples]),
            "present": _padded([[1] * len(each.ids) for each in self.tokens]),
        }


def batches(examples: Sequence[Example], vocabulary: Vocabulary, seed: int) -> list[Batch]:
    """Texts of one type and of like length go together, so that little time goes on padding."""
    shuffler = random.Random(seed)
    pairs = [(example, vocabulary.tokens(example.prompt)) for example in examples]
    shuffler.shuffle(pairs)
    pairs.sort(key=lambda pair: (pair[0].prompt.is_cloze, -len(pair[1].ids)))
    made = []
    for _, group in groupby(pairs, lambda pair: pair[0].prompt.is_cloze):
        waiting = iter(group)
        for longest in waiting:
            others = islice(waiting, min(MAX_TEXTS, BATCH_TOKENS // len(longest[1].ids)) - 1)
            made.append(Batch(*zip(longest, *others, strict=True)))
    shuffler.shuffle(made)
    return made


def fit(
    network: nn.Module,
    groups: list[dict[str, Any]],
    steps: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
) -> None:
    """`groups` are the optimiser's: parameters with their peak learning rates."""
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * len(steps)), 1 - step / len(steps))
    )
    network.train()
    losses, started = [], time.monotonic()
    for step, batch in enumerate(steps, 1):
        with fast_arithmetic():
            loss = loss_of(batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step == REPORTS or step % max(1, len(steps) // REPORTS) == 0:
            mean, minutes = sum(losses) / len(losses), (time.monotonic() - started) / 60
            print(f"step {step} of {len(steps)}: loss {mean:.3f}, {minutes:.1f} min", flush=True)
            losses.clear()
    network.eval()


def fast_arithmetic() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=fastest_precision() == torch.bfloat16)


def loss(logits: Logits, batch: Batch) -> Tensor:
    """The mean over the batch's licensors."""
    site, is_judged, is_soft = torch.zeros(3, *logits.site.shape)
    antecedent, wording = torch.zeros(logits.antecedent.shape), torch.zeros(logits.wording.shape)
    asked = list(_targets(batch))
    for place, target, tokens in asked:
        is_soft[place] = target.is_soft
        if target.site is not None:
            site[place], is_judged[place] = target.site, 1
        for answer, weight in target.antecedent.items():
            antecedent[*place, _column(answer, tokens)] += weight
        for name, weight in target.wordings.items():
            wording[*place, WORDINGS.index(name)] = weight
    total = binary_cross_entropy_with_logits(logits.site, site, is_judged, reduction="sum")
    total = total + _choice_loss(logits.antecedent, antecedent, is_soft)
    return (total + _choice_loss(logits.wording, wording, is_soft)) / len(asked)


def _choice_loss(logits: Tensor, weights: Tensor, is_soft: Tensor) -> Tensor:
    log_p = logits.log_softmax(-1)
    any_right = -(log_p + EXCLUDED * (weights == 0)).logsumexp(-1) * (weights.sum(-1) > 0)
    return torch.lerp(any_right, -(log_p * weights).sum(-1), is_soft).sum()


def _targets(batch: Batch) -> Iterator[tuple[tuple[int, int], Target, Tokens]]:
    for row, (example, tokens) in enumerate(zip(*batch, strict=True)):
        yield from (((row, i), target, tokens) for i, target in enumerate(example.targets))


def _column(answer: int | str, tokens: Tokens) -> int:
    if isinstance(answer, str):
        return OUTSIDE.index(answer)
    return len(OUTSIDE) + min(bisect_right(tokens.ends, answer), len(tokens.ends) - 1)


def _padded(rows: Sequence[Sequence[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
