"""Maps a table's own units to scores, where 0 is a column's worst value and 1 its best.

A scale follows from the rows that are in the running, so a corrected table has the scale that it would have had if it
had been typed right. Where people differ, a score is only a position: 0 for the least value and 1 for the greatest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.problem.criteria import Criterion

FENCE = 1.5  # Tukey's: a value this many interquartile ranges outside the quartiles is an outlier
TAIL_ROOM = 0.25  # the outliers on one side take at most this much room, where the other values take 1
ROWS_FOR_QUARTILES = 5
FAR_GAP = 3.0  # without quartiles, an outlier lies this many times the other values' range beyond them
HOPELESS_GAP = 6.0  # and this many if it is to be left off the scale, which random tables seldom have
SIZEABLE = 0.9  # of the other values' size: an outlier is about twice as large, or a tenth
MOST_FAR_ROWS = 200  # that are checked for dominance, each against the whole table
NARROWEST = 1e-150  # a range below this would overflow when it is divided by


@dataclass(frozen=True)
class Scale:
    """One entry per column, in the table's units. `ideals` is empty where no column has one."""

    low: tuple[float, ...]
    high: tuple[float, ...]
    usual_low: tuple[float, ...]
    usual_high: tuple[float, ...]
    maximise: tuple[bool, ...]
    ideals: tuple[float | None, ...] = ()

    @classmethod
    def spanning(cls, low: Floats, high: Floats, maximise: tuple[bool, ...]) -> "Scale":
        """A straight scale between two bounds per column."""
        bounds = tuple(low.tolist()), tuple(high.tolist())
        return cls(*bounds, *bounds, maximise)

    @classmethod
    def fit(cls, criteria: Sequence[Criterion], values: Floats, margins: Floats | None, shared: bool) -> "Scale":
        """A shared scale stays straight, because its extreme outcomes are what risk and fairness are about."""
        maximise = tuple(criterion.direction != "min" for criterion in criteria)
        kept = ~_hopeless_outliers(criteria, values, shared)
        values, slack = values[kept], 0 if margins is None else margins[kept]
        low, high = np.fmin.reduce(values - slack, initial=np.inf), np.fmax.reduce(values + slack, initial=-np.inf)
        for column, criterion in enumerate(criteria):
            unknown = not len(values) or np.isnan(values[:, column]).any()
            if criterion.levels and (unknown or criterion.rated or criterion.is_category):
                low[column], high[column] = 0, len(criterion.levels) - 1
            elif criterion.bounds:
                least, most = criterion.bounds
                low[column], high[column] = min(low[column], least), max(high[column], most)
            elif low[column] > high[column]:
                low[column] = high[column] = 0
        if shared:
            return cls.spanning(np.full_like(low, low.min()), np.full_like(high, high.max()), maximise)
        usual = np.array([low, high])
        for column, criterion in enumerate(criteria):
            if not (criterion.levels or criterion.bounds) and criterion.ideal is None:
                usual[:, column] = np.clip(_fences(values[:, column]), low[column], high[column])
        a, b, c, d = (tuple(bound.tolist()) for bound in (low, high, *usual))
        ideals = tuple(criterion.ideal for criterion in criteria)
        return cls(a, b, c, d, maximise, ideals if any(ideal is not None for ideal in ideals) else ())

    def min_max(self, values: Floats) -> Floats:
        """Scores in proportion to the values."""
        low, high = np.array(self.low), np.array(self.high)
        return self._with_ideals(self._directed((values - low) / _width(low, high)), values)

    def scores(self, values: Floats) -> Floats:
        """As `min_max`, but with outliers drawn in, so that they do not flatten the other differences.

        A value off the scale, as in an answer given before a correction, scores up to 1 below 0 or above 1.
        """
        usual_low, usual_high, start, slope, slope_below, slope_above = self._pieces
        usual = np.minimum(np.maximum(values, usual_low), usual_high)
        beyond = np.where(values < usual, slope_below, slope_above) * (values - usual)
        scores = self._with_ideals(start + slope * (usual - usual_low) + beyond, values)
        within = np.minimum(np.maximum(scores, 0), 1)
        return np.asarray(within + (scores - within) / (1 + np.abs(scores - within)))

    @property
    def draws_in_outliers(self) -> bool:
        *_, slope, slope_below, slope_above = self._pieces
        return bool((slope_below != slope).any() or (slope_above != slope).any())

    def straightened(self, scores: Floats) -> Floats:
        """Scores × columns: what `min_max` gives for the values that have these scores."""
        usual = np.array([self.usual_low, self.usual_high])
        bends = zip(np.sort(self.scores(usual), 0).T, np.sort(self.min_max(usual), 0).T, strict=True)
        return np.transpose([np.interp(scores, [0, *bent, 1], [0, *straight, 1]) for bent, straight in bends])

    @cached_property
    def _pieces(self) -> tuple[Floats, ...]:
        low, high, usual_low, usual_high = np.array([self.low, self.high, self.usual_low, self.usual_high])
        width = _width(usual_low, usual_high)
        tails = np.array([usual_low - low, high - usual_high]) / width
        squeeze = TAIL_ROOM / np.maximum(tails, TAIL_ROOM)
        room = 1 + (tails * squeeze).sum(0)
        slope = np.where(self.maximise, 1, -1) / (width * room)
        return usual_low, usual_high, self._directed(tails[0] * squeeze[0] / room), slope, *(slope * squeeze)

    def _directed(self, rising: Floats) -> Floats:
        return np.where(self.maximise, rising, 1 - rising)

    def _with_ideals(self, scores: Floats, values: Floats) -> Floats:
        """The score falls with the distance from an ideal: from 1 for the nearest value to 0 for the farthest."""
        if not self.ideals:
            return scores
        ideals, low, high = np.array([self.ideals, self.low, self.high], float)
        nearest, farthest = np.abs(ideals.clip(low, high) - ideals), np.maximum(ideals - low, high - ideals)
        return np.where(np.isnan(ideals), scores, (farthest - np.abs(values - ideals)) / _width(nearest, farthest))


