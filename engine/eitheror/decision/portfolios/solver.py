"""The best portfolio for a taste: the one with the greatest `weights · basis(scores)`."""

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.portfolios.objective import add_taste
from eitheror.models.basis import Basis
from eitheror.problem import Problem, Rows
from eitheror.problem.portfolios.program import Program
from eitheror.problem.portfolios.solver import SECONDS, Objective, Solution, Solver

SCORE_MARGIN = 1e-3  # HiGHS fails on a range as narrow as its tolerance, which a column of zeros would have
MOST_STEP = 1e6  # that a row adds to a score, or takes from it: beside more, the other rows drown in those tolerances


class TasteSolver:
    """A portfolio's scale is straight, so its scores are those of the required rows plus a step for each other row."""

    def __init__(self, problem: Problem, seconds: float = SECONDS) -> None:
        required, optional = problem.required_and_optional()
        self._start, steps = problem.scale.min_max(required), problem.scale.min_max(optional)
        self._steps = (steps - problem.scale.min_max(0 * required)).clip(-MOST_STEP, MOST_STEP)
        self._solver = Solver(self._steps, problem.budget_in_force, problem.names, seconds)
        # Rows taken in part carry scores past 0 and 1, so their bounds come from the budget alone.
        most = self._solver.most_within
        self._bounds = [
            (start - most(-steps) - SCORE_MARGIN, start + most(steps) + SCORE_MARGIN)
            for start, steps in zip(self._start, self._steps.T, strict=True)
        ]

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
        def write(program: Program, among: Ints) -> None:
            scores = [program.variable(low, high) for low, high in self._bounds]
            for score, start, steps in zip(scores, self._start, self._steps[among].T, strict=True):
                program.require(dict(enumerate(steps.tolist())) | {score: -1}, at_least=-start, at_most=-start)
            add_taste(program, scores, basis, weights, rough)

        return Objective(lambda totals: basis((self._start + totals).astype(np.float32)) @ weights, write)
