"""What some people make of the table on average, each by their own ratings. One person is a `Joint` of one."""

from collections.abc import Iterator, Sequence

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.joint import Joint
from eitheror.decision.points import Points, PointsDecision
from eitheror.inference.additivity import is_additive
from eitheror.models.candidates import Candidates
from eitheror.problem import Answer

MEETING = 30  # members, up to whom each is described by their own result. That takes a posterior each
PROBES = 64  # rows on which tastes are compared: more change a distance by a few percent
FEWEST_DRAWS = 32  # for the mean and the spread of the values of one member of a crowd
MOST_TASTES = 20_000  # draws × members whose curves are worked out at once


def alone(candidates: Candidates, tastes: Floats) -> Joint:
    """From draws × terms."""
    return Joint(candidates, tastes[:, None], np.ones(1))


def part_of(joint: Joint, members: Ints) -> Joint:
    tables = joint.tables and [joint.tables[member] for member in members]
    return Joint(joint.candidates, joint.tastes[:, members], joint.weights[members], tables)


def each_of(joint: Joint) -> Iterator[Joint]:
    return (alone(joint.table_of(member), joint.tastes[:, member]) for member in range(len(joint.weights)))


def viewpoints(joint: Joint) -> list[tuple[Candidates, Floats]]:
    """Tables, each with a taste, whose values add up to the members' expected mean. A shared table needs only one."""
    if joint.tables is None:
        return [(joint.candidates, joint.mean_tastes.mean(0, dtype=float))]
    return list(zip(joint.tables, joint.weights[:, None] * joint.tastes.mean(0, dtype=float), strict=True))


def favourite(joint: Joint) -> int:
    """The option with the highest mean expected value, or 0 where there are none."""
    values = sum(table.features @ taste.astype(np.float32) for table, taste in viewpoints(joint))
    return int(np.argmax(values)) if len(joint.candidates) else 0


def points_of(joint: Joint, logs: Sequence[Sequence[Answer]] = ()) -> Points:
    """The table of points for the mean taste. It counts as additive unless these `logs` say otherwise."""
    candidates = joint.candidates
    return PointsDecision(candidates.model, joint.mean_tastes).points(is_additive(candidates.problem, logs))


def importance(joint: Joint) -> Floats:
    """Draws × columns: shares that add up to 1. In a table of points, they are the points of each column's best level.

    Where people differ on a column, their tastes may cancel out though it matters to each. It counts by the mean of
    their own ranges then, and any other column by the range of their mean taste.
    """
    model = joint.candidates.model
    if model.for_points:
        points = points_of(joint)
        tops = [draws[np.argmax(row)] for row, draws in zip(points.table, points.draws, strict=True)]
        return np.asarray(np.transpose(tops) / 100)
    if model.directed.all() or len(joint.weights) == 1:
        return model.importance(joint.mean_tastes)
    tastes = some_tastes(joint)
    ranges = np.subtract(*model.extremes(joint.mean_tastes[: len(tastes)].T)[::-1]).T
    own = np.subtract(*model.extremes(tastes.reshape(-1, model.size).T)[::-1]).T.reshape(*tastes.shape[:2], -1)
    ranges = np.where(model.directed, ranges, joint.weights @ own)
    return np.asarray(ranges / np.maximum(ranges.sum(1, keepdims=True), 1e-12))


def some_tastes(joint: Joint) -> Floats:
    """Draws × members × terms: all draws for a meeting, and fewer for a crowd, whose averages need fewer."""
    return joint.tastes[: max(MOST_TASTES // len(joint.weights), FEWEST_DRAWS)]


def profiles(joint: Joint) -> Floats:
    """Draws × members × probes: values of rows from all over the table, less their mean, or else of random cases."""
    candidates, scale, tastes = joint.candidates, joint.candidates.model.scale, some_tastes(joint)
    if len(candidates):
        probes = np.arange(0, len(candidates), -(-len(candidates) // PROBES))
        values = joint.values(probes, slice(len(tastes))).transpose(0, 2, 1)
    else:
        cases = np.random.default_rng(0).uniform(scale.low, scale.high, (PROBES, len(scale.low)))
        cases = np.where([bool(criterion.levels) for criterion in candidates.model.criteria], cases.round(), cases)
        values = tastes @ candidates.model.features(cases).T
    return np.asarray(values - values.mean(2, keepdims=True))
