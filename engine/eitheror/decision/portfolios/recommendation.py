"""The portfolio for one person, solved afresh from their posterior, and what it means for each row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.decision import Decision
from eitheror.decision.judging import judge
from eitheror.decision.portfolios.preparation import FIRST_CANDIDATES
from eitheror.decision.portfolios.search import SOLVED_DRAWS, Search
from eitheror.decision.portfolios.twins import Twins
from eitheror.decision.results import Result
from eitheror.decision.standings import interval
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Problem, Rows
from eitheror.problem.problem import PortfolioTable
from eitheror.settings import Settings

_DRAWS_FOR_SHARES = 400  # enough for the 5% tails

AnyResult = TypeVar("AnyResult", bound=Result)


@dataclass(frozen=True)
class Recommendation(Generic[AnyResult]):
    """`among` is a result about the portfolios of `candidates`, the chosen one first. `result` is about rows."""

    table: PortfolioTable
    candidates: Candidates
    among: AnyResult
    result: AnyResult

    def portfolios(self, problem: Problem) -> list[Rows]:
        """For further questions: the first candidates, which suit any newcomer, and those now in contention."""
        likeliest = np.argsort(-self.among.probability_best[: len(self.table.contents)], kind="stable")
        fresh = [self.table.contents[place] for place in (self.among.best, *likeliest[:SOLVED_DRAWS])]
        return list(dict.fromkeys([*problem.portfolios[:FIRST_CANDIDATES], *fresh]))


def recommend(
    problem: Problem,
    draws: Draws,
    settings: Settings,
    answers: Sequence[Answer],
    log_bayes_factor: float,
    finished: bool,
    quick: bool = False,
) -> Recommendation[Result]:
    """Value is linear in the weights, so the best portfolio for the mean taste has the least expected loss.

    A `quick` one starts from the problem's candidates, so that a whole meeting can ask for their own at once.
    """
    search, taste = Search(problem, draws.model), draws.weights.mean(0, dtype=float)
    if quick:
        bound = search.refine(draws.weights)
    else:
        bound = search.optimise(taste)
        search.cover(draws.weights)
    found = search.found
    order = np.argsort(-search.features(found) @ taste, kind="stable")
    table, decision = _decided(problem, found, order, draws, settings)
    if decision.order[0]:  # it broke a tie the other way
        table, decision = _decided(problem, table.contents, decision.order, draws, settings)
    candidates = decision.candidates
    judgement = judge(candidates, settings, decision, [answers], log_bayes_factor)
    among = decision.result(judgement, judgement.status(not finished, len(answers) >= settings.max_questions), answers)
    return Recommendation(table, candidates, among, about_rows(table, candidates, among, draws.weights, bound))


def _decided(
    problem: Problem, contents: Sequence[Rows], order: Ints, draws: Draws, settings: Settings
) -> tuple[PortfolioTable, Decision]:
    table = PortfolioTable(problem, [contents[place] for place in order])
    candidates = settings.candidates(table)
    return table, Decision.of_values(candidates, candidates.values(draws.weights), settings.shortlist)


def about_rows(
    table: PortfolioTable, candidates: Candidates, among: AnyResult, tastes: Floats, bound: float
) -> AnyResult:
    """A row's chance is that of belonging to the best portfolio, and its value is what it adds to the chosen one.

    A row is tied where it could take one row's place, and leave a portfolio that is just as good.
    """
    problem, chosen = table.source, table.contents[among.best]
    chances, inside = np.zeros(len(problem.names)), np.zeros(len(problem.names), bool)
    twins = Twins(problem)
    for place in np.flatnonzero(among.probability_best).tolist():
        chances += among.probability_best[place] * twins.shares(table.contents[place])
    chances, inside[list(chosen)] = chances.clip(0, 1), True
    signs, totals = np.where(inside, -1, 1)[:, None], table.values[among.best]
    changes = signs * (candidates.model.features(totals + signs * problem.values) - candidates.model.features(totals))
    values, low, high = interval(tastes[:_DRAWS_FOR_SHARES] @ changes.T)
    level = (table.contents[place] for place in among.tied)
    newcomers = [new for rows in level if len(rows) == len(chosen) and len(new := {*rows} - {*chosen}) == 1]
    tied = {*np.flatnonzero(twins.shares(chosen) * ~inside).tolist()}.union(*newcomers)
    running = problem.candidates
    ranking = running[np.lexsort((-values[running], -chances[running], ~inside[running]))].tolist()
    return replace(
        among,
        best=ranking[0],
        ranking=ranking,
        selection=chosen,
        tied=tuple(row for row in ranking if row in tied),
        probability_best=chances,
        probability_selected=chances,
        values=values,
        low=low,
        high=high,
        optimality_gap=float(np.clip(round(bound - among.values[among.best], 6), 0, 1)) + 0.0,
    )
