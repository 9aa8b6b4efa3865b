"""The camps that members fall into, by splitting along a principal axis (Boley 1998) while the halves lie apart."""

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.decision.joint import Joint
from eitheror.explanations.group_records import Camp, Camps
from eitheror.explanations.people import favourite, profiles
from eitheror.explanations.subject import Subject
from eitheror.explanations.taste import outline_taste
from eitheror.explanations.wording import joined, points

APART = 3.5  # standard deviations within camps between their centres: halving one Gaussian crowd gives 2.7
LEAST_DISTANCE = 0.06  # between two camps' values for a typical row: a little over what leaves a member content
MOST_CAMPS = 4  # that a reader can tell apart


def assign_camps(joint: Joint) -> Ints:
    """Each member's camp, largest first."""
    values = profiles(joint)
    values /= np.sqrt(values.shape[2])
    camps: list[Ints] = [np.arange(values.shape[1])]
    whole: list[Ints] = []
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
    within = sum(half.var() * half.shape[1] for half in (along[:, side], along[:, ~side]))
    within /= max(len(means) - 2, 1)  # two centres were fitted, which matters among few members
    return side if distances[cut] > max(APART * np.sqrt(within), LEAST_DISTANCE) else None


def explain_camps(subject: Subject, labels: Ints, losses: Floats, favourites: Ints) -> Camps:
    """`losses` and `favourites` are each member's. They mean nothing where there are no alternatives."""
    words = subject.words
    camps = [_camp(subject, labels == label, losses, favourites) for label in range(labels.max() + 1)]
    sizes = words.listed([str(camp.size) for camp in camps])
    return Camps(camps, words.say("why-camps", count=len(camps), sizes=sizes))


def _camp(subject: Subject, inside: Bools, losses: Floats, favourites: Ints) -> Camp:
    words, whole, favourites = subject.words, subject.joint, favourites[inside]
    joint = Joint(whole.candidates, whole.tastes, whole.weights * inside, whole.tables)  # no copy of a crowd's draws
    size, share, loss = len(favourites), min(float(whole.weights @ inside), 1), float(losses @ joint.weights)
    taste, row, choosing, choice = outline_taste(words, joint), 0, 0, None
    if subject.order:
        option = int(favourites[0]) if size == 1 else favourite(joint)
        row, choosing = subject.row(option), int((favourites == option).sum())
        choice = joined(
            words.say("why-camp", name=words.name(option), size=size, count=choosing),
            words.say("why-camp-loss", size=size, points=points(loss)) * (option not in subject.order[: subject.cut]),
        )
    about = taste.priorities or taste.risk
    sentence = joined(choice, about.sentence if about else None)
    return Camp(size, share, row, choosing, loss, taste.priorities, taste.risk, sentence)
