"""How far members agree, and the camps that they fall into."""

from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.explanations.group_records import Agreement, Camp, Camps
from eitheror.explanations.taste import outline_taste
from eitheror.explanations.wording import Cast, counted, listed, percent, points

if TYPE_CHECKING:
    from eitheror.groups.joint import Joint

CONTENT_WITHIN = 0.05
APART_BELOW = 0.5  # members of two camps sit together less often than this, relative to members of one


def explain_agreement(cast: Cast, joint: "Joint", losses: Floats) -> Agreement:
    """The score is the spread of the mean taste's values over the members' mean spread. `losses`: draws × members."""
    covariance = np.atleast_2d(np.cov(cast.menu.features.T, bias=True)).astype(np.float32)

    def spread(tastes: Floats) -> Floats:
        return np.asarray(np.sqrt(((tastes @ covariance) * tastes).sum(-1).clip(1e-12)))

    tastes = joint.tastes[joint.picks[:16]]
    score = min(float((spread(joint.weights @ tastes) / (spread(tastes) @ joint.weights)).mean()), 1)
    support = float((losses <= CONTENT_WITHIN).mean())
    extent = "largely agree" if score > 0.85 else "partly agree" if score > 0.6 else "disagree widely"
    sentence = (
        f"Members {extent}. For about {percent(support)} of them, the group's choice is within "
        f"{points(CONTENT_WITHIN)} out of 100 of their own favourite."
    )
    return Agreement(score, support, sentence)


def assign_camps(slots: Ints) -> Ints:
    """Each member's camp, largest first, from accounts × members of slots.

    Slots mean nothing across accounts, so this goes by who shares one: it starts from the account that the others
    agree with most, and merges its camps until those left are clearly apart.
    """
    seats = np.eye(slots.max() + 1, dtype=np.float32)[slots.T].reshape(slots.shape[1], -1)
    labels = min(
        (_refine(seats, start) for start in slots[:: max(len(slots) // 8, 1)]), key=lambda each: _misfit(seats, each)
    )
    while labels.max() > 0:
        centres = _centres(seats, labels)
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
        shared = centres @ centres.T
        first, second = max(combinations(range(len(centres)), 2), key=lambda pair: shared[pair])
        if shared[first, second] < APART_BELOW:
            break
        labels = np.unique(np.where(labels == second, first, labels), return_inverse=True)[1]
    return np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels]


def _refine(seats: Floats, labels: Ints) -> Ints:
    """A few rounds of k-means."""
    for _ in range(3):
        centres = _centres(seats, np.unique(labels, return_inverse=True)[1])
        labels = (2 * seats @ centres.T - (centres**2).sum(1)).argmax(1)
    return np.unique(labels, return_inverse=True)[1]


def _centres(seats: Floats, labels: Ints) -> Floats:
    inside = np.eye(labels.max() + 1, dtype=np.float32)[labels].T
    return np.asarray(inside @ seats / inside.sum(1, keepdims=True))


def _misfit(seats: Floats, labels: Ints) -> float:
    return float(((seats - _centres(seats, labels)[labels]) ** 2).sum())


def explain_camps(cast: Cast, joint: "Joint", labels: Ints, losses: Floats) -> Camps:
    camps = [_camp(cast, joint, labels == label, losses) for label in range(labels.max() + 1)]
    if len(camps) == 1:
        return Camps(camps, "The answers so far do not show separate camps.")
    sizes = listed([f"{camp.size:,}" for camp in camps])
    return Camps(camps, f"The members fall into {len(camps)} camps with different priorities, of {sizes} members.")


def _camp(cast: Cast, joint: "Joint", inside: Ints, losses: Floats) -> Camp:
    weights = joint.weights * inside
    share = min(float(weights.sum()), 1)
    tastes = joint.average(weights / weights.sum())
    favourite = int((cast.menu.features @ tastes.mean(0)).argmax())
    taste, size, loss = outline_taste(cast, tastes), int(inside.sum()), float(losses.mean(0) @ weights / weights.sum())
    about = taste.priorities or taste.risk
    sentence = (
        f"{counted(size, 'member')} would choose {cast.name(favourite)}, and the group's choice is on average "
        f"{points(loss)} short of their own best. {about.sentence if about else ''}"
    )
    return Camp(size, share, cast.row(favourite), loss, taste.priorities, taste.risk, sentence)
