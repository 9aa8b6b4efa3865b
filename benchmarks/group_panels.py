"""Simulated groups, and what happens when they answer in rounds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.population import NOISES, trade_offs
from eitheror import Group, Problem, Question
from eitheror.arrays import Floats
from eitheror.decision.rules import RULES
from eitheror.models.basis import pairs
from eitheror.problem import Choice

SLIP_RATE = 0.02
COLUMNS = 5

Tastes = Callable[[np.random.Generator, int], Floats]


def terms(table: Floats) -> Floats:
    """The hidden tastes weigh the values themselves, and the minimum and maximum of each pair."""
    return np.hstack([table, pairs(COLUMNS)(table)])


def _sums(weights: list[Floats]) -> Floats:
    return np.pad(weights, ((0, 0), (0, COLUMNS**2 - COLUMNS)))


def two_camps(rng: np.random.Generator, size: int) -> Floats:
    """Weighted sums around two centres, with about 60% and 40% of the members."""
    centres = rng.dirichlet(np.ones(COLUMNS), 2)
    return _sums([rng.dirichlet(15 * centre + 0.1) for centre in centres[rng.binomial(1, 0.4, size)]])


def one_camp(rng: np.random.Generator, size: int) -> Floats:
    return _sums(list(rng.dirichlet(30 * rng.dirichlet(np.ones(COLUMNS)) + 0.1, size)))


def strangers(rng: np.random.Generator, size: int) -> Floats:
    """No taste in common."""
    return _sums(list(rng.dirichlet(np.ones(COLUMNS), size)))


def choquet_camps(rng: np.random.Generator, size: int) -> Floats:
    centres = rng.dirichlet(np.full(COLUMNS**2, 0.2), 2)
    return np.array([rng.dirichlet(15 * centre + 0.02) for centre in centres[rng.binomial(1, 0.4, size)]])


def minority(rng: np.random.Generator, size: int) -> Floats:
    """The last two members care for a criterion that the others hardly do."""
    centre = np.array([0.45, 0.3, 0.15, 0.07, 0.03])
    return _sums(
        [*rng.dirichlet(60 * centre, size - 2), *rng.dirichlet(60 * np.array([0.04, 0.04, 0.04, 0.18, 0.7]), 2)]
    )


POPULATIONS: dict[str, Tastes] = {each.__name__: each for each in (two_camps, one_camp, strangers, choquet_camps)}


class Panel:
    """A table of 100 alternatives, none dominated, and members who say left or right, with noise and the odd slip."""

    def __init__(self, seed: int, size: int, population: Tastes = two_camps, noise: float | None = None) -> None:
        self._rng = np.random.default_rng([seed, 17])
        self.problem = Problem.from_array(trade_offs(self._rng, 100, COLUMNS))
        self.tastes = {str(number): taste for number, taste in enumerate(population(self._rng, size))}
        self.seed, self.noise = seed, noise or NOISES[seed % len(NOISES)]

    def group(self, **settings: Any) -> Group:
        return Group(self.problem, self.tastes, what_if=False, seed=self.seed, **settings)

    def answer(self, name: str, question: Question) -> Choice:
        left, right = terms(np.array([question.left.values, question.right.values])) @ self.tastes[name]
        prefers_left = left - right + self.noise * self._rng.normal() > 0
        return "left" if prefers_left != (self._rng.random() < SLIP_RATE) else "right"

    def round(self, group: Group, names: list[str] | None = None) -> None:
        for name in self.tastes if names is None else names:
            if (question := group.ask(name)) is not None:
                group.tell(name, question, self.answer(name, question))

    def regrets(self, rule: str) -> Floats:
        """Each alternative's true loss under the rule, beyond the best one's."""
        values = terms(self.problem.values) @ np.array(list(self.tastes.values())).T
        loss = RULES[rule](values.max(0) - values, np.full(len(self.tastes), 1 / len(self.tastes)))
        return np.asarray(loss - loss.min())


@dataclass(frozen=True)
class Trace:
    """Groups × rounds, starting after the first round."""

    regret: Floats
    stated_loss: Floats
    stated_chance: Floats


def play(panels: list[Panel], rounds: int, **settings: Any) -> Trace:
    figures = np.zeros((3, len(panels), rounds))
    for number, panel in enumerate(panels):
        group = panel.group(**settings)
        regrets = panel.regrets(group.rule)
        for done in range(rounds):
            panel.round(group)
            result = group.result()
            figures[:, number, done] = regrets[result.best], result.expected_loss, result.probability_best[result.best]
    return Trace(*figures)
