"""What the encoders add to the rules, through the doors that users call."""

from pathlib import Path

import pytest
import spacy

import npe

SAMPLE = Path(__file__).parents[2] / "data" / "sample.txt"


@pytest.fixture(params=[False, True], ids=["compact", "large"])
def neural(request):
    if request.param:
        request.getfixturevalue("large_model")
    return request.param


def test_an_encoder_settles_what_the_rules_leave_open(neural):
    text = "The hens had laid eggs in the nests, so I boiled two."
    assert npe.resolve(text, rules="syntax") == text
    assert npe.resolve(text, neural=neural) == text.replace("two", "two eggs")


@pytest.mark.xfail(
    reason="the encoders do not tell coordinated nouns apart by the verb", strict=True
)
def test_meaning_decides_between_coordinated_nouns(neural):
    fills = [
        npe.find(f"I {verb} some.", context=f"There was {offer}.", neural=neural)[0].fill
        for offer in ("wine and bread", "bread and wine")
        for verb in ("drank", "ate")
    ]
    assert fills == ["wine", "bread"] * 2


@pytest.mark.parametrize(("verb", "noun"), [("drank", "wine"), ("ate", "bread")])
@pytest.mark.parametrize("offer", ["wine and bread", "bread and wine"])
def test_the_wrong_one_of_a_pair_is_not_written(neural, offer, verb, noun):
    resolved = npe.resolve(f"I {verb} some.", context=f"There was {offer}.", neural=neural)
    assert resolved in (f"I {verb} some.", f"I {verb} some {noun}.")


def test_a_result_does_not_depend_on_its_batch(neural):
    texts = SAMPLE.read_text("utf-8").split("\n\n")
    alone = [npe.find(text, kinds="all", neural=neural) for text in texts]
    assert alone != list(npe.find_all(texts, kinds="all", rules="syntax"))
    assert list(npe.find_all(texts[::-1], kinds="all", neural=neural)) == alone[::-1]


def test_an_exophoric_site_has_readings_but_no_edit(large_model):
    [site] = npe.find("Those who wait are served.", neural=True)
    assert (site.antecedent, site.exophoric, site.edit) == (None, "people", None)
    assert "people" in [reading.fill for reading in site.readings]
    assert sum(reading.probability for reading in site.readings) == pytest.approx(1)


def test_the_component_takes_the_option(large_model):
    nlp = spacy.load(Path(npe.__file__).with_name("en_core_web_sm"))
    nlp.add_pipe("npe", config={"neural": True})
    [site] = nlp("Those who wait are served.")._.ellipses
    assert len(site.readings) > 1