def _width(low: Floats, high: Floats) -> Floats:
    """A constant column has no range, so other values are measured against its size."""
    return np.where(high - low > NARROWEST, high - low, np.maximum(np.abs(low), 1))


def _fences(cells: Floats) -> tuple[float, float]:
    """The values beyond which a cell is an outlier."""
    cells = np.sort(cells[~np.isnan(cells)])
    if len(cells) >= ROWS_FOR_QUARTILES:
        first, third = cells[[len(cells) // 4, -1 - len(cells) // 4]]
        reach = FENCE * (third - first) if third > first else np.inf
        return first - reach, third + reach
    if len(cells) < ROWS_FOR_QUARTILES - 1:
        return -np.inf, np.inf
    return -_before_gap(-cells[::-1], FAR_GAP, len(cells) - 1), _before_gap(cells, FAR_GAP, len(cells) - 1)


def _before_gap(cells: Floats, times: float, fewest: int) -> float:
    """Of sorted cells: the last one before a gap that is so many times the range of the `fewest` or more below it.

    The gap must also be about as large as those cells themselves, or two that happen to be close would make one.
    """
    spans, size = cells[fewest - 1 : -1] - cells[0], SIZEABLE * np.abs(cells[:fewest]).mean()
    gaps = np.flatnonzero((np.diff(cells)[fewest - 1 :] > np.maximum(times * spans, size)) & (spans > 0))
    return float(cells[fewest - 1 + gaps[0]]) if len(gaps) else np.inf


def far_cells(criteria: Sequence[Criterion], values: Floats, shared: bool = False) -> Bools:
    """Rows × columns: the cells that are absurdly far worse than the rest."""
    costs, far = _costs(criteria, values), np.zeros(values.shape, bool)
    for column, criterion in enumerate(criteria):
        known = np.sort(costs if shared else costs[:, column], None)
        known = known[~np.isnan(known)]
        if not criterion.levels and criterion.direction != "any" and len(values) > 2 and len(known) > 2:
            fewest = len(known) - max(len(known) // 3, len(criteria) if shared else 1)
            far[:, column] = costs[:, column] > _before_gap(known, HOPELESS_GAP, fewest)
    return far


def _hopeless_outliers(criteria: Sequence[Criterion], values: Floats, shared: bool) -> Bools:
    """The rows that are far worse than the rest in some column, and dominated: they must not stretch the scale."""
    costs, far = _costs(criteria, values), far_cells(criteria, values, shared).any(1)
    hopeless, others = np.zeros(len(values), bool), costs[~far]
    for row in np.flatnonzero(far)[:MOST_FAR_ROWS]:
        hopeless[row] = ((others <= costs[row]) | np.isnan(costs[row])).all(1).any()
    return hopeless


def _costs(criteria: Sequence[Criterion], values: Floats) -> Floats:
    """Less is better. A column on which people differ cannot save a row that is absurd in another."""
    ideals = np.array([criterion.ideal for criterion in criteria], float)
    signs = [{"min": 1, "max": -1, "any": 0}[criterion.direction] for criterion in criteria]
    return np.where(np.isnan(ideals), values * signs, np.abs(values - ideals))
