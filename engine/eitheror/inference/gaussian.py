"""The hierarchical Gaussian posterior over people's latents, by expectation propagation.

    member m's latents      z_m = μ + δ_m,   μ ~ N(0, diag s),   δ_m ~ N(0, diag o)
    their answers' gaps     d_m = c_m + B_m z_m
    the sites' readings     y_m ~ N(d_m, diag 1/τ_m)

With W_m = (B_m diag(o) B_mᵀ + diag 1/τ_m)⁻¹, the shared part has the precision diag(1/s) + Σ B_mᵀ W_m B_m, so a sweep
is linear in the members (Birlutiu, Groot and Heskes 2010). `scales` learns the variances s and o.

Shapes: M members, n answers (padded), r latents.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference.sampling import normals
from eitheror.inference.scales import Scales
from eitheror.inference.sites import Observations, Sites
from eitheror.models.gaussian_prior import GaussianPrior
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer

# The first sweeps keep the prior's variances, so that their evidence owes nothing to fitting. Twice as many give the
# same regret.
PLAIN_SWEEPS, LEARNING_SWEEPS = 3, 3
LEAST_LEFT = 0.05  # of W in `leave_out`: against a stale population, the subtraction could leave nothing


@dataclass(frozen=True)
class Evidence:
    """People's answers: `offsets` is c (M × n) and `contrasts` is B (M × n × r)."""

    offsets: Floats
    contrasts: Floats
    observations: Observations

    @classmethod
    def of(cls, model: UtilityModel, prior: GaussianPrior, logs: Sequence[Sequence[Answer]]) -> "Evidence":
        logs = [[answer for answer in log if answer.choice != "skip"] for log in logs]
        seen, terms = Observations.of(logs), model.contrasts([answer for log in logs for answer in log])
        offsets, contrasts = np.zeros(seen.given.shape), np.zeros((*seen.given.shape, len(prior.blocks)))
        offsets[seen.given], contrasts[seen.given] = terms @ prior.mean, terms @ prior.root.astype(np.float32)
        return cls(offsets, contrasts, seen)

    def after(self, first: int, log_habits: Floats) -> "Evidence":
        """The answers from the `first` on, of people whose earlier ones left this belief about their habits."""
        return self._part(slice(first, None), log_habits)

    def before(self, end: int) -> "Evidence":
        return self._part(slice(end), self.observations.log_prior)

    def _part(self, part: slice, log_prior: Floats) -> "Evidence":
        seen = self.observations
        seen = replace(seen, cuts=seen.cuts[..., part], given=seen.given[:, part], log_prior=log_prior)
        return Evidence(self.offsets[:, part], self.contrasts[:, part], seen)


@dataclass(frozen=True, eq=False)
class Population:
    """What a group has in common: μ ~ N(`mean`, `root` rootᵀ), and the variances o of a member's `own` deviation."""

    mean: Floats
    root: Floats
    own: Floats


