"""A group under the paper's method, which knows one person: each member has a Gaussian of their own."""

from collections.abc import Sequence

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.joint import MOST_REGRETS
from eitheror.decision.rules import RULES
from eitheror.models.candidates import Candidates
from eitheror.problem import Answer
from eitheror.settings import Settings


def paper_welfare(
    candidates: Candidates, settings: Settings, logs: Sequence[Sequence[Answer]], weights: Floats
) -> dict[str, Floats]:
    """For each rule, draws × options as in `Joint.welfare`. Draws come in opposite pairs, so their mean is exact."""
    from eitheror.paper import Paper  # it needs SciPy, which doubles the time to start

    rng, pairs = (
        np.random.default_rng(settings.seed),
        np.clip(MOST_REGRETS // (2 * len(candidates) * len(logs)), 4, 128),
    )
    values = np.empty((2 * pairs, len(candidates), len(logs)), np.float32)
    for member, answers in enumerate(logs):
        paper = Paper(candidates, settings, answers, None)
        mean = paper.belief.mean
        scatter = rng.multivariate_normal(0 * mean, paper.belief.covariance, pairs, method="cholesky")
        values[..., member] = (mean + np.vstack([scatter, -scatter])) @ paper.features.T / np.abs(mean).sum()
    tops = values.max(1, keepdims=True)
    return {name: tops @ weights - rule(tops - values, weights) for name, rule in RULES.items()}
