"""The method of Bourdache, Perny and Spanjaard (DA2PL 2018): Bayesian linear regression and minimax expected regret.

The belief about the weights w is Gaussian, and an answer is the sign of w · (g(left) − g(right)) + N(0, 1).
The source gives no prior, so ours has mean 20/q and variance 80/q for each of the q weights.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import log_ndtr, ndtr, ndtri_exp

from eitheror.arrays import Floats
from eitheror.decision.decision import Decision
from eitheror.decision.policy import Judgement
from eitheror.decision.regret import minimax_regret
from eitheror.decision.results import Result
from eitheror.models.candidates import Candidates
from eitheror.models.families import paper_basis
from eitheror.problem import Answer, Problem, Question, Scale, Side
from eitheror.settings import Settings
from eitheror.views import Step, step_of, turn_of

DRAWS = 512
GIBBS_CHAINS, GIBBS_BURN_IN, GIBBS_SWEEPS = 200, 300, 300
TINY_VARIANCE = 1e-18


def normal_density(z: Floats) -> Floats:
    return np.asarray(np.exp(-z * z / 2) / np.sqrt(2 * np.pi))


def pairwise_expected_regret(gap: Floats, spread: Floats) -> Floats:
    """E max(0, D) for D ~ N(gap, spread²), where D = f(b) − f(a)."""
    z = gap / spread
    return np.asarray(gap * ndtr(z) + spread * normal_density(z))


def exact_moments(mean: float, variance: float, rng: np.random.Generator) -> tuple[float, float]:
    """The mean and variance of d ~ N(mean, variance), given d + N(0, 1) > 0."""
    spread = np.sqrt(1 + variance)
    z = mean / spread
    hazard = np.exp(-z * z / 2 - log_ndtr(z)) / np.sqrt(2 * np.pi)
    return mean + variance * hazard / spread, variance - variance**2 * hazard * (hazard + z) / spread**2


def gibbs_moments(mean: float, variance: float, rng: np.random.Generator) -> tuple[float, float]:
    """The same moments by Albert and Chib's (1993) sampler, which alternates between d and the felt z = d + noise."""
    shrunk = variance / (1 + variance)
    gaps = np.empty((GIBBS_BURN_IN + GIBBS_SWEEPS, GIBBS_CHAINS))
    gap = np.abs(rng.normal(mean, np.sqrt(variance), GIBBS_CHAINS))
    for sweep in range(len(gaps)):
        felt = gap - ndtri_exp(log_ndtr(gap) - rng.standard_exponential(GIBBS_CHAINS))
        gap = gaps[sweep] = rng.normal(mean + shrunk * (felt - mean), np.sqrt(shrunk))
    return float(gaps[GIBBS_BURN_IN:].mean()), float(gaps[GIBBS_BURN_IN:].var())


Moments = Callable[[float, float, np.random.Generator], tuple[float, float]]


@dataclass(frozen=True)
class Gaussian:
    mean: Floats
    covariance: Floats

    @classmethod
    def prior(cls, size: int) -> "Gaussian":
        return cls(np.full(size, 20 / size), np.eye(size) * 80 / size)

    def given(self, contrast: Floats, moments: Moments, rng: np.random.Generator) -> "Gaussian":
        """After hearing that the side ahead by `contrast` is preferred. The answer bears on w · contrast alone."""
        pull = self.covariance @ contrast
        mean, variance = float(contrast @ self.mean), float(contrast @ pull)
        if variance < TINY_VARIANCE:
            return self
        new_mean, new_variance = moments(mean, variance, rng)
        slope = pull / variance
        return Gaussian(
            self.mean + slope * (new_mean - mean), self.covariance + np.outer(slope, slope) * (new_variance - variance)
        )


def _whole_range(problem: Problem) -> Scale:
    """The source scores each column from its least to its greatest value, whatever lies far out."""
    axis = 0 if problem.kind == "criteria" else None
    low, high = (
        tuple(np.resize(end(problem.values, axis), len(problem.criteria)).tolist()) for end in (np.min, np.max)
    )
    return replace(problem.scale, low=low, high=high)


