import pytest

import npe
from npe.text.normalise import normalise


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("She said, 'I like the boys'.", 'She said, "I like the boys".'),
        ("‘The boys’ room is big,’ he said.", '"The boys\' room is big," he said.'),
        ("'No,' he said of the boys' room.", '"No," he said of the boys\' room.'),
        ("'It's mine', not 'hers'.", '"It\'s mine", not "hers".'),
        ("It beats yours'.", 'It beats yours".'),
        ("Get 'em from the boys' room.", "Get 'em from the boys' room."),
        ("In the '90s I liked the girls'.", "In the '90s I liked the girls'."),
        ("I ca n't take Ana 's .", "I can't take Ana's ."),
        ("Press 's' now.", 'Press "s" now.'),
    ],
)
def test_only_a_words_own_apostrophes_remain(text, plain):
    assert normalise(text).text == plain


@pytest.mark.usefixtures("stub_scorer")
@pytest.mark.parametrize(
    ("text", "resolved"),
    [
        ("He said, 'My car is faster than yours'.", "He said, 'My car is faster than your car'."),
        ("My bike is older than Ana 's .", "My bike is older than Ana 's bike ."),
        ("I want to stay but I ca n't .", "I want to stay but I ca n't stay ."),
    ],
)
def test_the_fill_goes_into_the_text_as_it_was_typed(text, resolved):
    assert npe.resolve(text, kinds="noun,verb") == resolved
