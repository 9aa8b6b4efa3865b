"""The best portfolio for a taste, by mixed-integer programming. Subsets are never listed."""

import time
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.basis import Basis
from eitheror.portfolios.budget import Rows
from eitheror.portfolios.constraints import choice_program, constraints_of
from eitheror.portfolios.objective import add_taste
from eitheror.portfolios.program import Effort, Program
from eitheror.problem import Problem

EXACT = Effort(gap=0, nodes=1000)
CLOSE = Effort(gap=0.002, nodes=100)
ROUGH = Effort(gap=0.03, nodes=20)
RELAXED = Effort(gap=0, nodes=0)
MOST_ROWS_FOR_EXACT = 200
LARGE_PORTFOLIO = 60
SHORTEST_SOLVE = 0.5  # seconds


@dataclass(frozen=True)
class Solution:
    """`rows` is None where time ran out before any portfolio was found. None is worth more than `bound`."""

    rows: Rows | None
    bound: float


class Solver:
    """Solves for one problem until its `seconds` are spent. No single solve takes more than a third of what is left."""

    def __init__(self, problem: Problem, seconds: float) -> None:
        self.problem, self.budget = problem, problem.budget_in_force
        self.constraints = list(constraints_of(self.budget, problem.names))
        self._effort, self._rough = (EXACT, ROUGH) if len(problem.names) <= MOST_ROWS_FOR_EXACT else (CLOSE, RELAXED)
        self._deadline = time.monotonic() + seconds

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def greatest_total(self, gains: Floats) -> float:
        """The most that a portfolio's gains add up to, or a bound on it where none is found in time."""
        size = float(np.abs(gains).max()) or 1.0
        program = choice_program(self.constraints, len(gains))
        program.gains[:] = gains / size
        rows = self._solve(program, self._effort).rows
        if rows is None:
            return _most_within(gains, np.array(self.budget.costs), self.budget.limit)
        return float(gains[list(rows)].sum())

    def best(self, basis: Basis, weights: Floats) -> Solution:
        """The portfolio with the greatest `weights · basis(scores)`."""
        if self._effort != EXACT:
            # In a large portfolio a few rows hardly matter, and whole numbers would take seconds.
            relaxed = self.rough(basis, weights, CLOSE)
            if len(relaxed.rows or ()) >= LARGE_PORTFOLIO:
                return relaxed
        return self._solve(self._program(basis, weights, whole=True), self._effort)

    def rough(self, basis: Basis, weights: Floats, effort: Effort | None = None) -> Solution:
        """The best portfolio where rows can be taken in part, less those few rows. None if it then has too few."""
        found = self._program(basis, weights, whole=False).solve(effort or self._rough, self._allowance())
        return self._solution(self._chosen(found.point), found.bound)

    def _program(self, basis: Basis, weights: Floats, whole: bool) -> Program:
        program = choice_program(self.constraints, len(self.problem.names), whole)
        empty, steps = self._scores
        scores = [program.variable(low, high) for low, high in self._score_bounds]
        for score, start, step in zip(scores, empty, steps.T, strict=True):
            program.require(dict(enumerate(step.tolist())) | {score: -1}, at_least=-start, at_most=-start)
        add_taste(program, scores, basis, weights)
        return program

    @cached_property
    def _scores(self) -> tuple[Floats, Floats]:
        """The empty portfolio's scores, and what each row adds to them: a portfolio's scale is straight."""
        empty = self.problem.scale.min_max(np.zeros(len(self.problem.criteria)))
        return empty, self.problem.scale.min_max(self.problem.values) - empty

    @cached_property
    def _score_bounds(self) -> list[tuple[float, float]]:
        """An edit may carry scores past 0 and 1, so these come from the budget alone, with rows taken in part."""
        empty, steps = self._scores
        costs = np.array(self.budget.costs)
        return [
            (
                start - _most_within(-step, costs, self.budget.limit),
                start + _most_within(step, costs, self.budget.limit),
            )
            for start, step in zip(empty, steps.T, strict=True)
        ]

    def _solve(self, program: Program, effort: Effort) -> Solution:
        found = program.solve(effort, self._allowance())
        rows = self._chosen(found.point)
        if rows is not None and not self.budget.allows(rows):
            # Within its tolerances the solver may overspend by a millionth.
            spending = self.constraints[0]
            program.require(spending.terms, at_most=spending.at_most * (1 - 1e-5))
            rows = self._chosen(program.solve(effort, self._allowance()).point)
        return self._solution(rows, found.bound)

    def _solution(self, rows: Rows | None, bound: float) -> Solution:
        return Solution(rows if rows is not None and self.budget.allows(rows) else None, bound)

    def _allowance(self) -> float:
        return max((self._deadline - time.monotonic()) / 3, SHORTEST_SOLVE)

    def _chosen(self, point: Floats | None) -> Rows | None:
        return None if point is None else tuple(np.flatnonzero(point[: len(self.problem.names)] > 0.999).tolist())


def _most_within(gains: Floats, costs: Floats, limit: float) -> float:
    """Dantzig's bound for a knapsack, with a margin for rounding."""
    paid = (gains > 0) & (costs > 0)
    order = np.argsort(-gains[paid] / costs[paid])
    spent, gained = (np.append(0, np.cumsum(each[paid][order])) for each in (costs, gains))
    return float(gains[(gains > 0) & (costs == 0)].sum() + np.interp(limit, spent, gained)) + 1e-6
