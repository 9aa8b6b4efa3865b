"""Declared directions that people do not share.

A curve goes against its column's direction if it falls over some long stretch. Each stretch is judged by the mean and
the standard deviation of its drop: asking whether a draw falls anywhere would mistake doubt about a curve for a fall.
"""

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.explanations.group_records import Disputed
from eitheror.explanations.wording import Wording
from eitheror.inference.hierarchy import Hierarchy
from eitheror.models.basis import KNOTS
from eitheror.problem import Criterion

STRETCH = 0.3  # of a column's range: as from four rooms to six, where they run from one
# Set on simulated flat hunts, between groups who share the directions and groups of whom a third want the opposite.
OWN_DROP, OWN_DEVIATIONS = 0.08, 0.75  # for a member
SHARED_DROP, SHARED_DEVIATIONS = 0.04, 1.28  # for the members' mean curve, which is known better: a chance of 90%
ENOUGH = 0.25  # of the members, so that a third is found though one of them is missed


def contrary_columns(hierarchy: Hierarchy) -> Bools:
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
