"""One person's posterior, alone or in the light of their group.

Alone, it weighs two accounts of the person by their evidence (Bayesian model averaging):

    "the table says it all"    a monotone taste from one of the model's families, found by `particles`
    "there is more to it"      the Gaussian prior, with free directions, levels and appeal, found by `gaussian`

Either is left out where the problem rules it out. In a group only the second is used, because it can be shared.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from eitheror.arrays import Floats, Ints
from eitheror.inference.evidence import Evidence
from eitheror.inference.gaussian import JITTER, Fit, LoneFit
from eitheror.inference.outsiders import OWN_OUTSIDER, chance_outsider
from eitheror.inference.particles import PARTICLES, Particles
from eitheror.inference.population import CountedFit, Population
from eitheror.inference.sampling import resample
from eitheror.models.gaussian_prior import gaussian_prior
from eitheror.models.likelihood import Habits
from eitheror.models.projection import tastes_of
from eitheror.models.utility import Draws, UtilityModel
from eitheror.problem import Answer

# The prior chance that a table with named rows holds all that counts, in the directions declared. Real people's
# answers mostly say that it does not, but those were studies of taste, and many tables hold prices and times.
TABLE_SAYS_ALL = 0.3
PROPOSALS, TRUNCATED = 2 * PARTICLES, 64  # the heaviest so many weigh alike, so that no few can stand for all


class Posterior:
    """A function of the model, the seed and the log: the same log gives the same draws, however it was reached."""

    def __init__(self, model: UtilityModel, seed: int) -> None:
        self.model, self.seed = model, seed
        fits_a_family = model.directed.all() and model.criteria and model.published is None and not model.for_points
        self._particles = Particles(model, seed) if fits_a_family else None
        self._answers: list[Answer] = []

    def sync(self, answers: Sequence[Answer]) -> None:
        answers = [answer for answer in answers if answer.choice != "skip"]
        if answers != self._answers:
            self._answers = answers
            vars(self).pop("_fit", None)
        if self._particles:
            self._particles.sync(answers)

    def compact(self) -> None:
        """Free what is quick to work out again."""
        vars(self).pop("_fit", None)
        if self._particles:
            self._particles.compact()

    @property
    def log_bayes_factor(self) -> float:
        """The log of how many times likelier the answers are from someone with a taste than as random picks."""
        return float(np.logaddexp(*self._log_odds()))

    def draws(self) -> Draws:
        if self._particles and self.model.monotone:
            return self._particles.draws()
        rng = np.random.default_rng([self.seed, 1])
        free = _corrected_draws(self.model, self._fit, rng)
        if not self._particles:
            return free
        share = np.exp(self._log_odds()[0] - self.log_bayes_factor)
        return _mixed(self._particles.draws(), free, 2 * round(share * PARTICLES / 2), rng)

    @cached_property
    def _fit(self) -> LoneFit:
        prior = gaussian_prior(self.model)
        return LoneFit(Evidence.of(self.model, prior, [self._answers]), prior)

    def _log_odds(self) -> tuple[float, float]:
        """For each account: its log prior plus its log Bayes factor."""
        if self._particles and self.model.monotone:
            return self._particles.log_bayes_factor, -np.inf
        free = self._fit.log_bayes_factor
        if not self._particles:
            return -np.inf, free
        return log(TABLE_SAYS_ALL) + self._particles.log_bayes_factor, log(1 - TABLE_SAYS_ALL) + free


class MemberPosterior:
    """As one of the group, whose population holds the first `counted` of these answers already."""

    def __init__(
        self,
        model: UtilityModel,
        population: Population,
        answers: Sequence[Answer],
        counted: int,
        count: int,
        seed: int,
    ) -> None:
        self._rng, evidence = np.random.default_rng([seed, 5]), Evidence.of(model, gaussian_prior(model), [answers])
        heard = sum(answer.choice != "skip" for answer in answers[:counted])
        self._counted, self._later = CountedFit(evidence.before(heard), population), None
        self._log_chance_at_random = float(evidence.observations.log_chance_at_random[0])
        if heard == evidence.offsets.size:
            self.draws = _draws(
                model, self._counted.sample(count, self._rng)[0], self._counted, _types(self._counted, count, self._rng)
            )
            return
        # The later answers meet that posterior as their prior, in coordinates that make it standard normal.
        mean, covariance = self._counted.gaussian()
        root = np.linalg.cholesky(covariance + JITTER * np.diag(population.own)).astype(np.float32)
        later = evidence.after(heard, np.log(self._counted.sites.habits + 1e-30))
        later = replace(later, offsets=later.offsets + later.contrasts @ mean, contrasts=later.contrasts @ root)
        self._later = fit = Fit.standard(later)
        latents = mean[:, None].astype(np.float32) + root @ fit.sample(count, self._rng)[0]
        self.draws = _draws(model, latents, fit, _types(fit, count, self._rng))

    def or_outsider(self, alone: Draws, log_bayes_factor: float) -> Draws:
        """For the member's own result: these draws, mixed with those of their posterior as someone alone."""
        log_in_group = self._counted.log_evidences_given_others() + (self._later.log_evidences() if self._later else 0)
        chance = chance_outsider(OWN_OUTSIDER, log_bayes_factor + self._log_chance_at_random - log_in_group)[0]
        return _mixed(alone, self.draws, 2 * round(chance * len(alone) / 2), self._rng)


def log_bayes_factors(model: UtilityModel, logs: Sequence[Sequence[Answer]]) -> Floats:
    """As `Posterior.log_bayes_factor`, for many people at once and under the Gaussian prior alone."""
    return Fit.standard(Evidence.of(model, gaussian_prior(model), logs)).log_bayes_factors()


def _corrected_draws(model: UtilityModel, fit: Fit, rng: np.random.Generator) -> Draws:
    """By truncated importance sampling (Ionides 2008), with the Gaussian as the proposal.

    A Gaussian cannot keep to one side of an answer. Uncorrected, it doubts each by about a tenth, and asks it again.
    """
    if not fit.evidence.offsets.size:
        return _draws(model, fit.sample(PARTICLES, rng)[0], fit, _types(fit, PARTICLES, rng))
    latents, types = fit.sample(PROPOSALS, rng)[0], _types(fit, PROPOSALS, rng)
    gaps = fit.evidence.offsets.T + fit.evidence.contrasts[0] @ latents
    log_odds = fit.sites.log_corrections(gaps, types)
    odds = np.exp(np.minimum(log_odds - np.partition(log_odds, -TRUNCATED)[-TRUNCATED], 0))
    kept = rng.permutation(resample(odds, PARTICLES, rng))
    return _draws(model, latents[:, kept], fit, types[kept])


def _types(fit: Fit, count: int, rng: np.random.Generator) -> Ints:
    return rng.permutation(resample(fit.sites.habits[:, 0], count, rng))


def _draws(model: UtilityModel, latents: Floats, fit: Fit, types: Ints) -> Draws:
    weights, unit = tastes_of(model, latents)
    noise, lapse, equal_below, strong_above = fit.evidence.observations.types.take(types)
    habits = Habits(noise / unit, lapse, equal_below / unit, strong_above / unit)
    return Draws(model, weights.T, habits, np.full(len(unit), len(model.families)))


def _mixed(first: Draws, second: Draws, count: int, rng: np.random.Generator) -> Draws:
    """So many draws from the first, and the rest from the second."""
    order = rng.permutation(len(second))

    def mix(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
        return np.concatenate([one[:count], other[count:]])[order]

    habits = Habits(*map(mix, first.habits, second.habits))
    return Draws(first.model, mix(first.weights, second.weights), habits, mix(first.family, second.family))
