"""An additive table of points: what each level of each criterion is worth, where the best levels add up to 100.

Where there are no alternatives to choose among, the table is the decision. Its loss is the expected absolute error of a
level's points, on the 0 to 1 scale, so the default tolerance asks for each to be right to about one point.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.decision.decision import stated
from eitheror.decision.policy import Judgement, Status
from eitheror.decision.results import Result
from eitheror.decision.standings import interval
from eitheror.errors import InputError
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer

STOPS = 5  # along a range, between which points are interpolated
DRAWS = 200  # that a table keeps, for the ranges and chances of the cases that it scores


@dataclass(frozen=True)
class Points:
    """Plain lists, so that a table can be stored and made again with `Points(**stored)`.

    `table[column][i]` is the worth of `values[column][i]`: a level's index, or an amount along the column's range.
    `low` and `high` bound its 90% interval, and `draws[column][i]` are equally likely figures for it.
    `additive` is False where the answers show that one criterion's worth depends on another's level.
    """

    values: list[list[float]]
    table: list[list[float]]
    low: list[list[float]]
    high: list[list[float]]
    additive: bool
    draws: list[list[list[float]]]

    def score(self, values: ArrayLike) -> float | Floats:
        """The points of one case, or of each row of cases. An amount outside its range counts as the nearer end."""
        scores = self._shares(values) @ np.concatenate(self.table)
        return float(scores[0]) if np.ndim(values) == 1 else scores

    def score_draws(self, values: ArrayLike) -> Floats:
        """Draws × cases. Two cases share each draw, so the draws give the chance that one outranks the other."""
        return np.asarray((self._shares(values).astype(np.float32) @ np.concatenate(self.draws, dtype=np.float32)).T)

    def _shares(self, values: ArrayLike) -> Floats:
        """Cases × all columns' entries: how much of each entry a case takes."""
        try:
            cases = np.atleast_2d(np.array(values, float))
        except (TypeError, ValueError) as error:
            raise InputError("A case's values must be numbers, one for each criterion.") from error
        if cases.shape[1:] != (len(self.values),) or not np.isfinite(cases).all():
            raise InputError(f"A case needs {len(self.values)} finite values, one for each criterion.")
        columns = zip(cases.T, self.values, strict=True)
        return np.transpose([np.interp(cells, stops, unit) for cells, stops in columns for unit in np.eye(len(stops))])


class PointsDecision:
    """The table for draws × terms of tastes. Where criteria interact, it holds with the others in mid-range."""

    def __init__(self, model: UtilityModel, tastes: Floats) -> None:
        if not model.criteria or model.kind != "criteria":
            raise InputError("Points are given to the levels of criteria, and this problem has none.")
        self._values = [_stops(model, column) for column in range(len(model.criteria))]
        self._ends = np.cumsum([len(stops) for stops in self._values])[:-1]
        table = np.full((sum(map(len, self._values)), len(self._values)), np.nan)
        for column, part in enumerate(np.split(table, self._ends)):
            part[:, column] = self._values[column]
        curves = np.split(model.features(table) @ tastes.T, self._ends)
        curves = [curve - curve[curve.mean(1).argmin()] for curve in curves]
        total = sum(float(curve.mean(1).max()) for curve in curves)
        self.worths: Floats = np.concatenate(curves) / max(total, 1e-9)

    @cached_property
    def loss(self) -> float:
        errors = np.abs(self.worths - self.worths.mean(1, keepdims=True)).mean(1)
        return float(errors.sum() / max(len(errors) - len(self._values), 1))

    def duel(self, logs: Sequence[Sequence[Answer]]) -> None:
        """There are no leaders to compare."""

    def points(self, additive: bool) -> Points:
        figures = 100 * self.worths.astype(float)
        table, low, high, draws = (
            [part.tolist() for part in np.split(each, self._ends)]
            for each in (*interval(figures.T), figures[:, :DRAWS].round(2))
        )
        return Points([stops.tolist() for stops in self._values], table, low, high, additive, draws)

    def result(self, judgement: Judgement, status: Status, answers: Iterable[Answer]) -> Result:
        """It has no rows, and says only how sure the table is."""
        fields = stated(judgement, status, answers)
        fields |= dict.fromkeys(("probability_best", "probability_selected", "values", "low", "high"), np.zeros(0))
        return Result(best=0, ranking=[], selection=(), mmer=0.0, **fields)


def _stops(model: UtilityModel, column: int) -> Floats:
    criterion, low, high = model.criteria[column], model.scale.low[column], model.scale.high[column]
    if criterion.levels:
        return np.arange(len(criterion.levels), dtype=float)
    ideal = [] if criterion.ideal is None else [min(max(criterion.ideal, low), high)]
    return np.unique([*np.linspace(low, high, STOPS), *ideal])
