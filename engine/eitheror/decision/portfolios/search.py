"""Gathers candidate portfolios: the best for each of a number of tastes."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.portfolios.solver import TasteSolver
from eitheror.errors import InputError
from eitheror.models.utility import UtilityModel
from eitheror.problem import Problem, Rows

SOLVED_DRAWS = 48  # each costs a linear program of a few milliseconds
QUICK_DRAWS = 12  # that swaps serve, where there is time for nothing more
QUICK_ROWS = 12  # among so few, whole rows are quick to search, and rows taken in part give a poor bound
_SWAP_WORK = 30_000  # tastes × rows: about as long as those programs take


class Search:
    """A taste is a vector of weights on the terms of `model`."""

    def __init__(self, problem: Problem, model: UtilityModel) -> None:
        self.problem, self.model, self._solver = problem, model, TasteSolver(problem)
        self._found: list[Rows] = []
        self._features = np.empty((0, model.basis.size), np.float32)

    @property
    def found(self) -> list[Rows]:
        if not self._found:
            raise InputError("The solver found no portfolio within its time. Try fewer alternatives or constraints.")
        return list(self._found)

    def features(self, portfolios: list[Rows]) -> Floats:
        """Portfolios × terms."""
        return self.model.features([self.problem.values[list(rows)].sum(0) for rows in portfolios])

    def optimise(self, taste: Floats) -> float:
        """Add the best portfolio for this taste, and return a value that no portfolio exceeds."""
        solution = self._solver.best(self.model.basis, taste)
        self._keep(self._solver.rough(self.model.basis, taste, None) if solution.rows is None else solution.rows)
        self._improve(taste)
        return solution.bound

    def refine(self, tastes: Floats) -> float:
        """A quick stand-in for `optimise` and `cover`, from the problem's own candidates. Its bound may be looser."""
        self._found, mean = list(self.problem.portfolios), tastes.mean(0, dtype=float)
        self._features = self.features(self._found)
        solve = self._solver.best if len(self.problem.names) <= QUICK_ROWS else self._solver.relaxed
        solution = solve(self.model.basis, mean)
        self._keep(solution.rows)
        for taste in (mean, *tastes[_far_apart(tastes, QUICK_DRAWS)], mean):
            self._improve(taste)
        return solution.bound

    def explore(self, tastes: Floats) -> None:
        """Add a portfolio that is nearly the best for each taste, for as long as there is time."""
        for taste in tastes:
            if self._solver.has_time:
                start = self._best_known(taste) if self._found else None
                self._keep(self._solver.rough(self.model.basis, taste, start))

    def cover(self, tastes: Floats, solved: int = SOLVED_DRAWS) -> None:
        """Explore the most unlike tastes, and serve many more by swaps, which only reach nearby portfolios.

        A taste whose best portfolio is missed makes the expected loss look smaller than it is.
        """
        self.explore(tastes[_far_apart(tastes, solved)])
        for taste in tastes[: max(_SWAP_WORK // len(self.problem.names), solved)]:
            if self._solver.has_time:
                self._improve(taste)

    def _improve(self, taste: Floats) -> None:
        self._keep(self._solver.nearby(self.model.basis, taste, self._best_known(taste)))

    def _best_known(self, taste: Floats) -> Rows:
        return self.found[int((self._features @ taste).argmax())]

    def _keep(self, rows: Rows | None) -> None:
        if rows is not None and rows not in self._found:
            self._found.append(rows)
            self._features = np.vstack([self._features, self.features([rows])])


def _far_apart(points: Floats, count: int) -> list[int]:
    """Each next point is the farthest from those before it."""
    chosen, distances = [0], np.full(len(points), np.inf)
    for _ in range(count - 1):
        distances = np.minimum(distances, np.square(points - points[chosen[-1]]).sum(1))
        chosen.append(int(distances.argmax()))
    return chosen
