import numpy as np
import pytest

from eitheror.decision.rules import RULES, fair, mean, worst_off

REGRETS = np.array([0.1, 0.4, 0.0, 0.2])
EVEN = np.full(4, 0.25)


def test_the_rules_by_hand():
    assert mean(REGRETS, EVEN) == pytest.approx(0.175)
    assert fair(REGRETS, EVEN) == pytest.approx((7 * 0.4 + 5 * 0.2 + 3 * 0.1 + 1 * 0.0) / 16)
    assert worst_off(REGRETS, EVEN) == pytest.approx(0.4)


def test_fair_is_the_mean_plus_half_of_ginis_mean_difference():
    rng = np.random.default_rng(0)
    regrets, weights = rng.random(9), rng.dirichlet(np.ones(9))
    assert fair(regrets, weights) == pytest.approx(
        weights @ regrets + weights @ abs(regrets[:, None] - regrets) @ weights / 2
    )


@pytest.mark.parametrize("rule", [mean, fair])
def test_a_weight_of_two_counts_as_two_members(rule):
    assert rule(REGRETS, np.array([0.2, 0.4, 0.2, 0.2])) == pytest.approx(
        rule(np.append(REGRETS, 0.4), np.full(5, 0.2))
    )


def test_worst_off_scales_a_light_members_regret():
    assert worst_off(REGRETS, np.array([4, 1, 4, 4]) / 13) == pytest.approx(0.2)


@pytest.mark.parametrize("name", RULES)
def test_every_rule_is_monotone_and_gives_one_member_their_own_regret(name):
    rng, loss = np.random.default_rng(1), RULES[name]
    regrets, weights = rng.random((50, 3, 6)), rng.dirichlet(np.ones(6))
    assert (loss(regrets + 0.1 * rng.random(regrets.shape), weights) >= loss(regrets, weights)).all()
    assert loss(regrets[..., :1], np.ones(1)) == pytest.approx(regrets[..., 0])
