"""Training the large encoder's adapters and heads."""

from collections.abc import Sequence

import torch
from peft.helpers import disable_input_dtype_casting
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from eval.train.encoders import fit
from eval.train.encoders.examples import Example
from npe.scoring.encoders.hub import model_folder
from npe.scoring.encoders.large_network import LargeNetwork
from npe.scoring.encoders.network import Logits, fastest_precision

LEARNING_RATE = 1e-3
# The model must still guess the word itself, since exophoric sites get their readings from that.
WORD_LOSS = 0.2


def new_network() -> LargeNetwork:
    torch.manual_seed(0)
    network = LargeNetwork(model_folder(True), fastest_precision())
    for weight in network.own_weights().values():
        weight.data = weight.data.float()
    return network


def train(network: LargeNetwork, examples: Sequence[Example]) -> None:
    def loss_of(batch: fit.Batch) -> Tensor:
        logits, predicted = run(network, batch)
        loss = fit.loss(logits, batch)
        for row, (_, [target]) in enumerate(batch.examples):
            if predicted is not None and target.words:
                right = predicted[row, network.pieces_of_any(target.words)].logsumexp(0)
                loss = loss - WORD_LOSS * right / len(predicted)
        return loss

    groups = [{"params": list(network.own_weights().values()), "lr": LEARNING_RATE}]
    clozes = [example for example in examples if example.prompt.is_cloze]
    plain = [example for example in examples if not example.prompt.is_cloze]
    # Detection is learnt sooner, so each of its examples is seen once at most.
    epochs = (clozes + plain[::2], clozes[::2] + plain[1::6])
    steps = [b for n, epoch in enumerate(epochs) for b in fit.batches(epoch, network.vocabulary, n)]
    with disable_input_dtype_casting(network):  # which would undo autocast, at some cost
        fit.fit(network, groups, steps, loss_of)


def run(network: LargeNetwork, batch: fit.Batch) -> tuple[Logits, Tensor | None]:
    inputs, pieces = batch.inputs(), None
    del inputs["roles"]
    if batch.examples[0].prompt.is_cloze:
        rows = [network.pieces(each.prompt, tokens) for each, tokens in zip(*batch, strict=True)]
        pieces = pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
    output: tuple[Logits, Tensor | None] = network(**inputs, pieces=pieces)
    return output
