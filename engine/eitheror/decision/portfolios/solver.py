"""The best portfolio for a taste, by mixed-integer programming. Subsets are never listed."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.portfolios.constraints import choice_program, constraints_of
from eitheror.decision.portfolios.objective import add_taste
from eitheror.decision.portfolios.program import Effort, Program
from eitheror.decision.portfolios.swaps import Swaps, Worth
from eitheror.models.basis import Basis
from eitheror.problem import Problem, Rows

EXACT = Effort(gap=0, nodes=1000)
CLOSE = Effort(gap=0.002, nodes=100)
CLOSE_IN_PART = Effort(gap=0.002, nodes=100, in_part=True)
RELAXED = Effort(gap=0, nodes=0, in_part=True)
MOST_ROWS_FOR_EXACT = 200
MOST_CELLS_FOR_EXACT = 2_000
LARGE_PORTFOLIO = 60
SCORE_MARGIN = 1e-3  # HiGHS fails on a range as narrow as its tolerance, which a column of zeros would have
SHORTEST_SOLVE = 0.5  # seconds


@dataclass(frozen=True)
class Solution:
    """`rows` is None where time ran out before any portfolio was found. None is worth more than `bound`."""

    rows: Rows | None
    bound: float


@dataclass(frozen=True)
class Aim:
    """One objective in two forms. `write` adds it to a program whose first variables choose among the given rows."""

    worth: Worth
    write: Callable[[Program, Ints], None]


class Solver:
    """Solves for one problem until its `seconds` are spent. No single solve takes more than a third of what is left."""

    def __init__(self, problem: Problem, seconds: float) -> None:
        self.problem, self.budget = problem, problem.budget_in_force
        self._constraints = list(constraints_of(self.budget, problem.names))
        self._swaps = Swaps(problem.values, self.budget.costs, self._constraints)
        self._every_row = np.arange(len(problem.names))
        self._deadline = time.monotonic() + seconds

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def greatest_total(self, column: int, sign: int) -> float:
        """The most that a column times the sign adds up to, or a bound on it where no portfolio is found in time."""
        gains = sign * self.problem.values[:, column]
        if gains.max() <= 0 and self.budget.allows(()):
            return 0.0
        size = float(np.abs(gains).max()) or 1.0

        def write(program: Program, among: Ints) -> None:
            program.gains[:] = gains[among] / size

        aim = Aim(lambda totals: sign * totals[:, column] / size, write)
        rows = self._best(aim, aim).rows
        if rows is None:
            return _most_within(gains, np.array(self.budget.costs), self.budget.limit)
        return float(gains[list(rows)].sum())

    def best(self, basis: Basis, weights: Floats) -> Solution:
        """The portfolio with the greatest `weights · basis(scores)`."""
        return self._best(self._aim(basis, weights, rough=False), self._aim(basis, weights))

    def rough(self, basis: Basis, weights: Floats, start: Rows | None) -> Rows | None:
        """A portfolio that is nearly the best. It is no worse than `start`, which tells the rows worth trying."""
        aim = self._aim(basis, weights)
        if start is None:
            return self._in_part(aim, RELAXED).rows
        return self._polish(aim, start, self._solve(aim, self._swaps.likely_rows(start, aim.worth), RELAXED).rows)

    def nearby(self, basis: Basis, weights: Floats, start: Rows) -> Rows:
        """The best that swaps reach from `start`."""
        return self._polish(self._aim(basis, weights), start)

    def _best(self, aim: Aim, rough: Aim) -> Solution:
        """On a large table, rows taken in part give the bound, and show which few are worth a search in whole."""
        if len(self._every_row) <= MOST_ROWS_FOR_EXACT and self.problem.values.size <= MOST_CELLS_FOR_EXACT:
            return self._solve(aim, self._every_row, EXACT)
        found = self._in_part(aim, CLOSE_IN_PART)
        if found.rows is None or len(found.rows) >= LARGE_PORTFOLIO:
            return found
        if self._worth(aim, found.rows) >= found.bound - CLOSE.gap * abs(found.bound):
            return found
        rival = self._solve(rough, self._swaps.likely_rows(found.rows, aim.worth), CLOSE).rows
        return Solution(self._polish(aim, found.rows, rival), found.bound)

    def _in_part(self, aim: Aim, effort: Effort) -> Solution:
        """Leaving out the rows that were taken in part can break a least count. Only whole rows serve then."""
        found = self._solve(aim, self._every_row, effort)
        if found.rows is None:
            found = self._solve(aim, self._every_row, CLOSE)
        return found if found.rows is None else Solution(self._polish(aim, found.rows), found.bound)

    def _polish(self, aim: Aim, start: Rows, rival: Rows | None = None) -> Rows:
        """What swaps make of the rival, or of `start` where there is none, unless `start` is better."""
        improved = self._swaps.improve(start if rival is None else rival, aim.worth)
        if improved == start or not self.budget.allows(improved):
            return start
        return max(start, improved, key=partial(self._worth, aim))

    def _worth(self, aim: Aim, rows: Rows) -> float:
        return float(aim.worth(self.problem.values[list(rows)].sum(0, keepdims=True))[0])

    def _aim(self, basis: Basis, weights: Floats, rough: bool = True) -> Aim:
        empty, slopes = self._scores

        def write(program: Program, among: Ints) -> None:
            scores = [program.variable(low, high) for low, high in self._score_bounds]
            for score, start, step in zip(scores, empty, (self.problem.values[among] * slopes).T, strict=True):
                program.require(dict(enumerate(step.tolist())) | {score: -1}, at_least=-start, at_most=-start)
            add_taste(program, scores, basis, weights, rough)

        return Aim(lambda totals: basis((empty + totals * slopes).astype(np.float32)) @ weights, write)

    @cached_property
    def _scores(self) -> tuple[Floats, Floats]:
        """The empty portfolio's scores, and what a unit of each column adds: a portfolio's scale is straight."""
        scale = self.problem.scale
        units = np.maximum(np.abs(scale.low), np.abs(scale.high))
        units[units == 0] = 1
        empty = scale.min_max(0 * units)
        return empty, (scale.min_max(units) - empty) / units

    @cached_property
    def _score_bounds(self) -> list[tuple[float, float]]:
        """An edit may carry scores past 0 and 1, so these come from the budget alone, with rows taken in part."""
        empty, slopes = self._scores
        reach = partial(_most_within, costs=np.array(self.budget.costs), limit=self.budget.limit)
        return [
            (start - reach(-step) - SCORE_MARGIN, start + reach(step) + SCORE_MARGIN)
            for start, step in zip(empty, (self.problem.values * slopes).T, strict=True)
        ]

    def _solve(self, aim: Aim, among: Ints, effort: Effort) -> Solution:
        """The few rows that are taken in part, where the effort allows it, are left out."""
        program = choice_program(self._constraints, among.tolist())
        aim.write(program, among)
        found = program.solve(effort, self._allowance())
        rows = _chosen(found.point, among)
        if not effort.in_part and rows is not None and not self.budget.allows(rows):
            # Within its tolerances the solver may overspend by a millionth.
            spending = self._constraints[0]
            costs = {place: spending.terms[row] for place, row in enumerate(among)}
            program.require(costs, at_most=spending.at_most * (1 - 1e-5))
            rows = _chosen(program.solve(effort, self._allowance()).point, among)
        return Solution(rows if rows is not None and self.budget.allows(rows) else None, found.bound)

    def _allowance(self) -> float:
        return max((self._deadline - time.monotonic()) / 3, SHORTEST_SOLVE)


def _chosen(point: Floats | None, among: Ints) -> Rows | None:
    return None if point is None else tuple(among[point[: len(among)] > 0.999].tolist())


def _most_within(gains: Floats, costs: Floats, limit: float) -> float:
    """Dantzig's bound for a knapsack."""
    paid = (gains > 0) & (costs > 0)
    order = np.argsort(-gains[paid] / costs[paid])
    spent, gained = (np.append(0, np.cumsum(each[paid][order])) for each in (costs, gains))
    return float(gains[(gains > 0) & (costs == 0)].sum() + np.interp(limit, spent, gained))
