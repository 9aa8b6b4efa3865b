"""A group's posterior: what its members have in common, and joint draws of all their tastes."""

from collections.abc import Sequence
from functools import cached_property
from math import isqrt

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference.evidence import Evidence
from eitheror.inference.outsiders import as_outsiders
from eitheror.inference.population import GroupFit
from eitheror.models.basis import KNOTS
from eitheror.models.gaussian_prior import build_prior, gaussian_prior
from eitheror.models.projection import tastes_of
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer

TASTES_AT_ONCE = 4096  # whose terms fit a processor's cache
# Members × the square of their longest log: the size of each covariance array. Past it, as with over 63 answers
# among 5,000 members, the longest logs count by their latest answers.
MOST_COVARIANCES = 20_000_000
CURVE_DRAWS = 64  # enough for a mean and a standard deviation


class Hierarchy:
    """A function of the model and the logs, in the order given."""

    def __init__(self, model: UtilityModel, logs: Sequence[Sequence[Answer]]) -> None:
        logs = [log[-isqrt(MOST_COVARIANCES // len(logs)) :] for log in logs]
        self._fit = GroupFit(Evidence.of(model, gaussian_prior(model), logs), gaussian_prior(model))
        self.model, self.population, self._tastes = model, self._fit.population, dict[tuple[int, int], Floats]()

    @property
    def log_evidence(self) -> float:
        return self._fit.log_evidence

    @property
    def log_bayes_factor(self) -> float:
        """The log of how many times likelier all the answers are from people with tastes than as random picks."""
        return self.log_evidence - float(self._fit.evidence.observations.log_chance_at_random.sum())

    @cached_property
    def log_bayes_factors(self) -> Floats:
        """The same for each member, from their own answers alone."""
        return self._fit.alone.log_bayes_factors()

    def tastes(self, count: int, seed: int) -> Floats:
        """Draws × members × terms. A draw takes what is shared first, so that doubt about it does not average out."""
        if (count, seed) not in self._tastes:
            self._tastes = {(count, seed): self._draw_tastes(count, np.random.default_rng([seed, 4]))}
        return self._tastes[count, seed]

    def _draw_tastes(self, count: int, rng: np.random.Generator) -> Floats:
        latents = _sample(self._fit, count, rng)
        members, size, _ = latents.shape
        tastes, step = np.empty((members, count, self.model.size), np.float32), max(TASTES_AT_ONCE // count, 1)
        for start in range(0, members, step):
            part = latents[start : start + step]
            weights, _ = tastes_of(self.model, part.transpose(1, 0, 2).reshape(size, len(part) * count))
            tastes[start : start + step] = weights.T.reshape(len(part), count, -1)
        return tastes.transpose(1, 0, 2)


def doubting_curves(model: UtilityModel, logs: Sequence[Sequence[Answer]]) -> Floats:
    """KNOTS × columns × members × draws, under a prior that doubts even the directions that are enforced."""
    prior = build_prior(model, doubting=True)
    latents = _sample(GroupFit(Evidence.of(model, prior, logs), prior), CURVE_DRAWS, np.random.default_rng(0))
    curves = model.main_effects(prior.mean[:, None] + prior.root @ np.hstack([*latents]))
    shares = np.array([[np.interp(KNOTS, own, unit) for unit in np.eye(len(own))] for own in model.ramps.knots.T], "f")
    return np.reshape((shares.mT @ curves.swapaxes(0, 1)).swapaxes(0, 1), (len(KNOTS), -1, len(logs), CURVE_DRAWS))


def _sample(fit: GroupFit, count: int, rng: np.random.Generator) -> Floats:
    """Members × latents × count."""
    latents, alone = fit.sample(count, rng), fit.alone
    outside = as_outsiders(alone.log_evidences(), fit.log_evidences_given_others(), count, rng)
    own = alone.sample(int(outside.sum(1).max()), rng)
    latents.mT[outside] = own.mT[np.arange(own.shape[2]) < outside.sum(1)[:, None]]
    return latents
