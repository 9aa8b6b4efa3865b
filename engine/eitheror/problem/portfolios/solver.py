"""The best portfolio for an objective, by mixed-integer programming. Subsets are never listed."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.problem.budget import Budget, Rows
from eitheror.problem.portfolios.constraints import choice_program, constraints_of
from eitheror.problem.portfolios.program import Effort, Program
from eitheror.problem.portfolios.swaps import Swaps, Worth

SECONDS = 15.0  # for all the solves behind one result, which somebody waits for
SHORTEST_SOLVE = 0.5  # seconds: in less, a large table may yield no portfolio at all

# Limits on nodes, unlike those on time, stop the solver alike on every run.
EXACT = Effort(gap=0, nodes=1000)
CLOSE = Effort(gap=0.002, nodes=100)  # a fifth of the default tolerance
CLOSE_IN_PART = Effort(gap=0.002, nodes=100, in_part=True)
RELAXED = Effort(gap=0, nodes=0, in_part=True)
MOST_ROWS_FOR_EXACT, MOST_CELLS_FOR_EXACT = 200, 2_000  # beyond these, a search of all whole rows takes seconds
LARGE_PORTFOLIO = 60  # rows, beside which the few that are taken in part hardly count

MOST_CUTS = 8  # against overspending, each of which costs a solve
OVERSPENDING = 1e-5  # of the budget: ten times what the solver's tolerances let through
WHOLE = 0.999  # a choice within those tolerances of 1


@dataclass(frozen=True)
class Solution:
    """`rows` is None where time ran out before any portfolio was found. None is worth more than `bound`."""

    rows: Rows | None
    bound: float


@dataclass(frozen=True)
class Objective:
    """One function in two forms. `write` adds it to a program whose first variables choose among the given rows."""

    worth: Worth
    write: Callable[[Program, Ints], None]


class Solver:
    """Solves for one table until its `seconds` are spent. No single solve takes more than a third of what is left."""

    def __init__(self, values: Floats, budget: Budget, names: Sequence[str], seconds: float = SECONDS) -> None:
        self._values, self._budget, self._costs = values, budget, np.array(budget.costs)
        self._constraints = list(constraints_of(budget, names))
        self._swaps = Swaps(values, budget.costs, self._constraints)
        self._every_row = np.arange(len(names))
        self._deadline = time.monotonic() + seconds

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def reach(self) -> Floats:
        """2 × columns: the least and the greatest total of any portfolio."""
        columns = np.eye(self._values.shape[1])
        return np.array([[sign * self._greatest_total(sign * column) for column in columns] for sign in (-1, 1)])

    def most_within(self, gains: Floats) -> float:
        """Dantzig's (1957) bound on the sum of these gains, one a row, from the budget's limit alone."""
        costs, paid = self._costs, (gains > 0) & (self._costs > 0)
        order = np.argsort(-gains[paid] / costs[paid])
        spent, gained = (np.append(0, np.cumsum(each[paid][order])) for each in (costs, gains))
        return float(gains[(gains > 0) & (costs == 0)].sum() + np.interp(self._budget.limit, spent, gained))

    def best(self, objective: Objective, rough: Objective) -> Solution:
        """On a large table, rows taken in part give the bound, and show which few are worth a search in whole.

        That search uses the `rough` form of the objective, which is quicker to solve and need not bound it.
        """
        if len(self._every_row) <= MOST_ROWS_FOR_EXACT and self._values.size <= MOST_CELLS_FOR_EXACT:
            return self._solve(objective, self._every_row, EXACT)
        found = self._in_part(objective, CLOSE_IN_PART)
        if found.rows is None or len(found.rows) >= LARGE_PORTFOLIO:
            return found
        if self._worth(objective, found.rows) >= found.bound - CLOSE.gap * abs(found.bound):
            return found
        rival = self._solve(rough, self._swaps.likely_rows(found.rows, objective.worth), CLOSE).rows
        return Solution(self.polish(objective, found.rows, rival), found.bound)

    def relaxed(self, objective: Objective) -> Solution:
        """From one linear program, with rows and switches taken in part. It is rounded down and improved by swaps."""
        return self._in_part(objective, RELAXED)

    def rough(self, objective: Objective, start: Rows) -> Rows:
        """A portfolio that is nearly the best. It is no worse than `start`, which tells the rows worth trying."""
        rival = self._solve(objective, self._swaps.likely_rows(start, objective.worth), RELAXED).rows
        return self.polish(objective, start, rival)

    def polish(self, objective: Objective, start: Rows, rival: Rows | None = None) -> Rows:
        """What swaps make of the rival, or of `start` where there is none, unless `start` is better."""
        improved = self._swaps.improve(start if rival is None else rival, objective.worth)
        if improved == start or not self._budget.allows(improved):
            return start
        return max(start, improved, key=partial(self._worth, objective))

    def _greatest_total(self, direction: Floats) -> float:
        """The most that `totals @ direction` reaches, or a bound on it where no portfolio is found in time."""
        gains = self._values @ direction
        if gains.max() <= 0 and self._budget.allows(()):
            return 0.0
        size = (
            float(np.median(np.abs(gains[gains != 0]))) if gains.any() else 1.0
        )  # the solver's tolerances are absolute

        def write(program: Program, among: Ints) -> None:
            program.gains[:] = gains[among] / size

        objective = Objective(lambda totals: totals @ direction / size, write)
        rows = self.best(objective, objective).rows
        return self.most_within(gains) if rows is None else float(gains[list(rows)].sum())

    def _in_part(self, objective: Objective, effort: Effort) -> Solution:
        """Leaving out the rows that were taken in part can break a least count. Only whole rows serve then."""
        found = self._solve(objective, self._every_row, effort)
        if found.rows is None:
            found = self._solve(objective, self._every_row, CLOSE)
        return found if found.rows is None else Solution(self.polish(objective, found.rows), found.bound)

    def _worth(self, objective: Objective, rows: Rows) -> float:
        return float(objective.worth(self._values[list(rows)].sum(0, keepdims=True))[0])

    def _solve(self, objective: Objective, among: Ints, effort: Effort) -> Solution:
        """The few rows that are taken in part, where the effort allows it, are left out.

        Within its tolerances the solver may overspend by a millionth. An extended cover cut (Balas 1975) then rules out
        that portfolio and no allowed one, so the bound holds. Only as a last resort is the limit itself lowered.
        """
        program = choice_program(self._constraints, among.tolist())
        objective.write(program, among)
        for _ in range(MOST_CUTS):
            found = program.solve(effort, self._allowance())
            rows = _chosen(found.point, among)
            if rows is None or self._budget.allows(rows):
                return Solution(rows, found.bound)
            if effort.in_part or self._budget.affords(rows):
                return Solution(None, found.bound)
            paid = [row for row in rows if self._costs[row]]
            cover = np.isin(among, paid) | (self._costs[among] >= self._costs[paid].max())
            program.require(dict.fromkeys(np.flatnonzero(cover).tolist(), 1), at_most=len(paid) - 1)
        spending = self._constraints[0]
        costs = {place: spending.terms[row] for place, row in enumerate(among)}
        program.require(costs, at_most=spending.at_most * (1 - OVERSPENDING))
        rows = _chosen(program.solve(effort, self._allowance()).point, among)
        return Solution(rows if rows is not None and self._budget.allows(rows) else None, found.bound)

    def _allowance(self) -> float:
        return max((self._deadline - time.monotonic()) / 3, SHORTEST_SOLVE)


def _chosen(point: Floats | None, among: Ints) -> Rows | None:
    return None if point is None else tuple(among[point[: len(among)] > WHOLE].tolist())
