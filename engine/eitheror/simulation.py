"""Simulated participants, for demonstrations and tests."""

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.models.basis import Tails
from eitheror.models.gaussian_prior import LIST_SPREAD
from eitheror.problem import Choice, Problem, Question, Side

SLIP_RATE = 0.02
EQUAL_BELOW = 0.02
STRONG_ABOVE = 0.15
CAMP_COHESION = 30  # the concentration of a member's weights about their camp's
OWN_SHARE = 0.5  # the spread of a member's other likings about their camp's, whose own is 1
RATING_NOISE = 0.15  # of a scale's range


class SimulatedParticipant:
    """Answers from a hidden taste, blurred by Gaussian `noise` on the 0 to 1 value scale, and with the odd slip.

    On criteria the taste is a weighted sum of gently curved scores, with an ideal or a favourite level of their own
    wherever people differ. On scenarios and stakeholders it is a risk-averse (weighted) OWA, and on a plain list a
    worth for each name. Participants of one `camp` have similar tastes, whatever their seeds.
    """

    def __init__(self, problem: Problem, seed: int, noise: float = 0.05, camp: int | None = None) -> None:
        self.problem, self.noise, self._seed, self._camp = problem, noise, seed, camp
        self._rng = np.random.default_rng([seed, 0])
        columns = len(problem.criteria)
        concentration = np.full(columns, 1.0 if problem.kind == "criteria" else 0.3)
        if camp is not None:
            concentration = CAMP_COHESION * np.random.default_rng([camp, 1]).dirichlet(concentration) + 0.1
        self._weights = self._rng.dirichlet(concentration)
        self._powers = np.exp(self._rng.normal(-0.1, 0.2, columns))
        self._ideals = (0.5 + 0.3 * self._likings(2, columns)).clip(0, 1)
        self._worths = 0.5 + LIST_SPREAD * self._likings(3, len(problem.names) * (not columns))

    def value(self, values: ArrayLike) -> Floats:
        """The hidden value of one row or of each row, given in the table's own units."""
        table = np.asarray(values, float)
        scores = np.nan_to_num(self.problem.scale.scores(np.atleast_2d(table)), nan=0.5)
        for column, criterion in enumerate(self.problem.criteria):
            if criterion.is_category:
                worths = self._likings(10 + column, len(criterion.levels))
                worths = (worths - worths.min()) / (np.ptp(worths) or 1)
                scores[:, column] = np.interp(scores[:, column], np.linspace(0, 1, len(worths)), worths)
            elif criterion.direction == "any":
                ideal = self._ideals[column]
                scores[:, column] = 1 - np.abs(scores[:, column] - ideal) / max(ideal, 1 - ideal)
        if self.problem.kind == "criteria":
            terms = np.sign(scores) * np.abs(scores) ** self._powers
        else:
            stated = self.problem.column_weights
            terms = Tails(scores.shape[1], None if stated is None else tuple(stated))(scores)
        return np.asarray(terms @ self._weights).reshape(table.shape[:-1])

    def answer(self, question: Question) -> tuple[Choice, bool]:
        """The choice, and whether it is a strong one."""
        felt = self._worth(question.left) - self._worth(question.right) + self.noise * self._rng.normal()
        if self._rng.random() < SLIP_RATE:
            felt = -felt
        if abs(felt) < EQUAL_BELOW:
            return "equal", False
        return "left" if felt > 0 else "right", abs(felt) > STRONG_ABOVE

    def ratings(self) -> dict[tuple[int, int], int]:
        """For each rated cell: a merit that all simulated people see alike, give or take their own error."""
        shape = self.problem.values.shape
        seen = np.random.default_rng(0).random(shape) + np.random.default_rng([self._seed, 4]).normal(
            0, RATING_NOISE, shape
        )
        return {
            (row, column): round(float(seen[row, column].clip(0, 1)) * (len(criterion.levels) - 1))
            for row in self.problem.candidates.tolist()
            for column, criterion in enumerate(self.problem.criteria)
            if criterion.rated
        }

    def _worth(self, side: Side) -> float:
        if self.problem.criteria:
            return float(self.value(side.values))
        return 0.5 if side.index is None or side.index >= len(self._worths) else float(self._worths[side.index])

    def _likings(self, stream: int, count: int) -> Floats:
        own = np.random.default_rng([self._seed, stream]).normal(size=count)
        if self._camp is None:
            return own
        return np.random.default_rng([self._camp, stream, 1]).normal(size=count) + OWN_SHARE * own
