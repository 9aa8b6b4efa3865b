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


def aim_at_group(summary: Summary, regrets: Floats, now: Floats, then: Floats | None, weight: float) -> Aim:
    """`regrets` is the member's draws × the summary's options.

    `now` weights the draws, and `then` does so as the summary saw them: None if it did not count this member.
    """
    share = weight / (summary.mean_weight * summary.members)
    added = _interpolate(summary.response, regrets) * (weight / summary.mean_weight)
    moved = summary.welfare - now @ added + (0 if then is None else then @ added)
    swing = now @ added - added
    doubt = doubt_of(swing, summary.chances, now)

    # One answer rarely turns a group's choice, but many such answers do. So a question is chosen as if all of the
    # group's doubt were this member's: that ranks questions by what they take off the variance that matters.
    leaning = swing + OWN_VOICE * share * (now @ regrets - regrets)
    gain = np.sqrt(max(AMPLIFY * summary.doubt / (doubt_of(leaning, summary.chances, now) + 1e-18), 1))
    stakes = stakes_of((moved + gain * leaning).astype(np.float32), summary.wanted if summary.wanted > 1 else None)

    borne = summary.loss * min(summary.members * doubt / (NEGLIGIBLE * summary.doubt + 1e-18), 1)
    return Aim(stakes, max(0 if summary.ended else borne, _loss(moved + swing, now, summary.wanted)))


def _interpolate(response: Floats, regrets: Floats) -> Floats:
    """Each option's response at each of its regrets. Past the last knot it carries on straight."""
    span = np.searchsorted(REGRETS[1:-1], regrets)
    options = np.arange(len(response))
    slopes = np.diff(response) / np.diff(REGRETS)
    return np.asarray(response[options, span] + slopes[options, span] * (regrets - REGRETS[span]))


def _loss(worth: Floats, weights: Floats, wanted: int) -> float:
    """The expected loss of the best selection, if this member's taste were all that is unknown."""
    return float(weights @ np.sort(worth, 1)[:, -wanted:].mean(1) - np.sort(weights @ worth)[-wanted:].mean())
