"""The classic ways to choose across scenarios, beside the elicited choice: Wald's, Bayes' and Savage's."""

import numpy as np

from eitheror.explanations.records import Outcomes, Robustness
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import joined


def explain_robustness(subject: Subject) -> Robustness | None:
    """An uncertain cell counts by its middle. In a tie, the sentence names all and the record the highest ranked."""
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
    merits = {"worst": worst, "mean": mean, "regret": -regret}
    leaders = {merit: np.compress(each == each.max(), order).tolist() for merit, each in merits.items()}
    if all(options == order[:1] for options in leaders.values()):
        sentence = words.say("why-robust-all", name=words.name(order[0]))
    else:
        named = {merit: words.listed([*map(words.name, options)]) for merit, options in leaders.items()}
        told = (words.say("why-robust", merit=merit, name=name) for merit, name in named.items())
        sentence = joined(words.say("why-robust", merit="chosen", name=words.name(order[0])), *told)
    safest, richest, calmest = (subject.row(options[0]) for options in leaders.values())
    return Robustness(subject.row(order[0]), safest, richest, calmest, outcomes, sentence)
