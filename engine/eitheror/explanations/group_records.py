"""The shapes of a group's explanation. What `records` says of rows, values and sentences holds here too."""

from dataclasses import dataclass

from eitheror.explanations.records import (
    Flip,
    Inquiry,
    Margin,
    MemberExplanation,
    Priorities,
    RiskAttitude,
    Robustness,
    Taste,
)


@dataclass(frozen=True)
class Agreement:
    """How far the members agree.

    `score` (0..1) is 1 when all value the alternatives alike, and near 0 when their views cancel out.
    `support` (0..1) is the share of members for whom the group's choice is within 5 points of their own best.
    `choosing` counts those whose own favourite, by their own tastes and ratings, is the group's or on its shortlist.
    """

    score: float
    support: float
    choosing: int
    sentence: str


@dataclass(frozen=True)
class Camp:
    """`size` members with like tastes, who hold `share` (0..1) of the group's weight.

    The row `favourite` is best for them on average, and the own favourite of `choosing` of them. The group's choice
    costs them `loss` (0..1) on average. `priorities` is for criteria and `risk` for scenarios and stakeholders.
    """

    size: int
    share: float
    favourite: int
    choosing: int
    loss: float
    priorities: Priorities | None
    risk: RiskAttitude | None
    sentence: str


@dataclass(frozen=True)
class Camps:
    """The camps, largest first. A group that does not split is one camp."""

    camps: list[Camp]
    sentence: str


@dataclass(frozen=True)
class RuleChoice:
    """The `row` that a rule would put first, the `names` of all that it would select, and whether that `differs`."""

    rule: str
    row: int
    names: list[str]
    differs: bool


@dataclass(frozen=True)
class RuleComparison:
    """What every rule would choose, and whether any `differs` from the `rule` in force."""

    rule: str
    choices: list[RuleChoice]
    differs: bool
    sentence: str


@dataclass(frozen=True)
class Disputed:
    """A column whose declared direction some or all of the members do not share, as their answers show."""

    column: int
    criterion: str
    sentence: str


@dataclass(frozen=True)
class Divergence:
    """A rated cell: `counts` says how many members gave it each level."""

    row: int
    column: int
    counts: list[int]


@dataclass(frozen=True)
class RatingDisagreement:
    """The few `cells` in which ratings lie furthest apart, the furthest first.

    `facts` (0..1) is the share of the members' disagreement that comes from their ratings, not from their priorities.
    """

    cells: list[Divergence]
    facts: float
    sentence: str


@dataclass(frozen=True)
class Aggregate:
    """The group's choice of the row `best`, explained without naming anyone.

    A part is None where it does not apply: `margin` when one alternative is left, `robustness` except for scenarios,
    `agreement`, `camps` and `ratings` with fewer than two members counted, `inquiry` where no uncertain cell bears on
    the choice. A table of points has only `taste` and `camps`. See `GroupExplanation` for parts that are held back.
    """

    best: int
    members_counted: int
    margin: Margin | None
    taste: Taste | None
    flip: Flip | None
    robustness: Robustness | None
    agreement: Agreement | None
    camps: Camps | None
    rules: RuleComparison | None
    disputed: list[Disputed]
    ratings: RatingDisagreement | None
    inquiry: Inquiry | None
    sentence: str


@dataclass(frozen=True)
class Losers:
    """Who loses most by the group's choice: up to five `members` by name and their `losses` (0..1), largest first."""

    members: list[str]
    losses: list[float]
    sentence: str


@dataclass(frozen=True)
class RandomAnswerers:
    """The names of the members who seem to answer at random."""

    members: list[str]
    sentence: str


@dataclass(frozen=True)
class GroupExplanation:
    """Everything about a group's result. Only `aggregate` is for participants and observers.

    `full` is the same record with nothing held back. In `aggregate`, every part drawn from tastes or ratings is None
    while fewer than three members count or one holds over half of their weight. `camps` is None if that is true of any
    camp, since subtracting the other camps from the whole would reveal it. `members` holds those who count, in the
    order of their names.
    """

    aggregate: Aggregate
    full: Aggregate
    members: list[MemberExplanation]
    losers: Losers
    random_answerers: RandomAnswerers


@dataclass(frozen=True)
class Segment:
    """The result of the `size` members who share a tag's value, by the rule in force. `choice` holds names.

    Where there are no alternatives, `points[column][i]` is their table of points, laid out as the group's.
    """

    name: str
    size: int
    choice: list[str]
    priorities: Priorities | None
    risk: RiskAttitude | None
    points: list[list[float]] | None
    sentence: str


@dataclass(frozen=True)
class Difference:
    """A segment differs from the other members by more than chance would explain.

    `gap` (-1..1) is in the importance of a `column`, in the value of a `row`, or, with neither, in caution.
    """

    segment: str
    column: int | None
    row: int | None
    gap: float
    sentence: str


@dataclass(frozen=True)
class Split:
    """The result split by one tag, largest segment first. `held_back` says that some segments are not shown."""

    name: str
    segments: list[Segment]
    differences: list[Difference]
    held_back: bool
    sentence: str
