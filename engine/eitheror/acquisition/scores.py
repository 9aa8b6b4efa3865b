"""What an answer is worth, as an expectation over draws and over the answers that they foresee.

A score names `outcomes`, 2 × k × draws. It is then given their expectations together with each answer:
E[outcome · 1(answer = g)], as 2 × k × grades × questions.
"""

from typing import Protocol

import numpy as np

from eitheror.arrays import Floats
from eitheror.models.utility import Draws


class Score(Protocol):
    outcomes: Floats
    what_if_trust: float  # what a made-up pair counts for, beside a real one that tells as much by the model

    def worth(self, expected: Floats, chances: Floats) -> tuple[Floats, Floats]:
        """Per question: how far it lowers the loss, and its worth. `chances` is grades × questions."""


class RegretScore:
    """For one person's own choice: the fall in the regret of a random draw's decision, plus half the EVSI.

    The expected value of sample information (Raiffa and Schlaifer 1961) alone is zero wherever one answer cannot turn
    the decision. The regret of deciding by a draw, as in Thompson sampling, still sees progress there.
    """

    what_if_trust = 1.0

    def __init__(self, stakes: Floats, draws: Draws) -> None:
        """`stakes` is draws × decisions: how good each decision is if that draw is the truth."""
        regrets = stakes.T - stakes.T.max(0)
        self.outcomes = np.array([regrets * (1 - draws.habits.lapse), regrets == 0], np.float32)

    def worth(self, expected: Floats, chances: Floats) -> tuple[Floats, Floats]:
        regret, won = expected
        regret_now, won_now = regret[..., 0].sum(1), won[..., 0].sum(1)
        gains = ((regret * won).sum(0) / won.sum(0)).sum(0) - regret_now @ won_now / won_now.sum()
        information = regret.max(0).sum(0) - regret_now.max()
        return gains, gains + information / 2


class VarianceScore:
    """For a group's choice, or for points: the fall in the summed variance of some targets (Bayesian A-optimality).

    One answer seldom turns a group's choice, but many that each take a little off its variance do (Chaloner and
    Verdinelli 1995). By the law of total variance, that fall is the variance of the targets' mean given the answer.
    """

    what_if_trust = 0.6  # many answers make a group sure of its model, and only real rivals show where that is wrong

    def __init__(self, targets: Floats) -> None:
        """From targets × draws."""
        centred = (targets - targets.mean(1, keepdims=True)).astype(np.float32)
        self.outcomes = np.array([centred, centred])
        self.variance = float((centred * centred).mean(1).sum())

    def worth(self, expected: Floats, chances: Floats) -> tuple[Floats, Floats]:
        fall = (expected[0] ** 2 / chances).sum((0, 1))
        return fall / (2 * np.sqrt(self.variance * len(expected[0])) + 1e-12), fall
