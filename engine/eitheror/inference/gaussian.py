"""The Gaussian posterior over people's latents, by expectation propagation.

    person m's latents      z_m = μ + δ_m,   δ_m ~ N(0, diag o)
    their answers' gaps     d_m = c_m + B_m z_m
    the sites' readings     y_m ~ N(d_m, diag 1/τ_m)

Given μ, the readings have the covariance B diag(o) Bᵀ + diag(1/τ) = L Lᵀ. Whitened by U = L⁻¹, they miss by
e = U (y − c − B μ), which is standard normal, and their contrasts are C = U B. Then δ ~ N(o Cᵀ e, diag o − o Cᵀ C o).

Here μ is 0, and `population` gives it to a group. `scales` learns the variances o.
Shapes: M people, n answers (padded), r latents. Arrays with an axis of latents are in single precision.
"""

from copy import copy
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference.evidence import Evidence
from eitheror.inference.sampling import normals
from eitheror.inference.scales import Scales
from eitheror.inference.sites import Sites
from eitheror.models.gaussian_prior import GaussianPrior

# The first sweeps keep the prior's variances, so that their evidence owes nothing to fitting. Twice as many give the
# same regret.
PLAIN_SWEEPS, LEARNING_SWEEPS = 3, 3
LEAST_LEFT = 0.05  # of a precision that doubt about μ lowers: against a stale population, nothing might be left
SMALL = 32  # rows of a matrix: past that, products of its halves are quicker than a general inverse
JITTER = 1e-5  # of its diagonal: keeps a Gram matrix positive definite through the errors of single precision


class Fit:
    """Sweeps between the sites and the Gaussian that they imply, starting from a copy of `sites` if given.

    `own` is o. Where μ is in doubt, with the covariance Σ, `_taken` is C Σ Cᵀ: given only the other people's readings,
    the precision of the whitened ones is I − C Σ Cᵀ.
    """

    _taken: Floats | None = None

    def __init__(self, evidence: Evidence, own: Floats, sweeps: int = PLAIN_SWEEPS, sites: Sites | None = None) -> None:
        self.evidence, self.own, self.sites = evidence, own, copy(sites) or Sites(evidence.observations)
        self._condition()
        for _ in range(sweeps if evidence.offsets.size else 0):
            self._sweep()

    @classmethod
    def standard(cls, evidence: Evidence) -> "Fit":
        """Under standard normal latents, which is the prior of someone alone."""
        return cls(evidence, np.ones(evidence.contrasts.shape[2]))

    def log_evidences(self) -> Floats:
        """Per person. Where μ is in doubt, they add up to the group's, but for the Occam factor of μ."""
        misfit = (self._whitened(self.sites.readings - self.evidence.offsets) * self._misses).sum(1)
        return np.asarray(self._log_scale() - misfit / 2)

    def log_bayes_factors(self) -> Floats:
        """Per person: the log of how many times likelier their answers are so than as random picks."""
        return self.log_evidences() - self.evidence.observations.log_chance_at_random

    def log_evidences_given_others(self) -> Floats:
        """Per person: the evidence for their answers, given the other members'."""
        if self._taken is None:
            return self.log_evidences()
        taken, axes = np.linalg.eigh(self._taken.astype(float))
        left, misses = np.maximum(1 - taken, LEAST_LEFT), (self._misses[:, None] @ axes)[:, 0]
        return np.asarray(self._log_scale() + (np.log(left) - misses**2 / left).sum(1) / 2)

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """M × r × count, in opposite pairs, by Matheron's rule: a prior draw, corrected by its misses."""
        (people, answers, latents), half = self.evidence.contrasts.shape, count // 2
        mean, shared = self._shared(half, rng)
        scatter = normals((people, latents, half), rng) * self._spreads(half, rng)
        scatter += shared
        noise = self._whiten / np.sqrt(self.sites.precision[:, None])
        missed = self._contrasts @ scatter + noise.astype(np.float32) @ normals((people, answers, half), rng)
        scatter -= (self._contrasts * self.own.astype(np.float32)).mT @ missed
        mean, pairs = (mean + self._deviations)[..., None].astype(np.float32), np.empty((*scatter.shape, 2), np.float32)
        np.add(mean, scatter, out=pairs[..., 0])
        np.subtract(mean, scatter, out=pairs[..., 1])
        return pairs.reshape(people, latents, count)

    def _sweep(self) -> None:
        self.sites.update(*self._cavities())
        self._condition()

    def _condition(self) -> None:
        scaled = self.evidence.contrasts * np.sqrt(self.own, dtype=np.float32)
        covariance = (scaled @ scaled.mT).astype(float)
        diagonal = np.einsum("mii->mi", covariance)
        diagonal += JITTER * diagonal + 1 / self.sites.precision
        self._whiten = whitening(covariance)
        self._misses = self._whitened(self.sites.readings - self.evidence.offsets)
        vars(self).pop("_contrasts", None)

    def _whitened(self, readings: Floats) -> Floats:
        return np.asarray((self._whiten @ readings[..., None])[..., 0])

    @cached_property
    def _contrasts(self) -> Floats:
        """C."""
        return self._whiten.astype(np.float32) @ self.evidence.contrasts

    def _cavities(self) -> tuple[Floats, Floats]:
        """The mean and variance of each gap, given all readings but its own."""
        precision = _column_products(self._whiten, self._whiten)
        if self._taken is not None:
            taken = _column_products(self._whiten, self._taken @ self._whiten)
            precision = np.maximum(precision - taken, LEAST_LEFT * precision)
        variance = np.maximum(1 / precision - 1 / self.sites.precision, 0)
        return self.sites.readings - (self._misses[:, None] @ self._whiten)[:, 0] / precision, variance

    def _log_scale(self) -> Floats:
        """Per person: the log evidence, but for the whitened misses' density."""
        return np.asarray(self.sites.log_scale(*self._cavities()) + np.log(np.einsum("mii->mi", self._whiten)).sum(1))

    @property
    def _deviations(self) -> Floats:
        """M × r: the mean of δ."""
        return np.asarray(self.own * (self._misses[:, None].astype(np.float32) @ self._contrasts)[:, 0])

    def _learn_own(self, scales: Scales) -> None:
        """Renew o from the share of each deviation's prior variance that the answers have removed."""
        left = self._contrasts if self._taken is None else self._contrasts - self._taken @ self._contrasts
        scales.learn(self._deviations, np.maximum(self.own * _column_products(left, self._contrasts), 0))
        self.own = scales.variances

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats | float, Floats | float]:
        """The mean of μ, and r × count of its scatter."""
        return 0.0, 0.0

    def _spreads(self, count: int, rng: np.random.Generator) -> Floats:
        """r × count, or r × 1: the prior's standard deviations of δ in each draw."""
        return np.sqrt(self.own[:, None], dtype=np.float32)