class Paper:
    """The state after a log of answers. Values are reported divided by Σ|mean|, to put them on the 0 to 1 scale."""

    def __init__(
        self, candidates: Candidates, settings: Settings, answers: Sequence[Answer], earlier: "Paper | None"
    ) -> None:
        """Carries on from an `earlier` state of the same elicitation, where the log does."""
        self.candidates, self.settings, self.answers = candidates, settings, list(answers)
        self.basis = paper_basis(candidates.problem, settings.model)
        self.scale: Scale = _whole_range(candidates.problem) if earlier is None else earlier.scale
        self.features: Floats = self._features(candidates.table) if earlier is None else earlier.features
        self.belief, heard = Gaussian.prior(self.basis.size), 0
        if earlier is not None and self.answers[: len(earlier.answers)] == earlier.answers:
            self.belief, heard = earlier.belief, len(earlier.answers)
        moments = gibbs_moments if settings.method == "paper-gibbs" else exact_moments
        for position, answer in enumerate(answers[heard:], heard):
            if answer.choice in ("left", "right"):
                left, right = self._features(np.array([answer.question.left.values, answer.question.right.values]))
                rng = np.random.default_rng([settings.seed, position])
                self.belief = self.belief.given(left - right if answer.choice == "left" else right - left, moments, rng)
        self._mean = self.features @ self.belief.mean
        self._variance = np.einsum("ij,ij->i", self.features @ self.belief.covariance, self.features)
        self.minimax = minimax_regret(self._mean, self._regrets_of)

    @cached_property
    def question(self) -> Question | None:
        """a* against the b* that it most regrets, among the pairs not ruled out by "equal" or "skip"."""
        unanswerable = [answer.question for answer in self.answers if answer.choice in ("equal", "skip")]
        ruled_out = {frozenset((question.left.values, question.right.values)) for question in unanswerable}
        left = self.candidates.side(self.minimax.best)
        for rival in np.argsort(-self._regrets_of(self.minimax.best), kind="stable"):
            right = self.candidates.side(rival)
            if right.values != left.values and frozenset((left.values, right.values)) not in ruled_out:
                return Question(left, right)
        return None

    @cached_property
    def result(self) -> Result:
        """a*, MMER and the stop are exact. The other figures come from draws of the Gaussian."""
        rng, unit = np.random.default_rng(self.settings.seed), np.abs(self.belief.mean).sum()
        count = min(DRAWS, self.candidates.most_draws) // 2
        root = np.linalg.cholesky(self.belief.covariance)
        scatter = self.features @ (root @ rng.standard_normal((self.basis.size, count)))
        values = (self._mean[:, None] + np.concatenate([scatter, -scatter], 1)) / unit
        best, mmer = int(self.candidates.rows[self.minimax.best]), self.minimax.regret / float(unit)
        judgement, askable = Judgement(self.settings, mmer), self.question is not None
        status = judgement.status(askable and len(self.answers) < self.settings.max_questions, capped=askable)
        sampled = Decision.of_values(self.candidates, values, None).result(judgement, status, self.answers)
        return replace(
            sampled,
            best=best,
            ranking=[best, *(row for row in sampled.ranking if row != best)],
            selection=(best,),
            tied=tuple(
                row for row in (sampled.best, *sampled.tied) if row != best and best in (sampled.best, *sampled.tied)
            ),
            expected_loss=float((values.max(0) - values[self.minimax.best]).mean()),
            mmer=mmer,
        )

    def step(self) -> Step:
        turn = turn_of(self.answers, exhausted=self.question is None)
        finished = turn.is_finished(self.settings, enough=self.result.status != "open")
        return step_of(self.question, turn, self.settings, finished, self.result.mmer)

    def chance_of_left(self, left: Side, right: Side) -> float:
        contrast = np.subtract(*self._features(np.array([left.values, right.values])))
        return float(ndtr(contrast @ self.belief.mean / np.sqrt(1 + contrast @ self.belief.covariance @ contrast)))

    def _features(self, table: Floats) -> Floats:
        return self.basis(self.scale.min_max(table))

    def _regrets_of(self, option: int) -> Floats:
        together = self.features @ (self.belief.covariance @ self.features[option])
        variance = self._variance + self._variance[option] - 2 * together
        return pairwise_expected_regret(self._mean - self._mean[option], np.sqrt(np.maximum(variance, TINY_VARIANCE)))