class Fit:
    """Sweeps between the sites and the Gaussian that they imply. This base class shares nothing among its people.

    `own` is o. `weights` is W, `residuals` is α = W (y − c − B μ), and `leave_out` is W less what doubt about μ takes
    from it: the precision of the readings, given the other members'.
    """

    weights: Floats
    residuals: Floats
    leave_out: Floats

    def __init__(self, evidence: Evidence, own: Floats, sweeps: int = PLAIN_SWEEPS) -> None:
        self.evidence, self.sites, self.own = evidence, Sites(evidence.observations), own
        self._condition()
        for _ in range(sweeps if evidence.offsets.size else 0):
            self._sweep()

    def _sweep(self) -> None:
        self.sites.update(*self._cavities())
        self._condition()

    def _adapt(self) -> None:
        for _ in range(LEARNING_SWEEPS if self.evidence.offsets.size else 0):
            self._learn()
            self._sweep()

    def log_evidences(self) -> Floats:
        """Per person, as if μ were known."""
        misfit = (self.sites.readings - self.evidence.offsets) * self.residuals
        return np.asarray(
            self.sites.log_scale(*self._cavities()) + (np.linalg.slogdet(self.weights)[1] - misfit.sum(1)) / 2
        )

    def log_evidences_given_others(self) -> Floats:
        """Per person: the evidence for their answers, given the other members'."""
        root = np.linalg.cholesky(self.weights)
        unroot = np.linalg.inv(root)
        shares, axes = np.linalg.eigh(unroot @ self.leave_out @ unroot.mT)
        shares, misses = np.maximum(shares, LEAST_LEFT), (axes.mT @ unroot @ self.residuals[..., None])[..., 0]
        gaussian = (np.log(np.einsum("mii->mi", root) ** 2 * shares) - misses**2 / shares).sum(1) / 2
        return np.asarray(self.sites.log_scale(*self._cavities()) + gaussian)

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """M × r × count, in opposite pairs, by Matheron's rule: a prior draw, corrected by its misses."""
        (people, _, latents), contrasts = self.evidence.contrasts.shape, self.evidence.contrasts.astype(np.float32)
        shared_mean, scatter = self._shared(count // 2, rng)
        own = normals((people, latents, count // 2), rng) * np.sqrt(self.own[:, None], dtype="f")
        scatter = scatter.astype(np.float32) + own * self._stretches(count // 2, rng)
        noise = normals((*self.residuals.shape, count // 2), rng)
        missed = contrasts @ scatter + noise / np.sqrt(self.sites.precision[..., None], dtype="f")
        scatter -= self._gain.astype(np.float32) @ missed
        mean = (shared_mean + self._deviations)[..., None].astype(np.float32)
        return np.stack([mean + scatter, mean - scatter], -1).reshape(people, latents, count)

    @property
    def _deviations(self) -> Floats:
        """M × r: the mean of δ."""
        return np.asarray(self.own * (self.residuals[:, None] @ self.evidence.contrasts)[:, 0])

    @property
    def _gain(self) -> Floats:
        """M × r × n: how δ moves with the readings."""
        return np.asarray(self.own[:, None] * (self.evidence.contrasts.mT @ self.weights))

    def _determined(self) -> Floats:
        """M × r: the share of each deviation's prior variance that the answers have removed."""
        contrasts = self.evidence.contrasts
        return np.asarray(np.maximum(self.own * np.einsum("mnr,mnr->mr", self.leave_out @ contrasts, contrasts), 0))

    def _condition(self) -> None:
        covariance = self.evidence.contrasts * self.own @ self.evidence.contrasts.mT
        np.einsum("mii->mi", covariance)[:] += 1 / self.sites.precision
        self.weights = self.leave_out = np.linalg.inv(covariance)
        self.residuals = (self.weights @ self._unexplained()[..., None])[..., 0]

    def _cavities(self) -> tuple[Floats, Floats]:
        """The mean and variance of each gap, given all readings but its own."""
        precision = np.maximum(np.einsum("mii->mi", self.leave_out), LEAST_LEFT * np.einsum("mii->mi", self.weights))
        variance = np.maximum(1 / precision - 1 / self.sites.precision, 0)
        return self.sites.readings - self.residuals / precision, variance

    def _unexplained(self) -> Floats:
        """y − c − B μ."""
        return self.sites.readings - self.evidence.offsets

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """The mean of μ, and r × count of its scatter."""
        return np.zeros(len(self.own)), np.zeros((len(self.own), count))

    def _stretches(self, count: int, rng: np.random.Generator) -> Floats | float:
        return 1.0

    def _learn(self) -> None:
        """Renew the variances, for the next sweep."""


class LoneFit(Fit):
    """One person, whose whole taste is their own."""

    def __init__(self, evidence: Evidence, prior: GaussianPrior) -> None:
        self._scales = Scales(prior, np.ones(len(prior.blocks)))
        super().__init__(evidence, self._scales.variances)
        self.log_evidence = float(self.log_evidences()[0])
        self._adapt()

    def _stretches(self, count: int, rng: np.random.Generator) -> Floats | float:
        return self._scales.stretches(count, rng)

    def _learn(self) -> None:
        self._scales.learn(self._deviations, self._determined())
        self.own = self._scales.variances


class GroupFit(Fit):
    def __init__(self, evidence: Evidence, prior: GaussianPrior) -> None:
        self._scales, self._shared_scales = Scales(prior, 1 - prior.shared), Scales(prior, prior.shared)
        super().__init__(evidence, self._scales.variances)
        occam = np.linalg.slogdet(self._doubt)[1] - np.log(self._shared_variances).sum()
        self.log_evidence = float(self.log_evidences().sum() + occam / 2)
        self._adapt()

    @cached_property
    def population(self) -> Population:
        return Population(self._mean, np.linalg.cholesky(self._doubt), self._scales.variances)

    def _unexplained(self) -> Floats:
        """Also finds the posterior of μ, and what its doubt takes from W."""
        contrasts, gaps = self.evidence.contrasts, super()._unexplained()
        weighted, self._shared_variances = self.weights @ contrasts, self._shared_scales.variances
        flat, flat_weighted = (each.reshape(gaps.size, contrasts.shape[2]) for each in (contrasts, weighted))
        self._information = flat.T @ flat_weighted
        self._doubt = np.linalg.inv(np.diag(1 / self._shared_variances) + self._information)
        self._mean = self._doubt @ (gaps.ravel() @ flat_weighted)
        self.leave_out = self.weights - (flat_weighted @ self._doubt).reshape(weighted.shape) @ weighted.mT
        return np.asarray(gaps - contrasts @ self._mean)

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """By Matheron's rule too: μ₀ − Σ Bᵀ W (B μ₀ + noise) = Σ (μ₀ / s + noise with the covariance Bᵀ W B)."""
        spread = np.sqrt(self._shared_variances)[:, None]
        information = np.linalg.cholesky(self._information + 1e-9 * np.diag(1 + self._information.diagonal()))
        prior, noise = rng.standard_normal((2, len(self._mean), count))
        prior *= self._shared_scales.stretches(count, rng)
        return self._mean, self._doubt @ (prior / spread + information @ noise)

    def _stretches(self, count: int, rng: np.random.Generator) -> Floats | float:
        return self._scales.stretches(count, rng)

    def _learn(self) -> None:
        self._shared_scales.learn(
            self._mean[None], np.maximum(1 - self._doubt.diagonal() / self._shared_variances, 0)[None]
        )
        self._scales.learn(self._deviations, self._determined())
        self.own = self._scales.variances


class CountedFit(Fit):
    """One member's answers that the population already holds. They shape δ and leave μ alone, so none counts twice."""

    def __init__(self, evidence: Evidence, population: Population) -> None:
        self._population, self._reach = population, evidence.contrasts @ population.root
        super().__init__(evidence, population.own, PLAIN_SWEEPS + 1)

    def gaussian(self) -> tuple[Floats, Floats]:
        """The mean and covariance of z."""
        gain, own, root = self._gain[0], self.own, self._population.root
        through = root - gain @ self._reach[0]
        covariance = through @ through.T + np.diag(own) - gain @ (self.evidence.contrasts[0] * own)
        return self._population.mean + self._deviations[0], covariance

    def _unexplained(self) -> Floats:
        reach = self.weights @ self._reach
        self.leave_out = self.weights - reach @ reach.mT
        return np.asarray(super()._unexplained() - self.evidence.contrasts @ self._population.mean)

    def _shared(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        return self._population.mean, self._population.root.astype(np.float32) @ normals((len(self.own), count), rng)
