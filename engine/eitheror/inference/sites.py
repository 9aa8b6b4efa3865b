"""Expectation propagation's stand-ins for answers (Minka 2001; Rasmussen and Williams 2006, section 3.6).

An answer bears on one number, the gap d = f(left) − f(right). Its site is a noisy reading of that gap, y ~ N(d, 1/τ),
chosen so that the cavity (all other knowledge of d) times the site has the moments of the cavity times the likelihood

    p(answer | d) = (1 − lapse) [Φ((upper − d) / noise) − Φ((lower − d) / noise)] + lapse / grades.

A person's habits are unknown too. They are one of a few types, the nodes of a quadrature over their prior.
Arrays are people × answers, padded to the longest log.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.models.likelihood import NEIGHBOURS, Habits, OrdinalScale, log_chance_at_random
from eitheror.problem import Answer

DAMPING = 0.75  # all sites move at once, which would overshoot where several answers say the same
LEAST_PRECISION = 0.01  # an answer that looks like a slip would have a negative one, which can break the covariance
# Nodes and weights of each habit's standard normal latent. The outer ones stand for the priors' long tails.
NOISE_NODES = ((-1.0, 0.38), (0.3, 0.47), (1.8, 0.15))
LAPSE_NODES = ((0.2, 0.95), (2.2, 0.05))
EQUAL_NODES = ((-0.8, 0.48), (0.6, 0.44), (2.0, 0.08))
STRONG_NODES = ((-2.0, 0.08), (-0.5, 0.47), (0.9, 0.45))


def normal_cdf(z: Floats) -> Floats:
    """Φ to within 0.0002 (Page 1977). SciPy's exact one takes ten times as long, and doubles the time to start."""
    return np.asarray(0.5 + 0.5 * np.tanh(z * (0.7978846 + 0.0356774 * z * z)))


@cache
def habit_types(ordinal: OrdinalScale) -> tuple[Habits, Floats]:
    """The types and their log prior. A threshold has one node until someone uses its word."""
    thresholds = EQUAL_NODES if ordinal.equal else ((0, 1),), STRONG_NODES if ordinal.strong else ((0, 1),)
    nodes = np.array(list(product(NOISE_NODES, LAPSE_NODES, *thresholds)), np.float32)
    return Habits.from_latents(nodes[..., 0].T), np.log(nodes[..., 1]).sum(1)


@dataclass(frozen=True)
class Observations:
    """Each answer says that the felt gap lay between `cuts[0]` and `cuts[1]`, which are types × people × answers.

    `log_prior` is types × people, and `log_chance_at_random` is that of each person's log as random picks.
    """

    types: Habits
    log_prior: Floats
    cuts: Floats
    given: Bools
    grades: Floats
    log_chance_at_random: Floats

    @classmethod
    def of(cls, logs: Sequence[Sequence[Answer]]) -> "Observations":
        """The logs hold no skips."""
        ordinals = [OrdinalScale.of(log) for log in logs]
        types, log_prior = habit_types(OrdinalScale(any(o.equal for o in ordinals), any(o.strong for o in ordinals)))
        given = np.arange(max(map(len, logs))) < np.array([len(log) for log in logs])[:, None]
        cuts = np.zeros((2, len(log_prior), *given.shape), np.float32)
        edges = {ordinal: ordinal.cuts(types) for ordinal in set(ordinals)}
        for person, (log, ordinal) in enumerate(zip(logs, ordinals, strict=True)):
            cuts[:, :, person, : len(log)] = edges[ordinal][ordinal.grades_of(log) + NEIGHBOURS].mT
        at_random = np.array([log_chance_at_random(log) for log in logs])
        counts = np.array([[ordinal.grades] for ordinal in ordinals], np.float32)
        return cls(types, np.repeat(log_prior[:, None], len(logs), 1), cuts, given, counts, at_random)


class Sites:
    """`log_habits` is types × people: the posterior of each person's type, up to a factor."""

    def __init__(self, observations: Observations) -> None:
        self.observations, self.log_habits = observations, observations.log_prior
        self.precision = np.full(observations.given.shape, LEAST_PRECISION)
        self._shift = np.zeros(observations.given.shape)

    @property
    def readings(self) -> Floats:
        return np.asarray(self._shift / self.precision)

    @property
    def habits(self) -> Floats:
        """Types × people: the chance of each type."""
        odds = np.exp(self.log_habits - self.log_habits.max(0))
        return np.asarray(odds / odds.sum(0))

    def update(self, mean: Floats, variance: Floats) -> None:
        """Move the sites toward matching the moments, for these cavities."""
        first, second = self._derivatives(mean, variance)
        habits = self.habits[..., None]
        slope = (habits * first).sum(0)
        curvature = (habits * second).sum(0) - slope**2
        precision = np.maximum(-curvature / np.maximum(1 + variance * curvature, 0.02), LEAST_PRECISION)
        self._shift = self._shift + DAMPING * (slope * (1 + variance * precision) + mean * precision - self._shift)
        self.precision = self.precision + DAMPING * (precision - self.precision)

    def log_scale(self, mean: Floats, variance: Floats) -> Floats:
        """Per person: the log evidence for their answers, less that for the sites' readings, under these cavities.

        Like `gaussian.Fit`, it leaves out each reading's factor 1/√(2π).
        """
        self._derivatives(mean, variance)
        spread, peak = variance + 1 / self.precision, self.log_habits.max(0)
        readings = -0.5 * (np.log(spread) + (self.readings - mean) ** 2 / spread).sum(1)
        return np.asarray(peak + np.log(np.exp(self.log_habits - peak).sum(0)) - readings)

    def log_corrections(self, gaps: Floats, types: Ints) -> Floats:
        """For one person's answers × draws of gaps, each with a type: the log of the likelihood over its stand-ins."""
        seen = self.observations
        noise, lapse = seen.types.noise[types], seen.types.lapse[types]
        low, high = normal_cdf((seen.cuts[:, types, 0].mT - gaps.astype(np.float32)) / noise)
        exact = np.log((1 - lapse) * (high - low) + lapse / seen.grades[0]).sum(0) + seen.log_prior[types, 0]
        readings = (self._shift[0] @ gaps) - self.precision[0] @ gaps**2 / 2
        return np.asarray(exact - readings - self.log_habits[types, 0])

    def _derivatives(self, mean: Floats, variance: Floats) -> tuple[Floats, Floats]:
        """Z′/Z and Z″/Z in the cavity's mean, where Z is each answer's chance under each type. Renews `log_habits`."""
        seen = self.observations
        noise, lapse = seen.types.noise[:, None, None], seen.types.lapse[:, None, None]
        sharpness = 1 / np.sqrt(variance.astype(np.float32) + noise**2)
        z = np.minimum(np.maximum((seen.cuts - mean.astype(np.float32)) * sharpness, -8), 8)
        below, density = normal_cdf(z), np.exp(-0.5 * z * z)
        chance = np.where(seen.given, (1 - lapse) * (below[1] - below[0]) + lapse / seen.grades, 1)
        self.log_habits = seen.log_prior + np.log(chance).sum(2)
        factor = (1 - lapse) * sharpness * seen.given / (chance * np.float32(np.sqrt(2 * np.pi)))
        return factor * (density[0] - density[1]), factor * sharpness * (z[0] * density[0] - z[1] * density[1])
