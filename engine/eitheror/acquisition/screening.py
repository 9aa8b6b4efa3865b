"""Narrows the possible questions to a few finalists, by treating the posterior as Gaussian.

A question is a contrast c = g(left) − g(right). It promises much where c · w is correlated with what is at stake,
is uncertain next to the noise, and is near zero, so that the answer is in doubt.
"""

from dataclasses import dataclass

import numpy as np

from eitheror.acquisition.what_ifs import grid_for
from eitheror.arrays import Floats, Ints
from eitheror.decision.standings import mean_over_draws
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Side

DRAWS = 192  # enough for a covariance
POOL = 128  # the most options whose pairs are all screened
SKETCHES = 256
QUIET = 0.2  # the share of the mean noise variance that counts: the careful draws gain most from an answer
SHARPNESS = 0.6  # how fast promise falls as an answer becomes foreseeable
CHECK_LEAD = 2.2  # in standard deviations: how clear a question is made when it is to check the answers so far
BURDEN = 0.07  # twice as many differing columns must tell 5% more
FOURTH = (
    0.7  # what a made-up pair counts for where it differs in four columns: it must tell much more than one in three
)
WIDE, MOST_COMPARED, OVERLOAD = 10, 7, 0.1  # on a wider table, a pair that differs in more columns counts for so much
FAR_TRUST = 0.15  # of a side that is far behind the leader, against 1 for a close rival


@dataclass(frozen=True)
class Finalists:
    """Pair i is the options `real[:, i]`, and after those come the grid stops `made_up[..., i]`.

    `ease` multiplies what a pair is worth by the model.
    """

    candidates: Candidates
    contrasts: Floats
    real: Ints
    made_up: Ints | None = None
    ease: Floats | float = 1.0

    def sides(self, pair: int) -> list[Side]:
        if self.made_up is None or pair < self.real.shape[1]:
            return [self.candidates.side(option) for option in self.real[:, pair].tolist()]
        values = grid_for(self.candidates.problem).values(self.made_up[..., pair - self.real.shape[1]])
        return [Side(tuple(row), None) for row in values.tolist()]


class Screen:
    def __init__(self, candidates: Candidates, draws: Draws, outcomes: Floats, checking: bool) -> None:
        """`outcomes` are a `Score`'s."""
        self._candidates, self._draws, self._lead = candidates, draws, CHECK_LEAD * checking
        self._mean = mean_over_draws(draws.weights.T)
        scatter = draws.weights.T - self._mean[:, None]
        self._bearing = scatter @ outcomes.mT
        self._root = scatter[:, :DRAWS] / min(DRAWS, len(draws)) ** 0.5  # of the weights' covariance
        self._noise = QUIET * mean_over_draws(draws.habits.noise**2)

    def real_pairs(self, count: int, leader: int | None, rng: np.random.Generator) -> Finalists:
        """With a `leader`, its close rivals count more: no model is quite right, and a duel depends on it least."""
        candidates = self._candidates
        if not len(candidates):
            return Finalists(candidates, candidates.features, np.zeros((2, 0), int))
        pool = candidates.distinct if len(candidates.distinct) <= POOL else self._pool(rng)
        pairs = candidates.open_pairs if pool is candidates.distinct else candidates.open_pairs_of(pool)
        features = candidates.features[pool] - candidates.features[leader or 0]
        (on_regret, on_winning), mean = features @ self._bearing, features @ self._mean
        root = features @ self._root
        covariance = root @ root.T
        promise = self._promise(
            _squared_distances(on_regret @ on_winning.T).take(pairs),
            _squared_distances(covariance).take(pairs),
            (mean[:, None] - mean).take(pairs),
        )
        trust = np.ones_like(mean)
        if leader is not None:
            closeness = np.exp(-0.5 * mean**2 / (covariance.diagonal() + 1e-4))
            trust = FAR_TRUST + (1 - FAR_TRUST) * closeness
            promise *= np.outer(trust, trust).take(pairs)
        sides = np.array(np.divmod(pairs[_largest(promise, count)], len(pool)))
        return Finalists(candidates, features[sides[0]] - features[sides[1]], pool[sides], ease=trust[sides].prod(0))

    def with_what_ifs(self, finalists: Finalists, count: int, trust: float, rng: np.random.Generator) -> Finalists:
        candidates, grid = self._candidates, grid_for(self._candidates.problem)
        model, real = candidates.model, grid.positions((candidates.low + candidates.high)[finalists.real] / 2).mT
        originals = (
            real.take(rng.integers(real.shape[2], size=SKETCHES), 2) if real.size else grid.anywhere(SKETCHES, rng)
        )
        stops = grid.sketch(originals, self._draws.take(slice(DRAWS)).importance(), rng)
        features = model.features(grid.values(stops.mT.reshape(2 * SKETCHES, -1))).T
        contrasts, differences = features[:, :SKETCHES] - features[:, SKETCHES:], grid.differences(stops)
        ease = _ease(differences) * np.where(differences > 3, FOURTH, 1)
        promise = ease * self._promise(
            np.multiply(*self._bearing.mT @ contrasts).sum(0),
            np.square(self._root.T @ contrasts).sum(0),
            self._mean @ contrasts,
        )
        askable = np.flatnonzero(grid.askable(stops))
        best = askable[_largest(promise[askable], count)]
        differences = (real[0] != real[1]).sum(0)
        overloaded = (differences > MOST_COMPARED) & (len(model.criteria) > WIDE)
        real_ease = _ease(differences) * np.where(overloaded, OVERLOAD, 1) * finalists.ease
        ease = np.concatenate([real_ease, trust * ease[best] * (np.mean(finalists.ease) if real.size else 1)])
        contrasts = np.concatenate([finalists.contrasts, contrasts.T[best]])
        return Finalists(candidates, contrasts, finalists.real, stops[..., best], ease)

    def _promise(self, bearing: Floats, variance: Floats, mean: Floats) -> Floats:
        precision = 1 / (np.abs(variance) + self._noise)
        doubt = (np.abs(mean) * np.sqrt(precision) - self._lead) ** 2 if self._lead else mean * mean * precision
        return np.asarray(bearing * precision * np.exp(np.maximum(-SHARPNESS * doubt, -60)))

    def _pool(self, rng: np.random.Generator) -> Ints:
        """From a large table: the options that most favour each decision, the most valued, and some at random."""
        distinct = self._candidates.distinct
        leaning = (np.vstack([self._mean, self._bearing[1].T]) @ self._candidates.features.T).take(distinct, 1)
        picks = leaning.argmax(1), _largest(leaning[0], POOL // 3), rng.integers(len(distinct), size=POOL // 2)
        return distinct.take(np.unique(np.concatenate(picks)))


def _squared_distances(gram: Floats) -> Floats:
    half = gram.diagonal() - gram
    return half + half.T


def _ease(differences: Ints) -> Floats:
    """Each further column that differs must earn its place with more information."""
    return np.asarray(np.maximum(differences, 1) ** -BURDEN)


def _largest(promise: Floats, count: int) -> Ints:
    return np.argpartition(promise, -count)[-count:] if len(promise) > count else np.arange(len(promise))
