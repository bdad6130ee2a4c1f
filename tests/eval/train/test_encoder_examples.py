"""What the encoders learn from, and that they can learn it."""

import random
import re
from bisect import bisect_right
from dataclasses import replace

import pytest

from eval import corpora
from eval.corpora.inline import parse
from eval.train.data import DATA
from eval.train.encoders import deletions, labelled
from npe.kinds import default
from npe.scoring.linear import Weights

RULES = default.rule_set("noun", weights=lambda name: Weights(name, {}))


def test_a_site_gives_a_question_of_each_type():
    document = parse("A pie is nice. She baked ten {pies} and sold [six:cardinal].")
    made = labelled.examples([document], RULES, seed=0)
    [(prompt, [target])] = [example for example in made if example.prompt.is_cloze]
    assert [prompt.text[start : start + 3] for start in target.antecedent] == ["pie", "pie"]
    judged = {p.text[slice(*p.licensors[0])]: t.site for p, [t] in made if not p.is_cloze}
    assert judged == {"ten": 0, "six": 1}


@pytest.mark.parametrize(
    ("accept", "wordings"),
    [
        (("a pen",), {"article"}),
        (("a pen", "one pen"), {"article", "insert"}),
        ((), {"leave"}),
        (None, set()),
    ],
)
def test_accepted_rewrites_give_the_wording(accept, wordings):
    document = parse("I need a {pen}. Have you got [one:cardinal]?")
    document = replace(document, sites=(replace(document.sites[0], accept=accept),))
    _, [target] = labelled.examples([document], RULES, seed=0)[-1]
    assert set(target.wordings) == wordings


def test_a_deleted_noun_points_at_its_earlier_mention():
    prompt, [target] = deletions.with_gaps("I had ten pies and she had six pies.", random.Random(0))
    assert prompt.text == "I had ten pies and she had six."
    assert [prompt.text[slice(*span)] for span in prompt.licensors] == ["six"]
    assert list(target.antecedent) == [prompt.text.index("pies")]


@pytest.mark.parametrize("split", ["dev", "test"])
def test_no_curated_example_is_trained_on(split):
    def texts(*paths):
        documents = (document for path in paths for document in corpora.read(path))
        return {" ".join(re.findall(r"\w+", document.text.lower())) for document in documents}

    assert not texts(DATA / "curated" / f"{split}.txt") & texts(*DATA.glob("written/*.txt"))


def test_a_small_network_learns_its_examples_and_keeps_them_in_onnx(tmp_path):
    pytest.importorskip("onnxscript", reason="needs the extra train")
    import torch
    from transformers import BertConfig, BertModel

    from eval.train.encoders import export, fit
    from npe.scoring.encoders.compact import FOLDER, CompactEncoder
    from npe.scoring.encoders.network import CompactNetwork
    from npe.scoring.encoders.tokens import Vocabulary

    lines = ["The cook made {pies} and sold [six:cardinal].", "He is [six:cardinal age] now."]
    made = labelled.examples(list(map(parse, lines)), RULES, seed=0)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "type_vocab_size": 3}
    config = BertConfig(num_hidden_layers=1, num_attention_heads=2, **sizes)
    network = CompactNetwork(BertModel(config, add_pooling_layer=False))
    steps = fit.batches(made, Vocabulary(FOLDER / "tokenizer.json"), seed=0) * 40
    groups = [{"params": network.parameters(), "lr": 0.01}]
    fit.fit(network, groups, steps, lambda batch: fit.loss(network(**batch.inputs()), batch))
    export.export(network, FOLDER / "tokenizer.json", tmp_path, about={})

    pies, age = (CompactEncoder(tmp_path).ask(p) for p, _ in made if p.is_cloze)
    first_piece = bisect_right(pies.ends, len("The cook made "))
    assert pies.tokens[first_piece] > 0.9
    assert age.outside["age"] > 0.9
