"""Fits the priors' constants to real people, by their marginal likelihood (empirical Bayes).

    python -m benchmarks.priors CHOICES STUDIES

CHOICES is the folder that `benchmarks.real_choices` reads, and gives the noise and the lapse rate. STUDIES is the one
that `benchmarks.studies` reads, and gives the sizes of the Gaussian prior's free parts.
"""

import argparse
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.special import logsumexp
from threadpoolctl import threadpool_limits

from benchmarks.real_choices import LAYOUTS, Choices, read_choices
from benchmarks.studies import Study, read_studies
from eitheror import Problem
from eitheror.arrays import Floats
from eitheror.inference.hierarchy import Hierarchy
from eitheror.inference.particles import Particles
from eitheror.models import gaussian_prior
from eitheror.models.likelihood import HALF_SLOPE, LEAST_LAPSE
from eitheror.models.utility import UtilityModel

NOISES = np.geomspace(0.005, 0.6, 14)
LAPSES = np.geomspace(0.001, 1 - LEAST_LAPSE, 9)
PARTS = ("LEVEL", "FREE_SLOPE", "PEAK", "FREE_BEND", "APPEAL", "SHARED_LIKING")
MEMBERS, GROUPS, PAIRS = 12, 7, 15


def habit_likelihoods(choices: Choices) -> Floats:
    """People × noises × lapses: the log chance of each one's choices, averaged over the prior's tastes."""
    table = np.unique(np.vstack([choices.left, choices.right]), axis=0)
    model = UtilityModel(Problem.from_array(table, directions=choices.directions))
    tastes, fits = Particles(model, 0, particles=8192).draws().weights, []
    gaps = (model.features(choices.left) - model.features(choices.right)) @ tastes.T
    gaps *= np.where(choices.chose_left, 1, -1).astype(np.float32)[:, None]
    for person in np.unique(choices.person):
        heeded = (1 + np.tanh(HALF_SLOPE * gaps[choices.person == person] / NOISES.astype("f")[:, None, None])) / 2
        each = [np.log((1 - lapse) * heeded + lapse / 2).sum(1) for lapse in (LEAST_LAPSE + LAPSES).tolist()]
        fits.append(logsumexp(each, axis=2).T)
    return np.array(fits)


def log_normal(grid: Floats, median: float, spread: float) -> Floats:
    """Log weights on a geometric grid."""
    weights = -0.5 * (np.log(grid / median) / spread) ** 2
    return np.asarray(weights - logsumexp(weights))


def fit_habits(name: str, choices: Choices) -> None:
    """Those who answer at random are a share of their own, as they are for the stopping policy."""
    fits, at_random = habit_likelihoods(choices), -np.log(2) * np.bincount(choices.person)

    def evidence(noise: float, spread: float, lapse: float, tail: float, random: float) -> float:
        prior = log_normal(NOISES, noise, spread)[:, None] + log_normal(LAPSES, lapse, tail)
        return float(
            np.logaddexp(np.log1p(-random) + logsumexp(fits + prior, axis=(1, 2)), np.log(random) + at_random).sum()
        )

    grid = (
        np.arange(0.015, 0.07, 0.005),
        (0.5, 0.65, 0.8, 1),
        (0.002, 0.005, 0.01, 0.02),
        (1, 1.5, 2),
        (0.01, 0.05, 0.1),
    )
    noise, spread, lapse, tail, random = max(product(*grid), key=lambda each: evidence(*each))
    print(f"{name}: noise {noise:.3f} (spread {spread}), further lapse {lapse} (spread {tail}), {random:.0%} random")


def group_evidence(study: Study) -> float:
    """Per answer, for groups who each answer about random pairs."""
    rng, model, total = np.random.default_rng(0), UtilityModel(study.problem), 0.0
    for _ in range(GROUPS):
        people = rng.choice(len(study.worth), MEMBERS, replace=False)
        total += Hierarchy(model, [study.random_answers(person, PAIRS, rng) for person in people]).log_evidence
    return total / (GROUPS * MEMBERS * PAIRS)


def fit_parts(studies: list[Study]) -> None:
    print("Log evidence a thousand answers, with one constant times 0.5, 0.7, 1.4 and 2, less that as it stands")
    now = np.mean([group_evidence(study) for study in studies])
    for part in PARTS:
        value, gains = getattr(gaussian_prior, part), []
        for factor in (0.5, 0.7, 1.4, 2):
            with patch.object(gaussian_prior, part, value * factor):
                gains.append(1000 * (np.mean([group_evidence(study) for study in studies]) - now))
        print(f"{part:13} {value:5}", *(f"{gain:+6.1f}" for gain in gains), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("choices", type=Path)
    parser.add_argument("studies", type=Path)
    given = parser.parse_args()
    with threadpool_limits(1):
        for name, layout in LAYOUTS.items():
            fit_habits(name, read_choices(given.choices / name, layout))
        fit_parts(read_studies(given.studies))
