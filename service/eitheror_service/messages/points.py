"""A table of points, and the cases that it scores."""

from pydantic import Field

from eitheror.tables.limits import MAX_ALTERNATIVES
from eitheror_service.messages.base import Message, Name


class Points(Message):
    """Each list has one entry for each criterion, which has one for each of its `values`."""

    values: list[list[float]]
    """The positions of a criterion's levels, or amounts along its range, between which points run straight."""
    table: list[list[float]]
    """0 for a criterion's worst level. The best levels sum to 100."""
    low: list[list[float]]
    high: list[list[float]]
    """With `low`, a 90% range."""
    additive: bool
    """False when the answers do not fit points that simply add up."""


class GuardedPoints(Points):
    """As a worker gives them and as they are frozen. Who may see them depends on who counted at that moment."""

    hides_members: bool = False


class PointsInUse(Points):
    frozen: bool


class PersonalWeights(Message):
    """Out of 100, with 90% ranges: each criterion's importance or, in a table of points, each level's points."""

    estimate: list[float]
    low: list[float]
    high: list[float]


class Case(Message):
    name: Name = ""
    values: list[float]
    """One for each criterion: a level's position, or an amount."""


class Cases(Message):
    cases: list[Case] = Field(min_length=1, max_length=MAX_ALTERNATIVES)


class ScoredCase(Case):
    index: int
    """Its position among the cases that were sent."""
    score: float
    low: float
    high: float
    rank: int
    """From 1. Equal scores share a rank."""
    chance_above_next: float | None
    """The chance that it really outranks the next case."""


class Scores(Message):
    frozen: bool
    cases: list[ScoredCase]
    """Best first."""
    outranks: list[list[float]] | None
    """For up to 50 cases, in the order of `cases`: the chance that the row's case outranks the column's."""
