"""Scoring cases by a table of points."""

from collections.abc import Sequence

import numpy as np
from pydantic import TypeAdapter
from pydantic_core import to_json

from eitheror.arrays import Floats
from eitheror.decision.points import Points
from eitheror.errors import InputError
from eitheror.problem import Criterion

POINTS = TypeAdapter(Points)
MOST_COMPARED = 50  # every pair of cases is compared up to here
DECIMALS = 4  # scores that differ by less are rounding errors of one another


def read_points(stored: str, columns: int) -> Points:
    points = POINTS.validate_json(stored)
    shapes = {tuple(map(len, part)) for part in (points.values, points.table, points.low, points.high, points.draws)}
    draws = {len(each) for column in points.draws for each in column}
    if len(shapes) > 1 or len(points.values) != columns or not all(points.values) or len(draws) != 1 or 0 in draws:
        raise InputError("The frozen points do not fit the criteria.")
    return points


def check_cases(criteria: Sequence[Criterion], names: Sequence[str], cases: Sequence[Sequence[float]]) -> Floats:
    for name, values in zip(names, cases, strict=True):
        if len(values) != len(criteria):
            raise InputError(f"{name!r} has {len(values)} values for {len(criteria)} criteria.")
    table = np.array(cases, float)
    for criterion, cells in zip(criteria, table.T, strict=True):
        criterion.check_cells(cells, names, False)
    return table


def scores_json(points: Points, names: Sequence[str], values: Floats, frozen: bool) -> bytes:
    """A `Scores`, built from columns, since there can be 50,000 cases."""
    scores = np.round(points.score(values), DECIMALS)
    order = np.argsort(-scores, kind="stable")
    scores, draws = scores[order], points.score_draws(values[order])
    low, high = np.quantile(draws, [0.05, 0.95], axis=0).astype(float).round(DECIMALS)
    columns = {
        "index": order.tolist(),
        "name": [names[index] for index in order],
        "values": values[order].tolist(),
        "score": scores.tolist(),
        "low": np.minimum(low, scores).tolist(),
        "high": np.maximum(high, scores).tolist(),
        "rank": (1 + np.searchsorted(-scores, -scores)).tolist(),
        "chance_above_next": [*_chance_above(draws[:, :-1], draws[:, 1:]).tolist(), None],
    }
    cases = [dict(zip(columns, case, strict=True)) for case in zip(*columns.values(), strict=True)]
    outranks = _chance_above(draws[:, :, None], draws[:, None]).tolist() if len(names) <= MOST_COMPARED else None
    return to_json({"frozen": frozen, "cases": cases, "outranks": outranks})


def _chance_above(first: Floats, second: Floats) -> Floats:
    """Over the draws, which run along the first axis. A tie counts half."""
    return np.asarray((np.sign((first - second).round(DECIMALS - 1)).mean(0, dtype=float) + 1) / 2).round(DECIMALS)
