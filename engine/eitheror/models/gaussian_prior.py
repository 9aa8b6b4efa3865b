"""A Gaussian prior on a utility model's weights: w = mean + root · z, where the latents z are standard normal.

It is a sum of independent parts, as in an additive Gaussian process (Duvenaud, Nickisch and Rasmussen 2011):

    weights       the mean and covariance of a Dirichlet distribution over the directed columns, or over ranks
    curves        Σ_k z_k sin(kπx) / k for each column: the Karhunen–Loève series of a Brownian bridge
    steps         a rise within one span of a column, at the expense of all columns: a threshold
    free slopes   z · x, where people differ, or may not share a declared direction
    levels        one independent worth for each level of a category
    interactions  each minimum or three-way term, less the weighted sum that has its Shapley values
    appeal        one independent worth for each named row

Sizes are relative to a column's typical weight. Latents come in blocks that share a variance, which is itself in doubt:
the larger a block's `tail`, the more it is either absent or large.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.models.basis import KNOTS, Games, Linear, Tails
from eitheror.models.families import concentration
from eitheror.models.utility import UtilityModel

# Chosen by judgement, to match the families of `families`.
TAIL_CONCENTRATION = 0.12  # of each rank's weight: from the mean to the worst case
OWN_VIEW = {"scenarios": 0.02, "stakeholders": 0.12}  # the same for one column's: people do side with their own team
PUBLISHED_CONCENTRATION = 6  # in all: a published 20% is then 20 ± 15 for any one person
DIMINISHING, BEND = 0.035, 0.13  # the mean and the spread of a directed curve's rise above the straight line
COMMON_BEND = 0.08  # the spread of one rise of all curves together, which shifts every score and hardly any ranking
STEP, INTERACTION = 0.15, 0.25  # the roots of the summed variances of all steps, and of all interaction indexes
FINE_STEPS = 2.2  # times that, where steps lie between the rows and so can be as sharp as a true threshold
SINES, FREE_SINES = 2, 4  # a curve's smooth part
WIDE = 12  # columns. Few answers reach any one of more, so three neighbouring spans share a step
SHARED_PRIORITY = 0.5  # the share of these parts' variance that a group's members have in common
COMMON, UNEVEN, SPARSE, RARE = 0.8, 1.4, 2.2, 3.0  # tails: from a part that everyone has to one that few do

# Rounded from the fit to real people's comparisons by `benchmarks.priors`.
LEVEL = 0.55  # the spread of a level's worth
FREE_SLOPE, PEAK, FREE_BEND = 0.8, 0.15, 0.3  # of a number on which people differ; more of them peak than dip
FREE_SIZE = 1.9  # beside a directed column, which gives both the same expected range
FREE_TAIL = 2.0  # a column on which people differ matters to some, and to others not at all
DOUBTED = 0.9  # times those, where a direction is declared and not enforced
APPEAL = 0.1  # beside columns, on the value scale
SHARED_LIKING = 0.3  # the share of these parts' variance that a group's members have in common

LIST_SPREAD = 0.2  # of the values on a plain list, which is about that of a table's rows. It sets the list's scale
WELL_KNOWN = 16  # rows. Of more, ever fewer mean something to a person: appeal's variance falls as 1 / rows


class Block(NamedTuple):
    """Latents that share a variance, each with its effect on the terms."""

    tail: float
    effects: list[Floats]
    shared: float = SHARED_PRIORITY


@dataclass(frozen=True, eq=False)
class GaussianPrior:
    """`mean` has one entry per term and `root` is terms × latents. Latent i has the tail `tails[blocks[i]]`.

    `shared[i]` is the share of its variance that a group's members have in common.
    """

    mean: Floats
    root: Floats
    blocks: Ints
    tails: Floats
    shared: Floats


_PRIORS: WeakKeyDictionary[UtilityModel, GaussianPrior] = WeakKeyDictionary()


def gaussian_prior(model: UtilityModel) -> GaussianPrior:
    if model not in _PRIORS:
        _PRIORS[model] = build_prior(model, doubting=not model.table_only)
    return _PRIORS[model]


def build_prior(model: UtilityModel, doubting: bool) -> GaussianPrior:
    """When `doubting`, declared directions are only what is expected."""
    columns = len(model.criteria)
    typical = np.where(model.directed, 1, FREE_SIZE) * (1 if model.published is None else model.published)
    typical /= typical.sum() if columns else 1
    mean = np.zeros(model.size)
    blocks = [*_weights(model, typical, mean), *_curves(model, typical, mean, doubting), *_steps(model, typical)]
    blocks = [block for block in (*blocks, *_interactions(model), _appeal(model)) if block.effects]
    sizes = [len(block.effects) for block in blocks]
    root = np.array([effect for block in blocks for effect in block.effects]).reshape(sum(sizes), model.size).T
    tails, shared = np.array([block.tail for block in blocks]), np.repeat([block.shared for block in blocks], sizes)
    return GaussianPrior(mean.astype("f"), root.astype("f"), np.repeat(np.arange(len(blocks)), sizes), tails, shared)


def _weights(model: UtilityModel, typical: Floats, mean: Floats) -> Iterator[Block]:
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
        alphas[linear] = total * typical
    if not alphas.any():
        return
    shares, kept = alphas / alphas.sum(), np.ones(model.size)
    kept[linear] = model.directed
    mean += kept * shares
    even = not tails and model.directed.all() and model.published is None and concentration(columns) == 1
    for term in np.flatnonzero(alphas) if model.directed.any() and not model.fixed_weights else ():
        effect = ((np.arange(model.size) == term) - shares) * kept * np.sqrt(shares[term] / (alphas.sum() + 1))
        yield Block(COMMON if even else UNEVEN, [effect])


def _curves(model: UtilityModel, typical: Floats, mean: Floats, doubting: bool) -> Iterator[Block]:
    columns, terms = len(typical), np.arange(model.size)
    ramps, linear = model.basis.spans.get(model.ramps), model.basis.spans[Linear(columns)]
    # Curves scale with the root mean square of a weight, which on a wide table is well above its mean.
    rms = np.sqrt(1 + (columns - 1) / (columns * concentration(columns) + 1)) if model.published is None else 1
    together = np.zeros(model.size)
    for column, (criterion, size) in enumerate(zip(model.criteria, typical, strict=True)):
        if model.straight[column]:
            continue
        if span := model.levels.get(column):
            yield Block(FREE_TAIL, [LEVEL * size * (terms == term) for term in terms[span]], SHARED_LIKING)
            continue
        sines = np.zeros(
            (0 if ramps is None else int(np.clip(len(criterion.levels or KNOTS) - 2, 0, FREE_SINES)), model.size)
        )
        for k, sine in enumerate(sines, 1):
            sine[ramps][column::columns] = size * np.diff(np.sin(k * np.pi * model.ramps.knots[:, column])) / k
        slope = FREE_SLOPE * size * (terms == linear.start + column)
        mean += (DIMINISHING if model.directed[column] else PEAK) * sines[:1].sum(0)
        if not model.directed[column]:
            yield Block(FREE_TAIL, [slope, *FREE_BEND * sines], SHARED_LIKING)
            continue
        together += sines[:1].sum(0)
        yield Block(UNEVEN, [*BEND * rms * sines[:SINES]])
        if doubting and model.kind == "criteria":
            yield Block(SPARSE, [DOUBTED * slope, *DOUBTED * FREE_BEND * sines[:SINES]])
    yield Block(COMMON, [COMMON_BEND * together] * bool(together.any()))


def _steps(model: UtilityModel, typical: Floats) -> Iterator[Block]:
    """Between each two knots, or from each of a few levels to the next. A published weight stays as it is."""
    columns, size = len(typical), STEP * (FINE_STEPS if model.ramps.own else 1)
    if (ramps := model.basis.spans.get(model.ramps)) is None:
        return
    for column in np.flatnonzero(model.directed & ~model.straight):
        gaps, knots = len(model.criteria[column].levels) - 1, model.ramps.knots[:, column]
        edges = np.linspace(0, 1, gaps + 1) if 0 < gaps < len(KNOTS) - 1 else knots[:: 3 if columns > WIDE else 1]
        payers = np.arange(columns) == column if model.published is not None else model.directed
        for start, end in pairwise(edges if len(edges) > 2 else []):
            effect = np.zeros(model.size)
            effect[ramps][column::columns] = np.diff(((knots - start) / (end - start)).clip(0, 1))
            effect[model.basis.spans[Linear(columns)]] = -1.0 * payers / payers.sum()
            yield Block(RARE, [effect * size * np.sqrt(typical[column] * (end - start))])


def _interactions(model: UtilityModel) -> Iterator[Block]:
    """Of a pair's two terms the minimum is enough, since max(x, y) = x + y − min(x, y)."""
    linear = model.basis.spans[Linear(len(model.criteria))]
    for block, span in model.basis.spans.items():
        if isinstance(block, Games) and not model.fixed_weights:
            shapley = block.importance()[: len(block.subsets) if block.arity == 2 else None]
            for term in np.flatnonzero(~shapley[:, ~model.directed].any(1)):
                effect = np.zeros(model.size)
                effect[span.start + term], effect[linear] = 1, -shapley[term]
                yield Block(SPARSE, [effect * INTERACTION / np.sqrt(len(shapley))])


def _appeal(model: UtilityModel) -> Block:
    rows = model.appeal.stop - model.appeal.start
    spread = APPEAL * np.sqrt(WELL_KNOWN / max(rows, WELL_KNOWN)) if model.criteria else LIST_SPREAD
    effects = [*spread * np.eye(rows, model.size, model.appeal.start)]
    return Block(UNEVEN if model.criteria else COMMON, effects, SHARED_LIKING)
