"""The heads that both encoders carry. The compact one is exported to ONNX with them."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from npe.scoring.encoders.prompts import FORMS, OUTSIDE, WORDINGS

HIDDEN = 128
EXCLUDED = -1e4


class Logits(NamedTuple):
    """Each has the axes (text, licensor, ...)."""

    site: Tensor
    antecedent: Tensor
    """Over OUTSIDE, then the tokens."""
    wording: Tensor


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.form = nn.Embedding(len(FORMS), HIDDEN)
        self.gap = nn.Linear(2 * width, HIDDEN)
        self.token = nn.Linear(width, HIDDEN)
        self.query = nn.Linear(width, HIDDEN)
        self.key = nn.Linear(width, HIDDEN)
        self.pair = nn.Linear(HIDDEN, 1)
        self.classes = nn.Linear(HIDDEN, 1 + len(OUTSIDE) + len(WORDINGS))
        nn.init.normal_(self.form.weight, std=0.3)

    def forward(self, states: Tensor, present: Tensor, foci: Tensor, forms: Tensor) -> Logits:
        states = states.tanh()  # A few of a transformer's dimensions are far larger than the rest.
        focus = at(states, foci)
        gap = self.gap(torch.cat([focus, at(states, foci + 1)], -1)) + self.form(forms)[:, None]
        paired = self.pair(nn.functional.gelu(gap[:, :, None] + self.token(states)[:, None]))
        pointer = paired[..., 0] + self.query(focus) @ self.key(states).mT / HIDDEN**0.5
        pointer = pointer.float() + EXCLUDED * (1 - present[:, None])
        classes = self.classes(nn.functional.gelu(gap)).float()
        site, outside, wording = classes.split([1, len(OUTSIDE), len(WORDINGS)], -1)
        return Logits(site[..., 0], torch.cat([outside, pointer], -1), wording)


class CompactNetwork(nn.Module):
    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder
        self.heads = Heads(encoder.config.hidden_size)

    def forward(
        self, ids: Tensor, roles: Tensor, foci: Tensor, forms: Tensor, present: Tensor | None = None
    ) -> Logits:
        states = self.encoder(ids, present, roles).last_hidden_state
        logits: Logits = self.heads(
            states, torch.ones_like(ids) if present is None else present, foci, forms
        )
        return logits


def fastest_precision() -> torch.dtype:
    """bfloat16 is much faster than float32 on a CPU that has it, and slower on any other."""
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def at(states: Tensor, foci: Tensor) -> Tensor:
    """From (text, token, width) to (text, licensor, width)."""
    return states.gather(1, foci[..., None].expand(-1, -1, states.shape[-1]))
