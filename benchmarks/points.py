"""Finding a table of points. All people are simulated: python -m benchmarks.points [--groups 20]

Six criteria have 21 levels. Ten people scatter about one true table, and answer left or right with noise 0.03. The
random pairs differ in two or three criteria, in opposite directions, as the engine's do.
"""

import argparse
import time

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.population import Rng
from eitheror import Criterion, Group, Problem
from eitheror.arrays import Floats, Ints

LEVELS = (4, 4, 4, 3, 3, 3)
PROBLEM = Problem.from_criteria(
    Criterion(f"C{c}", levels=tuple(map(str, range(count)))) for c, count in enumerate(LEVELS)
)
STARTS = np.cumsum([0, *LEVELS[:-1]])
NOISE, COHESION = 0.03, 40


class Jury:
    """`points` is people × levels, on the 0 to 1 scale."""

    def __init__(self, seed: int, size: int = 10) -> None:
        self._rng = rng = np.random.default_rng([seed, 21])
        weights = rng.dirichlet(np.full(len(LEVELS), 2.0))
        rises = np.concatenate([w * rng.dirichlet(np.full(n - 1, 2.0)) for w, n in zip(weights, LEVELS, strict=True)])
        own = np.split(rng.dirichlet(COHESION * rises + 0.1, size), np.cumsum(np.subtract(LEVELS, 1))[:-1], 1)
        self.points = np.hstack([np.pad(part.cumsum(1), ((0, 0), (1, 0))) for part in own])
        self.names = [str(person) for person in range(size)]
        self.group = Group(PROBLEM, self.names, goal="weights", seed=seed)

    def round(self, at_random: bool = False, until_finished: bool = False) -> bool:
        names = [name for name in self.names if not (until_finished and self.group.finished(name))]
        asked = [None if at_random else self.group.ask(name) for name in names]
        for name, question in zip(names, asked, strict=True):
            pair = np.array([question.left.values, question.right.values], int) if question else random_pair(self._rng)
            left, right = self.points[int(name)][STARTS + pair].sum(1)
            self.group.observe(
                name, pair[0], pair[1], "left" if left - right + NOISE * self._rng.normal() > 0 else "right"
            )
        return bool(names)

    def accuracy(self) -> tuple[float, float]:
        """The mean error in points, and the share of ranges that hold, over all but the worst levels."""
        found, truth = self.group.points(), 100 * np.delete(self.points.mean(0), STARTS)
        table, low, high = (np.delete(np.concatenate(each), STARTS) for each in (found.table, found.low, found.high))
        return float(np.abs(table - truth).mean()), float(((low <= truth) & (truth <= high)).mean())


def random_pair(rng: Rng) -> Ints:
    pair, columns = np.tile(rng.integers(LEVELS), (2, 1)), rng.permutation(len(LEVELS))[: rng.integers(2, 4)]
    for place, column in enumerate(columns):
        pair[:, column] = np.sort(rng.choice(LEVELS[column], 2, replace=False))[:: 1 if place % 2 else -1]
    return pair


def error_curve(groups: int, rounds: tuple[int, ...], at_random: bool) -> Floats:
    errors = []
    for jury in map(Jury, range(groups)):
        for count in np.diff(rounds, prepend=0):
            for _ in range(count):
                jury.round(at_random)
            errors.append(jury.accuracy()[0])
    return np.asarray(np.reshape(errors, (groups, -1)).mean(0))


def at_the_end(groups: int) -> Floats:
    """The error, the share of ranges that hold, the answers a head and the share of tables called additive."""
    figures = []
    for jury in map(Jury, range(groups)):
        while jury.round(until_finished=True):
            pass
        answers = jury.group.result().answers_counted / len(jury.names)
        figures.append((*jury.accuracy(), answers, jury.group.points().additive))
    return np.asarray(np.mean(figures, 0))


def seconds(people: int, cases: int) -> tuple[float, float]:
    """For the points from 25 answers a head, and for scoring cases with their draws."""
    jury = Jury(0, people)
    for _ in range(25):
        jury.round(at_random=True)
    table, started = np.random.default_rng(0).integers(LEVELS, size=(cases, len(LEVELS))), time.process_time()
    points, found = jury.group.points(), time.process_time()
    points.score(table), points.score_draws(table)
    return found - started, time.process_time() - found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--groups", type=int, default=20)
    count = parser.parse_args().groups
    with threadpool_limits(1):
        print(
            "At the end: error {:.2f}, {:.0%} of ranges hold, {:.1f} answers a head, {:.0%} additive".format(
                *at_the_end(count)
            )
        )
        for label, rounds in (("chosen", (5, 10, 15, 25)), ("random", (10, 20, 30, 50))):
            curve = error_curve(count, rounds, label == "random")
            print(
                f"Error with {label} pairs:",
                *(f"{error:.2f} after {n}" for n, error in zip(rounds, curve, strict=True)),
                sep="  ",
            )
        for people, cases in ((50, 5_000), (500, 50_000)):
            print(
                "{} people: {:.2f} s; {} cases: {:.3f} s".format(
                    people, *(t := seconds(people, cases))[:1], cases, t[1]
                )
            )
