"""Narrows the possible questions to a few finalists, by treating the posterior as Gaussian.

A question is a contrast c = g(left) − g(right). It promises much where c · w is correlated with what is at stake,
is uncertain next to the noise, and is near zero, so that the answer is in doubt.
"""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.standings import mean_over_draws
from eitheror.models.candidates import Menu
from eitheror.models.utility import Draws
from eitheror.problem import Side

DRAWS = 192  # enough for a covariance
POOL = 128  # the most options whose pairs are all screened
SKETCHES = 256
QUIET = 0.2  # the share of the mean noise variance that counts: the careful draws gain most from an answer
SHARPNESS = 0.6  # how fast promise falls as an answer becomes foreseeable
CHECK_LEAD = 2.2  # in standard deviations: how clear a question is made when it is to check the answers so far
BURDEN = 0.07  # twice as many differing columns must tell 5% more
FAR_TRUST = 0.15  # of a side that is far behind the leader, against 1 for a close rival


@dataclass(frozen=True)
class Finalists:
    """Pair i is the options `real[:, i]`, and after those come the grid stops `made_up[..., i]`.

    `appeal` multiplies what a pair is worth by the model.
    """

    menu: Menu
    contrasts: Floats
    real: Ints
    made_up: Ints | None = None
    appeal: Floats | float = 1.0

    def sides(self, pair: int) -> list[Side]:
        if self.made_up is None or pair < self.real.shape[1]:
            return [self.menu.side(option) for option in self.real[:, pair].tolist()]
        values = self.menu.grid.values(self.made_up[..., pair - self.real.shape[1]])
        return [Side(tuple(row), None) for row in values.tolist()]


class Screen:
    def __init__(self, menu: Menu, draws: Draws, outcomes: Floats, checking: bool) -> None:
        """`outcomes` is 2 × decisions × draws: minus each decision's regret, and whether it is the best."""
        self._menu, self._draws, self._lead = menu, draws, CHECK_LEAD * checking
        self._mean = mean_over_draws(draws.weights.T)
        scatter = draws.weights.T - self._mean[:, None]
        self._bearing = scatter @ outcomes.mT
        self._covariance = scatter[:, :DRAWS] @ (scatter[:, :DRAWS] / min(DRAWS, len(draws))).T
        self._noise = QUIET * mean_over_draws(draws.habits.noise**2)

    def real_pairs(self, count: int, leader: int | None, rng: np.random.Generator) -> Finalists:
        """With a `leader`, its close rivals appeal more: no model is quite right, and a duel depends on it least."""
        menu = self._menu
        pool = menu.distinct if len(menu.distinct) <= POOL else self._pool(rng)
        pairs = menu.all_trade_offs if pool is menu.distinct else menu.trade_offs(pool)
        features = menu.features[pool] - menu.features[leader or 0]
        (on_regret, on_winning), mean = features @ self._bearing, features @ self._mean
        covariance = features @ self._covariance @ features.T
        promise = self._promise(
            _squared_distances(on_regret @ on_winning.T).take(pairs),
            _squared_distances(covariance).take(pairs),
            (mean[:, None] - mean).take(pairs),
        )
        trust = np.ones_like(mean)
        if leader is not None:
            closeness = np.exp(-0.5 * mean**2 / (np.abs(covariance.diagonal()) + 1e-4))
            trust = FAR_TRUST + (1 - FAR_TRUST) * closeness
            promise *= np.outer(trust, trust).take(pairs)
        sides = np.array(np.divmod(pairs[_largest(promise, count)], len(pool)))
        return Finalists(menu, features[sides[0]] - features[sides[1]], pool[sides], appeal=trust[sides].prod(0))

    def with_what_ifs(self, finalists: Finalists, count: int, rng: np.random.Generator) -> Finalists:
        menu, real = self._menu, self._menu.scores[finalists.real].mT
        originals = real.take(rng.integers(real.shape[2], size=SKETCHES), 2)
        stops = menu.grid.sketch(originals, self._draws.take(slice(DRAWS)).importance(), rng)
        scores = menu.grid.scores(stops)
        features, ease = menu.space.basis(np.hstack([*scores]).T).T, _ease(scores)
        contrasts = features[:, :SKETCHES] - features[:, SKETCHES:]
        promise = ease * self._promise(
            np.multiply(*self._bearing.mT @ contrasts).sum(0),
            (self._covariance @ contrasts * contrasts).sum(0),
            self._mean @ contrasts,
        )
        trade_offs = np.flatnonzero((scores[0] > scores[1]).any(0) & (scores[0] < scores[1]).any(0))
        best = trade_offs[_largest(promise[trade_offs], count)]
        appeal = np.concatenate([_ease(real) * finalists.appeal, ease[best] * np.mean(finalists.appeal)])
        contrasts = np.concatenate([finalists.contrasts, contrasts.T[best]])
        return Finalists(menu, contrasts, finalists.real, stops[..., best], appeal)

    def _promise(self, bearing: Floats, variance: Floats, mean: Floats) -> Floats:
        precision = 1 / (np.abs(variance) + self._noise)
        doubt = (np.abs(mean) * np.sqrt(precision) - self._lead) ** 2 if self._lead else mean * mean * precision
        return np.asarray(bearing * precision * np.exp(np.maximum(-SHARPNESS * doubt, -60)))

    def _pool(self, rng: np.random.Generator) -> Ints:
        """From a large table: the options that most favour each decision, the most valued, and some at random."""
        distinct = self._menu.distinct
        leaning = (np.vstack([self._mean, self._bearing[1].T]) @ self._menu.features.T).take(distinct, 1)
        picks = leaning.argmax(1), _largest(leaning[0], POOL // 3), rng.integers(len(distinct), size=POOL // 2)
        return distinct.take(np.unique(np.concatenate(picks)))


def _squared_distances(gram: Floats) -> Floats:
    half = gram.diagonal() - gram
    return half + half.T


def _ease(scores: Floats) -> Floats:
    """For sides × columns × pairs: each further column that differs must earn its place with more information."""
    return np.asarray(np.maximum((scores[0] != scores[1]).sum(0), 1) ** -BURDEN)


def _largest(promise: Floats, count: int) -> Ints:
    return np.argpartition(promise, -count)[-count:] if len(promise) > count else np.arange(len(promise))
