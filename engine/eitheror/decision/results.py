"""What a decision says, as plain records."""

from dataclasses import dataclass

from eitheror.arrays import Floats
from eitheror.decision.policy import Status


@dataclass(frozen=True)
class Result:
    """Losses and values are on the 0 to 1 value scale. `low` and `high` bound a 90% interval.

    Arrays have one entry per row of the table, which is 0 for a row that is out of the running.
    `tied` are the rows outside the selection that are level with the last one in it.
    `credible` is False while the loss is high only because the answers cannot yet be told from random picks.
    """

    best: int
    ranking: list[int]
    expected_loss: float
    mmer: float
    probability_best: Floats
    settled: bool
    status: Status
    values: Floats
    low: Floats
    high: Floats
    answers_counted: int
    selection: tuple[int, ...]
    probability_selected: Floats
    optimality_gap: float | None = None
    tied: tuple[int, ...] = ()
    credible: bool = True
    skipped: int = 0


@dataclass(frozen=True, kw_only=True)
class GroupResult(Result):
    """A value is the members' mean value of their own best, less the rule's loss: under "mean", their mean value.

    `answers_counted` includes the answers of those who do not count. `choice_by_rule` gives each rule's first row,
    `selection_by_rule` all of its rows, and `selection_if_equal` those of this rule if everyone weighed the same.
    `waiting_for` names the participants who have not answered, and `waiting` counts them and those expected to join.
    `asking` names participants who must have a question. While the status is "open", somebody is asked or waited for.
    """

    members_counted: int
    rule: str
    choice_by_rule: dict[str, int]
    selection_by_rule: dict[str, tuple[int, ...]]
    selection_if_equal: tuple[int, ...]
    waiting_for: tuple[str, ...]
    waiting: int
    asking: tuple[str, ...]
