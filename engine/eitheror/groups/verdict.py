"""Where a group stands, given the answers of the members who count."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.results import Assessment, Result
from eitheror.decision.rules import RULES
from eitheror.groups.joint import Joint
from eitheror.groups.paper_panel import paper_welfare
from eitheror.groups.summary import summarise_group
from eitheror.outlook import least_loss
from eitheror.problem import Answer
from eitheror.settings import Settings


@dataclass(frozen=True, kw_only=True)
class GroupResult(Result):
    """A value is the members' mean value of their own best, less the rule's loss: under "mean", their mean value.

    `answers_counted` includes the answers of those who do not count.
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
    answers_heard: int
    mean_weight: float
    rule: str
    settings: Settings

    def welfare(self, rule: str) -> Floats:
        """Draws × options."""
        return self.joint.welfare(rule) if self.settings.method == "default" else self._by_paper[rule]

    @cached_property
    def _by_paper(self) -> dict[str, Floats]:
        return paper_welfare(self.joint.menu, self.settings, list(self.logs.values()) or [[]], self.joint.weights)

    def _assess(self, rule: str) -> Assessment:
        return Assessment.of_values(
            self.joint.menu, np.ascontiguousarray(self.welfare(rule).T), self.settings.shortlist
        )

    @cached_property
    def _plain(self) -> Result:
        counts, settings = [len(answers) for answers in self.logs.values()], self.settings
        capped = min(counts, default=0) >= settings.max_questions
        # One member's random picks can look like a taste. Those of several do not add up to one.
        alone = len(counts) == 1 and settings.method == "default"
        floor = least_loss(self.joint.menu, settings, self.joint.portraits[0].credibility) if alone else 0
        return self._assess(self.rule).result(settings, self.answers_heard, capped, least_loss=floor)

    @cached_property
    def result(self) -> GroupResult:
        rows = self.joint.menu.problem.candidates
        choices = {rule: int(rows[self._assess(rule).order[0]]) for rule in RULES}
        return GroupResult(**vars(self._plain), members_counted=len(self.logs), rule=self.rule, choice_by_rule=choices)

    @cached_property
    def summary(self) -> bytes:
        return summarise_group(self.joint, self.rule, self._plain, len(self.logs), self.mean_weight).to_bytes()
