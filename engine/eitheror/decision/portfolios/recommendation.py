"""The portfolio for one person, solved afresh from their posterior, and what it means for each row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.decision import Decision
from eitheror.decision.lone import judge
from eitheror.decision.portfolios.preparation import FIRST_CANDIDATES
from eitheror.decision.portfolios.search import Search
from eitheror.decision.portfolios.table import PortfolioTable
from eitheror.decision.results import Result
from eitheror.decision.standings import interval
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Problem, Rows
from eitheror.settings import Settings

_FRESH_CANDIDATES = 48
_DRAWS_FOR_SHARES = 400

AnyResult = TypeVar("AnyResult", bound=Result)


@dataclass(frozen=True)
class Recommendation(Generic[AnyResult]):
    """`among` is a result whose rows are the portfolios of `candidates`, the chosen one first. `result` is about rows."""

    table: PortfolioTable
    candidates: Candidates
    among: AnyResult
    result: AnyResult

    def portfolios(self, problem: Problem) -> list[Rows]:
        """For further questions: the first candidates, which suit any newcomer, and those now in contention."""
        likeliest = np.argsort(-self.among.probability_best[: len(self.table.contents)], kind="stable")[
            :_FRESH_CANDIDATES
        ]
        fresh = [self.table.contents[place] for place in (self.among.best, *likeliest)]
        return list(dict.fromkeys([*problem.portfolios[:FIRST_CANDIDATES], *fresh]))


def recommend(
    problem: Problem,
    draws: Draws,
    settings: Settings,
    answers: Sequence[Answer],
    log_bayes_factor: float,
    finished: bool,
) -> Recommendation[Result]:
    """Value is linear in the weights, so the best portfolio for the mean taste has the least expected loss."""
    search, taste = Search(problem, draws.model), draws.weights.mean(0, dtype=float)
    bound = search.optimise(taste)
    search.cover(draws.weights)
    order = np.argsort(-search.features(search.found) @ taste, kind="stable")
    table = PortfolioTable(problem, [search.found[place] for place in order])
    candidates = settings.candidates(table)
    decision = Decision.of_values(candidates, candidates.values(draws.weights), settings.shortlist)
    judgement = judge(candidates, settings, decision, [answers], log_bayes_factor)
    among = decision.result(judgement, judgement.status(not finished, len(answers) >= settings.max_questions), answers)
    return Recommendation(table, candidates, among, about_rows(table, candidates, among, draws.weights, bound))


def about_rows(
    table: PortfolioTable, candidates: Candidates, among: AnyResult, tastes: Floats, bound: float
) -> AnyResult:
    """A row's chance is that of belonging to the best portfolio, and its value is what it adds to the chosen one."""
    problem, chosen = table.source, table.contents[among.best]
    chances, inside = np.zeros(len(problem.names)), np.zeros(len(problem.names), bool)
    for rows, chance in zip(table.contents, among.probability_best, strict=False):
        chances[list(rows)] += chance
    chances, inside[list(chosen)] = chances.clip(0, 1), True
    signs, totals = np.where(inside, -1, 1)[:, None], table.values[among.best]
    changes = signs * (candidates.model.features(totals + signs * problem.values) - candidates.model.features(totals))
    values, low, high = interval(tastes[:_DRAWS_FOR_SHARES] @ changes.T)
    running = problem.candidates
    ranking = running[np.lexsort((-values[running], -chances[running], ~inside[running]))].tolist()
    return replace(
        among,
        best=ranking[0],
        ranking=ranking,
        selection=chosen,
        probability_best=chances,
        probability_selected=chances,
        values=values,
        low=low,
        high=high,
        optimality_gap=float(np.clip(round(bound - among.values[among.best], 6), 0, 1)) + 0.0,
    )
