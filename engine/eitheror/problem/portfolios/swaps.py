"""Improves a portfolio by adding, dropping or swapping one row at a time.

The solver spends most of its time on the last few percent. Swaps win nearly all of that back in milliseconds.
"""

from collections.abc import Callable, Sequence

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.problem.budget import Rows
from eitheror.problem.portfolios.constraints import Constraint

Worth = Callable[[Floats], Floats]  # values each row of a table of totals

# These bound one improvement to a few milliseconds, on a table of any size.
_MOST_TRIED = 40  # rows on each side of a swap
_MOST_VALUED = 4_000  # swaps × columns
_LIKELY = 30  # rows outside a portfolio, besides as many as it has
_MOST_STEPS = 50  # moves
_MOST_WORK = 10_000  # steps × rows


class Swaps:
    def __init__(self, values: Floats, costs: Sequence[float], constraints: Sequence[Constraint]) -> None:
        # The last row is empty: a swap with it adds or drops a row.
        self._values = np.vstack([values, np.zeros(values.shape[1])])
        self._costs = np.array(costs) + 1e-9 * (max(costs) or 1)
        self._usage = np.zeros((len(self._values), len(constraints)))
        for place, constraint in enumerate(constraints):
            self._usage[list(constraint.terms), place] = list(constraint.terms.values())
        self._least, self._most = np.array([(each.at_least, each.at_most) for each in constraints]).T
        self._barred = (self._usage[:-1] > self._most).any(1)

    def likely_rows(self, rows: Rows, worth: Worth) -> Ints:
        """In order: these rows, and the others that would add most to them, for their cost or at any."""
        gains = worth(self._values[list(rows)].sum(0) + self._values)
        gains = gains[:-1] - gains[-1]
        gains[list(rows)] = gains[self._barred] = -np.inf
        best = [np.argsort(-merit, kind="stable")[: len(rows) + _LIKELY] for merit in (gains / self._costs, gains)]
        return np.unique(np.concatenate([np.array(rows, int), *best]))

    def improve(self, rows: Rows, worth: Worth) -> Rows:
        among = np.append(self.likely_rows(rows, worth), len(self._costs))
        values, chosen = self._values[among], np.zeros(len(among), bool)
        chosen[among.searchsorted(rows)] = True
        for _ in range(min(_MOST_STEPS, 1 + _MOST_WORK // len(among))):
            totals = values[chosen].sum(0)
            toggled = worth(totals + np.where(chosen[:, None], -values, values))
            leaving, joining = self._moves(among, chosen, toggled - toggled[-1])
            after = worth(totals - values[leaving] + values[joining])
            if after.max(initial=-np.inf) <= toggled[-1] + 1e-6:
                break
            best = after.argmax()
            chosen[leaving[best]], chosen[joining[best]], chosen[-1] = False, True, False
        return tuple(among[chosen].tolist())

    def _moves(self, among: Ints, chosen: np.ndarray, gains: Floats) -> tuple[Ints, Ints]:
        """The allowed swaps that promise most, as places in `among`. `gains` is what each row's move gains alone."""
        order, usage = np.argsort(-gains[:-1] / self._costs[among[:-1]], kind="stable"), self._usage[among]
        inside, outside = (np.append(order[side[order]][:_MOST_TRIED], len(order)) for side in (chosen, ~chosen))
        used = usage[chosen].sum(0) - usage[inside, None] + usage[outside]
        places = np.nonzero(((used >= self._least) & (used <= self._most)).all(2))
        leaving, joining = inside[places[0]], outside[places[1]]
        best = np.argsort(-gains[leaving] - gains[joining], kind="stable")[: _MOST_VALUED // self._values.shape[1]]
        return leaving[best], joining[best]
