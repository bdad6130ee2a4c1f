import pytest

from npe.readings import DISCOURSE, IDENTITY, TWO_STRATEGY, interpret


@pytest.mark.parametrize(
    ("model", "prior", "identical", "first"),
    [
        (IDENTITY, [0.8, 0.2], [False, True], 0.391 / 2),
        (IDENTITY, [0.8, 0.2], [True, True], 0.609 * 0.8 + 0.391 / 2),
        (DISCOURSE, [0.8, 0.2], [False, True], 0.916 * 0.8 + 0.084 / 2),
        (TWO_STRATEGY, [0.8, 0.2], [False, True], 0.94 * 0.58 * 0.8 + 0.03),
        (TWO_STRATEGY, [8, 2], [True, False], 0.94 * (0.42 + 0.58 * 0.8) + 0.03),
        (TWO_STRATEGY, [0, 0, 1], [True, True, False], 0.94 * 0.21 + 0.02),
        (TWO_STRATEGY, [1e308, 1e308], [True, True], 0.5),
    ],
)
def test_agrees_with_the_equations_worked_by_hand(model, prior, identical, first):
    probabilities = interpret(prior, identical, *model)
    assert probabilities[0] == pytest.approx(first)
    assert sum(probabilities) == pytest.approx(1)
