"""Pays before the workers fork for what is loaded on first use, so that nobody waits for it and they share it."""

import gc
from importlib import import_module

from eitheror import Answer, Group, Problem
from eitheror.groups import Member
from eitheror.tables import read_table


def warm_up() -> None:
    read_table(b"Name,Price\nA,1\nB,2\n")  # its tables of encodings, which each file's own fork would load again
    import_module("highspy")  # the solver of portfolios. A solve would start its threads, which no fork has
    import_module("scipy.special")  # for segments, and for the paper's method
    for part in ("apps.worker", "worker.components", "worker.consumer", "concurrency.prefork"):
        import_module(f"celery.{part}")
    warm_engine()
    gc.freeze()  # keeps the collector from touching, and so copying, what the forks share


def warm_engine() -> None:
    """A meeting of two, from a lone question to the explanation and a question in the group."""
    problem = Problem.from_array([[10, 0], [7, 7], [0, 10]])
    group, member = Group(problem, ["a", "b"]), Member(problem, "a")
    question = member.step([], None, 0).question
    assert question
    answers = [Answer(question, "left")]
    member.step(answers, None, 0)
    group.sync("a", answers)
    group.sync("b", answers)
    group.explain()
    member.step(answers, group.summary(), 1)
