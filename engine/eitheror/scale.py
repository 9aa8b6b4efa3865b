"""Maps a table's own units to scores, where 0 is a column's worst value and 1 its best."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats

FENCE = 1.5  # Tukey's: a value this many interquartile ranges outside the quartiles is an outlier
TAIL_ROOM = 0.25  # the outliers on one side take at most this much room, where the other values take 1
ROWS_TO_TELL_OUTLIERS = 5
FARTHEST = 1e6  # keeps single precision finite, however far an edit strays from the scale


@dataclass(frozen=True)
class Scale:
    """One entry per column. Values outside `low` to `high` score below 0 or above 1, so edits rescale nothing."""

    low: tuple[float, ...]
    high: tuple[float, ...]
    usual_low: tuple[float, ...]
    usual_high: tuple[float, ...]
    maximise: tuple[bool, ...]

    @classmethod
    def spanning(cls, low: Floats, high: Floats, maximise: tuple[bool, ...]) -> "Scale":
        """A straight scale between two bounds per column."""
        bounds = tuple(low.tolist()), tuple(high.tolist())
        return cls(*bounds, *bounds, maximise)

    @classmethod
    def fit(cls, values: Floats, maximise: tuple[bool, ...], shared: bool, has_levels: list[bool]) -> "Scale":
        """A shared scale stays straight, because its extreme outcomes are what risk and fairness are about."""
        low, high = values.min(0), values.max(0)
        if shared:
            return cls.spanning(np.full_like(low, low.min()), np.full_like(high, high.max()), maximise)
        first, third = np.sort(values, 0)[[len(values) // 4, -1 - len(values) // 4]]
        fenced = (third > first) & ~np.array(has_levels) & (len(values) >= ROWS_TO_TELL_OUTLIERS)
        reach = np.where(fenced, FENCE * (third - first), np.inf)
        bounds = low, high, np.maximum(low, first - reach), np.minimum(high, third + reach)
        a, b, c, d = (tuple(bound.tolist()) for bound in bounds)
        return cls(a, b, c, d, maximise)

    def min_max(self, values: Floats) -> Floats:
        """Scores in proportion to the values."""
        low, high = np.array(self.low), np.array(self.high)
        return self._directed((values - low) / _width(low, high))

    def scores(self, values: Floats) -> Floats:
        """As `min_max`, but with far outliers drawn in, so that they do not flatten the other differences."""
        usual_low, usual_high, start, slope, slope_below, slope_above = self._pieces
        usual = np.minimum(np.maximum(values, usual_low), usual_high)
        beyond = np.where(values < usual, slope_below, slope_above) * (values - usual)
        return np.asarray(start + slope * (usual - usual_low) + np.minimum(np.maximum(beyond, -FARTHEST), FARTHEST))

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


def _width(low: Floats, high: Floats) -> Floats:
    """A constant column has no range, so later values are measured against its size."""
    return np.where(high > low, high - low, np.maximum(np.abs(low), 1))
