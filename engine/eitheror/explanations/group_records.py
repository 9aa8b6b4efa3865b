"""The shapes of a group's explanation. What `records` says of rows, values and sentences holds here too."""

from dataclasses import dataclass

from eitheror.explanations.records import Flip, Margin, MemberExplanation, Priorities, RiskAttitude, Robustness, Taste


@dataclass(frozen=True)
class Agreement:
    """How far the members agree.

    `score` (0..1) is 1 when all value the alternatives alike, and near 0 when their views cancel out.
    `support` (0..1) is the share of members for whom the group's choice is within 5 points of their own best.
    """

    score: float
    support: float
    sentence: str


@dataclass(frozen=True)
class Camp:
    """`size` members with like tastes, who hold `share` (0..1) of the group's weight.

    They would choose the row `favourite`, and the group's choice costs them `loss` (0..1) on average. `priorities` is
    for criteria and `risk` for scenarios and stakeholders; the other is None.
    """

    size: int
    share: float
    favourite: int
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
    """The row that a rule would choose."""

    rule: str
    row: int


@dataclass(frozen=True)
class RuleComparison:
    """What every rule would choose, and whether any `differs` from the `rule` in force."""

    rule: str
    choices: list[RuleChoice]
    differs: bool
    sentence: str


@dataclass(frozen=True)
class Aggregate:
    """The group's choice of the row `best`, explained without naming anyone.

    A part is None where it does not apply: `margin` when one alternative is left, `robustness` except for scenarios,
    `agreement` and `camps` with fewer than two members counted. See `GroupExplanation` for parts that are held back.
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

    `full` is the same record with nothing held back. In `aggregate`, every part drawn from tastes is None while fewer
    than three members count, and `camps` is None if any camp has fewer than three, since subtracting the other camps
    from the whole would reveal it. `members` holds those who count, in the order of their names.
    """

    aggregate: Aggregate
    full: Aggregate
    members: list[MemberExplanation]
    losers: Losers
    random_answerers: RandomAnswerers
