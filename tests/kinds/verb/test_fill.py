import re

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
        "Are you going to stay? I am[ going to stay].",
        "He's raised the money, and she has[ raised the money] too.",
        "Did they quit? They should have[ quit].",
        "Are you all right? I'm not[ all right].",
        "Confirm the address is right please. Yes it is[ right].",
        "Do you like tea by the way? I don't[ like tea].",
        "Do you watch football at all? I do[ watch football].",
        "Did you book a table for two on Sunday evening? I did[ book a table].",
        "Did you put the keys in the top drawer? I did[ put the keys in the top drawer].",
        "Shall I book a room for you?\n\nPlease do[ book a room for me].",
        "Does that worry you?\n\nIt does[ worry me].",
        "Have you seen anyone? I have[ seen someone].",
        "Did you buy something? I didn't[ buy anything].",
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
    ("text", "resolved"),
    [
        ("Who baked it? Ana did.", "Who baked it? Ana baked it."),
        ("Mary bought a car and Tom did too.", "Mary bought a car and Tom bought a car too."),
        ("Did he call? He never did.", "Did he call? He never called."),
    ],
)
def test_the_verb_takes_the_place_of_a_do_that_is_not_emphatic(text, resolved):
    assert npe.resolve(text, kinds="verb", min_confidence=0) == resolved


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("I like tea. So do I.", id="inversion"),
        pytest.param("She runs faster than he does.", id="comparative"),
        pytest.param("He said it was free, which it isn't.", id="relative"),
        pytest.param("Did she call you?\n\nShe did.", id="me or us"),
        pytest.param("Did you lock your door?\n\nWe did.", id="my or our"),
        pytest.param("John loves his mother and Sue does too.", id="his or her"),
        pytest.param("Do you know much about it? I do.", id="much"),
        pytest.param("Do you want some tea? I don't.", id="some"),
        pytest.param("Do you have a pen? I have.", id="possessive have"),
        pytest.param("Did you wash and dry the plates? I did.", id="two verbs"),
        pytest.param("Are they doctors? She is.", id="number"),
        pytest.param("Can you swim? Well, I can --", id="breaks off"),
        pytest.param("Ben baked two, but Sam didn't.", id="a gap in the phrase"),
    ],
)
def test_holds_back_however_sure_it_is_of_the_antecedent(text):
    [site] = npe.find(text, kinds="verb", min_confidence=0)
    assert site.antecedent
    assert site.edit is None


@pytest.mark.parametrize(
    "marked",
    [
        "Ana baked three pies and Ben baked two[ pies], but Sam didn't[ bake two pies].",
        "I baked pies. Ana sold six[ pies]. Ben didn't[ sell six pies].",
    ],
)
def test_a_gap_in_the_phrase_is_copied_with_its_fill(marked):
    text, resolved = re.sub(r"\[.*?\]", "", marked), re.sub(r"[][]", "", marked)
    assert npe.resolve(text, kinds="all") == resolved


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Did you know that bats can sing? I didn't.", " know that"),
        ("Do you think it will rain? I don't.", " think so"),
        ("Do you know what I'm doing? I do.", " know what you're doing"),
        ("Do you know where you're going? I do.", " know where I'm going"),
    ],
)
def test_a_clause_under_the_antecedent(parsed, stub_rules, text, words):
    stages, (question, answer) = stub_rules["verb"], parsed(text)
    [site] = map(stages.licensor, stages.screen(answer))
    phrases = (each.phrase for each in stages.candidates(site, [answer, question]))
    phrase = next(phrase for phrase in phrases if phrase.head is question.words[2])
    assert stages.filler.rewrite(site, phrase, (), {}, {}).text == words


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
            assert site.start <= site.edit.start <= site.edit.end >= site.end
