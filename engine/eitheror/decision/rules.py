"""The rules by which a group chooses. To add one, write its function and name it in RULES.

A rule turns the members' regrets, each against their own best alternative, into one loss for the group.
`regrets` has the members on its last axis, and `weights` add up to 1. A rule must not fall when a regret rises.
"""

from collections.abc import Callable

import numpy as np

from eitheror.arrays import Floats

GOALS = ("group", "each", "weights")


def mean(regrets: Floats, weights: Floats) -> Floats:
    return np.asarray(np.einsum("...m,m->...", regrets, weights))


def fair(regrets: Floats, weights: Floats) -> Floats:
    """The OWA with Gini weights, (2(n − k) + 1)/n² for the k-th worst off. A weight of 2 counts as two members."""
    regrets = np.ascontiguousarray(regrets)
    if np.ptp(weights) == 0:
        return np.sort(regrets) @ np.diff(np.cumsum(weights) ** 2, prepend=np.float32(0))
    order = np.argsort(regrets)
    ranked = weights[order]
    return np.asarray((np.take_along_axis(regrets, order, -1) * ranked * (2 * ranked.cumsum(-1) - ranked)).sum(-1))


def worst_off(regrets: Floats, weights: Floats) -> Floats:
    """The greatest regret, each scaled by its member's weight over the heaviest."""
    return np.asarray((regrets * (weights / weights.max())).max(-1))


RULES: dict[str, Callable[[Floats, Floats], Floats]] = {"mean": mean, "fair": fair, "worst-off": worst_off}
