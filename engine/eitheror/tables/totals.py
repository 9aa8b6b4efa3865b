"""Columns that only add up others, and would count them twice."""

import re

import numpy as np

from eitheror.arrays import Floats
from eitheror.tables.headers import words
from eitheror.tables.records import Column

_TOTAL = re.compile(r"\b(totals?|sum|summe|gesamt|overall|weighted|average|mean|score|points)\b")
_MOST_ROWS, _MOST_COLUMNS = 200, 60  # enough to tell, and quick
_BY_CHANCE = 1e-3  # the greatest chance that unrelated columns fit as well


def find_totals(columns: list[Column]) -> set[str]:
    """The columns that are a sum, a mean or a weighted sum of two or more before them."""
    numeric = [column for column in columns if not column.levels and None not in column.values[:_MOST_ROWS]]
    if not 3 <= len(numeric) <= _MOST_COLUMNS:
        return set()
    values = np.array([column.values[:_MOST_ROWS] for column in numeric], float).T
    totals: set[str] = set()
    with np.errstate(all="ignore"):
        for place, column in enumerate(numeric):
            earlier = [other for other in range(place) if numeric[other].name not in totals]
            weights = np.array([numeric[other].weight or 0 for other in earlier])
            named = bool(_TOTAL.search(words(column.name)))
            if (named or not column.direction) and _is_total(values[:, place], values[:, earlier], weights, named):
                totals.add(column.name)
    return totals


def _is_total(total: Floats, parts: Floats, weights: Floats, named: bool) -> bool:
    rows, count = parts.shape
    if count < 2 or not 0 < np.ptp(total) < 1e15 or np.abs(parts).max() > 1e15:
        return False
    decimals = next((places for places in range(7) if (total.round(places) == total).all()), 9)
    rounding = 0.51 * 10.0**-decimals if decimals else 1e-9 * np.abs(total).max()

    def fits(guess: Floats, fitted: int) -> bool:
        """Each row beyond the fitted weights is one more coincidence, if the columns are unrelated."""
        chance = min(1.0, max(2 * rounding, 10.0**-decimals / 2) / np.ptp(total)) ** max(rows - fitted, 0)
        close = np.abs(total - guess).max() <= rounding * (1 + bool(fitted))
        return bool(close and chance < (1 if named else _BY_CHANCE))

    runs = [parts[:, start:] for start in range(count - 1)]
    guesses = [run.sum(axis=1) for run in runs] + [run.mean(axis=1) for run in runs]
    if np.count_nonzero(weights) > 1:
        guesses += [parts @ weights, parts @ weights / weights.sum()]
    if any(fits(guess, 0) for guess in guesses):
        return True
    fitted = np.linalg.lstsq(parts, total)[0]
    shares = fitted * np.ptp(parts, axis=0) / np.ptp(total)
    return bool(shares.min() > -0.02 and (shares > 0.02).sum() > 1 and fits(parts @ fitted, count))
