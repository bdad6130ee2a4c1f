"""The steps that make every fitted file. Each reads what the earlier ones wrote."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import torch

from eval.corpora.sources import PublicTexts
from eval.gold import GoldDocument
from eval.train import blends, fitted, rules, screens
from eval.train.data import REAL_USE, RememberingParser, training_sets
from eval.train.encoders import compact, deletions, distil, export, labelled, large
from eval.train.encoders.examples import Example, Target
from eval.train.held_out import is_held_out
from eval.train.scores import print_scores
from npe.kinds import default
from npe.options import Options
from npe.pipeline import Pipeline, rule_set
from npe.scoring.encoders import tiers
from npe.scoring.encoders.compact import FOLDER, CompactEncoder
from npe.scoring.encoders.hub import model_folder
from npe.scoring.encoders.large import ADAPTERS, LargeEncoder
from npe.scoring.encoders.prompts import Prompt
from npe.scoring.fitted import LinearRuleSet
from npe.scoring.linear import Weights, shipped


class Refit:
    def __init__(self, corpora: Path, work: Path) -> None:
        self.corpora = corpora
        self.work = work
        self.parser = RememberingParser()

    def screens(self) -> None:
        """the screens' weights"""
        for weights in screens.fit(self._training):
            fitted.write_linear(weights, "screens")

    def rules(self) -> None:
        """the weights of the cues for sites, antecedents and rewrites"""
        for weights in rules.fit(self._training, self._screened, self.parser):
            fitted.write_linear(weights, "rules")

    def large(self) -> None:
        """the large encoder's adapters and heads"""
        network = large.new_network()
        large.train(network, self._labelled(seed=0))
        network.save(ADAPTERS, fitted.made_by("large"))

    def distil(self) -> None:
        """the large encoder's answers about unlabelled text"""
        network = large.new_network()
        network.load(ADAPTERS)
        soft = distil.examples(network, PublicTexts(self.corpora), self._training, self._screened)
        rows = [(p, t.site, [*t.antecedent.items()], dict(t.wordings)) for p, [t] in soft]
        (self.work / "distilled.json").write_text(json.dumps(rows), "utf-8")

    def pretrain(self) -> None:
        """the compact encoder, on words deleted from plain text"""
        network = compact.new_network(dropout=0.0)
        compact.train(network, deletions.examples(PublicTexts(self.corpora)), rate=2e-4)
        torch.save(network.state_dict(), self.work / "pretrained.pt")

    def tune(self) -> None:
        """the compact encoder, on the labels"""
        state = torch.load(self.work / "pretrained.pt")
        for seed, (dropout, rate) in enumerate([(0.0, 1.5e-4), (0.1, 1.3e-4)]):
            network = compact.new_network(dropout)
            network.load_state_dict(state)
            compact.train(network, self._labelled(seed), rate)
            state = network.state_dict()
        torch.save(state, self.work / "tuned.pt")

    def compact(self) -> None:
        """the compact encoder, on the labels and the large one's answers"""
        rows = json.loads((self.work / "distilled.json").read_text("utf-8"))
        soft = [
            Example(Prompt(*prompt), [Target(site, dict(antecedent), wordings, is_soft=True)])
            for prompt, site, antecedent, wordings in rows
        ]
        network = compact.new_network(dropout=0.1)
        network.load_state_dict(torch.load(self.work / "tuned.pt"))
        compact.train(network, soft + self._labelled(seed=2)[::3], rate=1e-4)
        about = {"base": compact.BASE, "revision": compact.REVISION}
        tokenizer = compact.base_folder() / "tokenizer.json"
        export.export(network, tokenizer, FOLDER, {**about, "made_by": fitted.made_by("compact")})

    def blends(self) -> None:
        """how far to trust each encoder"""
        encoders = CompactEncoder(), LargeEncoder(model_folder(True))
        held_out = [d for documents in self.held_out.values() for d in documents]
        found = blends.fit(held_out, default.rule_set(*default.STAGES), encoders, self.parser)
        fitted.write(tiers.BLENDS, found, "blends")

    def scores(self) -> None:
        """print the default tier's scores on the held-out documents"""
        options = Options(kinds=tuple(default.STAGES))
        print_scores(Pipeline(rule_set(options), self.parser, options), self.held_out)

    @cached_property
    def held_out(self) -> dict[str, list[GoldDocument]]:
        return {n: [d for d in self._sets[n] if is_held_out(d.source, d.id)] for n in REAL_USE}

    @cached_property
    def _sets(self) -> dict[str, list[GoldDocument]]:
        return training_sets(self.corpora)

    @cached_property
    def _training(self) -> list[GoldDocument]:
        return [d for each in self._sets.values() for d in each if not is_held_out(d.source, d.id)]

    @cached_property
    def _screened(self) -> LinearRuleSet:
        """The rules with no weights but the screens'."""
        return default.rule_set(
            *default.STAGES,
            weights=lambda name: shipped(name) if name.endswith("screen") else Weights(name, {}),
        )

    def _labelled(self, seed: int) -> list[Example]:
        return labelled.examples(self._training, self._screened, seed)


STEPS: dict[str, Callable[[Refit], None]] = {
    step.__name__: step
    for step in (
        *(Refit.screens, Refit.rules, Refit.large, Refit.distil),
        *(Refit.pretrain, Refit.tune, Refit.compact, Refit.blends, Refit.scores),
    )
}
