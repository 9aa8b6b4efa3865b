"""Which averages over members can be shown without giving any of them away.

A reader who is shown the averages of some sets of members can work out any linear combination of them. Let H project
onto the span of those sets' indicators. A combination that involves only the members i and j needs H_ii + H_jj ≥ 1, so
there is none while every leverage H_ii (Hoaglin and Welsch 1978) is below a half. For sets that do not overlap, a
member's leverage is one over the size of their set, or with weights their share of its weight.
"""

from collections.abc import Sequence

import numpy as np

from eitheror.arrays import Bools, Floats

FEWEST_TO_HIDE_AMONG = 3  # of two, each could work out the other
ROUNDING = 1e-4  # of a leverage, from weights in single precision


def hides_each(weights: Floats, sets: Sequence[Bools] = ()) -> bool:
    """Whether the averages of the whole and of these sets say nothing of fewer than three members, or mostly of one."""
    indicators = np.array([np.ones(len(weights)), *sets], float).T
    by_count, by_weight = _leverages(indicators), _leverages(indicators * np.sqrt(weights, dtype=float)[:, None])
    return bool(by_count.max() < 0.5 - ROUNDING and by_weight.max() <= 0.5 + ROUNDING)


def _leverages(matrix: Floats) -> Floats:
    return np.asarray((matrix * np.linalg.pinv(matrix, rcond=1e-10).T).sum(1))
