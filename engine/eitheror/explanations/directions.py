"""Declared directions that people do not share.

A curve goes against its column's direction if it falls over some long stretch. Each stretch is judged by the mean and
the standard deviation of its drop: asking whether a draw falls anywhere would mistake doubt about a curve for a fall.

Most questions trade one column against another. Whoever hardly cares about a column then always takes the side that has
less of it, and their curve falls too. So there must also be answers that nothing but a fall explains.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.decision.joint import Joint
from eitheror.explanations.group_records import Disputed
from eitheror.explanations.wording import Wording
from eitheror.inference.hierarchy import Hierarchy
from eitheror.models.basis import KNOTS
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer, Criterion

STRETCH = 0.3  # of a column's range: as from four rooms to six, where they run from one
# Set on simulated flat hunts, between groups who share the directions and groups of whom a third want the opposite.
OWN_DROP, OWN_DEVIATIONS = 0.08, 1.64  # for a member: a chance of 95%
SHARED_DROP, SHARED_DEVIATIONS = 0.04, 2.0  # for the members' mean curve, which is known better
ENOUGH = 0.25  # of the members, so that a third is found though one of them is missed
FEWEST_ANSWERS = 2  # that go against a direction, since one may be a slip
CLEARLY_WORSE = 0.1  # of a column's scale


def contrary_columns(hierarchy: Hierarchy, joint: Joint, logs: Sequence[Sequence[Answer]]) -> Bools:
    """`joint` and `logs` are those of the hierarchy's members."""
    contrary, tastes = _falling(hierarchy), joint.tastes.mean(0)
    for column in np.flatnonzero(contrary).tolist():
        against = sum(_answers_against(hierarchy.model, column, *each) for each in zip(tastes, logs, strict=True))
        contrary[column] = against >= max(FEWEST_ANSWERS, ENOUGH * len(logs))
    return contrary


def _answers_against(model: UtilityModel, column: int, taste: Floats, log: Sequence[Answer]) -> int:
    """How often someone took the side that is worse in this column, though by their taste the rest was no better."""
    sides = [(each.question.left, each.question.right, each.choice) for each in log]
    pairs = [(a, b) if choice == "left" else (b, a) for a, b, choice in sides if choice in ("left", "right")]
    if not pairs:
        return 0
    taken, refused = (
        model.scores(np.array([side.values for side in each]))[:, column] for each in zip(*pairs, strict=True)
    )
    levelled = [replace(a, values=(*a.values[:column], b.values[column], *a.values[column + 1 :])) for a, b in pairs]
    leads = (model.side_features(levelled) - model.side_features([other for _, other in pairs])) @ taste
    return int(((refused - taken > CLEARLY_WORSE) & (leads.round(6) <= 0)).sum())


def _falling(hierarchy: Hierarchy) -> Bools:
    model = hierarchy.model
    if model.kind != "criteria" or not model.directed.any():
        return np.zeros(len(model.criteria), bool)
    starts, ends = np.nonzero(KNOTS - KNOTS[:, None] > STRETCH)

    def falls(curves: Floats, least: float, deviations: float) -> Bools:
        drops = curves[starts] - curves[ends]
        return np.asarray((drops.mean(2) >= np.maximum(least, deviations * drops.std(2))).any(0))

    total, contrary = np.zeros(()), []
    for curves in hierarchy.doubting_curves():
        total = total + curves
        contrary.append(falls(curves, OWN_DROP, OWN_DEVIATIONS))
    shared = falls(total / len(contrary), SHARED_DROP, SHARED_DEVIATIONS)
    return np.asarray(model.directed & (shared | (np.mean(contrary, 0) >= ENOUGH)))


def explain_disputed(words: Wording, criteria: tuple[Criterion, ...], contrary: Bools) -> list[Disputed]:
    return [
        Disputed(column, each.name, words.say("why-disputed", criterion=each.name, direction=_declared(each)))
        for column, each in enumerate(criteria)
        if contrary[column]
    ]


def _declared(criterion: Criterion) -> str:
    return "ideal" if criterion.ideal is not None else "levels" if criterion.levels else criterion.direction
