"""The best portfolio for a taste: the one with the greatest `weights · basis(scores)`."""

from functools import cached_property

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.portfolios.objective import add_taste
from eitheror.models.basis import Basis
from eitheror.problem import Problem, Rows
from eitheror.problem.portfolios.program import Program
from eitheror.problem.portfolios.solver import SECONDS, Objective, Solution, Solver

SCORE_MARGIN = 1e-3  # HiGHS fails on a range as narrow as its tolerance, which a column of zeros would have


class TasteSolver:
    def __init__(self, problem: Problem, seconds: float = SECONDS) -> None:
        self._problem, self._solver = problem, Solver(problem.values, problem.budget_in_force, problem.names, seconds)

    @property
    def has_time(self) -> bool:
        return self._solver.has_time

    def best(self, basis: Basis, weights: Floats) -> Solution:
        return self._solver.best(self._objective(basis, weights, rough=False), self._objective(basis, weights))

    def relaxed(self, basis: Basis, weights: Floats) -> Solution:
        """Nearly the best, in a fraction of the time and with a looser bound."""
        return self._solver.relaxed(self._objective(basis, weights, rough=False))

    def rough(self, basis: Basis, weights: Floats, start: Rows | None) -> Rows | None:
        """Nearly the best, with no bound. It is no worse than `start`."""
        objective = self._objective(basis, weights)
        return self._solver.relaxed(objective).rows if start is None else self._solver.rough(objective, start)

    def nearby(self, basis: Basis, weights: Floats, start: Rows) -> Rows:
        """The best that swaps reach from `start`."""
        return self._solver.polish(self._objective(basis, weights), start)

    def _objective(self, basis: Basis, weights: Floats, rough: bool = True) -> Objective:
        empty, slopes = self._scores

        def write(program: Program, among: Ints) -> None:
            scores = [program.variable(low, high) for low, high in self._score_bounds]
            for score, start, step in zip(scores, empty, (self._problem.values[among] * slopes).T, strict=True):
                program.require(dict(enumerate(step.tolist())) | {score: -1}, at_least=-start, at_most=-start)
            add_taste(program, scores, basis, weights, rough)

        return Objective(lambda totals: basis((empty + totals * slopes).astype(np.float32)) @ weights, write)

    @cached_property
    def _scores(self) -> tuple[Floats, Floats]:
        """The empty portfolio's scores, and what a unit of each column adds: a portfolio's scale is straight."""
        scale = self._problem.scale
        units = np.maximum(np.abs(scale.low), np.abs(scale.high))
        units[units == 0] = 1
        empty = scale.min_max(0 * units)
        return empty, (scale.min_max(units) - empty) / units

    @cached_property
    def _score_bounds(self) -> list[tuple[float, float]]:
        """Rows taken in part carry scores past 0 and 1, so these come from the budget alone."""
        (empty, slopes), most = self._scores, self._solver.most_within
        return [
            (start - most(-step) - SCORE_MARGIN, start + most(step) + SCORE_MARGIN)
            for start, step in zip(empty, (self._problem.values * slopes).T, strict=True)
        ]
