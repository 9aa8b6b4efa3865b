"""Simulated tables and people. Every method in a benchmark meets the same ones."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from eitheror.arrays import Floats
from eitheror.problem import Choice, Kind

Taste = Callable[[Floats], Floats]
Rng = np.random.Generator


def trade_offs(rng: Rng, rows: int, columns: int) -> Floats:
    """Points on a sphere, so that none dominates another, with each column stretched from 0 to 1."""
    points = np.abs(rng.normal(size=(rows, columns))) + 0.2
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    return np.asarray((points - points.min(0)) / np.ptp(points, axis=0))


def gambles(rng: Rng, rows: int, columns: int) -> Floats:
    """Payoffs from 0 to 1, where the plans with the higher means swing more."""
    swings = rng.normal(size=(rows, columns))
    swings -= swings.mean(1, keepdims=True)
    payoffs = rng.random((rows, 1)) * (0.5 + swings / swings.std(1, keepdims=True))
    return np.asarray((payoffs - payoffs.min()) / np.ptp(payoffs))


def priorities(rng: Rng, count: int, evenness: float = 1.0) -> Floats:
    return rng.dirichlet(np.full(count, evenness * 2 ** rng.uniform(-1, 1)))


def weighted_sum(rng: Rng, columns: int) -> Taste:
    weights = priorities(rng, columns)
    return lambda x: x @ weights


def curved(rng: Rng, columns: int) -> Taste:
    """Exponential value curves, mostly with diminishing returns."""
    weights, bend = priorities(rng, columns), rng.normal(1, 2, columns)
    return lambda x: np.expm1(-bend * x) / np.expm1(-bend) @ weights


def interacting(rng: Rng, columns: int) -> Taste:
    """A 2-additive Choquet integral: each pair of criteria either needs both or is served by either."""
    pairs = np.array(list(combinations(range(columns), 2)))
    needs_both, weights = rng.random(len(pairs)) < 0.5, priorities(rng, columns + len(pairs), 0.3)
    return lambda x: np.hstack([x, np.where(needs_both, x[:, pairs].min(2), x[:, pairs].max(2))]) @ weights


def cautious(rng: Rng, columns: int) -> Taste:
    """An OWA whose weights fall from the worst outcome to the best, by a factor between 0 and 1."""
    weights = rng.beta(0.8, 0.5) ** np.arange(columns)
    return lambda x: np.sort(x, 1) @ weights / weights.sum()


def threshold(rng: Rng, columns: int) -> Taste:
    """30 to 50% of the value comes at once, where one criterion reaches a bar. The engine's steps are ramps."""
    total, column, (bar, share) = weighted_sum(rng, columns), rng.integers(columns), rng.uniform(0.3, [0.7, 0.5])
    return lambda x: (1 - share) * total(x) + share * (x[:, column] >= bar)


def veto(rng: Rng, columns: int) -> Taste:
    """Falling short on one criterion halves everything. No model in the engine can express this."""
    total, column, bar = weighted_sum(rng, columns), rng.integers(columns), rng.uniform(0.3, 0.6)
    return lambda x: total(x) * np.where(x[:, column] >= bar, 1, 0.5)


def lexicographic(rng: Rng, columns: int) -> Taste:
    """Criteria count in a strict order, in grades of a fifth. No model in the engine can express this."""
    weights = 0.2 ** rng.permutation(columns)
    return lambda x: np.round(5 * x) / 5 @ weights / weights.sum()


def semiorder(rng: Rng, columns: int) -> Taste:
    """The same, with 3 to 10 grades that start anywhere, and each criterion counting 0.1 to 0.3 of the one before."""
    weights, grades, start = rng.uniform(0.1, 0.3) ** rng.permutation(columns), rng.uniform(3, 10), rng.random()
    return lambda x: np.floor(grades * x + start) / grades @ weights / weights.sum()


def three_way(rng: Rng, columns: int) -> Taste:
    """Most of the value needs three criteria at once."""
    total, trio = weighted_sum(rng, columns), rng.choice(columns, 3, replace=False)
    return lambda x: 0.3 * total(x) + 0.7 * x[:, trio].min(1)


@dataclass(frozen=True)
class Case:
    """`noise` blurs each felt difference in value, and `careless` is the share of answers given at random."""

    taste: Callable[[Rng, int], Taste]
    noise: float = 0.05
    careless: float = 0.04
    kind: Kind = "criteria"
    rows: int = 100
    columns: int = 5


class Person:
    def __init__(self, case: Case, seed: int) -> None:
        self.case, self._rng = case, np.random.default_rng([seed, 7])
        self.table = (trade_offs if case.kind == "criteria" else gambles)(self._rng, case.rows, case.columns)
        self._taste = case.taste(self._rng, case.columns)
        self.values = self._taste(self.table)
        self._equal_below, self._strong_above = self._rng.uniform([0.005, 0.07], [0.04, 0.22])

    def answer(self, left: Floats, right: Floats, graded: bool) -> tuple[Choice, bool]:
        felt = float(np.subtract(*self._taste(np.array([left, right])))) + self.case.noise * self._rng.normal()
        if self._rng.random() < self.case.careless:
            felt = self._rng.uniform(-0.25, 0.25)
        if graded and abs(felt) < self._equal_below:
            return "equal", False
        return "left" if felt > 0 else "right", graded and abs(felt) > self._strong_above

    def regret(self, selection: tuple[int, ...]) -> float:
        return float(np.sort(self.values)[-len(selection) :].mean() - self.values[list(selection)].mean())


NOISES = (0.02, 0.05, 0.10)
CASES = [
    *(Case(taste, noise) for taste in (weighted_sum, curved, interacting) for noise in NOISES),
    *(Case(cautious, noise, kind="scenarios", columns=8) for noise in NOISES),
]
