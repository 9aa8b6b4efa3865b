"""Minimax expected regret, without the matrix of all pairs.

PER(a, b) = E max(0, f(b) − f(a)), MER(a) is its maximum over b, and MMER is the least MER.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from eitheror.arrays import Floats


class Minimax(NamedTuple):
    best: int
    rival: int
    regret: float


def minimax_regret(mean: Floats, regrets_of: Callable[[int], Floats]) -> Minimax:
    """Exact, from a few calls of `regrets_of(a)`, which gives PER(a, b) for every b.

    PER(b, a) = PER(a, b) + mean(a) − mean(b), so each call also bounds every other option's MER from below.
    """
    bound, known = np.zeros(len(mean)), dict[int, Minimax]()
    option = int(mean.argmax())
    while option not in known:
        regrets = regrets_of(option)
        rival = int(regrets.argmax())
        known[option] = Minimax(option, rival, float(regrets[rival]))
        np.maximum(bound, regrets + (mean[option] - mean), out=bound)
        bound[option] = regrets[rival]
        option = int(bound.argmin()) if rival in known else rival
    return min(known.values(), key=lambda found: (found.regret, found.best))
