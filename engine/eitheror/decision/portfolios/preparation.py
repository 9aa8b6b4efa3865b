"""What `Problem.with_budget` works out once: the scale of portfolios, and the first candidates."""

from dataclasses import replace

import numpy as np

from eitheror.decision.portfolios.constraints import check_possible
from eitheror.decision.portfolios.search import SECONDS, Search
from eitheror.decision.portfolios.solver import Solver
from eitheror.inference.posterior import Posterior
from eitheror.models.basis import Basis, Linear
from eitheror.models.utility import UtilityModel
from eitheror.problem import Problem, Rows, Scale

MOST_EXTREMES = 12
FIRST_CANDIDATES = 200


def prepare(problem: Problem, keep_scale: bool) -> Problem:
    """Questions can start at once from the portfolios that are best for tastes drawn from the prior."""
    check_possible(problem.budget_in_force, problem.names)
    if not keep_scale:
        problem = replace(problem, scale=_reach(problem))
    space = UtilityModel(problem)
    search = Search(problem, space)
    tastes = Posterior(space, 0).draws().weights
    search.explore(tastes.mean(0, keepdims=True))
    search.cover(tastes)
    return problem.with_portfolios(
        [*search.found[: FIRST_CANDIDATES - MOST_EXTREMES], *_extremes(problem, search.found[0])]
    )


def _extremes(problem: Problem, start: Rows) -> list[Rows]:
    """Portfolios for one column alone. The choices of likely tastes are often too alike for a clear question."""
    solver, columns = Solver(problem, SECONDS), len(problem.criteria)
    found = (solver.rough(Basis((Linear(columns),)), taste, start) for taste in np.eye(columns)[:MOST_EXTREMES])
    return [rows for rows in found if rows]


def _reach(problem: Problem) -> Scale:
    """From the least to the greatest total of any feasible portfolio. Scenarios and stakeholders share one range."""
    solver = Solver(problem, SECONDS)
    high = np.array([solver.greatest_total(column, 1) for column in range(len(problem.criteria))])
    low = np.array([0 - solver.greatest_total(column, -1) for column in range(len(problem.criteria))])
    if problem.kind != "criteria":
        low[:], high[:] = low.min(), high.max()
    return Scale.spanning(low, high, problem.scale.maximise)
