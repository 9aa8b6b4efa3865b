"""How far members agree, and what the group's choice costs each of them."""

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.standings import interval
from eitheror.explanations.group_records import Agreement, Losers
from eitheror.explanations.people import profiles
from eitheror.explanations.records import Standing
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import Wording, joined, points

CONTENT_WITHIN = 0.05  # of one's own best: about the noise in a careful person's answers
LARGELY, PARTLY = 0.85, 0.6  # two even camps score this if their values correlate by 0.45, and by −0.3
MOST_SELECTED = 24  # entries of a shortlist among which each member's best is looked for
MOST_LOSERS = 5  # that a facilitator could talk to


def losses_of(subject: Subject) -> Floats:
    """Draws × members: the regret of the group's choice, or of a shortlist's best entry for each."""
    selected = np.array(subject.order[: min(subject.cut, MOST_SELECTED)])
    return np.asarray(subject.joint.regrets(selected).min(1).clip(0, 1))


def explain_standing(words: Wording, camp: int, losses: Floats) -> Standing:
    """From one member's draws."""
    loss, low, high = map(float, interval(losses))
    return Standing(camp, loss, low, high, words.say("why-standing", points=points(loss)))


def explain_losers(words: Wording, standings: dict[str, Standing]) -> Losers:
    names = sorted(standings, key=lambda name: -standings[name].loss)[:MOST_LOSERS]
    losses = [standings[name].loss for name in names]
    sentence = words.say("why-losers", points=points(losses[0])) if names else words.say("why-no-losers")
    return Losers(names, losses, sentence)


def explain_agreement(subject: Subject, losses: Floats, favourites: Ints) -> Agreement:
    """The score is the spread of the members' mean values, over the mean of their own spreads.

    Doubt about a member looks like disagreement, so a sentence claims that only if their expected values show it too.
    """
    words, weights, values = subject.words, subject.joint.weights, profiles(subject.joint)
    score, seen = _score(values, weights), _score(values.mean(0, keepdims=True), weights)
    extent = "largely" if score > LARGELY else "unknown" if seen > LARGELY else "partly" if seen > PARTLY else "little"
    choosing = int(np.isin(favourites, subject.order[: subject.cut]).sum())
    content = max(round(float((losses <= CONTENT_WITHIN).mean(0).sum())), choosing)
    message = "why-choosing" if subject.cut == 1 else "why-choosing-shortlist"
    sentence = joined(
        words.say("why-agreement", extent=extent),
        words.say(message, count=choosing, members=len(weights), name=words.name(subject.order[0])),
        words.say("why-content", count=content - choosing) * (content > choosing),
    )
    return Agreement(score, content / len(weights), choosing, sentence)


def _score(values: Floats, weights: Floats) -> float:
    """From draws × members × probes. Where nothing differs in value, nobody disagrees."""
    shared, own = (weights @ values).std(-1), values.std(-1) @ weights
    return min(float(((shared + 1e-9) / (own + 1e-9)).mean()), 1)
