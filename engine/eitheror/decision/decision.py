"""The Bayes decision among alternatives: the selection with the highest expected value, and its expected loss

    E[ value of the true best selection − value of this one ],

estimated from equally likely draws.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.policy import Judgement, Status
from eitheror.decision.results import Result
from eitheror.decision.standings import Standings, mean_over_draws
from eitheror.models.candidates import MOST_CELLS, Candidates
from eitheror.problem import Answer

CONTENDERS = 768  # the most options that are evaluated under every draw
PILOT_DRAWS, HELD_OUT = 96, 32  # that pick the contenders, and of those, that measure what the picking misses
DECIMALS = 6  # that single precision gets right
INTERVAL_DRAWS = 256  # enough for the 5% tails
TIE, EVEN = 0.002, 0.1  # two rows tie where their values are this close, and their chances this close to a half
DUELLISTS = 5  # members of a group who must have compared its leaders


@dataclass
class Decision:
    """Every option's `mean` and a `sample` of its values, and the `standings` of the sorted `contenders`.

    `missed` estimates how far the best of all options is ahead of the best contender.
    """

    candidates: Candidates
    mean: Floats
    sample: Floats
    contenders: Ints
    standings: Standings
    missed: float = 0.0

    def __post_init__(self) -> None:
        # Rounding turns the errors of single precision into ties, which merit then breaks in favour of dominance.
        self.mean = self.mean.astype(float).round(DECIMALS)
        self.order = np.argsort(self.candidates.tie_break * (0.1**DECIMALS / 2) - self.mean)

    @classmethod
    def of_values(
        cls, candidates: Candidates, values: Floats, shortlist: int | None, mean: Floats | None = None
    ) -> "Decision":
        """From options × draws."""
        mean = values.mean(1, dtype=float) if mean is None else mean
        return cls(candidates, mean, values[:, :INTERVAL_DRAWS], np.arange(len(mean)), Standings(values, shortlist))

    @classmethod
    def of_tastes(cls, candidates: Candidates, tastes: Floats, shortlist: int | None) -> "Decision":
        """From draws × terms. On a large table, a few draws pick out the options worth evaluating under all."""
        count = max(CONTENDERS, 8 * (shortlist or 1))
        # Unlike BLAS, einsum adds up every row in the same order, so its rounding errors cannot reverse a dominance.
        mean = np.einsum("ot,t->o", candidates.features, mean_over_draws(tastes.T))
        if len(candidates) <= count or count * len(tastes) > MOST_CELLS:
            return cls.of_values(candidates, candidates.values(tastes[: candidates.most_draws]), shortlist, mean)
        pilot = np.ascontiguousarray(candidates.values(tastes[:PILOT_DRAWS]).T)
        contenders = _contenders(mean, pilot[HELD_OUT:], count)
        missed = pilot[:HELD_OUT].max(1) - pilot[:HELD_OUT].take(contenders, 1).max(1)
        standings = Standings(candidates.values(tastes, contenders), shortlist)
        return cls(candidates, mean, pilot.T, contenders, standings, float(missed.mean()))

    @cached_property
    def loss(self) -> float:
        return self.missed + self.standings.loss(self.contenders.searchsorted(self.order[: self.standings.size]))

    @property
    def selection(self) -> tuple[int, ...]:
        return tuple(self.candidates.rows[self.order[: self.standings.size]].tolist())

    def duel(self, logs: Sequence[Sequence[Answer]]) -> tuple[int, int] | None:
        """The two rows at the cut, if too few have compared them. A ranking's cut is its top.

        No model is quite right, and this depends on it least. Someone alone is spared it where only the table counts.
        """
        model, size = self.candidates.model, self.standings.size
        if model.summed or (model.table_only and len(logs) < 2):
            return None
        rivals = self.order[size - 1 : size + 1] if size < len(self.order) else self.order[:2]
        if not len(self.candidates.open_pairs_of(rivals)):
            return None
        first, second = self.candidates.rows[rivals].tolist()
        met = sum(has_compared(log, (first, second)) for log in logs)
        return None if met >= min(max(len(logs), 1), DUELLISTS) else (first, second)

    def result(self, judgement: Judgement, status: Status, answers: Iterable[Answer]) -> Result:
        rows, standings = self.candidates.rows, self.standings
        tail, ordered = self.sample.shape[1] // 20, np.sort(self.sample, 1)
        figures = np.zeros((5, len(self.candidates.problem.values)))
        values, low, high, best, selected = figures
        values[rows] = self.mean
        low[rows], high[rows] = np.minimum(ordered[:, tail], self.mean), np.maximum(ordered[:, -1 - tail], self.mean)
        best[rows[self.contenders]], selected[rows[self.contenders]] = standings.chance_best, standings.chance_selected
        figures.clip(0, 1, out=figures)  # a name's appeal, or a cell far off the scale, can carry a value past its ends
        ranking = rows[self.order].tolist()
        return Result(
            best=ranking[0],
            ranking=ranking,
            mmer=standings.mmer(),
            probability_best=best,
            values=values,
            low=low,
            high=high,
            selection=self.selection,
            probability_selected=selected,
            tied=self._tied(),
            **stated(judgement, status, answers),
        )

    def _tied(self) -> tuple[int, ...]:
        last, outside = self.order[self.standings.size - 1], self.order[self.standings.size :]
        near = outside[self.mean[outside] >= self.mean[last] - TIE]
        if not len(near):
            return ()
        ahead = np.sign((self.sample[last] - self.sample[near]).round(DECIMALS)).mean(1) / 2
        return tuple(self.candidates.rows[near[np.abs(ahead) <= EVEN]].tolist())


def has_compared(answers: Sequence[Answer], rows: Sequence[int]) -> bool:
    return any({each.question.left.index, each.question.right.index} == {*rows} for each in answers)


def stated(judgement: Judgement, status: Status, answers: Iterable[Answer]) -> dict[str, Any]:
    """The fields of a result that say how sure it is, and on what grounds."""
    skips = [answer.choice == "skip" for answer in answers]
    return {
        "expected_loss": judgement.loss,
        "settled": status == "settled",
        "status": status,
        "credible": judgement.credible,
        "answers_counted": len(skips) - sum(skips),
        "skipped": sum(skips),
    }


def _contenders(mean: Floats, pilot: Floats, count: int) -> Ints:
    """The options that lead on average, which a result will select, and those that come closest to winning a draw."""
    leading = mean >= np.partition(mean, -count // 8)[-count // 8] - 2 * 10.0**-DECIMALS
    closeness = np.where(leading, 1, (pilot - pilot.max(1, keepdims=True)).max(0))
    return np.flatnonzero(closeness >= np.partition(closeness, -count)[-count])
