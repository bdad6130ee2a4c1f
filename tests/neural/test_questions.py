"""What the model is shown of a site."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe.kinds import default
from npe.neural.guesses import likely_nouns
from npe.neural.prompts import Prompt, Window
from npe.neural.questions import SORTS, cloze
from npe.neural.selector import Case
from npe.neural.vocabulary import MASK, MAX_TOKENS

[STAGES] = default.rule_set("noun")


@pytest.mark.parametrize(
    ("marked", "before", "after"),
    [
        ("She baked pies. We ate [six] today.", "She baked pies. We ate six", " today."),
        ("Your tea is hot. [Mine] is cold.", "Your tea is hot. My", " is cold."),
        ("[Two].\n\nThank you.", "Two", ".\nThank you."),
        ("Any eggs? We have [none].", "Any eggs? We have no", "."),
        ("Take the red [one:one]. Now.", "Take the red", ". Now."),
    ],
)
def test_the_mask_stands_where_the_noun_would(remnant_at, marked, before, after):
    assert Window(remnant_at(marked), (400, 70)).cloze() == (before, after)


def test_a_window_holds_whole_words(remnant_at):
    site = remnant_at("The bakers brought pies. We ate [six] before anybody noticed.")
    assert Window(site, (16, 12)).plain() == ("pies. We ate six", " before")


def test_each_candidate_points_at_its_own_token(remnant_at, vocabulary):
    far = "I like harps. " + "It rained and it snowed. " * 19
    site = remnant_at(far + "The café sold ukuleles 🎸 and drums. [Mine] is a flute.")
    options = STAGES.candidates(site, STAGES.scope(site))
    case = Case.of(site, options, *STAGES.ranker.score([(site, options)]))
    tokens, _, candidates = cloze(*case, vocabulary)
    by_meaning = {o.key: c for o, c in zip(case.options, candidates, strict=True)}
    spelt = {name: vocabulary.spelling(tokens.ids[c.token]) for name, c in by_meaning.items()}
    assert spelt["drum"] == " drums"
    assert " flute".startswith(spelt["flute"])
    assert " ukuleles".startswith(spelt["ukulele"])
    assert by_meaning["ukulele"].is_split
    assert SORTS[by_meaning["harp"].sort] == "beyond the window"
    assert vocabulary.spelling(by_meaning["drum"].singular) == " drum"
    assert vocabulary.spelling(by_meaning["drum"].plural) == " drums"


texts = st.lists(st.sampled_from(["<mask>", "</s>", " pie", "é", "🎸" * 90, "\ud800", "\n"]))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(texts.map("".join), texts.map("".join))
def test_any_text_has_one_mask_and_a_bounded_length(vocabulary, before, after):
    ids, focus, ends = vocabulary.tokens(Prompt(before, after), MASK)
    assert [i for i, piece in enumerate(ids) if piece == MASK] == [focus]
    assert len(ids) <= 2 * MAX_TOKENS + 3
    assert ends == sorted(ends)


def test_guesses_are_likely_common_nouns():
    pieces = {" dollars": 0.4, " more": 0.2, "pens": 0.1, " Paris": 0.1, " cents": 0.05}
    assert likely_nouns({**pieces, " euros": 0.001}) == [("dollars", 0.4), ("cents", 0.05)]
