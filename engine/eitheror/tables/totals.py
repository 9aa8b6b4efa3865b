"""Columns that only add up others, and would count them twice."""

import re

import numpy as np

from eitheror.arrays import Floats
from eitheror.tables.headers import words
from eitheror.tables.records import Column

_TOTAL = re.compile(
    r"\b(totals?|sum|summe|gesamt\w*|overall|weighted|average|mean|score|points|results?|finale?|ergebnis|résultat"
    r"|somme|suma|moyenne|promedio|resultado)\b"
)
_MOST_ROWS, _MOST_COLUMNS = 200, 60  # enough to tell, and quick
_BY_CHANCE = 1e-3  # the greatest chance that unrelated columns fit as well
_NAMED = 50  # how many times likelier a total is under a header such as "Total"


def find_totals(columns: list[Column]) -> set[str]:
    """The columns that are a sum, a mean or a weighted sum of two or more before them, or after one named so."""
    numeric = [
        each for each in columns if not each.levels and 2 * (top := each.values[:_MOST_ROWS]).count(None) < len(top)
    ]
    if not 3 <= len(numeric) <= _MOST_COLUMNS:
        return set()
    values = np.array([column.values[:_MOST_ROWS] for column in numeric], float).T
    values, weights = values[~np.isnan(values).any(axis=1)], np.array([column.weight or 0 for column in numeric])
    totals: list[int] = []
    with np.errstate(all="ignore"):
        for place, column in enumerate(numeric):
            named = bool(_TOTAL.search(words(column.name)))
            before, after = [at for at in range(place) if at not in totals], list(range(len(numeric) - 1, place, -1))
            sides = [before, after] if named else [] if column.direction else [before]
            # Under a row of weights, a column without one is likely to be the result.
            likely = named or (not column.weight and len(before) > 1 and bool(weights[before].all()))
            if any(_is_total(values[:, place], values[:, side], weights[side], likely) for side in sides):
                totals.append(place)
    return {numeric[place].name for place in totals}


def _is_total(total: Floats, parts: Floats, weights: Floats, named: bool) -> bool:
    """`parts` end with the column next to the total."""
    rows, count = parts.shape
    if min(rows, count) < 2 or not 0 < np.ptp(total) < 1e15 or np.abs(parts).max() > 1e15:
        return False
    decimals = next((places for places in range(7) if (total.round(places) == total).all()), 9)
    rounding = 0.51 * 10.0**-decimals if decimals else 1e-9 * np.abs(total).max()
    agreement = min(1.0, max(2 * rounding, 10.0**-decimals / 2) / np.ptp(total))  # the chance of it, in one row

    def fits(guesses: Floats, fitted: int) -> bool:
        """Whether any column does. Each row beyond the fitted weights is one more coincidence."""
        close = np.abs(total[:, None] - guesses).max(axis=0) <= rounding * (1 + bool(fitted))
        return bool(close.any() and agreement ** max(rows - fitted, 0) < _BY_CHANCE * (_NAMED if named else 1))

    sums = parts[:, ::-1].cumsum(axis=1)[:, 1:]  # of the two columns next to the total, of three, and so on
    guesses = [sums, sums / np.arange(2, count + 1)]
    if np.count_nonzero(weights) > 1:
        guesses += [parts @ weights, parts @ weights / weights.sum()]
    if fits(np.column_stack(guesses), 0):
        return True
    fitted = np.linalg.lstsq(parts, total)[0]
    shares = fitted * np.ptp(parts, axis=0) / np.ptp(total)
    return bool(shares.min() > -0.02 and (shares > 0.02).sum() > 1 and fits(parts @ fitted[:, None], count))
