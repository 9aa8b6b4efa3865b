"""A group's elicitation: everyone answers at their own pace, and the result follows whoever has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from numbers import Integral
from typing import Any, TypeVar, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.decision.decision import Decision
from eitheror.decision.joint import Joint
from eitheror.decision.points import Points
from eitheror.decision.portfolios.compromise import compromise, with_rival
from eitheror.decision.portfolios.preparation import with_first_portfolios
from eitheror.decision.portfolios.recommendation import Recommendation, recommend
from eitheror.decision.results import GroupResult, Result
from eitheror.decision.standings import interval
from eitheror.elicitation import checked_answer, unasked_question
from eitheror.errors import InputError
from eitheror.explanations.agreement import explain_standing, losses_of
from eitheror.explanations.group import GroupExplainer
from eitheror.explanations.group_records import GroupExplanation, Split
from eitheror.explanations.margin import compare
from eitheror.explanations.member import Outlook, explain_person, own_subject
from eitheror.explanations.people import MEETING, alone, importance, part_of, points_of
from eitheror.explanations.records import Margin, MemberExplanation
from eitheror.explanations.segments import Segmenter
from eitheror.explanations.wording import Wording
from eitheror.groups.member import MemberView
from eitheror.groups.roster import GroupState, Roster
from eitheror.language import ENGLISH
from eitheror.problem import Choice, Problem, Question, Rows

Kept = TypeVar("Kept")


class Group(Roster):
    """Asks each participant what matters most for the group's choice, or for their own with `goal="each"`.

    `settings` are those of `Elicitation`, `expected` and `closed`. A result depends on the problem, the settings and
    each participant's name, weight, ratings and answers, and not on the order in which any of them came.
    """

    _kept: tuple[GroupState, dict[str, Any]] | None = None

    def edit(self, problem: Problem, **changes: Any) -> None:
        """Carry on with an edited problem, and any changes of the rule, goal or settings. Every answer still counts."""
        super().edit(with_first_portfolios(problem), **changes)

    def ask(self, name: str) -> Question | None:
        """None only when nothing is left to ask. `finished` says when to stop."""
        return self._guided(name).question

    def finished(self, name: str) -> bool:
        """Whether more answers from this participant can hardly matter, or they have had the most questions."""
        if not self._guided(name).step().finished:
            return False
        self._renew_if_nobody_is_needed()
        return self._guided(name).step().finished

    def tell(self, name: str, question: Question, choice: Choice, strong: bool = False) -> None:
        self.sync(name, [*self.answers(name), checked_answer(self.problem, question, choice, strong)])

    def undo(self, name: str) -> None:
        if not self.answers(name):
            raise InputError("There is no answer to undo.")
        self.sync(name, self.answers(name)[:-1])

    def observe(
        self, name: str, left_values: ArrayLike, right_values: ArrayLike, choice: Choice, strong: bool = False
    ) -> None:
        """Take a comparison that was not asked for."""
        self.tell(name, unasked_question(self.problem, left_values, right_values), choice, strong)

    def predict(self, name: str, left_values: ArrayLike, right_values: ArrayLike) -> float:
        """The chance that this participant says "left"."""
        pair = unasked_question(self.problem, left_values, right_values)
        return self._current(name).chance_of_left(pair.left, pair.right)

    @overload
    def result(self, name: None = None) -> GroupResult: ...
    @overload
    def result(self, name: str) -> Result: ...
    def result(self, name: str | None = None) -> Result:
        """The group's result, or one participant's own."""
        if self.problem.budget:
            return (self._compromise()[1] if name is None else self._recommend(name)).result
        return self._state().decision.result if name is None else self._current(name).own.result

    def points(self, name: str | None = None) -> Points:
        """The additive table of points for the members' weighted mean taste, or for one participant's."""
        logs = list(self._state().decision.logs.values()) if name is None else [self.answers(name)]
        return points_of(self._people(name), logs)

    def importance(self, name: str | None = None) -> tuple[Floats, Floats, Floats]:
        """Each column's share of the importance, to the group or to one participant, and the ends of its 90% range."""
        return interval(importance(self._people(name)))

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `problem.with_portfolios(...)` aims the questions at them."""
        return self._compromise()[1].portfolios(self.problem)

    def summary(self) -> bytes:
        """All that `Member.step` needs of the group, in a size that does not depend on the number of members."""
        return self._final().summary

    def explain(self, names: Sequence[str] | None = None, language: str = ENGLISH) -> GroupExplanation:
        """`names` are what to call the alternatives, where their own names are hidden."""
        return self._explainer().explain(self._explainer().subject(names, language), self.result())

    def explain_member(
        self, name: str, names: Sequence[str] | None = None, language: str = ENGLISH
    ) -> MemberExplanation:
        view, own = self._current(name), self._recommend(name) if self.problem.budget else None
        candidates, result = (own.candidates, own.among) if own else (view.candidates, view.own.result)
        subject = own_subject(candidates, view.draws, result, Wording(candidates, names, language))
        explanation = explain_person(
            subject, own.result if own else result, view.draws, view.answers, view.log_bayes_factor
        )
        counted, standing = self._state().decision.logs, None
        if own and [*counted] == [name]:  # the group's portfolio is their own, and needs no solve
            standing = explain_standing(subject.words, 0, losses_of(subject)[:, 0])
        elif name in counted:
            standing = self._explainer().standing(subject.words, name)
        return replace(explanation, member=name, standing=standing)

    def breakdown(self, row: int, names: Sequence[str] | None = None, language: str = ENGLISH) -> Margin:
        """The winner against this row, or against the runner-up if that is the winner's own.

        With a budget: the chosen portfolio against the best one that decides this project the other way.
        """
        if not (isinstance(row, Integral) and row in self.problem.candidates):
            raise InputError(f"Row {row!r} is not an alternative in the running.")
        if self.problem.budget:
            decision, rival = with_rival(self._final().decision, self._compromise()[1].table, int(row))
            explainer = GroupExplainer(decision, self._state().hierarchy, self._outlook)
            return compare(explainer.subject(names, language), 0, rival)
        subject = self._explainer().subject(names, language)
        winner, *others = subject.order
        if not others:
            raise InputError("Only one alternative is in the running, so there is nothing to compare.")
        return compare(subject, winner, next((each for each in others if subject.row(each) == row), others[0]))

    def segments(
        self,
        tags: Mapping[str, Mapping[str, str]],
        names: Sequence[str] | None = None,
        language: str = ENGLISH,
        public: bool = True,
    ) -> list[Split]:
        """The result split by each tag, for `tags` such as {"ana": {"Role": "Nurse"}}.

        In `public`, nothing can be worked out about fewer than three members. That takes all tags in one call.
        """
        explainer = self._explainer()
        return Segmenter(explainer.subject(names, language), [*explainer.decision.logs], self.rule).splits(tags, public)

    def _once(self, key: str, make: Callable[[], Kept]) -> Kept:
        """Keeps what is worked out from the group's state, until that changes."""
        if self._kept is None or self._kept[0] is not self._state():
            self._kept = self._state(), {}
        if key not in (kept := self._kept[1]):
            kept[key] = make()
        return cast(Kept, kept[key])

    def _current(self, name: str) -> MemberView:
        """A member's result, explanation and line in the group's all start from their view, so the latest are kept."""
        return self._once("views", partial(lru_cache(MEETING), super()._current))(name)

    def _explainer(self) -> GroupExplainer:
        final = self._final()
        return self._once("explainer", lambda: GroupExplainer(final.decision, final.hierarchy, self._outlook))

    def _outlook(self, name: str) -> Outlook:
        """With a budget, their favourite is among the group's candidate portfolios: their own would take a solve."""
        view = self._current(name)
        candidates = self._final().decision.joint.candidates if self.problem.budget else view.candidates
        if not len(candidates):
            best = 0
        elif self.settings.method == "default":  # their result would also choose a question, to tell its status
            best = int(Decision.of_tastes(candidates, view.draws.weights, None).order[0])
        else:
            best = int(candidates.rows.searchsorted(view.own.result.best))
        return Outlook(alone(candidates, view.draws.weights), best, view.log_bayes_factor)

    def _people(self, name: str | None) -> Joint:
        """The group, or one participant. In a crowd, a member's draws are taken from the joint ones."""
        decision = self._state().decision
        if name is None:
            return decision.joint
        if name in decision.logs and len(decision.logs) > MEETING:
            return part_of(decision.joint, np.array([list(decision.logs).index(name)]))
        view = self._current(name)
        return alone(view.candidates, view.draws.weights)

    def _final(self) -> GroupState:
        """Portfolios are solved afresh for a result. Questions use `_state`, and so never wait for the solver."""
        return self._compromise()[0] if self.problem.budget else self._state()

    def _compromise(self) -> tuple[GroupState, Recommendation[GroupResult]]:
        def solve() -> tuple[GroupState, Recommendation[GroupResult]]:
            decision, recommendation = compromise(self.problem, self._state().decision)
            self._guide_by(solved := replace(self._state(), decision=decision))
            return solved, recommendation

        return self._once("compromise", solve)

    def _recommend(self, name: str) -> Recommendation[Result]:
        def solve(name: str) -> Recommendation[Result]:
            view = self._current(name)
            evidence, finished = view.log_bayes_factor, view.step().finished
            return recommend(self.problem, view.draws, self.settings, view.answers, evidence, finished, quick=True)

        return self._once("recommendations", partial(lru_cache(1), solve))(name)
