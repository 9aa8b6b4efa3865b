"""Declared directions that people do not share.

A curve goes against its column's direction if it falls over some long stretch. Each stretch is judged by the mean and
the standard deviation of its drop: asking whether a draw falls anywhere would mistake doubt about a curve for a fall.

Most questions trade one column against another. Whoever hardly cares about a column then always takes the side that has
less of it, and their curve falls too. So there must also be answers that nothing but a fall explains. Those are quick
to count, and the curves are fitted only if some column has them.
"""

from collections.abc import Sequence

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.decision.decision import TIE
from eitheror.decision.joint import Joint
from eitheror.explanations.group_records import Disputed
from eitheror.explanations.wording import Wording
from eitheror.inference.hierarchy import doubting_curves
from eitheror.models.basis import KNOTS
from eitheror.models.gaussian_prior import WIDE
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer, Criterion

STRETCH = 0.3  # of a column's range: as from four rooms to six, where they run from one
# Set on simulated flat hunts, between groups who share the directions and groups of whom a third want the opposite.
OWN_DROP, OWN_DEVIATIONS = 0.08, 1.64  # for a member: a chance of 95%
SHARED_DROP, SHARED_DEVIATIONS = 0.04, 2.0  # for the members' mean curve, which is known better
ENOUGH = 0.25  # of the members, so that a third is found though one of them is missed
FEWEST_ANSWERS = 2  # that go against a direction, since one may be a slip
CLEARLY_WORSE = 0.1  # of a column's scale
MOST_MEMBERS, MOST_ANSWERS = 40, 30  # that are counted: enough to see a quarter go against a direction


def contrary_columns(joint: Joint, logs: Sequence[Sequence[Answer]]) -> Bools:
    """`logs` are those of the joint's members, of whom some stand for a crowd."""
    model, some = joint.candidates.model, slice(None, None, -(-len(logs) // MOST_MEMBERS))
    if model.kind != "criteria" or not model.directed.any():
        return np.zeros(len(model.criteria), bool)
    logs = [[answer for answer in log if answer.choice != "skip"][:MOST_ANSWERS] for log in logs[some]]
    against, slips = _surprises(model, joint.tastes[:, some].mean(0), logs)
    suspect = model.directed & (against >= max(FEWEST_ANSWERS, ENOUGH * len(logs)))
    if len(against) > WIDE:  # some column always has a few: a sign test, at a level that chance seldom reaches in any
        suspect &= against - slips >= np.sqrt(2 * np.log(len(against)) * (against + slips))
    return np.asarray(suspect & _falling(doubting_curves(model, logs)) if suspect.any() else suspect)


def _surprises(model: UtilityModel, tastes: Floats, logs: Sequence[Sequence[Answer]]) -> tuple[Ints, Ints]:
    """Two counts for each column, from members × terms of tastes.

    How often someone took the side that is worse in it, though by their taste the rest was no better. And how often
    they took the side that is better in it, though it was no better as a whole.
    """
    sided = [[each for each in log if each.choice in ("left", "right")] for log in logs]
    answers, members = [each for log in sided for each in log], np.repeat(range(len(logs)), [*map(len, sided)])
    signs = np.array([1 if each.choice == "left" else -1 for each in answers])[:, None]
    shape = len(answers), len(model.criteria)
    left = model.scores(np.reshape([each.question.left.values for each in answers], shape))
    right = model.scores(np.reshape([each.question.right.values for each in answers], shape))
    rises = np.diff(model.main_effects(tastes.T), axis=0)[..., members]
    climbed = (model.ramps(left) - model.ramps(right)).T.reshape(rises.shape)
    leads = signs * (model.contrasts(answers) * tastes[members]).sum(1, keepdims=True)
    rests, gains = leads - signs * (climbed * rises).sum(0).T, signs * (left - right)
    return ((gains < -CLEARLY_WORSE) & (rests <= TIE)).sum(0), ((gains > CLEARLY_WORSE) & (leads <= 0)).sum(0)


def _falling(curves: Floats) -> Bools:
    """From KNOTS × columns × members × draws."""
    stretches = np.argwhere(KNOTS - KNOTS[:, None] > STRETCH)

    def falls(curves: Floats, least: float, deviations: float) -> Bools:
        drops = (curves[start] - curves[end] for start, end in stretches)
        return np.asarray(np.any([each.mean(-1) >= np.maximum(least, deviations * each.std(-1)) for each in drops], 0))

    shared, own = falls(curves.mean(2), SHARED_DROP, SHARED_DEVIATIONS), falls(curves, OWN_DROP, OWN_DEVIATIONS)
    return np.asarray(shared | (own.mean(1) >= ENOUGH))


def explain_disputed(words: Wording, criteria: tuple[Criterion, ...], contrary: Bools) -> list[Disputed]:
    found = []
    for column in np.flatnonzero(contrary).tolist():
        sentence = words.say("why-disputed", criterion=words.criteria[column], direction=_declared(criteria[column]))
        found.append(Disputed(column, criteria[column].name, sentence))
    return found


def _declared(criterion: Criterion) -> str:
    return "ideal" if criterion.ideal is not None else "levels" if criterion.levels else criterion.direction
