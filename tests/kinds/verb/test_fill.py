import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")


@pytest.mark.parametrize(
    "marked",
    [
        "Have you eaten? I have[ eaten].",
        "Have you eaten? I haven’t[ eaten].",
        "HAVE YOU EATEN? I HAVE[ EATEN].",
        "She has finished, but I have not[ finished].",
        "Mary bought a car, but Tom didn't[ buy a car].",
        "John can play the guitar and Mary can[ play the guitar] too.",
        "Did they found the company? They did[ found the company].",
        "Did he go home? He should have[ gone home].",
        "Has she co-written a book? She has[ co-written a book].",
        "Are you coming? I'm not[ coming].",
        "Are you coming? I will[ come].",
        "Have you been running? I have[ been running].",
        "Will it be ready? It will[ be ready].",
        "Is it safe? It should be[ safe].",
        "They said it would be fixed and it was[ fixed].",
        "Come if you want to[ come].",
        "Do you love me? I do[ love you].",
        "Can I see your room? You can[ see my room].",
        "I wanted to sell my car but I couldn't[ sell my car].",
    ],
)
def test_fills_the_gap_in_the_form_that_the_auxiliary_needs(marked):
    before, _, rest = marked.partition("[")
    fill, _, after = rest.partition("]")
    assert npe.resolve(before + after, kinds="verb", min_confidence=0) == before + fill + after


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("I like tea. So do I.", id="inversion"),
        pytest.param("She runs faster than he does.", id="comparative"),
        pytest.param("He said it was free, which it isn't.", id="relative"),
        pytest.param("Did she call you?\n\nShe did.", id="me or us"),
        pytest.param("Did you lock your door?\n\nWe did.", id="my or our"),
        pytest.param("John loves his mother and Sue does too.", id="his or her"),
        pytest.param("Have you seen anyone? I have.", id="anyone"),
        pytest.param("Do you want some tea? I don't.", id="some"),
        pytest.param("Do you have a pen? I have.", id="possessive have"),
        pytest.param("Did you wash and dry the plates? I did.", id="two verbs"),
        pytest.param("Are they doctors? She is.", id="number"),
        pytest.param("Can you swim? Well, I can...", id="breaks off"),
    ],
)
def test_holds_back_however_sure_it_is_of_the_antecedent(text):
    [site] = npe.find(text, kinds="verb", min_confidence=0)
    assert site.antecedent
    assert site.edit is None


def test_a_turn_of_the_context_is_another_speaker():
    reply = npe.resolve("I can.", context="Can you check my order?", kinds="verb")
    assert reply == "I can check your order."


WORDS = "I you she there can't did does is been have 's 'm not to so than want go tired eaten my"
PIECES = [*WORDS.split(), "six lamps", "the", "what", "if", "and", "--", "...", *',.?-"', "\n\n"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_offsets_and_readings_hold_in_any_jumble_of_words(text):
    for site in npe.find(text, kinds="verb", min_score=0, min_confidence=0):
        assert text[site.start : site.end] == site.text
        assert sum(reading.probability for reading in site.readings) == pytest.approx(1)
        if antecedent := site.antecedent:
            assert text[antecedent.start : antecedent.end] == antecedent.text
            assert antecedent.head in antecedent.text
        if site.edit:
            assert site.end <= site.edit.start == site.edit.end
