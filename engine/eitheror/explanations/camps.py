"""How far members agree, and the camps that they fall into."""

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.decision.joint import Joint
from eitheror.explanations.group_records import Agreement, Camp, Camps
from eitheror.explanations.taste import outline_taste
from eitheror.explanations.wording import Cast, counted, listed, percent, points

CONTENT_WITHIN = 0.05
APART = 3.5  # standard deviations within camps between their centres: halving one Gaussian crowd gives 2.7
LEAST_DISTANCE = 0.06  # between two camps' values for a typical row
MOST_CAMPS = 4
PROBES = 64  # rows on which tastes are compared


def explain_agreement(cast: Cast, joint: Joint, losses: Floats) -> Agreement:
    """The score is the spread of the mean taste's values over the members' mean spread. `losses`: draws × members."""
    covariance = np.atleast_2d(np.cov(cast.candidates.features.T, bias=True)).astype(np.float32)

    def spread(tastes: Floats) -> Floats:
        return np.asarray(np.sqrt(((tastes @ covariance) * tastes).sum(-1).clip(1e-12)))

    tastes = joint.tastes[:16]
    score = min(float((spread(joint.weights @ tastes) / (spread(tastes) @ joint.weights)).mean()), 1)
    support = float((losses <= CONTENT_WITHIN).mean())
    extent = "largely agree" if score > 0.85 else "partly agree" if score > 0.6 else "disagree widely"
    sentence = (
        f"Members {extent}. For about {percent(support)} of them, the group's choice is within "
        f"{points(CONTENT_WITHIN)} out of 100 of their own favourite."
    )
    return Agreement(score, support, sentence)


def assign_camps(joint: Joint) -> Ints:
    """Each member's camp, largest first, by splitting along a principal axis (Boley 1998) while the halves lie apart."""
    probes = joint.candidates.features[:: -(-len(joint.candidates) // PROBES)]
    values = joint.tastes[:32] @ ((probes - probes.mean(0)).T / np.sqrt(len(probes), dtype="f"))
    camps, whole = [np.arange(values.shape[1])], list[Ints]()
    while camps and len(camps) + len(whole) < MOST_CAMPS:
        camp = camps.pop(0)
        if (side := _split(values[:, camp])) is None:
            whole.append(camp)
        else:
            camps += [camp[side], camp[~side]]
    labels = np.zeros(values.shape[1], int)
    for label, camp in enumerate(sorted(camps + whole, key=lambda each: (-len(each), each[0]))):
        labels[camp] = label
    return labels


def _split(values: Floats) -> Bools | None:
    """From draws × members × probes. The spread within a half includes what is unknown of each member."""
    means = values.mean(0)
    if len(means) < 2:
        return None
    along = values @ np.linalg.svd(means - means.mean(0), full_matrices=False)[2][0]
    places, sizes = np.sort(along.mean(0)), np.arange(1, len(means))
    below = np.cumsum(places)[:-1]
    distances = (places.sum() - below) / sizes[::-1] - below / sizes
    cut = int((distances**2 * sizes * sizes[::-1]).argmax())
    side = along.mean(0) <= places[cut]
    if side.all():
        return None
    within = sum(half.var() * half.shape[1] for half in (along[:, side], along[:, ~side])) / len(means)
    return side if distances[cut] > max(APART * np.sqrt(within), LEAST_DISTANCE) else None


def explain_camps(cast: Cast, joint: Joint, labels: Ints, losses: Floats) -> Camps:
    camps = [_camp(cast, joint, labels == label, losses) for label in range(labels.max() + 1)]
    if len(camps) == 1:
        return Camps(camps, "The answers so far do not show separate camps.")
    sizes = listed([f"{camp.size:,}" for camp in camps])
    return Camps(camps, f"The members fall into {len(camps)} camps with different priorities, of {sizes} members.")


def _camp(cast: Cast, joint: Joint, inside: Ints, losses: Floats) -> Camp:
    weights = joint.weights * inside
    share = min(float(weights.sum()), 1)
    tastes = joint.average(weights / weights.sum())
    favourite = int((cast.candidates.features @ tastes.mean(0)).argmax())
    taste, size, loss = outline_taste(cast, tastes), int(inside.sum()), float(losses.mean(0) @ weights / weights.sum())
    about = taste.priorities or taste.risk
    sentence = (
        f"{counted(size, 'member')} would choose {cast.name(favourite)}, and the group's choice is on average "
        f"{points(loss)} short of their own best. {about.sentence if about else ''}"
    )
    return Camp(size, share, cast.row(favourite), loss, taste.priorities, taste.risk, sentence)
