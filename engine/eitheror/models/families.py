"""The families of taste that the posterior weighs. To add a model, write its family here and name it in MODELS.

A family turns standard normal latents into weights on its basis, so its prior is that of the latents,
and one sampler serves all families. Arrays hold one particle per column.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from eitheror.arrays import Floats
from eitheror.errors import InputError, require_one_of
from eitheror.models.basis import KNOTS, Basis, Block, Linear, Ramps, Tails, basis_of, pairs, triples
from eitheror.problem import MAX_COLUMNS, Problem

AUTO_CHOQUET_COLUMNS = 10
EXPECTED_TRIPLES = 1.2
HEEDED_COLUMNS = 5  # on a wider table, most of the weight still tends to fall on about so many


@dataclass(frozen=True)
class Family:
    """`masses` maps latents × particles to terms × particles, none negative. `share` is the family's prior weight."""

    name: str
    blocks: tuple[Block, ...]
    latents: int
    masses: Callable[[Floats], Floats]
    share: float = 0.3


def _dirichlet(latents: Floats, typical: float) -> Floats:
    """Dirichlet weights with a mean near 1 each. The first latent sets their concentration, around `typical`.

    Gamma variates come from Wilson and Hilferty's cube. A low concentration gives many near zeros: a sparse taste.
    """
    spread = np.exp(-0.25 * latents[0]) * (9 * typical) ** -0.5
    root: Floats = np.maximum((latents[1:] - spread) * spread + 1, 0.03)
    return root * root * root


def concentration(columns: int) -> float:
    """The typical Dirichlet concentration of a column's weight."""
    return min(HEEDED_COLUMNS / max(columns, 1), 1.0)


def _between(values: Floats, low: float, high: float) -> Floats:
    """`clip` in place, without its checks in Python."""
    return np.minimum(np.maximum(values, low, out=values), high, out=values)


def weighted_sum(problem: Problem) -> Family:
    columns = len(problem.criteria)
    return Family("sum", (Linear(columns),), 1 + columns, lambda latents: _dirichlet(latents, concentration(columns)))


def plain_sum(problem: Problem) -> Family:
    """A weighted sum of the values themselves, for someone who takes outliers at face value."""
    columns = len(problem.criteria)
    rises = np.diff(problem.scale.straightened(KNOTS), axis=0).astype(np.float32)[..., None]

    def masses(latents: Floats) -> Floats:
        return np.reshape(rises * _dirichlet(latents, concentration(columns)), (-1, latents.shape[1]))

    return Family("plain sum", (Ramps(columns),), 1 + columns, masses)


def curves(problem: Problem) -> Family:
    """A weighted sum of a curve for each criterion: a power of the score, with diminishing returns the likelier.

    Part of a curve's rise may come in one step (a threshold, or unevenly spaced levels), and its top may be flat
    ("good enough"). Either is exactly absent until its latent clears a bar, so that a move can take it up later.
    """
    columns = len(problem.criteria)
    log_knots = np.log(KNOTS[1:], dtype=np.float32)[:, None, None]
    spans = np.arange(len(log_knots), dtype=np.float32)[:, None, None]
    reach = (len(spans) - 1) / 2

    def masses(latents: Floats) -> Floats:
        weights, roughness = _dirichlet(latents[: 1 + columns], 0.8 * concentration(columns)), latents[1 + columns]
        bend, place, abruptness, satiety = latents[2 + columns :].reshape(4, columns, -1)
        stepped = weights * _between(1.3 * (abruptness + roughness) - 1.5, 0, 0.95)
        # The height of each curve at each knot. A step lies mostly within one span.
        heights = _between(3 * spans - 3 * reach * (1 + np.tanh(0.6 * place + 0.25)) + 2, 0, 1) * stepped
        heights += np.exp(log_knots * np.exp(0.6 * bend - 0.3)) * (weights - stepped)
        heights[1:] -= heights[:-1]
        heights[-1] *= _between(1.6 - 1.4 * (satiety + roughness), 0.02, 1)
        return heights.reshape(-1, latents.shape[1])

    return Family("curves", (Ramps(columns),), 2 + 5 * columns, masses, share=0.45)


