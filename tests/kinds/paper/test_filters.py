import pytest

from npe.kinds.nominal.licensors import Remnant
from npe.kinds.paper.filters import FINAL_CHECKS, FINAL_WINDOW, PaperDetector
from npe.stages import Spot


@pytest.fixture
def judge(tree):
    """The verdict on the word *six*."""

    def judge(tokens, window=FINAL_WINDOW, checks=FINAL_CHECKS):
        sentence = tree(tokens)
        [six] = [word for word in sentence.words if word.lower == "six"]
        site = Remnant(Spot(sentence, six.start, six.end, "cardinal"), [six])
        [verdict] = PaperDetector(window, checks).judge([site])
        return verdict.score, verdict.reasons()

    return judge


@pytest.mark.parametrize(
    ("tokens", "reason"),
    [
        ("six/CD or/CC so/RB ./.", 'No noun follows "six" within a window of 3.'),
        ("sold/VBD six/CD/dobj/0 that/DT day/NN", '"Six" is an argument of the verb "sold".'),
        ("six/CD in/IN town/NN", 'The preposition "in" follows "six".'),
        ("six/CD like/VBP physics/NN", 'The verb "like" follows "six".'),
        ("six/CD can/MD play/VB chess/NN", 'The verb "can" follows "six".'),
    ],
)
def test_any_one_check_makes_a_site(judge, tokens, reason):
    assert judge(tokens) == (1.0, [reason])


@pytest.mark.parametrize(
    "tokens",
    [
        "sold/VBD six/CD/nummod/2 pies/NNS/dobj/0",
        "six/CD old/JJ Fords/NNPS",
        "with/IN six/CD/pobj/0 that/DT day/NN",
    ],
)
def test_a_noun_ahead_and_no_check_is_no_site(judge, tokens):
    assert judge(tokens) == (0.0, [])


def test_the_window_is_three_tokens(judge):
    assert judge("six/CD big/JJ red/JJ pies/NNS")[0] == 0
    assert judge("six/CD big/JJ ,/, red/JJ pies/NNS")[0] == 1
    assert judge("six/CD big/JJ ,/, red/JJ pies/NNS", window=4)[0] == 0


def test_the_punctuation_check_is_off_unless_asked_for(judge):
    tokens = "six/CD ,/,/punct/0 my/PRP$ friend/NN"
    assert judge(tokens)[0] == 0
    assert judge(tokens, checks=["before_punctuation"]) == (
        1.0,
        ['A punctuation mark follows "six".'],
    )
