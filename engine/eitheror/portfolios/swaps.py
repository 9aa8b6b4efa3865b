"""Improves a portfolio by adding, dropping or swapping one row at a time.

The solver spends most of its time on the last few percent. Swaps win nearly all of that back in milliseconds.
"""

from collections.abc import Callable, Sequence

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.portfolios.budget import Rows
from eitheror.portfolios.constraints import Constraint

_MOST_TRIED = 40  # rows on each side of a swap
_MOST_STEPS = 50


class Swaps:
    def __init__(self, values: Floats, costs: Sequence[float], constraints: Sequence[Constraint]) -> None:
        # The last row is empty: a swap with it adds or drops a row.
        self._values = np.vstack([values, np.zeros(values.shape[1])])
        self._costs = np.array(costs) + 1e-9 * (max(costs) or 1)
        self._usage = np.zeros((len(self._values), len(constraints)))
        for place, constraint in enumerate(constraints):
            self._usage[list(constraint.terms), place] = list(constraint.terms.values())
        self._least, self._most = np.array([(each.at_least, each.at_most) for each in constraints]).T

    def improve(self, rows: Rows, worth: Callable[[Floats], Floats]) -> Rows:
        """`worth` values each row of a table of totals."""
        chosen = np.zeros(len(self._values), bool)
        chosen[list(rows)] = True
        for _ in range(_MOST_STEPS):
            totals = self._values[chosen].sum(0)
            leaving, joining = self._moves(chosen, totals, worth)
            after = worth(totals - self._values[leaving] + self._values[joining])
            # The last move swaps the empty row with itself.
            if after[best := after.argmax()] <= after[-1] + 1e-6:
                break
            chosen[leaving[best]], chosen[joining[best]], chosen[-1] = False, True, False
        return tuple(np.flatnonzero(chosen).tolist())

    def _moves(self, chosen: np.ndarray, totals: Floats, worth: Callable[[Floats], Floats]) -> tuple[Ints, Ints]:
        """The allowed swaps between the rows inside that give least for their cost and those outside that give most."""
        toggled = worth(totals + np.where(chosen[:, None], -self._values, self._values))
        order = np.argsort((toggled[-1] - toggled[:-1]) / self._costs, kind="stable")
        sides = [np.append(order[side[order]][:_MOST_TRIED], len(order)) for side in (chosen, ~chosen)]
        leaving, joining = (each.ravel() for each in np.meshgrid(*sides))
        usage = self._usage[chosen].sum(0) - self._usage[leaving] + self._usage[joining]
        allowed = ((usage >= self._least) & (usage <= self._most)).all(1)
        allowed[-1] = True
        return leaving[allowed], joining[allowed]
