"""RoBERTa with low-rank adapters, under the same heads as the compact encoder."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors.torch import load_file, save
from torch import Tensor, nn
from transformers import RobertaForMaskedLM

from npe.english import inflect, lexicon
from npe.scoring.encoders.network import Heads, Logits, at
from npe.scoring.encoders.prompts import OUTSIDE, Prompt
from npe.scoring.encoders.tokens import Tokens, Vocabulary

# The lower layers need no gradient, which saves a third of the training time.
ADAPTED_LAYERS = range(4, 12)
ADAPTERS = LoraConfig(
    r=16,
    lora_alpha=16,
    target_modules=["query", "value", "output.dense"],
    layers_to_transform=list(ADAPTED_LAYERS),
)
WORD = re.compile(r"\w+")


class LargeNetwork(nn.Module):
    """Its pointer also weighs what the language model knows already.

    That is where the mask attends, and how probable each word would be in its place.
    """

    def __init__(self, folder: Path, precision: torch.dtype) -> None:
        super().__init__()
        model: Any = RobertaForMaskedLM.from_pretrained(
            folder,
            dtype=precision,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.model: Any = inject_adapter_in_model(ADAPTERS, model)
        self.vocabulary = Vocabulary(folder / "tokenizer.json")
        self.heads = Heads(model.config.hidden_size)
        self.attention = nn.Linear(3 * model.config.num_attention_heads * len(ADAPTED_LAYERS), 1)
        self.fit = nn.Linear(3, 1)
        # Before any training, the choice is the language model's own.
        nn.init.zeros_(self.attention.weight)
        self.fit.weight.data = torch.tensor([[2.0, 0.0, 0.5]])
        self._pieces = lru_cache(maxsize=50_000)(self._pieces_of)

    def forward(
        self, ids: Tensor, foci: Tensor, forms: Tensor, present: Tensor, pieces: Tensor | None
    ) -> tuple[Logits, Tensor | None]:
        """With `pieces`, the texts are clozes, and each piece's log probability is returned too."""
        output = self.model.roberta(ids, present, output_attentions=pieces is not None)
        states = output.last_hidden_state
        logits: Logits = self.heads(states.to(self.fit.weight.dtype), present, foci, forms)
        if pieces is None:
            return logits, None
        rows, mask = torch.arange(len(ids), device=ids.device), foci[:, 0]
        links = [
            link
            for heads in output.attentions[ADAPTED_LAYERS.start :]
            for link in (heads[rows, :, mask], heads[rows, :, mask - 1], heads[rows, :, :, mask])
        ]
        attended = self.attention((torch.cat(links, 1).mT.float() + 1e-4).sqrt())
        predicted = self.model.lm_head(at(states, foci))[:, 0].float().log_softmax(-1)
        either = predicted.gather(1, pieces.flatten(1)).view_as(pieces).logsumexp(-1)
        # Pieces are numbered by frequency, so a rare word can be given its due.
        columns = [either / 4 + 1, either.exp(), (pieces[..., 0].log1p() - 8) / 4]
        known = (attended + self.fit(torch.stack(columns, -1))).float().mT
        pointer = logits.antecedent + nn.functional.pad(known, (len(OUTSIDE), 0))
        return logits._replace(antecedent=pointer), predicted

    def pieces(self, prompt: Prompt, tokens: Tokens) -> list[tuple[int, int]]:
        """For each token, how its word would start in the gap, uninflected and as a plural."""
        word_at = {i: word[0] for word in WORD.finditer(prompt.text) for i in range(*word.span())}
        return [
            self._pieces(word) if (word := word_at.get(end - 1)) else (piece, piece)
            for piece, end in zip(tokens.ids, tokens.ends, strict=True)
        ]

    def pieces_of_any(self, words: Sequence[str]) -> list[int]:
        return sorted({piece for word in words for piece in self._pieces(word)})

    def _pieces_of(self, word: str) -> tuple[int, int]:
        lower = word.lower()
        tags = lexicon.likely_tags(lower)
        if tags.startswith("NN"):
            forms = inflect.lemma(lower), inflect.form(inflect.lemma(lower), "NNS")
        else:
            forms = (inflect.lemma(lower, "VERB"), lower) if "VB" in tags else (word, word)
        return self.vocabulary.first_piece(forms[0]), self.vocabulary.first_piece(forms[1])

    def merge_adapters(self) -> None:
        """Fold them into the model's own weights, after which they cost no time."""
        for layer in self.model.modules():
            if isinstance(layer, LoraLayer):
                layer.merge()

    def own_weights(self) -> dict[str, Tensor]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def save(self, path: Path, made_by: dict[str, str]) -> None:
        halves = {name: weight.detach().half() for name, weight in self.own_weights().items()}
        path.write_bytes(save(halves, made_by))

    def load(self, path: Path) -> None:
        stored = load_file(path)
        self.load_state_dict({name: stored[name] for name in self.own_weights()}, strict=False)
