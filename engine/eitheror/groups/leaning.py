"""What a whole group has in common beyond its camps: curves, interactions, noise, and priorities between the atlas's.

The prior of every member is tilted by exp(tilt · traits), where the traits describe a whole value function. The tilt
has a Gaussian prior, and its posterior is taken as Gaussian too (Laplace's approximation), with the information
estimated by the outer product of the members' scores (Berndt, Hall, Hall and Hausman).
"""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats
from eitheror.models.utility import Draws

MOST_TRAITS = 32
PROBES = 128
BOUND = 2.5  # on a trait, in standard deviations, so that no rare taste can run away with the weight
SPREAD = 0.4  # the prior's standard deviation for each entry of the tilt, in a large group
HALF_AT = 80  # members. A small group cannot tell a tilt from its camps, so there the prior's variance is less
STEPS = 4
LONGEST_STEP = 1.5


class Traits:
    """The principal components of value over random alternatives, and the noise, all standardised on the prior."""

    def __init__(self, prior: Draws) -> None:
        columns = len(prior.space.scale.low)
        probes = prior.space.basis(np.random.default_rng(0).random((PROBES, columns))).astype(float)
        probes -= probes.mean(0)
        variances, axes = np.linalg.eigh(probes @ np.atleast_2d(np.cov(prior.weights.T)) @ probes.T)
        kept = np.flatnonzero(variances > 1e-3 * variances[-1] + 1e-9)[-MOST_TRAITS:]
        self._axes = (probes.T @ axes[:, kept]).astype(np.float32)
        raw = self._raw(prior)
        self._mean, self._deviation = raw.mean(0), raw.std(0) + 1e-9

    def __call__(self, draws: Draws) -> Floats:
        """Draws × traits."""
        return np.asarray(BOUND * np.tanh((self._raw(draws) - self._mean) / (BOUND * self._deviation)), np.float32)

    def _raw(self, draws: Draws) -> Floats:
        return np.column_stack([draws.weights @ self._axes, np.log(draws.habits.noise)])


@dataclass(frozen=True)
class Leaning:
    """The tilt's posterior mean and covariance, the traits that the tilted prior expects, and its log ratio there."""

    tilt: Floats
    covariance: Floats
    expected: Floats
    peak: Floats

    def ratios(self, traits: Floats, tilts: Floats) -> Floats:
        """Draws (× tilts): the tilted prior over the plain one, for tilts near the fitted one."""
        return np.exp((traits - self.expected) @ tilts.T + self.peak)

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """Count × traits, in opposite pairs, so that their errors cancel in a mean."""
        errors = rng.standard_normal((count // 2, len(self.tilt))) @ np.linalg.cholesky(self.covariance).T
        return np.asarray(self.tilt + np.vstack([errors, -errors]), np.float32)

    def without(self, traits: Floats, odds: Floats) -> Floats:
        """The tilt without one member, by one Newton step back. `odds` weight their draws before any tilt."""
        return np.asarray(self.tilt - self.covariance @ (_tilted_mean(traits, odds, self.tilt) - self.expected))


def fit_leaning(traits: Floats, odds: Floats, prior_traits: Floats, prior_odds: Floats) -> Leaning:
    """`traits` is members × draws × traits. The odds weight the members' and the prior's draws by the camps."""
    tilt = np.zeros(traits.shape[-1], np.float32)
    precision = (1 + HALF_AT / len(traits)) / SPREAD**2
    for _ in range(STEPS):
        expected = _tilted_mean(prior_traits, prior_odds, tilt)
        scores = _tilted_mean(traits, odds, tilt) - expected
        covariance = np.linalg.inv(scores.T @ scores + precision * np.eye(len(tilt)))
        step = covariance @ (scores.sum(0) - precision * tilt)
        tilt += step * min(LONGEST_STEP / (np.linalg.norm(step) + 1e-9), 1)
    expected = _tilted_mean(prior_traits, prior_odds, tilt)
    peak = -np.log(np.average(np.exp((prior_traits - expected) @ tilt), weights=prior_odds, keepdims=True))
    return Leaning(tilt, covariance, expected, peak)


def _tilted_mean(traits: Floats, odds: Floats, tilt: Floats) -> Floats:
    weights = odds * np.exp(traits @ tilt)
    return np.asarray((weights[..., None, :] @ traits)[..., 0, :] / weights.sum(-1, keepdims=True))
