"""Capacities and ordered weighted averages: their values, and conversions among their forms.

A set function is an array indexed by bitmask, where bit i is criterion i and index 0 is the empty set.
OWA weights come worst first. Definitions follow Grabisch (1997), Yager (1988) and Torra (1997).
"""

from itertools import combinations

import numpy as np

from eitheror.arrays import Floats


def members(criteria: int) -> Floats:
    """Row S is the 0/1 indicator of the subset with bitmask S."""
    return (np.arange(2**criteria)[:, None] >> np.arange(criteria) & 1).astype(float)


def choquet(capacity: Floats, values: Floats) -> Floats:
    """The Choquet integral of each row."""
    order = np.argsort(values, -1)
    at_least_as_good = np.cumsum(1 << order[..., ::-1], -1)[..., ::-1]
    rises = np.diff(np.sort(values, -1), prepend=0)
    return np.asarray((rises * capacity[at_least_as_good]).sum(-1))


def to_mobius(capacity: Floats) -> Floats:
    return _over_subsets(capacity, -1)


def from_mobius(mobius: Floats) -> Floats:
    return _over_subsets(mobius, 1)


def shapley(capacity: Floats) -> Floats:
    """Each Möbius mass is shared equally among its criteria."""
    inside = members(_criteria(capacity))[1:]
    return np.asarray(to_mobius(capacity)[1:] / inside.sum(1) @ inside)


def interactions(capacity: Floats) -> Floats:
    """A symmetric matrix: positive where two criteria complement each other, negative where either will do."""
    count = _criteria(capacity)
    inside, mobius, matrix = members(count), to_mobius(capacity), np.zeros((count, count))
    for i, j in combinations(range(count), 2):
        both = inside[:, i] * inside[:, j] > 0
        matrix[i, j] = matrix[j, i] = (mobius[both] / (inside[both].sum(1) - 1)).sum()
    return matrix


def orness(capacity: Floats) -> float:
    """0 for the minimum, 1/2 for any weighted sum and 1 for the maximum."""
    count = _criteria(capacity)
    sizes = members(count).sum(1)
    return float(to_mobius(capacity) @ ((count - sizes) / (sizes + 1)) / (count - 1))


def owa(weights: Floats, values: Floats) -> Floats:
    return np.sort(values, -1) @ weights


def owa_orness(weights: Floats) -> Floats:
    return weights @ np.linspace(0, 1, weights.shape[-1])


def owa_weights(tail_weights: Floats) -> Floats:
    """OWA weights from weights on the Lorenz basis, whose k-th term is the mean of the k worst values."""
    shares = tail_weights / np.arange(1, tail_weights.shape[-1] + 1)
    return np.cumsum(shares[..., ::-1], -1)[..., ::-1]


def wowa(weights: Floats, importance: Floats, values: Floats) -> Floats:
    """The weighted OWA of each row, with linear interpolation between the cumulated OWA weights."""
    reached = np.cumsum(importance[np.argsort(values, -1)], -1)
    cumulated = np.interp(reached, np.linspace(0, 1, len(weights) + 1), np.append(0, np.cumsum(weights)))
    return np.asarray((np.diff(cumulated, prepend=0) * np.sort(values, -1)).sum(-1))


def _criteria(set_function: Floats) -> int:
    return len(set_function).bit_length() - 1


def _over_subsets(set_function: Floats, sign: int) -> Floats:
    result = np.array(set_function, float)
    for bit in range(_criteria(result)):
        halves = result.reshape(-1, 2, 2**bit)
        halves[:, 1] += sign * halves[:, 0]
    return result
