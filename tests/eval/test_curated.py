"""The default must not get worse on the curated development split, which nothing learns from."""

from pathlib import Path

import pytest

from eval import corpora, metrics, systems
from npe.options import Options
from npe.pipeline import pipeline_for

DEVELOPMENT = Path(__file__).parents[2] / "data" / "curated" / "dev.txt"


@pytest.fixture(scope="module")
def scores():
    documents = corpora.read(DEVELOPMENT)
    return metrics.score(documents, systems.predict(pipeline_for(Options()), documents))


# Each floor is a few sites below the current score. Raise it when the score rises.
@pytest.mark.parametrize(
    ("measure", "statistic", "floor"),
    [
        ("detection", "f1", 96),
        ("resolution", "f1", 96),
        ("end_to_end", "f1", 93),
    ],
)
def test_scores_have_not_dropped(scores, measure, statistic, floor):
    assert getattr(scores[measure], statistic) >= floor
