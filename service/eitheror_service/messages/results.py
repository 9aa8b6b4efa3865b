"""Results and their explanations."""

from typing import Literal

from eitheror.explanations.group_records import Aggregate, Losers, RandomAnswerers, Split
from eitheror.explanations.records import Margin, MemberExplanation
from eitheror_service.messages.base import Message, Row
from eitheror_service.messages.points import Points

# The facilitator's own; the facilitator's for sending on, which holds back as much as the public one; everyone else's.
View = Literal["full", "report", "public"]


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
    cost: float | None = None
    """Where there is a budget."""


class Verdict(Message):
    """A result at a size that does not grow with the table. With the goal `weights`, it is in `points`."""

    version: int = 0
    """Only grows. An explanation belongs beside the verdict of the same version."""
    best: Row
    selection: list[Row]
    """The winner alone, the shortlist or the portfolio."""
    selection_names: list[str] = []
    tied: list[Row] = []
    """Rows outside the selection that tie with one in it."""
    expected_loss: float
    mmer: float
    settled: bool
    status: Literal["open", "settled", "too_close", "question_cap"]
    optimality_gap: float | None
    """For a portfolio: how far the solver may be from the best one."""
    answers_counted: int
    members_counted: int
    skipped: int = 0
    """Skipped questions, which `answers_counted` leaves out."""
    credible: bool = True
    """False while the answers cannot be told from random picks."""
    waiting: int = 0
    """How many people have joined or are expected, and have not answered."""
    waiting_for: list[str] = []
    """The names of up to ten of them. For the facilitator only."""
    simulated_counted: int = 0
    """How many of the members counted are simulated."""
    unequal_weights: bool = False
    weights_decided: bool = False
    """With equal weights for the members, the selection would be another."""
    revealing: bool = False
    """One person holds over half of the counted weight, as a lone respondent does, so the result is nearly theirs.

    Everyone but the facilitator then gets the selection alone, with no leaders, values or points.
    """
    cost: float | None = None
    """The chosen portfolio's."""
    points: Points | None = None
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
    selection_by_rule: dict[str, list[Row]] = {}
    """The winner, shortlist or portfolio that each rule would choose."""
    up_to_date: bool = True
    """False when changes made before this request are not counted yet."""


class Explanation(Message):
    """Everyone but the facilitator gets `aggregate` alone, without the parts that would reveal a member."""

    version: int
    result: Verdict
    """The verdict that is explained."""
    names: list[str]
    aggregate: Aggregate
    tagged: bool = False
    """Whether anyone has a tag, so that `/segments` may have something to show."""
    members: list[MemberExplanation] = []
    losers: Losers | None = None
    random_answerers: RandomAnswerers | None = None


class OwnResult(Message):
    version: int
    """That of the group's result, where it draws on that."""
    with_group: bool
    """Whether it draws on the others' answers too, which it does once results are shown."""
    result: Verdict
    explanation: MemberExplanation


class Audience(Message):
    public: bool = False
    """Hold back from the facilitator what is held back from an observer, as for a report that is sent on."""


class Segments(Message):
    version: int
    splits: list[Split]
    """One for each name of a tag."""


class Challenger(Audience):
    row: Row


class Breakdown(Message):
    """One alternative against the winner."""

    version: int
    margin: Margin
