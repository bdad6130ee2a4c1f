"""What an encoder is given to read."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe.scoring.encoders import windows
from npe.scoring.encoders.compact import FOLDER
from npe.scoring.encoders.prompts import Prompt
from npe.scoring.encoders.tokens import CAPITALISED, LICENSOR, MAX_TOKENS, Vocabulary
from npe.stages import Spot
from npe.text.passage import Passage

VOCABULARY = Vocabulary(FOLDER / "tokenizer.json")


def spot_at(marked, context=(), category=""):
    before, _, rest = marked.partition("[")
    word, _, after = rest.partition("]")
    sentences = Passage(before + word + after, 0, context).sentences
    sentence = [s for s in sentences if s.start <= len(before)][-1]
    start = len(before) - sentence.start
    return Spot(sentence, start, start + len(word), category)


def shown(prompt):
    [(_, end)] = prompt.licensors
    return f"{prompt.text[:end]} _{prompt.text[end:]}"


@pytest.mark.parametrize(
    ("kind", "marked", "cloze", "form"),
    [
        ("noun", "She sold [six].", "She sold six _.", "noun"),
        ("noun", "[Mine's] cold.", "My _'s cold.", "noun"),
        ("noun", "We have [none] left.", "We have no _ left.", "noun"),
        ("noun", "Bring a [couple].", "Bring a couple of _.", "noun"),
        ("one", "Take the red [ones].", "Take the red _.", "ones"),
        ("one", "Are there [others]?", "Are there other _?", "others"),
        ("verb", "No, I [do] not.", "No, I do not _.", "verb"),
    ],
)
def test_the_mask_stands_where_the_words_would(kind, marked, cloze, form):
    prompt = windows.Cloze(kind, spot_at(marked)).prompt
    assert (shown(prompt), prompt.form) == (cloze, form)


def test_a_possessive_keeps_its_ending():
    spot = spot_at("I prefer [Ana's].", category="noun_possessive")
    assert shown(windows.Cloze("noun", spot).prompt) == "I prefer Ana's _."


@pytest.mark.parametrize("marked", ["[Mine] is the red car.", "That is [mine], not a car."])
def test_every_word_is_found_in_the_prompt(remnant_at, marked):
    site = remnant_at(f"Your bike is old. {marked}")
    cloze = windows.Cloze("noun", site)
    for word in (*site.sentence.previous.words, *site.sentence.words):
        if word is not site.word:
            assert cloze.prompt.text.startswith(word.text, cloze.position_of(word))


def test_a_request_stays_in_view_behind_a_long_answer():
    answer = "Gladly. " + "There is a good deal to weigh up here. " * 30 + "Shall I go on?"
    text = windows.Cloze("noun", spot_at("Book [two].", ["I need rooms.", answer])).prompt.text
    assert text.startswith("I need rooms.\nGladly. There is")
    assert text.endswith("Shall I go on?\nBook two.")


def test_roles_mark_the_licensor_and_capitals():
    tokens = VOCABULARY.tokens(Prompt("so Ana sold six today", [(12, 15)], "noun", True))
    assert tokens.roles == [0, 0, CAPITALISED, 0, LICENSOR, LICENSOR, 0, 0]
    assert tokens.foci == [5]


def test_a_mask_in_the_text_is_only_text():
    tokens = VOCABULARY.tokens(Prompt("[MASK] six", [(7, 10)], "noun", True))
    assert tokens.ids.count(tokens.ids[tokens.foci[0]]) == 1


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(st.characters(), max_size=300), st.text(max_size=300), st.booleans())
def test_any_text_gives_tokens_in_order_and_within_bounds(before, after, is_cloze):
    span = len(before) * 3 + 1, len(before) * 3 + 4
    tokens = VOCABULARY.tokens(Prompt(f"{before * 3} six {after}", [span], "noun", is_cloze))
    assert len(tokens.ids) == len(tokens.roles) == len(tokens.ends) <= 2 * MAX_TOKENS + 2
    assert tokens.ends == sorted(tokens.ends)
    assert tokens.ends[tokens.foci[0]] == span[1]
