"""Why the winner beats the runner-up, column by column."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.explanations.records import Contribution, Margin
from eitheror.explanations.wording import Cast, chance, listed, points

ORDERS = 24
WORTH_A_MENTION = 0.002


def explain_margin(cast: Cast, taste: Floats, worth: Floats, order: list[int], size: int) -> Margin | None:
    """`taste` is the mean taste, `worth` is draws × options, and the first `size` options of `order` are selected."""
    if len(order) < 2:
        return None
    place = min(size, len(order) - 1)
    winner, rival = order[place - 1 : place + 1]
    ours, theirs = cast.candidates.table[winner], cast.candidates.table[rival]
    amounts = _shapley_split(cast, taste, theirs, ours)
    gaps = worth[:, winner] - worth[:, rival]
    sure = float((np.sign(gaps).mean() + 1) / 2)
    contributions = [
        Contribution(column, name, float(ours[column]), float(theirs[column]), float(amounts[column]))
        for column, name in enumerate(cast.criteria)
    ]
    sentence = _sentence(cast.name(winner), cast.name(rival), contributions, sure)
    return Margin(cast.row(winner), cast.row(rival), float(amounts.sum()), sure, contributions, sentence)


def _shapley_split(cast: Cast, taste: Floats, start: Floats, end: Floats) -> Floats:
    """Turn one row into the other a column at a time, and average each column's gain over orders of doing so.

    Each order comes with its reverse, which makes this exact where no more than two columns interact.
    """
    if not (columns := len(start)):
        return np.zeros(0)
    turns = np.random.default_rng(0).permuted(np.tile(np.arange(columns), (ORDERS, 1)), axis=1)
    turns = np.vstack([turns, columns - 1 - turns])
    rows = np.where(turns[:, None] < np.arange(columns + 1)[:, None], end, start)
    gains = np.diff((cast.candidates.model.features(rows) @ taste.astype(float)).reshape(len(turns), -1))
    return np.asarray(np.take_along_axis(gains, turns, 1).mean(0))


def _sentence(winner: str, rival: str, contributions: list[Contribution], sure: float) -> str:
    lead = sum(each.amount for each in contributions)
    ranked = sorted(contributions, key=lambda each: -abs(each.amount))
    pros = listed([each.criterion for each in ranked if each.amount > WORTH_A_MENTION][:2])
    cons = listed([each.criterion for each in ranked if each.amount < -WORTH_A_MENTION][:2])
    if not pros and not cons:
        return f"{winner} and {rival} are as good as equal."
    if lead < -WORTH_A_MENTION:
        opening = f"{winner} is {points(lead)} behind {rival} on average, but comes first under the rule in force"
    else:
        opening = f"{winner} leads {rival} by {points(lead)} out of 100"
    reasons = [f"it gains most on {pros}"] * bool(pros) + [f"it gives way on {cons}"] * bool(cons)
    return f"{opening}: {', while '.join(reasons)}. The chance that it is the better of the two is {chance(sure)}."
