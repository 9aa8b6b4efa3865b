"""What hangs on one member's taste for the group's choice: where to aim their questions, and when to release them."""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats
from eitheror.groups.summary import REGRETS, Summary, doubt_of
from eitheror.results import stakes_of

OWN_VOICE = 0.02  # gives a direction to the questions of a member on whom nothing hangs
NEGLIGIBLE = 0.2  # of an even share of the group's doubt
AMPLIFY = 1.0


@dataclass(frozen=True)
class Aim:
    """`stakes` are for `choose_question`. `loss` is the part of the group's expected loss that this member bears on."""

    stakes: Floats
    loss: float


def aim_at_group(summary: Summary, regrets: Floats, then: Floats | None, weight: float) -> Aim:
    """`regrets` is the member's draws × the summary's options.

    `then` weights the draws as the summary saw them, and is None if it did not count this member.
    """
    weight /= summary.mean_weight
    added = _interpolate(summary.response, regrets) * weight
    expected = added.mean(0)
    moved = summary.welfare - expected + (0 if then is None else then @ added / then.sum())
    swing = expected - added

    # One answer rarely turns a group's choice, but many such answers do. So a question is chosen as if all of the
    # group's doubt were this member's: that ranks questions by what they take off the variance that matters.
    leaning = swing + OWN_VOICE * weight / summary.members * (regrets.mean(0) - regrets)
    gain = max(AMPLIFY * summary.doubt / (doubt_of(leaning, summary.chances) + 1e-18), 1) ** 0.5
    stakes = stakes_of(moved + gain * leaning, summary.wanted if summary.wanted > 1 else None)

    part = summary.members * doubt_of(swing, summary.chances) / (summary.doubt + 1e-18)
    borne = 0 if summary.ended else summary.loss * min(part / NEGLIGIBLE, 1)
    return Aim(stakes, max(borne, _loss(moved + swing, summary.wanted)))


def _interpolate(response: Floats, regrets: Floats) -> Floats:
    """Each option's response at each of its regrets. Past the last knot it carries on straight."""
    spans = len(REGRETS) - 1
    slopes = np.diff(response) / np.diff(REGRETS)
    starts = response[:, :-1] - slopes * REGRETS[:-1]
    cells = np.minimum(np.sqrt(regrets) * spans, spans - 1).astype(int) + spans * np.arange(len(response))
    return np.asarray(starts.take(cells) + slopes.take(cells) * regrets)


def _loss(worth: Floats, wanted: int) -> float:
    """The expected loss of the best selection, if this member's taste were all that is unknown."""
    return float(np.sort(worth, 1)[:, -wanted:].mean() - np.sort(worth.mean(0))[-wanted:].mean())
