"""What hangs on one member's taste for the group's choice: where to aim their questions, and when to release them."""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.standings import Standings, mean_over_draws
from eitheror.groups.summary import REGRETS, Summary, doubt_of

OWN_VOICE = 0.02  # gives a direction to the questions of a member on whom nothing hangs
NEGLIGIBLE = 0.2  # of an even share of the group's doubt
AMPLIFY = 2.0  # the variance of a member's stakes, over the group's


@dataclass(frozen=True)
class Aim:
    """`stakes` are for `choose_question`. `loss` is the part of the group's expected loss that this member bears on."""

    stakes: Floats
    loss: float


def aim_at_group(summary: Summary, regrets: Floats, then: Floats | None, weight: float) -> Aim:
    """`regrets` is the summary's options × the member's draws.

    `then` weights the draws as the summary saw them, and is None if it did not count this member.
    """
    weight = min(weight / summary.mean_weight, 1e6)
    added = _interpolate(summary.response * weight, regrets)
    rest = summary.welfare if then is None else summary.welfare + added @ then / then.sum()
    worth = Standings(rest[:, None] - added, summary.wanted)
    own_loss = worth.loss(np.argsort(-worth.mean)[: summary.wanted])
    part = summary.members * doubt_of(added, summary.chances) / (summary.doubt + 1e-18)

    # One answer rarely turns a group's choice, but many such answers do. So a question is chosen as if all of the
    # group's doubt were this member's: that ranks questions by what they take off the variance that matters.
    added += OWN_VOICE * weight / summary.members * regrets
    added -= mean_over_draws(added)[:, None]
    gain = max(AMPLIFY * summary.doubt / (doubt_of(added, summary.chances) + 1e-18), 1) ** 0.5
    stakes = Standings(worth.mean[:, None] - gain * added, summary.wanted).stakes()
    return Aim(stakes, max(own_loss, summary.loss * min(part / NEGLIGIBLE, 1)))


def _interpolate(response: Floats, regrets: Floats) -> Floats:
    """Each option's response at each of its regrets. Past the last knot it carries on straight."""
    spans = len(REGRETS) - 1
    slopes = np.diff(response) / np.diff(REGRETS)
    starts = response[:, :-1] - slopes * REGRETS[:-1]
    cells = np.minimum(np.sqrt(regrets) * spans, spans - 1).astype(int) + spans * np.arange(len(response))[:, None]
    return np.asarray(starts.take(cells) + slopes.take(cells) * regrets)
