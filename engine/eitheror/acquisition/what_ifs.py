"""Made-up alternatives: round values, each within its own column's range, in pairs that differ in few columns.

Arrays of pairs are sides × columns × pairs. A position runs from 0 to 1 along a column, toward any better end.
"""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.problem import Problem

STOPS = 41  # values a column, before rounding merges some
# How often a sketch differs in 2, 3 and 4 columns. Cases for a table of points are made up in full, so they get no 4.
DIFFERENCES, DIFFERENCES_FOR_POINTS = (0.4, 0.45, 0.15), (0.45, 0.55)
# Sketches vary at random in their differences, their balance and their common ground, and the screen picks.
JITTER, TILT, DRIFT = 0.15, 0.8, 0.2
TINY = 1e-6


class WhatIfGrid:
    """STOPS round values per column, evenly spaced by position."""

    def __init__(self, problem: Problem) -> None:
        self._scale, (low, high) = replace(problem.scale, ideals=()), problem.ranges
        scale, rows = self._scale, problem.values[problem.candidates]
        corners = np.array([low, np.clip(scale.usual_low, low, high), np.clip(scale.usual_high, low, high), high])
        corner_scores = scale.scores(corners)
        self._worst, self._extent = corner_scores.min(0), np.ptp(corner_scores, axis=0) + TINY
        whole = ((known := np.vstack([rows, low, high])) == known.round()) | np.isnan(known)
        self._values = np.empty((STOPS, len(low)))
        for column, (scores, values) in enumerate(zip(corner_scores.T, corners.T, strict=True)):
            order, span = np.argsort(scores), values[2] - values[1] or values[3] - values[0]
            exact = np.interp(np.linspace(scores.min(), scores.max(), STOPS), scores[order], values[order])
            if problem.criteria[column].levels:  # each level gets as many stops
                exact = (exact + np.linspace(-0.49, 0.49, STOPS) * np.sign(exact[-1] - exact[0])).round() + 0.0
            else:
                exact = _rounded(exact, span, whole[:, column].all())
            self._values[:, column] = exact
        self._scores, self._columns = problem.scale.scores(self._values), np.arange(len(low))
        self._free = np.array([criterion.direction == "any" for criterion in problem.criteria])
        self._impossible, self._odds = problem.impossible, DIFFERENCES if problem.names else DIFFERENCES_FOR_POINTS
        # Outcomes on one scale keep any order that holds in every real row: no boom is worse than its recession.
        ordered = [(rows[:, [column]] >= rows).all(0) for column in self._columns if problem.kind != "criteria"]
        self._orders = np.nonzero(np.reshape(ordered, (-1, len(low))))

    def values(self, stops: Ints) -> Floats:
        """For sides × columns of stops."""
        return self._values[stops, self._columns]

    def positions(self, values: Floats) -> Floats:
        """For values with the columns last."""
        return np.asarray((self._scale.scores(values) - self._worst) / self._extent)

    def anywhere(self, count: int, rng: np.random.Generator) -> Floats:
        """The positions of random pairs, for where there are no real ones to start from."""
        return rng.random((2, len(self._columns), count))

    def differences(self, stops: Ints) -> Ints:
        left, right = self._along(self._values, stops)
        return np.asarray((left != right).sum(0))

    def askable(self, stops: Ints) -> Bools:
        """The pairs in which both sides could occur, and either could be the better."""
        values, gaps = self._along(self._values, stops), np.subtract(*self._along(self._scores, stops))
        askable = ((gaps > 0).any(0) & (gaps < 0).any(0)) | gaps[self._free].any(0)
        askable &= (values[:, self._orders[0]] >= values[:, self._orders[1]]).all((0, 1))
        for combination in self._impossible:
            columns, levels = np.transpose(combination)
            askable &= ~(values[:, columns] == levels[:, None]).all(1).any(0)
        return np.asarray(askable)

    def _along(self, table: Floats, stops: Ints) -> Floats:
        return table.take(stops * len(self._columns) + self._columns[:, None])

    def sketch(self, real: Floats, importance: Floats, rng: np.random.Generator) -> Ints:
        """The stops of caricatures of the `real` pairs' positions, with few but wide differences.

        Each keeps the differences whose `importance` (draws × columns) is most in doubt, weighs one side's
        advantages against the other's so that the choice is hard, and stretches them over the range.
        """
        (left, right), importance = real, importance * self._extent
        fewness, evenness, tilt = rng.random((3, left.shape[1]))
        kept = 2 + np.cumsum(self._odds)[:-1].searchsorted(fewness)
        gap = left - right + JITTER * rng.standard_normal(left.shape)
        gap = _keep_largest(gap, np.abs(gap) * (importance.std(0)[:, None] + TINY), kept)
        gap = np.sign(gap) * np.abs(gap) ** evenness
        gap = _balanced(gap, importance.mean(0), np.exp(TILT * (2 * tilt - 1)))
        half = gap / (2 * np.abs(gap).max(0) + TINY)
        centre = (left + right) / 2 + DRIFT * rng.standard_normal(left.shape)
        centre = np.clip(centre, np.abs(half), 1 - np.abs(half))
        return np.asarray(np.array([centre + half, centre - half]) * (STOPS - 1) + 0.5, int)


def _keep_largest(gap: Floats, size: Floats, kept: Ints) -> Floats:
    columns, pairs = gap.shape
    return np.asarray(gap * (size >= np.sort(size, 0)[np.maximum(columns - kept, 0), np.arange(pairs)]))


def _balanced(gap: Floats, importance: Floats, odds: Floats) -> Floats:
    pros, cons = np.maximum(gap, 0), np.maximum(-gap, 0)
    return np.asarray(pros * (odds * (importance @ cons + TINY) / (importance @ pros + TINY)) - cons)


def _rounded(exact: Floats, span: float, whole: bool) -> Floats:
    """To a step of 1, 2 or 5 times a power of ten that cuts the span into 10 to 25 parts, staying within range."""
    low, high = exact.min(), exact.max()
    if span <= 1e-12 * max(abs(low), abs(high), 1e-100):
        return exact
    power = int(np.floor(np.log10(span / 10)))
    step = max(float(whole), *(digit * 10.0**power for digit in (0.5, 1, 2, 5) if digit * 10.0**power <= span / 10))
    steps = (exact / step).round().clip(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9))
    return np.asarray((steps * step).round(1 if whole else 1 - power).clip(low, high) + 0.0)


_GRIDS: WeakKeyDictionary[Problem, WhatIfGrid] = WeakKeyDictionary()


def grid_for(problem: Problem) -> WhatIfGrid:
    if problem not in _GRIDS:
        _GRIDS[problem] = WhatIfGrid(problem)
    return _GRIDS[problem]
