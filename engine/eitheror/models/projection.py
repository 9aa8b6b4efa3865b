"""Turns Gaussian latents into tastes that keep the model's promises.

Where only the table counts, each draw is mapped to a nearby monotone taste, as in the projected posteriors of Dunson
and Neelon (2003) and Lin and Dunson (2014). Every draw is then scaled so that its table runs from 0 to 1: answers say
nothing of a taste's unit, and members must weigh alike. Arrays are terms × tastes.
"""

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.models.basis import Games, Linear, Ramps, Tails
from eitheror.models.gaussian_prior import LIST_SPREAD, gaussian_prior
from eitheror.models.utility import UtilityModel

LEAST_UNIT = 0.7  # of the summed ranges, for a taste that runs against the declared directions
TINY = 1e-5  # the least weight of a column, so that a row that is better in it alone still ranks higher


def tastes_of(model: UtilityModel, latents: Floats) -> tuple[Floats, Floats]:
    """From latents × tastes: the weights, and the unit that each taste was divided by."""
    prior = gaussian_prior(model)
    weights = prior.root @ latents.astype(np.float32, copy=False)
    weights += prior.mean[:, None]
    if model.table_only:
        _make_monotone(model, weights)
    if model.fixed_weights:
        _impose_published(model, weights)
    least, most = model.extremes(weights)
    unit = extent = (most - least).sum(0)
    if not model.table_only:
        # Doubt about a direction makes a curve wiggle, which is no reason to shrink everything else.
        declared = model.basis.importance[:, model.directed].sum(1, dtype=np.float32) @ weights[: model.basis.size]
        unit = np.maximum(declared + (most - least)[~model.directed].sum(0), LEAST_UNIT * extent)
        weights[model.appeal] -= weights[model.appeal].mean(0)
        unit = np.hypot(unit, weights[model.appeal].std(0) / LIST_SPREAD)
    unit = np.maximum(unit, TINY)
    if not model.monotone:
        weights[-1] = (unit - extent) / 2 - least.sum(0)
    weights /= unit
    return weights, unit


def _make_monotone(model: UtilityModel, weights: Floats) -> None:
    """In place. Each directed column keeps its Shapley value, unless that is negative."""
    spans, columns = model.basis.spans, len(model.criteria)
    linear = weights[spans[Linear(columns)]]
    if tails := {block: span for block, span in spans.items() if isinstance(block, Tails)}:
        for block, span in tails.items():
            _make_cautious(weights[span])
            # The last tail is the mean, which is also a weighted sum.
            linear += block.importance()[-1:].T.astype(np.float32) * weights[span][-1]
            weights[span][-1] = 0
        linear[:] = _on_simplex(linear, np.ones((columns, 1), bool))
        return
    directed = model.directed[:, None]
    curves = model.main_effects(weights)
    total = _on_simplex(curves[-1], directed)
    curves += model.ramps.knots[..., None].astype(np.float32) * (total - curves[-1])
    rises = np.diff(_rising(np.clip(curves, 0, total, out=curves)), axis=0)
    # Interactions need a slope everywhere, so a curve with flat stretches leaves little room for them.
    floor, shares = _fit_interactions(model, weights, np.minimum(rises, model.widths * total).sum(0) ** 2 / total)
    if (ramps := spans.get(model.ramps)) is None:
        floor = total
    else:
        rises = np.maximum(rises - model.widths * floor, 0)
        rises *= np.maximum(total - floor, 0) / np.maximum(rises.sum(0), TINY**2)
        np.copyto(weights[ramps].reshape(rises.shape), rises, where=directed)
    np.copyto(linear, floor - shares, where=directed)


def _on_simplex(weights: Floats, counted: Bools) -> Floats:
    """The nearest positive weights with the same sum: all are lowered alike and cut off, by Michelot's (1986) steps."""
    total, kept = np.maximum((weights * counted).sum(0), TINY), np.broadcast_to(counted, weights.shape)
    for _ in range(3):
        cut = ((weights * kept).sum(0) - total) / np.maximum(kept.sum(0, dtype=np.float32), 1)
        kept = kept & (weights > cut)
    return np.asarray(np.maximum(weights - cut, TINY))


def _rising(curves: Floats) -> Floats:
    """Along the first axis: the mean of the least rising curve above and the greatest below."""
    above, below = curves.copy(), curves.copy()
    for place in range(1, len(curves)):
        np.maximum(above[place], above[place - 1], out=above[place])
        np.minimum(below[-1 - place], below[-place], out=below[-1 - place])
    return np.asarray((above + below) / 2)


def _make_cautious(tails: Floats) -> None:
    """In place: a worse outcome weighs no less than a better one. `ranks` run from the best outcome to the worst."""
    counts = np.arange(1, len(tails) + 1, dtype=np.float32)[:, None]
    ranks = _rising(np.cumsum((tails / counts)[::-1], 0))
    tails[:] = np.diff(ranks, axis=0, prepend=0)[::-1] * counts


def _fit_interactions(model: UtilityModel, weights: Floats, room: Floats) -> tuple[Floats, Floats]:
    """Shrink the interactions in place until the slope that they can take from each column is within its `room`.

    A term with the Shapley value φ in a column has a slope of 0 or 1 there. Less its weighted sum, it so takes away at
    most φ with a positive weight, and 1 − φ with a negative one. Returns that slope, and the terms' Shapley values.
    """
    games = [(block, weights[span]) for block, span in model.basis.spans.items() if isinstance(block, Games)]
    shapleys = [model.basis.importance[model.basis.spans[block]].T.astype(np.float32) for block, _ in games]

    def taken() -> Floats:
        each = (s @ own - (s > 0) @ np.minimum(own, 0) for s, (_, own) in zip(shapleys, games, strict=True))
        return sum(each, np.zeros_like(room))

    allowed = np.minimum(room / np.maximum(taken(), TINY), 1)
    for block, own in games:
        own *= np.tile(allowed[block.subsets].min(1), (len(block.games), 1))
    return taken(), sum((s @ own for s, (_, own) in zip(shapleys, games, strict=True)), np.zeros_like(room))


def _impose_published(model: UtilityModel, weights: Floats) -> None:
    """In place: stretch each column's curve until its range is its published weight."""
    least, most = model.extremes(weights)
    stretch = np.asarray(model.published, np.float32)[:, None] / np.maximum(most - least, TINY**2)
    for block, span in model.basis.spans.items():
        if isinstance(block, Linear | Ramps):
            weights[span] *= np.tile(stretch, (block.size // block.columns, 1))
    for column, span in model.levels.items():
        weights[span] *= stretch[column]
