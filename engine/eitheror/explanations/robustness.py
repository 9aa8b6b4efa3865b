"""The classic ways to choose across scenarios, beside the elicited choice: Wald's, Bayes' and Savage's."""

import numpy as np

from eitheror.explanations.records import Outcomes, Robustness
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import joined


def explain_robustness(subject: Subject) -> Robustness | None:
    """An uncertain cell counts by its middle. A tie goes to the option that is ranked higher."""
    candidates, words, order = subject.joint.candidates, subject.words, subject.order
    if candidates.problem.kind != "scenarios":
        return None
    sign = 1 if candidates.problem.criteria[0].direction == "max" else -1
    tables = subject.joint.tables or [candidates]
    payoffs = sign * np.mean([table.low[order] + table.high[order] for table in tables], 0) / 2
    worst, mean = payoffs.min(1), np.average(payoffs, 1, candidates.problem.column_weights)
    regret = (payoffs.max(0) - payoffs).max(1)
    figures = np.stack([sign * worst, sign * mean, regret], 1).tolist()
    outcomes = [
        Outcomes(subject.row(option), least, average, greatest, words.title(option))
        for option, (least, average, greatest) in zip(order, figures, strict=True)
    ]
    leaders = {"worst": order[worst.argmax()], "mean": order[mean.argmax()], "regret": order[regret.argmin()]}
    if set(leaders.values()) == {order[0]}:
        sentence = words.say("why-robust-all", name=words.name(order[0]))
    else:
        merits = (words.say("why-robust", merit=merit, name=words.name(option)) for merit, option in leaders.items())
        sentence = joined(words.say("why-robust", merit="chosen", name=words.name(order[0])), *merits)
    safest, richest, calmest = map(subject.row, leaders.values())
    return Robustness(subject.row(order[0]), safest, richest, calmest, outcomes, sentence)
