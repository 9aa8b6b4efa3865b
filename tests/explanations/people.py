"""Simulated people who judge sides by a known function, and what explanations say of them."""

import numpy as np

from eitheror import Question


def sentences(record):
    """All that a record says, after `asdict`."""
    if isinstance(record, dict):
        return [*filter(None, [record.get("sentence")]), *sentences(list(record.values()))]
    return [sentence for each in record for sentence in sentences(each)] if isinstance(record, list) else []


def compared(group, people, count, seed=0):
    """Each person judges random pairs of real rows, which costs less than chosen ones. They see their own ratings."""
    rng, problem = np.random.default_rng(seed), group.problem
    for name, value in people.items():
        values = problem.values.copy()
        for cell, level in group.ratings(name).items():
            values[cell] = level
        seen = problem.edited(values=values) if group.ratings(name) else problem
        for _ in range(count):
            question = Question(*map(seen.side, rng.choice(len(values), 2, replace=False).tolist()))
            group.tell(name, question, choice(value, question, rng))
    return group


def asked(group, people, rounds, seed=0):
    rng = np.random.default_rng(seed)
    for name, value in [*people.items()] * rounds:
        question = group.ask(name)
        group.tell(name, question, choice(value, question, rng))
    return group


def choice(value, question, rng):
    return "left" if value(question.left) - value(question.right) + 0.02 * rng.normal() > 0 else "right"


def by_weights(weights):
    return lambda side: np.dot(side.values, weights)
