"""Where a group stands, given the answers of the members who count."""

from dataclasses import dataclass, replace
from functools import cached_property

from eitheror.answers import Answer
from eitheror.groups.joint import Joint
from eitheror.groups.summary import summarise_group
from eitheror.results import Result, summarise
from eitheror.rules import RULES
from eitheror.settings import Settings


@dataclass(frozen=True, kw_only=True)
class GroupResult(Result):
    """A value is the members' mean value of their own best, less the rule's loss: under "mean", their mean value.

    `choice_by_rule` gives the row that each rule would choose.
    """

    members_counted: int
    rule: str
    choice_by_rule: dict[str, int]


@dataclass
class Verdict:
    """`logs` holds the members who count, in the order of `joint`. With none, `joint` is the prior of one person."""

    joint: Joint
    logs: dict[str, list[Answer]]
    mean_weight: float
    rule: str
    settings: Settings

    @cached_property
    def _plain(self) -> Result:
        counts = [len(answers) for answers in self.logs.values()]
        capped = min(counts, default=0) >= self.settings.max_questions
        return summarise(self.joint.menu, self.joint.welfare(self.rule), self.settings, sum(counts), capped)

    @cached_property
    def result(self) -> GroupResult:
        rows = self.joint.menu.problem.candidates
        choices = {rule: int(rows[self.joint.welfare(rule).mean(0, dtype=float).argmax()]) for rule in RULES}
        return GroupResult(
            **vars(self._plain),
            members_counted=len(self.logs),
            rule=self.rule,
            choice_by_rule=choices | {self.rule: self._plain.best},
        )

    @cached_property
    def summary(self) -> bytes:

        result, size = self._plain, self.settings.shortlist or 1
        summary = summarise_group(
            self.joint,
            self.rule,
            size,
            self.mean_weight,
            result.expected_loss,
            result.status in ("settled", "too_close"),
        )
        return replace(summary, members=len(self.logs)).to_bytes()
