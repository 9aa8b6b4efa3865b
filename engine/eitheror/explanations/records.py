"""The shapes of one person's explanation: frozen records of plain values, each with a sentence that says it in words.

`row` is an alternative's index in the problem and `column` a criterion's. Values and losses are on the 0 to 1 value
scale, which sentences give as points out of 100. `low` and `high` bound a 90% interval. Every number is finite.
Sentences are in the language that was asked for, and never hold a member's name.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Contribution:
    """One column's part in the winner's lead.

    `winner_value` and `runner_up_value` are the two cells, in the table's units (a level's index for levels).
    A range is given by its middle, members' ratings by their mean, and an unknown cell as None. In a group of three or
    more, a cell counts as unrated here until three have rated it.
    `amount` is in -1..1: above 0 the column speaks for the winner, below 0 for the runner-up.
    """

    column: int
    criterion: str
    winner_value: float | None
    runner_up_value: float | None
    amount: float


@dataclass(frozen=True)
class Margin:
    """Why the row `winner` beats the row `runner_up`. For a shortlist: the last one in, and the first one out.

    `lead` (-1..1) is the difference in expected value, and the sum of the `contributions`, which are in column order,
    and of what is `unexplained` by any column in its declared direction. On a plain list, all of it is.
    In a group it is the members' weighted mean, so it can be below 0 under a rule that protects the worse off.
    `chance` (0..1) is the chance that the winner really is the better of the two.
    Two portfolios are named by the projects in which they differ.
    """

    winner: int
    runner_up: int
    lead: float
    chance: float
    contributions: list[Contribution]
    unexplained: float
    winner_name: str
    runner_up_name: str
    sentence: str


@dataclass(frozen=True)
class Importance:
    """A column's share of the table's range of value. Where more is always better, that is its Shapley value.

    `share`, `low` and `high` are in 0..1, and the shares of all columns sum to 1. So do their `published` weights.
    """

    column: int
    criterion: str
    share: float
    low: float
    high: float
    published: float | None


@dataclass(frozen=True)
class GroupImportance:
    """The summed importance of a group of criteria. A criterion outside every group stands alone, under its name."""

    group: str
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Priorities:
    """What matters most: one importance per column, in column order, and one per group where criteria have groups.

    `published` says whether published weights were "fixed" or only a "start". It is None where there are none.
    """

    importances: list[Importance]
    groups: list[GroupImportance]
    published: str | None
    sentence: str


@dataclass(frozen=True)
class Interaction:
    """Two columns that do not simply add up, by their Shapley interaction index.

    `strength`, `low` and `high` are in -1..1: above 0 both are needed, below 0 either will do.
    """

    first: int
    second: int
    strength: float
    low: float
    high: float
    sentence: str


@dataclass(frozen=True)
class ValueCurve:
    """How value grows along one criterion.

    `points` are in the table's units. They fall where less is declared better, and otherwise rise.
    `value`, `low` and `high` hold one number per point, from 0 for the least liked to 1 for the best liked.
    `shape` is "diminishing" (the first gains count most), "growing" (the last do), "peaked" (something between is
    best), "falling" (the first point is better than the last) or, where none of these is clear, "straight".
    """

    column: int
    criterion: str
    points: list[float]
    value: list[float]
    low: list[float]
    high: list[float]
    shape: str
    sentence: str


@dataclass(frozen=True)
class LevelWorths:
    """What each level of a column is worth (0..1) over the least liked one, in the order of the levels."""

    column: int
    criterion: str
    worth: list[float]
    low: list[float]
    high: list[float]
    sentence: str


@dataclass(frozen=True)
class Ideals:
    """For a number on which people differ: the expected `shares` of people who like each of these `points` best."""

    column: int
    criterion: str
    points: list[float]
    shares: list[float]
    sentence: str


@dataclass(frozen=True)
class RiskAttitude:
    """Attitude to risk among scenarios, or to inequality among stakeholders.

    `caution`, `low` and `high` are in 0..1: 0 goes by the average, 1 by the worst outcome alone (1 - 2 × orness).
    `rank_weights` are the weights on the outcomes from the worst to the best; they sum to 1.
    """

    caution: float
    low: float
    high: float
    rank_weights: list[float]
    sentence: str


@dataclass(frozen=True)
class Taste:
    """What matters to one person or to a group.

    For criteria: `priorities`, the few `interactions` that the answers support (often none, strongest first), one
    of `curves` for each column but categories, one of `levels` for each column with levels, and one of `ideals` for
    each number on which people differ; `risk` is None. For the OWA models of scenarios and stakeholders: `risk` alone.
    For a table of points: `priorities` alone. For a plain list: nothing.
    """

    priorities: Priorities | None
    interactions: list[Interaction]
    curves: list[ValueCurve]
    risk: RiskAttitude | None
    levels: list[LevelWorths]
    ideals: list[Ideals]


@dataclass(frozen=True)
class Flip:
    """The smallest change of priorities that puts the row `challenger` ahead of the winner.

    `before` and `after` each sum to 1: shares per column for criteria, and otherwise weights on the outcomes from the
    worst to the best. `size` (0..1) is the share that has to move. Where no change would do it, `challenger` is None,
    `after` equals `before` and `size` is 0.
    """

    challenger: int | None
    size: float
    before: list[float]
    after: list[float]
    sentence: str


@dataclass(frozen=True)
class Outcomes:
    """One alternative across the scenarios, in the table's units.

    `worst` is its worst cell, `mean` its mean under the scenarios' probabilities, and `greatest_regret` (0 or more) the
    furthest that it falls behind the best alternative of any one scenario.
    """

    row: int
    worst: float
    mean: float
    greatest_regret: float
    name: str


@dataclass(frozen=True)
class Robustness:
    """The elicited choice beside three classic ones, each given as a row.

    `alternatives` holds every alternative still in the running, in the order of the ranking.
    """

    chosen: int
    best_worst_case: int
    best_mean: int
    least_regret: int
    alternatives: list[Outcomes]
    sentence: str


@dataclass(frozen=True)
class Inquiry:
    """The range, unknown cell or missing rating whose true value would do most to improve the choice."""

    row: int
    column: int
    sentence: str


@dataclass(frozen=True)
class Conflict:
    """An answer that goes against the same person's other answers.

    `position` counts from 0 among their standing answers, `left` and `right` are what the two sides were called, and
    `chance` (0..1) is how likely their other answers made this `choice`.
    """

    position: int
    left: str
    right: str
    choice: str
    chance: float
    sentence: str


@dataclass(frozen=True)
class Consistency:
    """Whether someone's answers hang together.

    `chance_random` (0..1) is the chance that they answer at random, and `seems_random` says that it is high enough to
    tell, which it never does under fixed weights. `conflicts` are in the order of the answers.
    """

    chance_random: float
    seems_random: bool
    conflicts: list[Conflict]
    sentence: str


@dataclass(frozen=True)
class Standing:
    """How a member fares under the group's choice. `loss`, `low` and `high` (0..1) are regret against their own best.

    `camp` indexes the camps of `GroupExplanation.full`.
    """

    camp: int
    loss: float
    low: float
    high: float
    sentence: str


@dataclass(frozen=True)
class MemberExplanation:
    """One person's own result: the row `best`, after `answers` answers, skips not counted.

    `member` is their name in the group, and "" for someone deciding alone. `margin` is None when one alternative is
    left. `standing` is None outside a group, and for a member who does not count yet. `robustness` is for scenarios.
    `GroupExplanation.members` has to stay small, so it leaves out `margin`, `flip`, `robustness`, `inquiry`, conflicts
    and all of `taste` but its priorities or risk: ask for one member to get them.
    """

    member: str
    answers: int
    best: int
    margin: Margin | None
    taste: Taste
    flip: Flip | None
    robustness: Robustness | None
    consistency: Consistency
    standing: Standing | None
    inquiry: Inquiry | None
    sentence: str
