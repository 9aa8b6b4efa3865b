"""The portfolio for a group, under any of its rules.

Under "mean", welfare is linear in a portfolio's features, and one solve settles it. Under the other rules it is
concave, so each tangent is a taste whose best portfolio is a candidate and whose value bounds the welfare of all
portfolios. The tangents are taken along Frank and Wolfe's path.
"""

from dataclasses import replace

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.group import GroupDecision
from eitheror.decision.joint import Joint
from eitheror.decision.portfolios.recommendation import Recommendation, about_rows
from eitheror.decision.portfolios.search import SOLVED_DRAWS, Search
from eitheror.decision.portfolios.solver import TasteSolver
from eitheror.decision.results import GroupResult
from eitheror.decision.rules import RULES
from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror.problem.problem import PortfolioTable

_TANGENTS = 6  # each costs a solve, and later ones mostly find the same portfolios
_MOST_TASTES = 20_000  # draws × members behind a tangent, each of whose terms costs a pass over them
_STEP = 1e-6  # of a finite difference, in double precision


def compromise(problem: Problem, decision: GroupDecision) -> tuple[GroupDecision, Recommendation[GroupResult]]:
    """The decision again, on portfolios solved for the members' present tastes."""
    joint = decision.joint
    search = Search(problem, joint.candidates.model)
    bound = search.optimise(joint.mean_tastes.mean(0, dtype=float))
    members = np.resize(np.argsort(-joint.weights, kind="stable"), SOLVED_DRAWS // 2)
    search.explore(joint.tastes[np.arange(len(members)), members])  # regrets are measured against these
    search.cover(joint.mean_tastes, SOLVED_DRAWS - len(members))
    welfare = {rule: _Welfare(search, joint, rule) for rule in RULES if rule != "mean" and len(joint.weights) > 1}
    bounds = {rule: _follow_tangents(search, each, rule == decision.rule) for rule, each in welfare.items()}

    ranking = _judge(decision, PortfolioTable(problem, search.found)).result.ranking
    table = PortfolioTable(problem, [search.found[place] for place in ranking])
    solved = _judge(decision, table)
    among, chosen = solved.result, table.contents[solved.result.best]
    if decision.rule in bounds:
        bound = among.values[among.best] + bounds[decision.rule] - welfare[decision.rule](search.features([chosen])[0])
    result = about_rows(table, solved.joint.candidates, among, joint.mean_tastes, bound)
    result = replace(
        result,
        selection_by_rule={rule: table.contents[row] for rule, row in among.choice_by_rule.items()},
        selection_if_equal=table.contents[among.selection_if_equal[0]],
    )
    return solved, Recommendation(table, solved.joint.candidates, among, result)


def with_rival(solved: GroupDecision, table: PortfolioTable, row: int) -> tuple[GroupDecision, int]:
    """The decision again, and the option that is best on average of those that decide this row the other way."""
    problem, budget = table.source, table.source.budget_in_force
    side = "excluded" if row in table.contents[0] else "required"
    budget = replace(budget, **{side: (*getattr(budget, side), row)})  # type: ignore[arg-type]
    taste, basis = solved.joint.mean_tastes.mean(0, dtype=float), solved.joint.candidates.model.basis
    if (rival := TasteSolver(replace(problem, budget=budget)).best(basis, taste).rows) is None:
        raise InputError("No portfolio within the budget and its constraints decides this project the other way.")
    contents = list(dict.fromkeys([*table.contents, rival]))
    return _judge(solved, PortfolioTable(problem, contents)), contents.index(rival)


def _judge(decision: GroupDecision, table: PortfolioTable) -> GroupDecision:
    joint, settings = decision.joint, decision.settings
    return replace(decision, joint=Joint(settings.candidates(table), joint.tastes, joint.weights))


class _Welfare:
    """The group's expected welfare under a rule, up to a constant, as a function of a portfolio's features."""

    def __init__(self, search: Search, joint: Joint, rule: str) -> None:
        self._rule, self._weights = RULES[rule], joint.weights.astype(float)
        self._tastes = joint.tastes[: max(_MOST_TASTES // len(joint.weights), 4)].astype(float)
        self._tops = (self._tastes @ search.features(search.found).T).max(-1)

    def __call__(self, features: Floats) -> float:
        return self._of(self._tops - self._tastes @ features)

    def tangent(self, features: Floats) -> Floats:
        regrets = self._tops - self._tastes @ features
        raised = [self._of(regrets - _STEP * term) for term in np.moveaxis(self._tastes, -1, 0)]
        return np.asarray(np.maximum(np.array(raised) - self._of(regrets), 0) / _STEP)

    def _of(self, regrets: Floats) -> float:
        return -float(self._rule(regrets, self._weights).mean())


def _follow_tangents(search: Search, welfare: _Welfare, in_force: bool) -> float:
    """Add candidates, and return a bound on the welfare. A rule that is only shown for comparison gets rough ones."""
    point = max(search.features(search.found).astype(float), key=welfare)
    bound = np.inf
    for step in range(_TANGENTS):
        tangent = welfare.tangent(point)
        if in_force and step in (0, _TANGENTS - 1):
            bound = min(bound, welfare(point) + search.optimise(tangent) - float(tangent @ point))
        else:
            search.explore(tangent[None])
        features = search.features(search.found)
        toward = features[(features @ tangent).argmax()]
        point = max((point + share * (toward - point) for share in np.linspace(0, 1, 11)), key=welfare)
    return bound
