"""The families of taste that the posterior weighs. To add a model, add a family here and name it in MODELS.

A family turns standard normal latents into weights on its basis, so its prior is that of the latents,
and one sampler serves all families. Arrays hold one particle per column.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from eitheror.arrays import Floats
from eitheror.basis import KNOTS, Basis, Block, Linear, Ramps, Tails, pairs, triples
from eitheror.errors import InputError, require_one_of
from eitheror.problem import MAX_COLUMNS, Problem


@dataclass(frozen=True)
class Family:
    """`masses` maps latents × particles to positive terms × particles. `share` is the family's prior weight."""

    name: str
    blocks: tuple[Block, ...]
    latents: int
    masses: Callable[[Floats], Floats]
    share: float = 1.0


def _gamma(latents: Floats, shape: Floats) -> Floats:
    """Nearly Gamma(shape), by Wilson and Hilferty's cube. Small shapes give many zeros, which suits sparse tastes."""
    spread = 1 / np.sqrt(9 * shape)
    root = np.maximum(latents * spread + (1 - spread * spread), 0.03)
    return root * root * root


def _dirichlet(latents: Floats, typical: float) -> Floats:
    """Unnormalised Dirichlet weights. The first latent sets their concentration, around `typical`."""
    return _gamma(latents[1:], typical * np.exp(0.6 * latents[0]))


def weighted_sum(problem: Problem) -> Family:
    columns = len(problem.criteria)
    return Family("sum", (Linear(columns),), 1 + columns, lambda latents: _dirichlet(latents, 1.0))


def curves(problem: Problem) -> Family:
    """A weighted sum of powers of the scores: diminishing or growing returns."""
    columns = len(problem.criteria)
    log_knots = np.log(np.maximum(KNOTS, 1e-30)).astype(np.float32)[:, None, None]

    def masses(latents: Floats) -> Floats:
        heights = np.exp(np.maximum(log_knots * np.exp(0.6 * latents[-columns:] - 0.3), -30))
        return ((heights[1:] - heights[:-1]) * _dirichlet(latents[:-columns], 1.0)).reshape(-1, latents.shape[1])

    return Family("curves", (Ramps(columns),), 1 + 2 * columns, masses)


def choquet(problem: Problem) -> Family:
    columns = len(problem.criteria)
    blocks = Linear(columns), pairs(columns)
    return Family("choquet", blocks, 1 + columns**2, lambda latents: _dirichlet(latents, 1 / columns))


def choquet3(problem: Problem) -> Family:
    columns = len(problem.criteria)
    blocks = Linear(columns), pairs(columns), triples(columns)
    return Family("choquet3", blocks, 1 + sum(b.size for b in blocks), lambda latents: _dirichlet(latents, 0.1))


def owa(problem: Problem) -> Family:
    columns = len(problem.criteria)
    return Family("owa", (Tails(columns),), 1 + columns, lambda latents: _dirichlet(latents, 0.2))


def wowa(problem: Problem) -> Family:
    stated = problem.column_weights
    tails = Tails(len(problem.criteria), None if stated is None else tuple(stated))
    return replace(owa(problem), name="wowa", blocks=(tails,))


MODELS = {"sum": weighted_sum, "curves": curves, "owa": owa, "wowa": wowa, "choquet": choquet, "choquet3": choquet3}
MOST_COLUMNS = {"choquet": 15, "choquet3": 8}


def families_for(problem: Problem, model: str) -> list[Family]:
    require_one_of("model", model, ["auto", *MODELS])
    columns = len(problem.criteria)
    if model == "auto":
        names = ["sum", "curves", "choquet"] if problem.kind == "criteria" else ["owa", "wowa"]
        return [MODELS[name](problem) for name in names if columns <= MOST_COLUMNS.get(name, MAX_COLUMNS)]
    if columns > MOST_COLUMNS.get(model, MAX_COLUMNS):
        raise InputError(f"The model {model} takes at most {MOST_COLUMNS[model]} columns, not {columns}.")
    return [MODELS[model](problem)]


def paper_basis(problem: Problem, model: str) -> Basis:
    if model == "auto":
        model = "choquet" if problem.kind == "criteria" else "owa"
    return Basis(list(families_for(problem, model)[0].blocks))
