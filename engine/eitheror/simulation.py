"""Simulated participants, for demonstrations and tests."""

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.models.basis import Tails
from eitheror.problem import Choice, Problem, Question

SLIP_RATE = 0.02
EQUAL_BELOW = 0.02
STRONG_ABOVE = 0.15
CAMP_COHESION = 30


class SimulatedParticipant:
    """Answers from a hidden taste, blurred by Gaussian `noise` on the 0 to 1 value scale, and with the odd slip.

    On criteria the taste is a weighted sum of gently curved scores. Otherwise it is a risk-averse (weighted) OWA.
    Participants of one `camp` have similar tastes, whatever their seeds.
    """

    def __init__(self, problem: Problem, seed: int, noise: float = 0.05, camp: int | None = None) -> None:
        self.problem, self.noise = problem, noise
        self._rng = np.random.default_rng([seed, 0])
        columns = len(problem.criteria)
        concentration = np.full(columns, 1.0 if problem.kind == "criteria" else 0.3)
        if camp is not None:
            concentration = CAMP_COHESION * np.random.default_rng([camp, 1]).dirichlet(concentration) + 0.1
        self._weights = self._rng.dirichlet(concentration)
        self._powers = np.exp(self._rng.normal(-0.1, 0.2, columns))

    def value(self, values: ArrayLike) -> Floats:
        """The hidden value of one row or of each row, given in the table's own units."""
        table = np.asarray(values, float)
        scores = self.problem.scale.scores(np.atleast_2d(table))
        if self.problem.kind == "criteria":
            terms = np.sign(scores) * np.abs(scores) ** self._powers
        else:
            stated = self.problem.column_weights
            terms = Tails(scores.shape[1], None if stated is None else tuple(stated))(scores)
        return np.asarray(terms @ self._weights).reshape(table.shape[:-1])

    def answer(self, question: Question) -> tuple[Choice, bool]:
        """The choice, and whether it is a strong one."""
        left, right = self.value([question.left.values, question.right.values])
        felt = float(left - right + self.noise * self._rng.normal())
        if self._rng.random() < SLIP_RATE:
            felt = -felt
        if abs(felt) < EQUAL_BELOW:
            return "equal", False
        return "left" if felt > 0 else "right", abs(felt) > STRONG_ABOVE
