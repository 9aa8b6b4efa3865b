"""Made-up alternatives: round values within the table's range, in pairs that differ in few columns."""

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.problem import Problem

STOPS = 41
# Sketches vary at random in their differences, their balance and their common ground, and the screen picks.
JITTER, TILT, DRIFT = 0.15, 0.8, 0.2
TINY = 1e-6


class Grid:
    """STOPS round values per column, evenly spaced from its worst score to its best."""

    def __init__(self, problem: Problem) -> None:
        scale, (low, high) = problem.scale, problem.ranges
        corners = np.array([low, np.clip(scale.usual_low, low, high), np.clip(scale.usual_high, low, high), high])
        corner_scores = scale.scores(corners)
        self._worst, self._extent = corner_scores.min(0), np.ptp(corner_scores, axis=0) + TINY
        whole = (problem.values == problem.values.round()).all(0)
        self._values = np.empty((STOPS, len(low)))
        for column, (scores, values) in enumerate(zip(corner_scores.T, corners.T, strict=True)):
            order = np.argsort(scores)
            exact = np.interp(np.linspace(scores.min(), scores.max(), STOPS), scores[order], values[order])
            self._values[:, column] = _rounded(exact, values[2] - values[1] or values[3] - values[0], whole[column])
        self._scores = scale.scores(self._values).astype(np.float32)
        self._columns = np.arange(len(low))

    def values(self, stops: Ints) -> Floats:
        """For sides × columns of stops."""
        return self._values[stops, self._columns]

    def scores(self, stops: Ints) -> Floats:
        """For sides × columns × pairs of stops."""
        return self._scores.take(stops * len(self._columns) + self._columns[:, None])

    def sketch(self, real: Floats, importance: Floats, rng: np.random.Generator) -> Ints:
        """Caricatures of real pairs, with few but wide differences. Scores and stops are sides × columns × pairs.

        Each keeps the differences whose `importance` (draws × columns) is most in doubt, weighs one side's
        advantages against the other's so that the choice is hard, and stretches them over the range.
        """
        (left, right), importance = (real - self._worst[:, None]) / self._extent[:, None], importance * self._extent
        fewness, evenness, tilt = rng.random((3, left.shape[1]))
        gap = left - right + JITTER * rng.standard_normal(left.shape)
        gap = _keep_largest(gap, np.abs(gap) * (importance.std(0)[:, None] + TINY), fewness)
        gap = np.sign(gap) * np.abs(gap) ** evenness
        gap = _balanced(gap, importance.mean(0), np.exp(TILT * (2 * tilt - 1)))
        half = gap / (2 * np.abs(gap).max(0) + TINY)
        centre = (left + right) / 2 + DRIFT * rng.standard_normal(left.shape)
        centre = np.clip(centre, np.abs(half), 1 - np.abs(half))
        return np.asarray(np.array([centre + half, centre - half]) * (STOPS - 1) + 0.5, int)


def _keep_largest(gap: Floats, size: Floats, fewness: Floats) -> Floats:
    """From two columns to all of them, log-uniformly."""
    columns, pairs = gap.shape
    kept = np.minimum((2 * ((columns + 1) / 2) ** fewness).astype(int), columns)
    return np.asarray(gap * (size >= np.sort(size, 0)[columns - kept, np.arange(pairs)]))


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
