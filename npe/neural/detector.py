"""A second opinion on the licensors that the rules are unsure of."""

from collections.abc import Sequence
from dataclasses import dataclass

from npe.kinds.nominal.licensors import Remnant
from npe.neural import REASON
from npe.neural.model import LanguageModel
from npe.neural.questions import doubt
from npe.scoring.probability import sigmoid
from npe.stages import Detector, Verdict


def is_unsure(verdict: Verdict) -> bool:
    """To save time, the model is asked only between these scores."""
    return 0.01 < verdict.score < 0.98


@dataclass(frozen=True)
class NeuralDetector:
    rules: Detector[Remnant]
    model: LanguageModel

    def judge(self, licensors: Sequence[Remnant]) -> list[Verdict]:
        verdicts = self.rules.judge(licensors)
        unsure = [i for i, verdict in enumerate(verdicts) if is_unsure(verdict)]
        doubts = [doubt(licensors[i], verdicts[i].score, self.model.vocabulary) for i in unsure]
        for i, reply in zip(unsure, self.model.ask(doubts), strict=True):
            score, (before, reasons) = sigmoid(*reply.logits), verdicts[i]
            verdicts[i] = Verdict(score, [REASON, *reasons] if score > before else reasons)
        return verdicts
