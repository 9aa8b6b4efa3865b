"""What a group's members have in common: the μ ~ N(0, diag s) of `gaussian`, whose notation this follows.

Its posterior has the precision Σ⁻¹ = diag(1/s) + Σ_m C_mᵀ C_m, so a sweep is linear in the members (Birlutiu, Groot and
Heskes 2010).
"""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference import gaussian
from eitheror.inference.evidence import Evidence
from eitheror.inference.gaussian import PLAIN_SWEEPS, Fit, whitening
from eitheror.inference.sampling import normals
from eitheror.inference.scales import Scales
from eitheror.models.gaussian_prior import GaussianPrior


@dataclass(frozen=True, eq=False)
class Population:
    """μ ~ N(`mean`, `root` rootᵀ), where the root is upper triangular, and the variances o of a member's `own` δ."""

    mean: Floats
    root: Floats
    own: Floats


class GroupFit(Fit):
    """It starts from the sites of each member `alone`, whose sweeps cost less and have the same prior for z.

    One plain sweep then brings the members' mean values within a tenth of a standard deviation of where twelve would.
    """

    def __init__(self, evidence: Evidence, prior: GaussianPrior) -> None:
        self.alone = Fit.standard(evidence)
        self._scales, self._shared_scales = Scales(prior, 1 - prior.shared), Scales(prior, prior.shared)
        super().__init__(evidence, self._scales.variances, 1, self.alone.sites)
        occam = np.log(self.population.root.diagonal() / np.sqrt(prior.shared)).sum()
        self.log_evidence = float(self.log_evidences().sum() + occam)
        for _ in range(gaussian.LEARNING_SWEEPS if evidence.offsets.size else 0):
            left = (self.population.root**2).sum(1) / self._shared_scales.variances
            self._shared_scales.learn(self.population.mean[None], np.maximum(1 - left, 0)[None])
            self._learn_own(self._scales)
            self._sweep()

    def _condition(self) -> None:
        super()._condition()
        contrasts = self._contrasts.reshape(self._misses.size, len(self.own))
        exact = contrasts.astype(float)  # in single precision, many equal answers would drown the prior in their errors
        root = whitening(exact.T @ exact + np.diag(1 / self._shared_scales.variances)).T
        mean, reach = root @ (self._misses.ravel() @ exact @ root), contrasts @ root.astype(np.float32)
        self.population, reach = Population(mean, root, self.own), reach.reshape(self._contrasts.shape)
        self._misses, self._taken = self._misses - self._contrasts @ mean.astype(np.float32), reach @ reach.mT

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """By Matheron's rule too: μ₀ − Σ Cᵀ (C μ₀ + noise) = Σ (μ₀ / s − Cᵀ noise)."""
        prior = normals((len(self.own), count), rng) * self._shared_scales.stretches(count, rng)
        noise = np.tensordot(self._contrasts, normals((*self._misses.shape, count), rng), ((0, 1), (0, 1)))
        root = self.population.root
        scatter = root @ (root.T @ (prior / np.sqrt(self._shared_scales.variances)[:, None] - noise))
        return self.population.mean, scatter.astype(np.float32)

    def _spreads(self, count: int, rng: np.random.Generator) -> Floats:
        return super()._spreads(count, rng) * self._scales.stretches(count, rng)


class CountedFit(Fit):
    """One member's answers that the population already holds. They shape δ and leave μ alone, so none counts twice."""

    def __init__(self, evidence: Evidence, population: Population) -> None:
        self._population, self._reach = population, (evidence.contrasts @ population.root).astype(float)
        self._shift = evidence.contrasts @ population.mean
        super().__init__(evidence, population.own, PLAIN_SWEEPS + 1)

    def moments(self, contrasts: Floats) -> tuple[Floats, Floats]:
        """The mean of z, and its covariance with the gaps `contrasts` @ z, as r × gaps.

        With G = o Cᵀ, z = (I − G C) μ + a part that has the covariance diag o − G Gᵀ.
        """
        own, root = self.own.astype(float), self._population.root
        gain = (self._contrasts[0] * own).T
        moved = contrasts @ gain
        shared = root @ ((contrasts - moved @ self._contrasts[0]) @ root).T
        covariance = (contrasts * own).T + shared - gain @ (self._contrasts[0] @ shared + moved.T)
        return self._population.mean + self._deviations[0], covariance

    def _condition(self) -> None:
        super()._condition()
        reach = self._whiten @ self._reach
        self._misses, self._taken = self._misses - self._whitened(self._shift), reach @ reach.mT

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        return self._population.mean, self._population.root @ normals((len(self.own), count), rng)
