"""Training the compact encoder: first on deletions, then on labels and the large one's answers."""

from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModel

from eval.train.encoders import fit
from eval.train.encoders.examples import Example
from npe.scoring.encoders.network import CompactNetwork
from npe.scoring.encoders.tokens import ROLES, Vocabulary

BASE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"


def base_folder() -> Path:
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    return Path(snapshot_download(BASE, revision=REVISION, allow_patterns=files))


def new_network(dropout: float) -> CompactNetwork:
    torch.manual_seed(0)
    encoder = AutoModel.from_pretrained(
        base_folder(),
        add_pooling_layer=False,
        attn_implementation="eager",  # twice as fast as the fused kernel, for short texts on a CPU
        hidden_dropout_prob=dropout,
        attention_probs_dropout_prob=0.0,
    )
    embeddings = encoder.embeddings
    plain = embeddings.token_type_embeddings.weight[0].detach()
    roles = plain + torch.tensor([0.0, 0.02, 0.005])[:, None] * torch.randn(len(ROLES), len(plain))
    embeddings.token_type_embeddings = torch.nn.Embedding(len(ROLES), len(plain))
    embeddings.token_type_embeddings.weight.data = roles
    # Most words never occur in training, and would fall out of step with those that do.
    embeddings.word_embeddings.requires_grad_(False)
    return CompactNetwork(encoder)


def train(network: CompactNetwork, examples: Sequence[Example], rate: float) -> None:
    """One epoch."""
    vocabulary = Vocabulary(base_folder() / "tokenizer.json")
    steps = fit.batches(examples, vocabulary, seed=0)
    groups = [
        {"params": [p for p in network.encoder.parameters() if p.requires_grad], "lr": rate},
        {"params": network.heads.parameters(), "lr": 5 * rate},
    ]
    fit.fit(network, groups, steps, lambda batch: fit.loss(network(**batch.inputs()), batch))
