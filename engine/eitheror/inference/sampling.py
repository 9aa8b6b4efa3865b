"""Random numbers for the samplers."""

from functools import cache
from math import prod

import numpy as np

from eitheror.arrays import Floats, Ints

STOCK = 2**20  # long enough that two cuts from it seldom overlap, and short enough to stay in a processor's cache


def resample(weights: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Systematic resampling: indexes in order, each about as often as its weight says."""
    reached: Floats = weights.cumsum(dtype=float)
    return np.asarray(reached[:-1].searchsorted((np.arange(count) + rng.random()) * (reached[-1] / count)))


def normals(shape: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """Read-only standard normals, cut from a stock at a random place. Fresh ones would double a step's cost."""
    if (size := prod(shape)) > STOCK // 2:
        return np.concatenate([normals((size // 2,), rng), normals((size - size // 2,), rng)]).reshape(shape)
    start = int(rng.random() * (STOCK - size))
    return _stock()[start : start + size].reshape(shape)


@cache
def _stock() -> Floats:
    stock = np.random.default_rng(0).standard_normal(STOCK, np.float32)
    stock.flags.writeable = False
    return stock
