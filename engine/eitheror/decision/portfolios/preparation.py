"""The first candidates: portfolios over which questions can range before any result has been solved."""

from weakref import WeakKeyDictionary

import numpy as np

from eitheror.decision.portfolios.search import Search
from eitheror.decision.portfolios.solver import TasteSolver
from eitheror.inference.posterior import Posterior
from eitheror.models.basis import Basis, Linear
from eitheror.models.utility import UtilityModel
from eitheror.problem import Problem, Rows

FIRST_CANDIDATES = 200  # with these, a question takes about as long as on an ordinary table
MOST_EXTREMES = 12  # each costs a solve

_PREPARED: WeakKeyDictionary[Problem, Problem] = WeakKeyDictionary()


def with_first_portfolios(problem: Problem) -> Problem:
    """A problem with a budget gets the portfolios that are best for tastes drawn from the prior, unless it has some."""
    if problem.budget is None or problem.budget.portfolios:
        return problem
    if problem not in _PREPARED:
        model = UtilityModel(problem)
        search, tastes = Search(problem, model), Posterior(model, 0).draws().weights
        search.explore(tastes.mean(0, keepdims=True))
        search.cover(tastes)
        first = [*search.found[: FIRST_CANDIDATES - MOST_EXTREMES], *_extremes(problem, search.found[0])]
        _PREPARED[problem] = problem.with_portfolios(first)
    return _PREPARED[problem]


def _extremes(problem: Problem, start: Rows) -> list[Rows]:
    """Portfolios for one column alone. The choices of likely tastes are often too alike for a clear question."""
    solver, columns = TasteSolver(problem), len(problem.criteria)
    found = (solver.rough(Basis((Linear(columns),)), taste, start) for taste in np.eye(columns)[:MOST_EXTREMES])
    return [rows for rows in found if rows]
