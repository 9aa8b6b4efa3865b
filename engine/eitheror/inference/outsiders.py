"""Keeps a group from outvoting one member's answers about that member's own taste.

With a small prior chance, a member owes nothing to the group, and has the prior of someone alone. Their evidence as an
outsider and as one of the group weighs the two posteriors.
"""

import numpy as np

from eitheror.arrays import Bools, Floats

OUTSIDER = 0.05  # about one in a large meeting
OWN_OUTSIDER = 0.25  # for a person's own result, which should follow the others only where their answers leave room


def chance_outsider(prior: float, log_bayes_factors: Floats) -> Floats:
    return np.asarray(1 / (1 + (1 / prior - 1) * np.exp(-np.clip(log_bayes_factors, -50, 50))))


def as_outsiders(log_alone: Floats, log_in_group: Floats, count: int, rng: np.random.Generator) -> Bools:
    """Members × count: the draws in which each is an outsider, as evenly as their chance allows and in pairs."""
    chances = chance_outsider(OUTSIDER, log_alone - log_in_group)
    quantiles = (np.arange(count // 2) + rng.random((len(chances), 1))) / (count // 2)
    return np.asarray(rng.permuted(quantiles, axis=1) < chances[:, None]).repeat(2, 1)
