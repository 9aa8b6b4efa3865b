"""What `Problem.with_budget` works out once: the scale of portfolios, and the first candidates."""

from dataclasses import replace

import numpy as np

from eitheror.portfolios.constraints import check_possible
from eitheror.portfolios.search import SECONDS, Search
from eitheror.portfolios.solver import Solver
from eitheror.posterior import Posterior
from eitheror.problem import Problem
from eitheror.scale import Scale
from eitheror.tastes import TasteSpace

FIRST_CANDIDATES = 48


def prepare(problem: Problem, keep_scale: bool) -> Problem:
    """Questions can start at once from the portfolios that are best for tastes drawn from the prior."""
    check_possible(problem.budget_in_force, problem.names)
    if not keep_scale:
        problem = replace(problem, scale=_reach(problem))
    space = TasteSpace(problem)
    search = Search(problem, space)
    search.explore(Posterior(space, 0).draws().weights[:FIRST_CANDIDATES])
    return problem.with_portfolios(search.found)


def _reach(problem: Problem) -> Scale:
    """From the least to the greatest total of any feasible portfolio. Scenarios and stakeholders share one range."""
    solver = Solver(problem, SECONDS)
    high = np.array([solver.greatest_total(column) for column in problem.values.T])
    low = np.array([0 - solver.greatest_total(-column) for column in problem.values.T])
    if problem.kind != "criteria":
        low[:], high[:] = low.min(), high.max()
    return Scale.spanning(low, high, problem.scale.maximise)
