"""The alternatives in the running, ready for evaluation. All participants share them, but for their own ratings.

A range, an unknown cell and a missing rating are one thing here: a cell that is uniform between two bounds. Each draw
of a taste is paired with one of a few tables drawn within those bounds (multiple imputation, Rubin 1987), so that their
doubt reaches every chance and loss.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from math import nan
from weakref import WeakValueDictionary

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.models.utility import Draws, UtilityModel
from eitheror.problem import Problem, Side

Ratings = Mapping[tuple[int, int], int | None]  # by row and column: a level, or None for "don't know"

MOST_CELLS = 2_500_000  # options × draws that are held at once
FEWEST_DRAWS = 192  # for a chance to within a few percent
ROWS_AT_ONCE = 2_000  # whose features fit a processor's cache
IMPUTATIONS = 32  # or fewer, where their features would pass MOST_CELLS

# glibc hands freed memory back to the system until it has seen a larger block freed (M_MMAP_THRESHOLD in mallopt(3)).
# Without this untouched block, a third of each step goes on faulting the same pages in again.
np.empty(2**24, np.uint8)


class Candidates:
    """Option i is the row `rows[i]`, with the values `table[i]`. Each cell lies from `low` to `high`."""

    def __init__(self, problem: Problem, model: UtilityModel) -> None:
        self.problem, self.model, self.rows = problem, model, problem.candidates
        self.table = self.low = self.high = problem.values[self.rows]
        self.most_draws = 2 * (max(MOST_CELLS // max(len(problem.values), 1), FEWEST_DRAWS) // 2)
        if problem.uncertain.any():
            margins = 0 if problem.margins is None else problem.margins[self.rows]
            self.low = np.where(np.isnan(self.table), problem.scale.low, self.table - margins)
            self.high = np.where(np.isnan(self.table), problem.scale.high, self.table + margins)

    def __len__(self) -> int:
        return len(self.table)

    def rated(self, ratings: Ratings, bounds: tuple[Floats, Floats] | None = None) -> "Candidates":
        """As one person sees them. `bounds` replace `low` and `high`, for the cells that they have not rated."""
        if not ratings and bounds is None:
            return self
        own, values = copy(self), self.problem.values.copy()
        for name in [name for name in vars(own) if isinstance(getattr(Candidates, name, None), cached_property)]:
            delattr(own, name)
        for cell, level in ratings.items():
            if level is not None:
                values[cell] = level
        own.table = values[self.rows]
        given = ~np.isnan(own.table) & [criterion.rated for criterion in self.problem.criteria]
        own.low, own.high = (np.where(given, own.table, bound) for bound in bounds or (self.low, self.high))
        return own

    @cached_property
    def uncertain(self) -> Bools:
        """Options × columns."""
        return self.high > self.low

    @cached_property
    def features(self) -> Floats:
        """Options × terms. For an option with uncertain cells, their mean over the imputations."""
        features = np.empty((len(self), self.model.size), np.float32)
        for start in range(0, len(self), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            features[part] = self.model.features(self.low[part], self.rows[part])
        if len(self._doubtful):
            features[self._doubtful] = self._imputed.mean(0)
        return features

    @cached_property
    def _doubtful(self) -> Ints:
        return np.flatnonzero(self.uncertain.any(1))

    @cached_property
    def _imputed(self) -> Floats:
        """Imputations × doubtful options × terms. A cell has the same, evenly spread quantiles for everyone."""
        rows = np.flatnonzero(self.problem.uncertain.any(1))
        count = int(np.clip(MOST_CELLS // (len(rows) * self.model.size), 2, IMPUTATIONS))
        low, high = self.low[self._doubtful], self.high[self._doubtful]
        quantiles = _quantiles(count, len(rows), low.shape[1])[:, rows.searchsorted(self.rows[self._doubtful])]
        levels = np.array([bool(criterion.levels) for criterion in self.problem.criteria])
        tables = np.where(levels, np.round(low - 0.5 + quantiles * (high - low + 1)), low + quantiles * (high - low))
        features = self.model.features(tables.reshape(-1, len(levels)), np.tile(self.rows[self._doubtful], count))
        return features.reshape(count, len(low), -1)

    def values(self, tastes: Floats, options: Ints | slice = slice(None)) -> Floats:
        """Options × draws, for draws × terms."""
        values = self.features[options] @ tastes.T
        if len(self._doubtful):
            chosen = np.arange(len(self))[options]
            places = np.flatnonzero(np.isin(chosen, self._doubtful))
            imputed = self._imputed[:, self._doubtful.searchsorted(chosen[places])]
            for first, features in enumerate(imputed):
                values[places, first :: len(imputed)] = features @ tastes[first :: len(imputed)].T
        return np.asarray(values)

    @cached_property
    def scores(self) -> Floats:
        return self.model.scale.scores((self.low + self.high) / 2)

    @cached_property
    def _merit(self) -> Floats:
        """An uneven sum of scores. It is higher for an option that dominates another, and equal only for twins."""
        return np.asarray((self.scores * np.sqrt(np.arange(self.table.shape[1]) + np.pi)).sum(1))

    @cached_property
    def tie_break(self) -> Floats:
        """Each option's place by merit, from 0 for the first to under 1."""
        return np.argsort(np.argsort(-self._merit, kind="stable")) / len(self)

    @cached_property
    def distinct(self) -> Ints:
        """One option from each set that nobody could tell apart."""
        return np.unique(self._merit, return_index=True)[1] if self.model.table_only else np.arange(len(self))

    @cached_property
    def open_pairs(self) -> Ints:
        return self.open_pairs_of(self.distinct)

    def open_pairs_of(self, options: Ints) -> Ints:
        """The pairs in which either side could be the better, as flat indexes into an options × options matrix."""
        if not self.model.table_only:
            return np.flatnonzero(~np.tri(len(options), dtype=bool))
        scores = np.ascontiguousarray(self.scores[options].T)
        if not self.model.monotone:
            scores = np.vstack([scores, -scores[~self.model.directed]])
        ahead = (scores[:, :, None] > scores[:, None]).any(0)
        return np.flatnonzero(np.triu(ahead & ahead.T))

    def side(self, option: int) -> Side:
        side = self.problem.side(int(self.rows[option]))
        if not any(criterion.rated for criterion in self.problem.criteria):
            return side
        return replace(side, values=tuple(cell if cell == cell else nan for cell in self.table[option].tolist()))

    def options(self, rows: Ints) -> Ints:
        """The options of those of these rows that are in the running."""
        return self.rows.searchsorted(rows[self.are_running(rows)])

    def are_running(self, rows: Ints) -> Bools:
        return self.rows.searchsorted(rows) < self.rows.searchsorted(rows, "right")

    def affordable(self, draws: Draws) -> Draws:
        """As many of the draws as can be evaluated on the whole table in bounded time and memory."""
        return draws.take(slice(self.most_draws))


@lru_cache(maxsize=8)
def _quantiles(count: int, rows: int, columns: int) -> Floats:
    """Count × rows × columns: a Latin hypercube (McKay, Beckman and Conover 1979)."""
    evenly = np.broadcast_to((np.arange(count, dtype=np.float32)[:, None, None] + 0.5) / count, (count, rows, columns))
    return np.random.default_rng(0).permuted(evenly, axis=0)


_KEPT: WeakValueDictionary[tuple[object, ...], Candidates] = WeakValueDictionary()


def candidates_for(
    problem: Problem, model: str = "auto", table_only: bool = False, fixed_weights: bool = False
) -> Candidates:
    """One object for each problem object. It keeps its problem alive, so the id cannot be reused under it."""
    problem = problem.options
    key = id(problem), model, table_only, fixed_weights
    if (candidates := _KEPT.get(key)) is None:
        candidates = _KEPT[key] = Candidates(problem, UtilityModel(problem, model, table_only, fixed_weights))
    return candidates
