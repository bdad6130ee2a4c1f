"""The two studies of Khullar, Antony and Shrivastava (2019), on any labelled data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from eval import metrics, systems
from eval.gold import GoldDocument
from eval.tables import PUBLISHED_NOTE, number, table
from npe.kinds import paper
from npe.kinds.paper.filters import FINAL_CHECKS, FINAL_WINDOW
from npe.pipeline import Pipeline

WINDOWS = range(1, 8)
# Section 6: the F1 of the noun window alone, and what each check added to it.
PUBLISHED_BASE = 64.20
PUBLISHED_GAINS = {
    "verbal_argument": 10.25,
    "before_punctuation": -0.05,
    "before_preposition": 13.73,
    "before_verb": 11.46,
}


@dataclass(frozen=True)
class Studies:
    """Detection F1 with each check added alone to the noun window, and by the window's size."""

    checks: dict[str, float]
    window_alone: dict[int, float]
    window_with_checks: dict[int, float]


def run(pipeline: Pipeline, documents: Sequence[GoldDocument]) -> Studies:
    """Vary the paper's rules, on the parser of `pipeline`."""

    def f1(window: int, checks: Sequence[str]) -> float:
        variant = replace(pipeline, rules=paper.rule_set(window, checks))
        return metrics.score(documents, systems.predict(variant, documents))["detection"].f1 or 0.0

    return Studies(
        checks={check: f1(FINAL_WINDOW, [check]) for check in PUBLISHED_GAINS},
        window_alone={window: f1(window, ()) for window in WINDOWS},
        window_with_checks={window: f1(window, FINAL_CHECKS) for window in WINDOWS},
    )


def render(studies: Studies) -> str:
    base = studies.window_alone[FINAL_WINDOW]
    checks = [
        ["check added", "F1", "gain", "published*"],
        ["none", number(base), "", number(PUBLISHED_BASE)],
        *(
            [check, number(f1), f"{f1 - base:+.2f}", f"{PUBLISHED_GAINS[check]:+.2f}"]
            for check, f1 in studies.checks.items()
        ),
    ]
    windows = [
        ["window", "F1 alone", "F1 with checks"],
        *(
            [str(window), number(f1), number(studies.window_with_checks[window])]
            for window, f1 in studies.window_alone.items()
        ),
    ]
    return "\n\n".join([table(checks), table(windows), PUBLISHED_NOTE])


def plot(studies: Studies, path: Path) -> None:
    """The paper's Figure 1. The suffix of `path` chooses the image format."""
    from matplotlib.figure import Figure  # Only the plot needs it, and it is slow to import.

    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for label, marker, f1 in (
        ("noun window alone", "o", studies.window_alone),
        ("with the paper's final checks", "s", studies.window_with_checks),
    ):
        axes.plot(list(f1), list(f1.values()), marker=marker, label=label)
    axes.set(xlabel="Words searched for a noun after the licensor", ylabel="Detection F1")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=150)
