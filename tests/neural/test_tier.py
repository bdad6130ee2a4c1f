"""The tier on the real model, through the doors that users call."""

from pathlib import Path

import pytest
import spacy

import npe
from eval import corpora, metrics, systems
from npe.options import Options
from npe.pipeline import pipeline_for

pytestmark = pytest.mark.usefixtures("folder")
DEVELOPMENT = Path(__file__).parents[2] / "data" / "curated" / "dev.txt"


@pytest.mark.parametrize(
    ("verb", "fill"), [("drank", "wine"), ("sliced", "bread"), ("poured", "wine")]
)
@pytest.mark.parametrize("offer", ["wine and bread", "bread and wine"])
def test_meaning_decides_between_nouns(offer, verb, fill):
    [site] = npe.find(f"I {verb} some.", context=f"There was {offer}.", neural=True)
    assert site.fill == fill


def test_an_exophoric_site_has_readings_but_no_edit():
    [site] = npe.find("Those who wait are served.", neural=True)
    assert (site.antecedent, site.exophoric, site.edit) == (None, "people", None)
    assert "people" in [reading.fill for reading in site.readings]
    assert sum(reading.probability for reading in site.readings) == pytest.approx(1)


def test_verb_sites_are_left_to_the_rules():
    text = "Have you eaten? I have."
    assert npe.find(text, kinds="verb", neural=True) == npe.find(text, kinds="verb") != []


def test_a_result_does_not_depend_on_its_batch():
    texts = (DEVELOPMENT.parents[1] / "sample.txt").read_text("utf-8").split("\n\n")
    alone = [npe.find(text, neural=True) for text in texts]
    assert any("language_model" in " ".join(s.reasons) for sites in alone for s in sites)
    assert list(npe.find_all(texts[::-1], neural=True)) == alone[::-1]


def test_the_component_takes_the_option():
    nlp = spacy.load(Path(npe.__file__).with_name("en_core_web_sm"))
    nlp.add_pipe("npe", config={"neural": True})
    [site] = nlp("There was wine and bread. I drank some.")._.ellipses
    assert site.fill == "wine"


def test_scores_on_the_development_split_have_not_dropped():
    documents = corpora.read(DEVELOPMENT)
    found = systems.predict(pipeline_for(Options(neural=True)), documents)
    scores = metrics.score(documents, found)
    assert scores["detection"].f1 >= 96
    assert scores["resolution"].f1 >= 96
