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

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.inference.evidence import Evidence
from eitheror.inference.gaussian import JITTER, Fit, LoneFit, whitening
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
        return _mixed(self._particles.draws(), free, share, rng)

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
        self, model: UtilityModel, population: Population, answers: Sequence[Answer], counted: int, seed: int
    ) -> None:
        self._model, self._seed = model, seed
        self._evidence = evidence = Evidence.of(model, gaussian_prior(model), [answers])
        heard = sum(answer.choice != "skip" for answer in answers[:counted])
        self._counted = CountedFit(evidence.before(heard), population)
        self._last: Fit = self._counted
        if heard < evidence.offsets.size:
            self._hear(evidence.after(heard, np.log(self._counted.sites.habits + 1e-30)))

    def _hear(self, later: Evidence) -> None:
        """Later answers have that posterior as their prior. Under it their whitened gaps u are standard normal."""
        contrasts = later.contrasts[0].astype(float)
        mean, covariance = self._counted.moments(contrasts)
        among = contrasts @ covariance
        whiten = whitening(among + JITTER * np.diag(1 + contrasts**2 @ self._counted.own))
        self._mean, self._reading, self._regression = mean, whiten @ contrasts, covariance @ whiten.T
        gaps = replace(later, offsets=later.offsets + contrasts @ mean, contrasts=(among @ whiten.T)[None].astype("f"))
        self._last = Fit.standard(gaps)

    def draws(self, count: int) -> Draws:
        rng = np.random.default_rng([self._seed, 5])
        return _draws(self._model, self.sample(count, rng), self._last, _types(self._last, count, rng))

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """Latents × count. Later answers bear on them through u alone, so each draw moves to a u from its posterior."""
        latents = self._counted.sample(count, rng)[0]
        if self._last is not self._counted:
            before = self._reading.astype(np.float32) @ latents - (self._reading @ self._mean)[:, None]
            latents += self._regression.astype(np.float32) @ (self._last.sample(count, rng)[0] - before).astype("f")
        return np.asarray(latents)

    @cached_property
    def log_bayes_factor(self) -> float:
        """As `Posterior.log_bayes_factor`, from their own answers under the Gaussian prior."""
        return float(self._alone.log_bayes_factors()[0])

    def own_draws(self) -> Draws:
        """For the member's own result: mixed with those of their posterior as an outsider."""
        later = 0 if self._last is self._counted else self._last.log_evidences()
        log_in_group, rng = self._counted.log_evidences_given_others() + later, np.random.default_rng([self._seed, 6])
        chance = chance_outsider(OWN_OUTSIDER, self._alone.log_evidences() - log_in_group)[0]
        outside, latents = 2 * round(chance * PARTICLES / 2), self.sample(PARTICLES, rng)
        types, order = _types(self._last, PARTICLES, rng), rng.permutation(PARTICLES)
        if outside:
            latents[:, :outside], types[:outside] = (
                self._alone.sample(outside, rng)[0],
                _types(self._alone, outside, rng),
            )
        return _draws(self._model, latents.take(order, 1), self._last, types[order])

    @cached_property
    def _alone(self) -> Fit:
        return Fit.standard(self._evidence)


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
    return _draws(model, latents.take(kept, 1), fit, types[kept])


def _types(fit: Fit, count: int, rng: np.random.Generator) -> Ints:
    return rng.permutation(resample(fit.sites.habits[:, 0], count, rng))


def _draws(model: UtilityModel, latents: Floats, fit: Fit, types: Ints) -> Draws:
    weights, unit = tastes_of(model, latents)
    noise, lapse, equal_below, strong_above = fit.evidence.observations.types.take(types)
    habits = Habits(noise / unit, lapse, equal_below / unit, strong_above / unit)
    return Draws(model, weights.T, habits, np.full(len(unit), len(model.families)))


def _mixed(first: Draws, second: Draws, share: float, rng: np.random.Generator) -> Draws:
    """This share of the draws from the first, and the rest from the second."""
    taken = rng.permutation(len(first)) < round(share * len(first))
    weights, habits = np.where(taken, first.weights.T, second.weights.T), np.where(taken, first.habits, second.habits)
    return Draws(first.model, weights.T, Habits(*habits), np.where(taken, first.family, second.family))
