import math
import sys

import numpy as np
import pytest

from npe import NpeError
from npe.readings import DISCOURSE, IDENTITY, TWO_STRATEGY, Model, interpret
from npe.readings.experiment import Condition, bayes_factor, fit, log_marginal_likelihood

MODELS = {"identity": IDENTITY, "discourse": DISCOURSE, "two-strategy": TWO_STRATEGY}
EVEN = {"polar": 1, "scalar": 1}


def simulate(model, listeners):
    """The paper's design: three priors, each with no antecedent, an unmodified and a modified."""
    random = np.random.default_rng(0)
    conditions = []
    for polar in (0.9, 0.5, 0.15):
        prior = {"polar": polar, "scalar": 1 - polar}
        for identical in (None, ["polar"], ["polar", "scalar"]):
            marks = [True, identical != ["polar"]]
            counts = random.multinomial(listeners, interpret(list(prior.values()), marks, *model))
            conditions.append(Condition(prior, dict(zip(prior, counts, strict=True)), identical))
    return conditions


@pytest.mark.parametrize("name", MODELS)
def test_recovers_the_parameters_behind_simulated_responses(name):
    assert fit(simulate(MODELS[name], 20_000), name) == pytest.approx(MODELS[name], abs=0.015)


@pytest.mark.parametrize(
    ("responses", "epsilon"),
    [({"polar": 85, "scalar": 15}, 0.3), ({"polar": 40}, 0), ({"scalar": 40}, 1)],
)
def test_identity_epsilon_is_twice_the_share_of_other_responses(responses, epsilon):
    fitted = fit([Condition(EVEN, responses, ["polar"])], "identity")
    assert fitted == pytest.approx((1, epsilon), abs=1e-4)


def test_two_conditions_fix_both_parameters():
    # 0.9 * 0.8 + 0.05 = 0.77, and 0.9 * (0.5 * 0 + 0.5 * 0.8) + 0.05 = 0.41.
    prior = {"scalar": 0.8, "polar": 0.2}
    conditions = [
        Condition(prior, {"scalar": 77, "polar": 23}),
        Condition(prior, {"scalar": 41, "polar": 59}, ["polar"]),
    ]
    assert fit(conditions) == pytest.approx((0.5, 0.1), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("identity", 0.05), ("discourse", 0.5), ("two-strategy", 0.9 * 0.25 + 0.05)],
)
def test_marginal_likelihood_of_one_response(name, expected):
    # The likelihood is linear in each parameter, so its mean is its value at their means.
    conditions = [Condition(EVEN, {"scalar": 1}, ["polar"])]
    assert math.exp(log_marginal_likelihood(conditions, name)) == pytest.approx(expected)


def test_bayes_factor_against_an_integral_worked_by_hand():
    # Identity: the mean of (epsilon / 2) ** 2 up to 0.2 is 1/300. Discourse: 1/4.
    conditions = [Condition(EVEN, {"scalar": 2}, ["polar"])]
    assert bayes_factor(conditions, "discourse", "identity") == pytest.approx(75, rel=1e-4)
    assert bayes_factor(conditions, "discourse", "identity", 1) == pytest.approx(3, rel=1e-4)


def test_the_models_tie_where_every_reading_is_identical():
    conditions = [Condition({"polar": 3, "scalar": 1}, {"polar": 70, "scalar": 50})]
    assert bayes_factor(conditions, "two-strategy", "identity") == pytest.approx(1)


@pytest.mark.parametrize(
    ("truth", "name", "rival", "least"),
    [
        (TWO_STRATEGY, "two-strategy", "identity", 1e6),
        (TWO_STRATEGY, "two-strategy", "discourse", 1e6),
        # The rival includes these, so they win only by having fewer parameters.
        (DISCOURSE, "discourse", "two-strategy", 1),
        (Model(1, 0.1), "identity", "two-strategy", 1),
    ],
)
def test_bayes_factors_favour_the_model_that_made_the_data(truth, name, rival, least):
    assert bayes_factor(simulate(truth, 500), name, rival) > least


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Condition(EVEN, {"polar": -1}), "responses of 'polar'"),
        (lambda: Condition({}, {"polar": 1}), "prior needs"),
        (lambda: Condition(EVEN, {"zero": 1}), "'zero' is not in prior"),
        (lambda: Condition(EVEN, EVEN, ["Polar"]), "'Polar' is not in prior"),
        (lambda: Condition(EVEN, EVEN, "polar"), "identical must list"),
        (lambda: Condition(EVEN, EVEN, []), "identical must list"),
        (lambda: fit([]), "at least one condition"),
        (lambda: fit([Condition(EVEN, EVEN)], "hybrid"), "model must be one of"),
        (lambda: bayes_factor([Condition(EVEN, EVEN)], "identity", "discourse", 2), "max_epsilon"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(NpeError, match=message):
        mistake()


def test_says_which_extra_holds_scipy(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy", None)
    with pytest.raises(NpeError, match="extra 'readings'"):
        fit([Condition(EVEN, EVEN)])
