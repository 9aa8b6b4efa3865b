"""The classic ways to choose across scenarios, beside the elicited choice."""

import numpy as np

from eitheror.explanations.records import Outcomes, Robustness
from eitheror.explanations.wording import Cast, listed


def explain_robustness(cast: Cast, order: list[int]) -> Robustness | None:
    """`order` ranks the options. A tie goes to the one ranked higher."""
    if cast.problem.kind != "scenarios":
        return None
    sign = 1 if cast.problem.criteria[0].direction == "max" else -1
    payoffs = sign * cast.candidates.table[order]
    worst, mean = payoffs.min(1), np.average(payoffs, 1, cast.problem.column_weights)
    regret = (payoffs.max(0) - payoffs).max(1)
    figures = np.stack([sign * worst, sign * mean, regret], 1).tolist()
    leaders = {
        "the best worst case": order[worst.argmax()],
        "the best average": order[mean.argmax()],
        "the least to regret in hindsight": order[regret.argmin()],
    }
    clauses = [
        f"{cast.name(option)} has {listed([merit for merit, leader in leaders.items() if leader == option])}"
        for option in dict.fromkeys(leaders.values())
    ]
    safest, richest, calmest = map(cast.row, leaders.values())
    outcomes = [Outcomes(cast.row(option), *each) for option, each in zip(order, figures, strict=True)]
    sentence = f"The answers favour {cast.name(order[0])}. {'; '.join(clauses)}."
    return Robustness(cast.row(order[0]), safest, richest, calmest, outcomes, sentence)
