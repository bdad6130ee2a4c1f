"""Running RoBERTa, whose weights never change, with small adapters beside its upper layers."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import linear, pad
from transformers import RobertaConfig, RobertaForMaskedLM

from npe.neural import BATCH_TEXTS
from npe.neural.vocabulary import Tokens

WIDTH, HEADS = 768, 12
FROZEN_LAYERS = 4


class LowRank(nn.Module):
    """A change to a layer's output that starts at nothing (LoRA; Hu and others 2022)."""

    def __init__(self, rank: int, outputs: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(rank, WIDTH) * 0.02)
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, states: Tensor) -> Tensor:
        return linear(linear(states, self.down.to(states)), self.up.to(states))


class Adapter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention = LowRank(16, 3 * WIDTH)
        self.feed_forward = LowRank(16, WIDTH)


class Encoder:
    """The texts of a batch lie end to end, and each attends to itself alone.

    So no time goes on padding, and no text's result depends on the others.
    """

    def __init__(self, folder: Path) -> None:
        self.device, self._precision = _hardware()
        self._model = _load(folder, self.device)
        # The layers do nearly all the arithmetic. Probabilities need the head's full precision.
        self._layers = self._model.roberta.encoder.layer.to(self._precision)

    def lower(self, texts: Sequence[Tokens]) -> Sequence[Tensor]:
        """Each text's states after the layers that have no adapter. Training keeps them."""
        embeddings, sizes = self._model.roberta.embeddings, [len(text.ids) for text in texts]
        joined = torch.tensor([[i for text in texts for i in text.ids]], device=self.device)
        first = embeddings.padding_idx + 1
        positions = torch.cat([torch.arange(size) + first for size in sizes]).to(joined)
        states = embeddings(joined, torch.zeros_like(joined), positions[None])[0]
        states = states.to(self._precision)
        for layer in self._layers[:FROZEN_LAYERS]:
            states, _ = _apply(layer, None, states, sizes)
        each: Sequence[Tensor] = states.split(sizes)
        return each

    def upper(
        self, lower: Sequence[Tensor], adapters: nn.ModuleList
    ) -> Iterator[tuple[Tensor, list[Tensor]]]:
        """For one layer an adapter: all states, and each text's attention as (head, from, to)."""
        states, sizes = torch.cat(list(lower)), [len(text) for text in lower]
        for layer, adapter in zip(self._layers[FROZEN_LAYERS:], adapters, strict=False):
            states, attention = _apply(layer, adapter, states, sizes)
            yield states, attention

    def predict(self, masks: Tensor) -> Tensor:
        """From the last states of masks, the log probability of each piece in the vocabulary."""
        # With fewer rows, another kernel would run and the last digits would depend on the batch.
        padded = pad(masks.float(), (0, 0, 0, -len(masks) % BATCH_TEXTS))
        scores: Tensor = self._model.lm_head(padded)[: len(masks)]
        return scores.log_softmax(-1)


def _apply(
    layer: Any, adapter: Any, states: Tensor, sizes: list[int]
) -> tuple[Tensor, list[Tensor]]:
    heads = layer.attention.self
    projected = [project(states) for project in (heads.query, heads.key, heads.value)]
    if adapter:
        changes = adapter.attention(states).chunk(3, -1)
        projected = [plain + change for plain, change in zip(projected, changes, strict=True)]
    queries, keys, values = (
        [text.transpose(0, 1) for text in each.view(len(states), HEADS, -1).split(sizes)]
        for each in projected
    )
    attention = [(q * heads.scaling @ k.mT).softmax(-1) for q, k in zip(queries, keys, strict=True)]
    mixed = torch.cat([(a @ v).transpose(0, 1) for a, v in zip(attention, values, strict=True)])
    states = layer.attention.output(mixed.flatten(1), states)
    residual = states + adapter.feed_forward(states) if adapter else states
    return layer.output(layer.intermediate(states), residual), attention


def _hardware() -> tuple[torch.device, torch.dtype]:
    """bfloat16 is much faster than float32 on a CPU that has it, and slower on any other."""
    if device := torch.accelerator.current_accelerator(check_available=True):
        return device, torch.float32
    has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.device("cpu"), torch.bfloat16 if has_bfloat16 else torch.float32


def _load(folder: Path, device: torch.device) -> Any:
    """`from_pretrained` writes to stderr, unless silenced for the user's whole program."""
    with torch.device("meta"):
        model: Any = RobertaForMaskedLM(RobertaConfig.from_json_file(folder / "config.json"))
    tensors = load_file(folder / "model.safetensors", str(device))
    tensors["lm_head.decoder.weight"] = tensors["roberta.embeddings.word_embeddings.weight"]
    tensors["lm_head.decoder.bias"] = tensors["lm_head.bias"]
    model.load_state_dict({name: tensors[name] for name in model.state_dict()}, assign=True)
    return model.eval().requires_grad_(False)
