"""What the draws say about the decision."""

from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Literal

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.standings import Standings, mean_over_draws
from eitheror.models.candidates import MOST_CELLS, Menu
from eitheror.models.utility import Draws
from eitheror.settings import Settings

Status = Literal["open", "settled", "too_close", "question_cap"]

CONTENDERS = 768  # the most options that are evaluated under every draw
PILOT_DRAWS, HELD_OUT = 96, 32
DECIMALS = 6
INTERVAL_DRAWS = 256


@dataclass(frozen=True)
class Result:
    """Losses and values are on the 0 to 1 value scale. `low` and `high` bound a 90% interval.

    Arrays have one entry per row of the table, which is 0 for a row that is out of the running.
    """

    best: int
    ranking: list[int]
    expected_loss: float
    mmer: float
    probability_best: Floats
    settled: bool
    status: Status
    values: Floats
    low: Floats
    high: Floats
    answers_counted: int
    selection: tuple[int, ...]
    probability_selected: Floats
    optimality_gap: float | None = None
    tied: tuple[int, ...] = ()
    credible: bool = True
    skipped: int = 0


@dataclass
class Assessment:
    """Every option's `mean` and a `sample` of its values, and the `standings` of the sorted `contenders`.

    `missed` estimates how far the best of all options is ahead of the best contender.
    """

    menu: Menu
    mean: Floats
    sample: Floats
    contenders: Ints
    standings: Standings
    missed: float = 0.0

    def __post_init__(self) -> None:
        # Rounding turns the errors of single precision into ties, which merit then breaks in favour of dominance.
        self.mean = self.mean.astype(float).round(DECIMALS)
        self.order = np.argsort(self.menu.tie_break * (0.1**DECIMALS / 2) - self.mean)

    @classmethod
    def of_values(cls, menu: Menu, values: Floats, shortlist: int | None, mean: Floats | None = None) -> "Assessment":
        """From options × draws."""
        mean = values.mean(1, dtype=float) if mean is None else mean
        return cls(menu, mean, values[:, :INTERVAL_DRAWS], np.arange(len(menu)), Standings(values, shortlist))

    @classmethod
    def of_draws(cls, menu: Menu, draws: Draws, shortlist: int | None) -> "Assessment":
        """On a large table, a few draws pick out the options worth evaluating under all of them."""
        count, weights = max(CONTENDERS, 8 * (shortlist or 1)), draws.weights.T
        # Unlike BLAS, einsum adds up every row in the same order, so its rounding errors cannot reverse a dominance.
        mean = np.einsum("ot,t->o", menu.features, mean_over_draws(weights))
        if len(menu) <= count or count * len(draws) > MOST_CELLS:
            return cls.of_values(menu, menu.features @ weights[:, : menu.most_draws], shortlist, mean)
        pilot = draws.weights[:PILOT_DRAWS] @ menu.features.T
        contenders = _contenders(mean, pilot[HELD_OUT:], count)
        missed = pilot[:HELD_OUT].max(1) - pilot[:HELD_OUT].take(contenders, 1).max(1)
        standings = Standings(menu.features[contenders] @ weights, shortlist)
        return cls(menu, mean, pilot.T, contenders, standings, float(missed.mean()))

    @cached_property
    def loss(self) -> float:
        return self.missed + self.standings.loss(self.contenders.searchsorted(self.order[: self.standings.size]))

    def result(
        self, settings: Settings, answers_counted: int, capped: bool, stuck: bool = False, least_loss: float = 0.0
    ) -> Result:
        """`stuck` says that more answers would hardly help. No loss under `least_loss` is stated."""
        rows, standings, loss = self.menu.problem.candidates, self.standings, max(self.loss, least_loss)
        tail, ordered = self.sample.shape[1] // 20, np.sort(self.sample, 1)
        values, low, high, best, selected = np.zeros((5, len(self.menu.problem.values)))
        values[rows] = self.mean
        low[rows], high[rows] = np.minimum(ordered[:, tail], self.mean), np.maximum(ordered[:, -1 - tail], self.mean)
        best[rows[self.contenders]], selected[rows[self.contenders]] = standings.chance_best, standings.chance_selected
        ranking = rows[self.order].tolist()
        return Result(
            best=ranking[0],
            ranking=ranking,
            expected_loss=loss,
            mmer=standings.mmer(),
            probability_best=best,
            settled=loss <= settings.tolerance,
            status=status_of(loss <= settings.tolerance, capped, stuck),
            values=values,
            low=low,
            high=high,
            answers_counted=answers_counted,
            selection=tuple(ranking[: standings.size]),
            probability_selected=selected,
        )


def _contenders(mean: Floats, pilot: Floats, count: int) -> Ints:
    """The options that lead on average, which a result will select, and those that come closest to winning a draw."""
    leading = mean >= np.partition(mean, -count // 8)[-count // 8] - 2 * 10.0**-DECIMALS
    closeness = np.where(leading, 1, (pilot - pilot.max(1, keepdims=True)).max(0))
    return np.flatnonzero(closeness >= np.partition(closeness, -count)[-count])


def status_of(settled: bool, capped: bool, stuck: bool) -> Status:
    return "settled" if settled else "too_close" if stuck else "question_cap" if capped else "open"


def summarise(menu: Menu, values: Floats, settings: Settings, answers_counted: int, capped: bool = False) -> Result:
    """The result from equally likely draws × options, where higher is better."""
    return Assessment.of_values(menu, values.T, settings.shortlist).result(settings, answers_counted, capped)


def progress_of(loss: float, first_loss: float, answered: int, settings: Settings) -> float:
    """How far the loss has fallen toward the tolerance, held between the shares of the most and fewest questions."""
    goal = max(settings.tolerance, 1e-4)
    fallen = 1.0 if loss <= goal else log(max(first_loss / loss, 1)) / log(max(first_loss, loss) / goal)
    ceiling = min(answered / settings.min_questions, 1) if settings.min_questions else 1
    return float(min(max(fallen, answered / settings.max_questions), ceiling))
