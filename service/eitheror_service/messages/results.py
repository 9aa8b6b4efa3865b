"""Results and their explanations."""

from typing import Literal

from eitheror.explanations.group_records import Aggregate, Losers, RandomAnswerers
from eitheror.explanations.records import MemberExplanation
from eitheror_service.messages.base import Message, Row


class Place(Message):
    """One alternative's place in a result. Values are on the 0 to 1 scale, with a 90% interval."""

    index: Row
    name: str
    value: float
    low: float
    high: float
    probability_best: float
    probability_selected: float
    """The chance of belonging to the shortlist or the portfolio."""


class Verdict(Message):
    """A result at a size that does not grow with the table."""

    best: Row
    selection: list[Row]
    """The winner alone, the shortlist or the portfolio."""
    expected_loss: float
    mmer: float
    settled: bool
    status: Literal["open", "settled", "too_close", "question_cap"]
    optimality_gap: float | None
    """For a portfolio: how far the solver may be from the best one."""
    answers_counted: int
    members_counted: int
    leaders: list[Place]
    """The first 30 of the ranking and all of the selection, best first."""


class Result(Verdict):
    """The lists other than `ranking` have one entry for each row of the table."""

    ranking: list[Row]
    names: list[str]
    values: list[float]
    low: list[float]
    high: list[float]
    probability_best: list[float]
    probability_selected: list[float]
    rule: str
    choice_by_rule: dict[str, Row]
    """What each rule would choose. With a budget, 0 is the chosen portfolio and any other number is another."""
    up_to_date: bool = True
    """False when changes made before this request are not counted yet."""


class Explanation(Message):
    """Everyone but the facilitator gets `aggregate` alone, without the parts that would reveal a member."""

    aggregate: Aggregate
    members: list[MemberExplanation] = []
    losers: Losers | None = None
    random_answerers: RandomAnswerers | None = None


class OwnResult(Message):
    result: Verdict
    explanation: MemberExplanation
