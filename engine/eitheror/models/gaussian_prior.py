"""A Gaussian prior on a utility model's weights: w = mean + root · z, where the latents z are standard normal.

It is a sum of independent parts, as in an additive Gaussian process (Duvenaud, Nickisch and Rasmussen 2011):

    weights       the mean and covariance of a Dirichlet distribution over the directed columns, or over ranks
    curves        Σ_k z_k sin(kπx) / k for each column: the Karhunen–Loève series of a Brownian bridge
    free slopes   z · x, where people differ, or may not share a declared direction
    levels        one independent worth for each level of a category
    interactions  each minimum or three-way term, less the weighted sum that has its Shapley values
    appeal        one independent worth for each named row

Sizes are relative to a column's typical weight. Latents come in blocks, one for each column, one for interactions and
one for appeal, and the answers can scale a block's variance up or down.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.models.basis import KNOTS, Games, Linear, Ramps, Tails
from eitheror.models.families import concentration
from eitheror.models.utility import UtilityModel

# Chosen by judgement, to match the families of `families`.
TAIL_CONCENTRATION = 0.2  # of each rank's weight: from the mean to the worst case
OWN_VIEW = {"scenarios": 0.03, "stakeholders": 0.25}  # the same for one column's: people do side with their own team
PUBLISHED_CONCENTRATION = 12  # in all: a published 20% is then 20 ± 11 for any one person
DIMINISHING, BEND = 0.06, 0.22  # the mean and the spread of a directed curve's rise above the straight line
INTERACTION = 0.22  # the root of the summed variances of all interaction indexes
SINES, SINES_IF_WIDE, WIDE = 6, 3, 12  # few answers reach any one column of a wide table

# Rounded from the fit to real people's comparisons by `benchmarks.priors`.
LEVEL = 0.6  # the spread of a level's worth
FREE_SLOPE, PEAK, FREE_BEND = 1.0, 0.15, 0.45  # of a number on which people differ; more of them peak than dip
DOUBTED_SLOPE, DOUBTED_BEND = 0.6, 0.3  # of a declared direction, where it is not enforced
APPEAL = 0.08  # beside columns, on the value scale
SHARED = 0.4  # the share of each part's variance that a group's members have in common

LIST_SPREAD = 0.2  # of the values on a plain list, which is about that of a table's rows. It sets the list's scale
WELL_KNOWN = 16  # rows. Of more, ever fewer mean something to a person: appeal's variance falls as 1 / rows


@dataclass(frozen=True, eq=False)
class GaussianPrior:
    """`mean` has one entry per term, `root` is terms × latents, and `blocks` gives each latent's block."""

    mean: Floats
    root: Floats
    blocks: Ints


_PRIORS: WeakKeyDictionary[UtilityModel, GaussianPrior] = WeakKeyDictionary()


def gaussian_prior(model: UtilityModel) -> GaussianPrior:
    if model not in _PRIORS:
        _PRIORS[model] = build_prior(model, doubting=not model.table_only)
    return _PRIORS[model]


def build_prior(model: UtilityModel, doubting: bool) -> GaussianPrior:
    """When `doubting`, declared directions are only what is expected."""
    columns = len(model.criteria)
    typical = np.full(columns, 1 / max(columns, 1)) if model.published is None else model.published
    mean = np.zeros(model.size)
    parts = [
        *_weights(model, typical, mean),
        *_columns(model, typical, mean, doubting),
        *((columns, direction) for direction in _interactions(model)),
        *((columns + 1, direction) for direction in _appeal(model)),
    ]
    root = np.array([direction for _, direction in parts]).reshape(len(parts), model.size).T
    return GaussianPrior(mean, root, np.array([block for block, _ in parts], int))


def _weights(model: UtilityModel, typical: Floats, mean: Floats) -> Iterator[tuple[int, Floats]]:
    """A Dirichlet's covariance is (diag m − m mᵀ) / (α₀ + 1), and (diag √m − m √mᵀ) / √(α₀ + 1) is a root of it."""
    columns, spans = len(typical), model.basis.spans
    alphas, linear = np.zeros(model.size), spans[Linear(columns)]
    tails = [span for block, span in spans.items() if isinstance(block, Tails)]
    for span in tails:
        alphas[span] = TAIL_CONCENTRATION / len(tails)
    if tails:
        alphas[linear] = OWN_VIEW.get(model.kind, 0) * (len(model.families) > 1)
    else:
        total = columns * concentration(columns) if model.published is None else PUBLISHED_CONCENTRATION
        alphas[linear] = total * typical * model.directed
    if not alphas.any():
        return
    shares, room = alphas / alphas.sum(), 1 if tails else typical @ model.directed
    mean += room * shares
    for term in () if model.fixed_weights else np.flatnonzero(alphas):
        direction = ((np.arange(model.size) == term) - shares) * room * np.sqrt(shares[term] / (alphas.sum() + 1))
        yield (term - linear.start if linear.start <= term < linear.stop else columns), direction


def _columns(model: UtilityModel, typical: Floats, mean: Floats, doubting: bool) -> Iterator[tuple[int, Floats]]:
    columns, terms = len(typical), np.arange(model.size)
    ramps, linear = model.basis.spans.get(Ramps(columns)), model.basis.spans[Linear(columns)]
    # Curves scale with the root mean square of a weight, which on a wide table is well above its mean.
    rms = np.sqrt(1 + (columns - 1) / (columns * concentration(columns) + 1)) if model.published is None else 1
    for column, (criterion, size) in enumerate(zip(model.criteria, typical, strict=True)):
        if span := model.levels.get(column):
            yield from ((column, LEVEL * size * (terms == term)) for term in terms[span])
            continue
        if not model.directed[column]:
            slope, bulge, bend = FREE_SLOPE, PEAK, FREE_BEND
        elif doubting and model.kind == "criteria":
            slope, bulge, bend = DOUBTED_SLOPE, DIMINISHING, DOUBTED_BEND * rms
        else:
            slope, bulge, bend = 0, DIMINISHING, BEND * rms
        if slope:
            yield column, slope * size * (terms == linear.start + column)
        if ramps is None:
            continue
        sines = SINES if columns <= WIDE else SINES_IF_WIDE
        for k in range(1, 1 + (min(len(criterion.levels) - 2, sines) if criterion.levels else sines)):
            direction = np.zeros(model.size)
            direction[ramps.start + column : ramps.stop : columns] = size * np.diff(np.sin(k * np.pi * KNOTS)) / k
            mean += bulge * direction * (k == 1)
            yield column, bend * direction


def _interactions(model: UtilityModel) -> Iterator[Floats]:
    """Of a pair's two terms the minimum is enough, since max(x, y) = x + y − min(x, y)."""
    linear = model.basis.spans[Linear(len(model.criteria))]
    for block, span in model.basis.spans.items():
        if isinstance(block, Games) and not model.fixed_weights:
            shapley = block.importance()[: len(block.subsets) if block.arity == 2 else None]
            among_directed = np.flatnonzero(~shapley[:, ~model.directed].any(1))
            for term in among_directed:
                direction = np.zeros(model.size)
                direction[span.start + term], direction[linear] = 1, -shapley[term]
                yield direction * INTERACTION / np.sqrt(len(shapley))


def _appeal(model: UtilityModel) -> Floats:
    rows = model.appeal.stop - model.appeal.start
    spread = APPEAL * np.sqrt(WELL_KNOWN / max(rows, WELL_KNOWN)) if model.criteria else LIST_SPREAD
    return np.asarray(spread * np.eye(rows, model.size, model.appeal.start))
