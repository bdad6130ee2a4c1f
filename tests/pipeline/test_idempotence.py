"""A second run of `resolve` finds nothing to change, as long as the ranker names the same noun."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")

OPENINGS = ["She baked ten {}s.", "I need a {}.", "Your {} is old.", "How many {}s do you want?"]
GAPS = [
    *("I sold six.", "Have you got one?", "She has only one.", "Mine is new.", "We have none."),
    *("I like the red one.", "Are there any others?", "I got a couple.", "Take those."),
    *("Which one is the fastest?", "This one is the blue one.", "Those are mine."),
    *("He bought two, but she didn't.", "Did you buy one? I did.", "Wait a day or two."),
    *("Did you sell the red one? I didn't.", "Do you want to? I do.", "Come if you want to."),
    *("Who paid? She did.", "Did you know that it broke? I didn't.", "Is it yours? It is."),
    *("Did you take some? I did.", "Have you seen the others? I have."),
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(OPENINGS),
    st.sampled_from(["pie", "train ticket", "egg"]),
    st.lists(st.sampled_from(GAPS), min_size=1, max_size=2),
    st.sampled_from([" ", "\n\n"]),
)
def test_resolve_leaves_its_own_output_alone(opening, noun, gaps, space):
    once = npe.resolve(space.join([opening.format(noun), *gaps]), kinds="all")
    assert npe.resolve(once, kinds="all") == once
