"""Plays a method against simulated people, and compares the regret curves that come out."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.population import Case, Person
from eitheror import Elicitation, Problem
from eitheror.arrays import Floats

QUESTIONS = 20

# Elicits from one person, and gives a row of (true regret, stated loss) for each count of answers from 0 up.
Method = Callable[[Person, int, int], list[tuple[float, float]]]


@dataclass(frozen=True)
class Trial:
    """The arrays are people × counts of answers."""

    regret: Floats
    stated_loss: Floats
    milliseconds_a_step: float

    @property
    def curve(self) -> Floats:
        return np.asarray(self.regret.mean(0))


def engine(graded: bool = False, keep: int = 1, **settings: Any) -> Method:
    """eitheror, scored on the first `keep` rows of its ranking. It asks about real rows unless `what_if` is set."""

    def elicit(person: Person, seed: int, questions: int) -> list[tuple[float, float]]:
        me = Elicitation(
            Problem.from_array(person.table, person.case.kind), **{"what_if": False, "seed": seed, **settings}
        )
        history = []
        for answered in range(questions + 1):
            result = me.result()
            history.append((person.regret(tuple(result.ranking[:keep])), result.expected_loss))
            if answered < questions and (asked := me.ask()):
                me.tell(asked, *person.answer(np.array(asked.left.values), np.array(asked.right.values), graded))
        return history

    return elicit


def play(method: Method, case: Case, people: int, questions: int = QUESTIONS) -> Trial:
    crowd = [Person(case, seed) for seed in range(people)]
    with threadpool_limits(1):
        started = time.process_time()
        histories = np.array([method(person, seed, questions) for seed, person in enumerate(crowd)])
        seconds = time.process_time() - started
    return Trial(histories[..., 0], histories[..., 1], 1000 * seconds / (people * questions))


def times_fewer(ours: Floats, theirs: Floats) -> float:
    """How many times fewer questions our curve needs than theirs, to the mean regret at which the worse one ends.

    At most 5, so that no single case decides a mean.
    """
    goal = max(ours[-1], theirs[-1])
    needed = [len(curve) - 1 if curve[-1] == goal else _questions_to(goal, curve) for curve in (ours, theirs)]
    return float(np.clip(needed[1] / max(needed[0], 1e-9), 1 / 5, 5))


def _questions_to(goal: float, curve: Floats) -> float:
    """The point after which the curve stays at or under the goal."""
    ceiling = np.maximum.accumulate(curve[::-1])
    return float(np.interp(goal, ceiling, np.arange(len(curve))[::-1]))