class LoneFit(Fit):
    """One person, whose whole taste is their own. Its evidence is that of the plain sweeps."""

    def __init__(self, evidence: Evidence, prior: GaussianPrior) -> None:
        self._scales = Scales(prior, np.ones(len(prior.blocks)))
        super().__init__(evidence, self._scales.variances)
        self.log_bayes_factor = float(self.log_bayes_factors()[0])
        for _ in range(LEARNING_SWEEPS if evidence.offsets.size else 0):
            self._learn_own(self._scales)
            self._sweep()

    def _spreads(self, count: int, rng: np.random.Generator) -> Floats:
        return super()._spreads(count, rng) * self._scales.stretches(count, rng)


def whitening(covariance: Floats) -> Floats:
    """L⁻¹, for matrices L Lᵀ on the last two axes. NumPy has no triangular inverse, so a large one goes by halves."""
    size = covariance.shape[-1]
    if size <= SMALL:
        return np.linalg.inv(np.linalg.cholesky(covariance))
    head, tail, whiten = slice(size // 2), slice(size // 2, size), np.zeros_like(covariance)
    whiten[..., head, head] = first = whitening(covariance[..., head, head])
    below = covariance[..., tail, head] @ first.mT
    whiten[..., tail, tail] = second = whitening(covariance[..., tail, tail] - below @ below.mT)
    whiten[..., tail, head] = -second @ below @ first
    return whiten


def _column_products(first: Floats, second: Floats) -> Floats:
    """Per person: the diagonal of firstᵀ second."""
    return np.asarray(np.einsum("mij,mij->mj", first, second))
