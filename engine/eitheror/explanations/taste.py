"""What matters to a person or a group, from draws of their taste."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.capacities import owa_weights
from eitheror.decision.standings import interval
from eitheror.explanations.records import Importance, Interaction, Priorities, RiskAttitude, Taste, ValueCurve
from eitheror.explanations.wording import Cast, listed, percent
from eitheror.models.basis import Tails
from eitheror.models.utility import Draws

CURVE_POINTS = 9
CLEAR = 0.8  # the share of draws that must agree before a sentence claims a bend or an interaction
LEAST_BEND = 0.03
LEAST_INTERACTION = 0.04
MOST_INTERACTIONS = 5


def goes_by_rank(cast: Cast) -> bool:
    """Whether the model weighs outcomes by how bad they are, instead of by their column."""
    return any(isinstance(block, Tails) for block in cast.candidates.model.basis.spans)


def rank_weights(cast: Cast, taste: Floats) -> Floats:
    """The weights on outcomes from the worst to the best. Weight on a column falls on every rank alike."""
    spans = cast.candidates.model.basis.spans
    ranks = np.sum([owa_weights(taste[span]) for block, span in spans.items() if isinstance(block, Tails)], 0)
    ranks = (ranks + (taste.sum() - ranks.sum()) / len(ranks)).clip(0)
    return np.asarray(ranks / ranks.sum())


def outline_taste(cast: Cast, tastes: Floats) -> Taste:
    """The priorities or the attitude to risk alone, from draws × terms."""
    if not cast.criteria:
        return Taste(None, [], [], None)
    if goes_by_rank(cast):
        return Taste(None, [], [], _risk(cast, tastes))
    return Taste(_priorities(cast, tastes), [], [], None)


def explain_taste(cast: Cast, draws: Draws) -> Taste:
    outline = outline_taste(cast, draws.weights)
    if outline.priorities is None:
        return outline
    curves = [_curve(cast, draws, column) for column in range(len(cast.criteria))]
    return Taste(outline.priorities, _interactions(cast, draws), curves, None)


def _priorities(cast: Cast, tastes: Floats) -> Priorities:
    shares, low, high = interval(cast.candidates.model.importance(tastes))
    total = shares.sum()
    bounds = (np.stack([shares, low, high], 1) / total).clip(0, 1).tolist()
    importances = [Importance(column, name, *bounds[column]) for column, name in enumerate(cast.criteria)]
    first, *rest = sorted(importances, key=lambda each: -each.share)
    if rest and first.share - rest[-1].share < 0.25 / len(importances):
        return Priorities(importances, "So far, no criterion stands out as mattering more than the others.")
    sentence = (
        f"What matters most is {first.criterion}, with {percent(first.share)} of the importance "
        f"(likely {percent(first.low)} to {percent(first.high)})"
    )
    following = listed([f"{each.criterion} ({percent(each.share)})" for each in rest[:2]])
    return Priorities(importances, f"{sentence}, followed by {following}." if rest else f"{sentence}.")


def _interactions(cast: Cast, draws: Draws) -> list[Interaction]:
    first, second = np.triu_indices(len(cast.criteria), 1)
    each = draws.take(slice(256)).interactions()[:, first, second]
    strength, low, high = interval(each)
    clear = (np.abs(strength) >= LEAST_INTERACTION) & ((each * strength > 0).mean(0) >= CLEAR)
    found = []
    for pair in [pair for pair in np.argsort(-np.abs(strength)) if clear[pair]][:MOST_INTERACTIONS]:
        a, b = int(first[pair]), int(second[pair])
        sentence = f"{cast.criteria[a]} and {cast.criteria[b]} " + (
            "are needed together: doing well on one counts for less without the other."
            if strength[pair] > 0
            else "stand in for each other: doing well on either one goes a long way."
        )
        found.append(Interaction(a, b, float(strength[pair]), float(low[pair]), float(high[pair]), sentence))
    return found


def _curve(cast: Cast, draws: Draws, column: int) -> ValueCurve:
    criterion, scale = cast.problem.criteria[column], cast.candidates.model.scale
    worst, best = sorted((scale.low[column], scale.high[column]), reverse=not scale.maximise[column])
    count = max(int(abs(best - worst)) + 1, 2) if criterion.levels else CURVE_POINTS
    amounts, straight = np.linspace(worst, best, count), np.linspace(0, 1, count)
    gains = np.maximum.accumulate(np.maximum(draws.curve(column, amounts), 0), 1)
    gains = gains[gains[:, -1] > 1e-4]
    curves = gains / gains[:, -1:] if len(gains) else straight[None]
    bends = (curves - straight).mean(1)
    shape, sentence = "straight", f"There is no clear sign that some gains in {criterion.name} count more than others."
    if (bends > LEAST_BEND).mean() >= CLEAR:
        shape, sentence = "diminishing", f"On {criterion.name}, getting away from the worst counts most."
    elif (bends < -LEAST_BEND).mean() >= CLEAR:
        shape, sentence = "growing", f"On {criterion.name}, getting close to the best counts most."
    value, low, high = (line.tolist() for line in interval(curves))
    return ValueCurve(column, criterion.name, amounts.tolist(), value, low, high, shape, sentence)


def _risk(cast: Cast, tastes: Floats) -> RiskAttitude:
    basis = cast.candidates.model.basis
    caution, low, high = map(
        float, interval((1 - 2 * (0.5 + tastes[:, : basis.size] @ (basis.orness - 0.5))).clip(0, 1))
    )
    ranks = rank_weights(cast, tastes.mean(0, dtype=float))
    worst = "the worst-off stakeholder" if cast.problem.kind == "stakeholders" else "the worst case"
    leaning = ("mostly by the average", f"partly by the average and partly by {worst}", f"mostly by {worst}")
    sentence = (
        f"Choices go {leaning[min(int(3 * caution), 2)]}: {100 * caution:.0f} (likely {100 * low:.0f} to "
        f"{100 * high:.0f}) on a scale where 0 is the average alone and 100 is {worst} alone."
    )
    return RiskAttitude(caution, low, high, ranks.tolist(), sentence)