def choquet(problem: Problem) -> Family:
    columns = len(problem.criteria)
    blocks = Linear(columns), pairs(columns)
    return Family("choquet", blocks, 1 + columns**2, lambda latents: _dirichlet(latents, 1 / columns))


def choquet3(problem: Problem) -> Family:
    """A three-way term is exactly zero until its latent clears a bar, which about one of them does beforehand."""
    two, three = choquet(problem), triples(len(problem.criteria))
    bar = NormalDist().inv_cdf(1 - EXPECTED_TRIPLES / max(three.size, 9))

    def masses(latents: Floats) -> Floats:
        lower = two.masses(latents[: two.latents])
        return np.concatenate([lower, np.maximum(latents[two.latents :] - bar, 0) * (2 * lower.sum(0))])

    return Family("choquet3", (*two.blocks, three), two.latents + three.size, masses)


def owa(problem: Problem) -> Family:
    columns = len(problem.criteria)
    return Family("owa", (Tails(columns),), 1 + columns, lambda latents: _dirichlet(latents, 0.2))


def wowa(problem: Problem) -> Family:
    """The OWA of outcomes that count as much as their columns' stated weights. People mostly heed those."""
    stated = problem.column_weights
    tails = Tails(len(problem.criteria), None if stated is None else tuple(stated.tolist()))
    return replace(owa(problem), name="wowa", blocks=(tails,), share=0.6)


def own_weights(problem: Problem) -> Family:
    """For a person with their own view of which columns count: a WOWA blended with a weighted sum."""
    ordered, columns = wowa(problem), len(problem.criteria)

    def masses(latents: Floats) -> Floats:
        tails, weights = ordered.masses(latents[: ordered.latents]), _dirichlet(latents[ordered.latents : -1], 1.0)
        return np.concatenate([tails, weights * np.exp(latents[-1] + 0.5)])

    return Family("own weights", (*ordered.blocks, Linear(columns)), 2 * ordered.latents + 1, masses, share=0.008)


def own_team(problem: Problem) -> Family:
    """For a stakeholder who goes mostly by one or two columns, whatever the cards ask."""
    columns = len(problem.criteria)
    return Family("own team", (Linear(columns),), 1 + columns, lambda latents: _dirichlet(latents, 0.15))


@dataclass(frozen=True)
class Model:
    families: tuple[Callable[[Problem], Family], ...]
    most_columns: int = MAX_COLUMNS


MODELS = {
    "sum": Model((weighted_sum,)),
    "curves": Model((curves,)),
    "owa": Model((owa,)),
    "wowa": Model((wowa,)),
    "choquet": Model((choquet,), 20),
    "choquet3": Model((choquet3,), 8),
}


def families_for(problem: Problem, model: str) -> list[Family]:
    require_one_of("model", model, ["auto", *MODELS])
    columns = len(problem.criteria)
    if model != "auto" and columns > MODELS[model].most_columns:
        raise InputError(f"The model {model} takes at most {MODELS[model].most_columns} columns, not {columns}.")
    if model in ("owa", "wowa") and any(criterion.direction == "any" for criterion in problem.criteria):
        raise InputError(f"The model {model} ranks the columns' outcomes, so each needs a direction.")
    if not columns:
        return [weighted_sum(problem)]
    return [family(problem) for family in (_auto(problem) if model == "auto" else MODELS[model].families)]


def _auto(problem: Problem) -> Sequence[Callable[[Problem], Family]]:
    if problem.kind != "criteria":
        return [
            owa,
            own_weights,
            *[wowa] * (problem.column_weights is not None),
            *[own_team] * (problem.kind == "stakeholders"),
        ]
    families = [weighted_sum, curves]
    if not problem.names:  # a table of points is additive
        return families
    if problem.scale.draws_in_outliers:
        families.append(plain_sum)
    if (
        sum(criterion.direction != "any" for criterion in problem.criteria) >= 2
        and len(problem.criteria) <= AUTO_CHOQUET_COLUMNS
    ):
        families.append(choquet)
    return families


def paper_basis(problem: Problem, model: str) -> Basis:
    if model == "auto":
        model = "choquet" if problem.kind == "criteria" else "owa"
    return basis_of(families_for(problem, model)[0].blocks)
