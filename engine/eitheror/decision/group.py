"""Where a group stands: its decision under its rule, and whom it still asks or waits for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.decision import Decision, has_compared
from eitheror.decision.joint import Joint
from eitheror.decision.judging import as_if_known, judge
from eitheror.decision.points import PointsDecision
from eitheror.decision.policy import Judgement, Turn, fewest_asked
from eitheror.decision.results import GroupResult
from eitheror.decision.rules import RULES
from eitheror.problem import Answer
from eitheror.settings import Settings


@dataclass(frozen=True)
class Attendance:
    """`turns` holds everyone with a weight, `absent` counts those who are expected and have not joined.

    Where each is asked about their own choice, `unfinished` names somebody who still has a question, if anybody has.
    """

    turns: Mapping[str, Turn]
    answers: list[Answer]
    absent: int = 0
    closed: bool = False
    unfinished: Callable[[], tuple[str, ...]] | None = None


@dataclass
class GroupDecision:
    """`logs` holds the members who count, in the order of `joint`. With none, `joint` is the prior of one person.

    `own_welfare` gives each rule's welfare under a method that has draws of its own.
    """

    joint: Joint
    logs: dict[str, list[Answer]]
    log_bayes_factor: float
    rule: str
    settings: Settings
    attendance: Attendance
    own_welfare: Mapping[str, Floats] | None = None

    def welfare(self, rule: str) -> Floats:
        """Draws × options."""
        return self.joint.welfare(rule) if self.own_welfare is None else self.own_welfare[rule]

    @cached_property
    def decision(self) -> Decision | PointsDecision:
        model = self.joint.candidates.model
        return PointsDecision(model, self.joint.mean_tastes) if model.for_points else self._under(self.rule)

    @cached_property
    def judgement(self) -> Judgement:
        if self.own_welfare is not None:
            return Judgement(self.settings, self.decision.loss)
        logs, candidates = list(self.logs.values()), self.joint.candidates
        checkable = not logs or not all(turn.exhausted for turn in self.attendance.turns.values() if turn.answered)
        least_loss = self._loss_from_cells()
        return judge(candidates, self.settings, self.decision, logs, self.log_bayes_factor, least_loss, checkable)

    @cached_property
    def fewest(self) -> int | None:
        return fewest_asked(list(self.attendance.turns.values()), self.settings)

    @cached_property
    def result(self) -> GroupResult:
        turns, closed, settings = self.attendance.turns, self.attendance.closed, self.settings
        silent = [name for name, turn in turns.items() if not (turn.answered or turn.is_over(settings) or closed)]
        waiting, asking = len(silent) + self.attendance.absent * (not closed), self._asking()
        capped = any(turn.asked >= settings.max_questions for turn in turns.values())
        status = self.judgement.status(bool(asking) or not turns, capped, waiting > 0)
        own = self.decision.result(self.judgement, status, self.attendance.answers)
        by_rule = {
            rule: self._under(rule).selection if own.selection and rule != self.rule else own.selection
            for rule in RULES
        }
        return GroupResult(
            **vars(own),
            members_counted=len(self.logs),
            rule=self.rule,
            choice_by_rule={rule: rows[0] for rule, rows in by_rule.items() if rows},
            selection_by_rule=by_rule,
            selection_if_equal=self._selection_if_equal(own.selection),
            waiting_for=tuple(silent),
            waiting=waiting,
            asking=() if closed else asking,
        )

    @cached_property
    def needed(self) -> tuple[str, ...]:
        """Those who must have a question, where questions aim at the group's choice."""
        enough, duel, fewest = self.judgement.enough, self.judgement.due_duel, self.fewest or 0
        return tuple(
            name
            for name, turn in self.attendance.turns.items()
            if turn.is_needed(
                self.settings, enough, fewest, bool(duel and not has_compared(self.logs.get(name, []), duel))
            )
        )

    def _asking(self) -> tuple[str, ...]:
        if self.attendance.unfinished is None:
            return self.needed
        return () if self.judgement.enough else self.attendance.unfinished()

    def _under(self, rule: str) -> Decision:
        values = np.ascontiguousarray(self.welfare(rule).T)
        return Decision.of_values(self.joint.candidates, values, self.settings.shortlist)

    def _selection_if_equal(self, selection: tuple[int, ...]) -> tuple[int, ...]:
        joint = self.joint
        if not selection or np.ptp(joint.weights) == 0 or self.own_welfare is not None:
            return selection
        equal = Joint(joint.candidates, joint.tastes, np.ones_like(joint.weights), joint.tables)
        return replace(self, joint=equal)._under(self.rule).selection

    def _loss_from_cells(self) -> float:
        joint = self.joint
        if not any(table.uncertain.any() for table in joint.tables or [joint.candidates]):
            return 0.0
        known = Joint(joint.candidates, as_if_known(joint.tastes), joint.weights, joint.tables)
        return replace(self, joint=known)._under(self.rule).loss
