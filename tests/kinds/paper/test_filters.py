import pytest

from npe.kinds.nominal.licensors import Remnant
from npe.kinds.paper.filters import FINAL_CHECKS, FINAL_WINDOW, PaperDetector
from npe.stages import Spot, Verdict


@pytest.fixture
def judge(tree):
    """The verdict on the word *six*."""

    def judge(tokens, window=FINAL_WINDOW, checks=FINAL_CHECKS):
        sentence = tree(tokens)
        [six] = [word for word in sentence.words if word.lower == "six"]
        site = Remnant(Spot(sentence, six.start, six.end, "cardinal"), [six])
        return PaperDetector(window, checks).judge([site])[0]

    return judge


@pytest.mark.parametrize(
    ("tokens", "reason"),
    [
        ("six/CD or/CC so/RB ./.", "no_noun_in_window"),
        ("sold/VBD six/CD/dobj/0 that/DT day/NN", "verbal_argument"),
        ("six/CD in/IN town/NN", "before_preposition"),
        ("six/CD like/VBP physics/NN", "before_verb"),
        ("six/CD can/MD play/VB chess/NN", "before_verb"),
    ],
)
def test_any_one_check_makes_a_site(judge, tokens, reason):
    assert judge(tokens) == Verdict(1.0, [reason])


@pytest.mark.parametrize(
    "tokens",
    [
        "sold/VBD six/CD/nummod/2 pies/NNS/dobj/0",
        "six/CD old/JJ Fords/NNPS",
        "with/IN six/CD/pobj/0 that/DT day/NN",
    ],
)
def test_a_noun_ahead_and_no_check_is_no_site(judge, tokens):
    assert judge(tokens) == Verdict(0.0, [])


def test_the_window_is_three_tokens(judge):
    assert judge("six/CD big/JJ red/JJ pies/NNS").score == 0
    assert judge("six/CD big/JJ ,/, red/JJ pies/NNS").score == 1
    assert judge("six/CD big/JJ ,/, red/JJ pies/NNS", window=4).score == 0


def test_the_punctuation_check_is_off_unless_asked_for(judge):
    tokens = "six/CD ,/,/punct/0 my/PRP$ friend/NN"
    assert judge(tokens).score == 0
    assert judge(tokens, checks=["before_punctuation"]) == Verdict(1.0, ["before_punctuation"])
