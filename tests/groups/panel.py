"""Simulated members with known linear tastes."""

import numpy as np

from eitheror import Problem


def front(seed, rows=40, columns=4):
    """Rows of which none dominates another."""
    table = np.sqrt(np.random.default_rng(seed).dirichlet(np.ones(columns), rows))
    return Problem.from_array((table - table.min(0)) / np.ptp(table, axis=0))


def answer(taste, left, right, rng, noise=0.03):
    felt = np.subtract(left, right) @ taste + noise * rng.normal()
    return "left" if felt > 0 else "right"


def interview(group, tastes, rounds, seed=0, noise=0.03):
    rng = np.random.default_rng(seed)
    for _ in range(rounds):
        for name, taste in tastes.items():
            question = group.ask(name)
            group.tell(name, question, answer(taste, question.left.values, question.right.values, rng, noise))
    return group


def overhear(group, tastes, count, seed=0, noise=0.03):
    """Random comparisons, which cost less than chosen ones."""
    rng = np.random.default_rng(seed)
    for name, taste in tastes.items():
        for left, right in rng.random((count, 2, len(taste))):
            group.observe(name, left, right, answer(taste, left, right, rng, noise))
    return group


def around(centre, count, seed=0, prefix="m"):
    rng = np.random.default_rng(seed)
    return {f"{prefix}{i}": rng.dirichlet(60 * np.array(centre)) for i in range(count)}


def preferring(value):
    """Someone who always takes the side with the higher value."""
    return lambda question: "left" if value(question.left) >= value(question.right) else "right"


def finish(me, reply):
    while not me.finished():
        me.tell(me.ask(), reply(me.ask()))
    return me.result()


def finish_all(group, replies):
    while waiting := [(name, group.ask(name)) for name in replies if not group.finished(name)]:
        for name, question in waiting:
            group.tell(name, question, replies[name](question))
    return group.result()
