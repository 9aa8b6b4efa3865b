"""How the options stand under equally likely draws: the decision, its expected loss and what is at stake."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.regret import minimax_regret

DECISIONS = 20


def mean_over_draws(array: Floats) -> Floats:
    """The mean along the last axis, as a matrix product, which is several times faster than `mean`."""
    return array @ _shares(array.shape[-1], array.dtype)


@lru_cache(maxsize=16)
def _shares(count: int, dtype: np.dtype[Any]) -> Floats:
    return np.full(count, 1 / count, dtype)


class Standings:
    """`values` is options × draws, and higher is better.

    A decision fills places with options, and is worth the mean value of its places. A winner is one place and a
    shortlist several. A shortlist of all options is a ranking, whose places count less and less.
    """

    def __init__(self, values: Floats, shortlist: int | None = None) -> None:
        self.values, self.mean = values, mean_over_draws(values)
        self.size = min(shortlist or 1, len(values))
        places = np.arange(self.size, 0, -1) - 1 if 1 < self.size == len(values) else np.ones(self.size)
        self._places = (places / places.sum()).astype(values.dtype)
        self._top = values.max(0)
        self._leaders = self._top[None] if self.size == 1 else np.sort(values, 0)[::-1][: self.size]
        self._ideal = self._places @ self._leaders

    @cached_property
    def chance_best(self) -> Floats:
        return self._chance_among(self._top, 1)

    @cached_property
    def chance_selected(self) -> Floats:
        return self.chance_best if self.size == 1 else self._chance_among(self._leaders[-1], self.size)

    def loss(self, selection: Ints) -> float:
        return max(float(mean_over_draws(self._ideal) - self._places @ self.mean[selection]), 0.0)

    def mmer(self) -> float:
        values, mean = self.values, self.mean
        return max(minimax_regret(mean, lambda a: mean_over_draws(np.maximum(values, values[a])) - mean[a]).regret, 0.0)

    def stakes(self) -> Floats:
        """Draws × decisions: minus the regret of each of the decisions in contention."""
        if self.size == 1:
            likeliest = np.argsort(-self.chance_best - 1e-3 * self.mean)[:DECISIONS]
            return np.transpose(self.values[likeliest] - self._ideal)
        worth = self._worth_of_best_for(self.values[:, :DECISIONS])
        # One draw's shortlist suits few others, so each is refitted to all the draws that it serves best.
        served = (worth == worth.max(0)).astype(worth.dtype)
        return np.transpose(self._worth_of_best_for(self.values @ served.T) - self._ideal)

    def _worth_of_best_for(self, tastes: Floats) -> Floats:
        """Decisions × draws, for the decision that is best under each column of options × tastes."""
        decisions = np.zeros_like(tastes)
        np.put_along_axis(decisions, np.argsort(-tastes, 0)[: self.size], self._places[:, None], 0)
        return np.asarray(decisions.T @ self.values)

    def _chance_among(self, bar: Floats, size: int) -> Floats:
        """Options that tie at the bar share the places left."""
        counts = (self.values >= bar).astype(np.float32) @ np.ones(len(bar), np.float32)
        if counts.sum() == size * len(bar):
            return np.asarray(counts.astype(float) / len(bar))
        above, tied = self.values > bar, self.values == bar
        share = ((size - above.sum(0)) / tied.sum(0)).astype(np.float32)
        chance = above.mean(1) + tied @ share / len(bar)
        return np.asarray(np.minimum(chance * size / chance.sum(), 1))


def interval(draws: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean over the first axis, and the ends of a 90% interval that holds it."""
    mean, cut = draws.mean(0, dtype=float), len(draws) // 20
    low, high = np.sort(draws, 0)[[cut, -1 - cut]]
    return mean, np.minimum(low, mean), np.maximum(high, mean)
