"""Our own weights: for each of the two questions, adapters and a head on the encoder."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn

from npe.neural.encoder import HEADS, WIDTH, Adapter, Encoder
from npe.neural.questions import SORTS, Cloze, Doubt
from npe.scoring.linear import WEIGHTS


class Answer(NamedTuple):
    """Logits: one for a doubt, or one for each candidate of a cloze."""

    evidence: Tensor
    """Columns for the network, the rules, and being a site or a noun. `Network.blend` sums them."""
    pieces: Tensor | None = None
    """The log probability of each word piece in the gap."""


class Network(nn.Module):
    name: str

    def __init__(self, layers: int) -> None:
        super().__init__()
        self.adapters = nn.ModuleList(Adapter() for _ in range(layers))
        # A few of RoBERTa's dimensions are far larger than the rest.
        self.standardise = nn.BatchNorm1d(WIDTH, affine=False, momentum=0.02)
        self.blend = nn.Parameter(torch.tensor([0.7, 0.5, 0.0]))

    @classmethod
    def path(cls) -> Path:
        return WEIGHTS / f"neural-{cls.name}.safetensors"

    def save(self) -> None:
        halves = {name: tensor.cpu().half() for name, tensor in self.state_dict().items()}
        self.path().write_bytes(save(halves))

    def load(self, device: torch.device) -> Self:
        self.load_state_dict(load_file(self.path()))
        return self.to(device).eval()


class DetectorNetwork(Network):
    """Reads the states on either side of the gap. Syntax is settled before the last layers."""

    name = "detector"

    def __init__(self) -> None:
        super().__init__(layers=5)
        self.head = nn.Sequential(nn.Dropout(0.2), nn.Linear(2 * WIDTH, 1))

    def forward(
        self, encoder: Encoder, doubts: Sequence[Doubt], lower: Sequence[Tensor]
    ) -> Iterator[Answer]:
        *_, (last, _) = encoder.upper(lower, self.adapters)
        texts = self.standardise(last.float()).split([len(text) for text in lower])
        for (tokens, by_rules), states in zip(doubts, texts, strict=True):
            logit = self.head(states[tokens.focus : tokens.focus + 2].flatten()) / 4
            yield Answer(torch.cat([logit, logit.new_tensor([by_rules, 1.0])])[None])


class SelectorNetwork(Network):
    """Scores a noun by how well it fills the mask, by their attention, and by their states."""

    name = "selector"
    LAYERS, HIDDEN, FIT_COLUMNS = 8, 96, 6

    def __init__(self) -> None:
        super().__init__(self.LAYERS)
        self.dropout = nn.Dropout(0.15)
        self.gap = nn.Linear(WIDTH, self.HIDDEN)
        self.noun = nn.Linear(WIDTH, self.HIDDEN)
        self.sort = nn.Linear(WIDTH, len(SORTS))
        self.attention = nn.Linear(3 * HEADS * self.LAYERS, 1)
        self.fit = nn.Linear(self.FIT_COLUMNS, 1)
        self.pair = nn.Linear(2 * self.HIDDEN, 1)
        for layer in (self.sort, self.attention, self.pair):
            nn.init.zeros_(layer.weight)
        # Before any training, the choice is the language model's own.
        self.fit.weight.data = torch.tensor([[2.0, 0.0, 0.0, 0.0, 0.5, 0.0]])

    def forward(
        self, encoder: Encoder, clozes: Sequence[Cloze], lower: Sequence[Tensor]
    ) -> Iterator[Answer]:
        layers, attention = zip(*encoder.upper(lower, self.adapters), strict=True)
        sizes = [len(text) for text in lower]
        last = zip(layers[-1].split(sizes), clozes, strict=True)
        pieces = encoder.predict(torch.stack([text[cloze.tokens.focus] for text, cloze in last]))
        mixed = (layers[len(layers) // 2].float() + layers[-1].float()) / 2
        states = self.standardise(mixed).split(sizes)
        yield from map(self._answer, clozes, states, zip(*attention, strict=True), pieces)

    def _answer(
        self, cloze: Cloze, states: Tensor, attention: Sequence[Tensor], pieces: Tensor
    ) -> Answer:
        mask = cloze.tokens.focus
        sort, token, singular, plural, is_split = torch.tensor(
            cloze.candidates, device=states.device
        ).T
        links = [
            link
            for heads in attention
            for link in (heads[:, mask], heads[:, mask - 1], heads[:, :, mask])
        ]
        attended = (torch.cat(links).T[token].float() + 1e-4).sqrt()
        gap_state = self.dropout(states[mask])
        gap, nouns = self.gap(gap_state), self.noun(self.dropout(states[token]))
        paired = torch.cat([gap * nouns, nn.functional.gelu(gap + nouns)], 1)
        seen = self.attention(attended) + self.pair(paired) / 2
        fits = self.fit(_fit_columns(pieces, singular, plural, is_split))
        is_noun = sort < 2
        logits = self.sort(gap_state)[sort] / 4 + seen[:, 0] * (sort == 0) + fits[:, 0] * is_noun
        by_rules = logits.new_tensor(cloze.by_rules)
        return Answer(torch.stack([logits, by_rules, is_noun.float()], 1), pieces)


def _fit_columns(pieces: Tensor, singular: Tensor, plural: Tensor, is_split: Tensor) -> Tensor:
    """Both numbers count. Pieces are numbered by frequency, so a rare noun can be given its due."""
    either = torch.logaddexp(pieces[singular], pieces[plural])
    columns = [either + 4, pieces[singular] + 4, pieces[plural] + 4, either.exp() * 4]
    columns += [singular.log1p() - 8, is_split * 4.0]
    return torch.stack(columns, 1) / 4
