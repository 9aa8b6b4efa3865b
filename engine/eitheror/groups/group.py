"""A group's elicitation: everyone answers at their own pace, and the result follows whoever has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import overload

from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.decision.points import Points, PointsDecision
from eitheror.decision.portfolios.compromise import compromise
from eitheror.decision.portfolios.recommendation import Recommendation, recommend
from eitheror.decision.results import GroupResult, Result
from eitheror.decision.standings import interval
from eitheror.elicitation import checked_answer, unasked_question
from eitheror.errors import InputError
from eitheror.explanations.group import GroupExplainer
from eitheror.explanations.group_records import GroupExplanation
from eitheror.explanations.member import explain_person
from eitheror.explanations.records import MemberExplanation
from eitheror.groups.roster import Roster, Standing
from eitheror.inference.additivity import is_additive
from eitheror.problem import Choice, Question, Rows


class Group(Roster):
    """Asks each participant what matters most for the group's choice, or for their own with `goal="each"`.

    `settings` are those of `Elicitation`, `expected` and `closed`. A result depends on the problem, the settings and
    each participant's name, weight, ratings and answers, and not on the order in which any of them came.
    """

    _solved: tuple[Standing, Standing, Recommendation[GroupResult]] | None = None
    _recommended: tuple[Standing, str, Recommendation[Result]] | None = None

    def ask(self, name: str) -> Question | None:
        """None only when nothing is left to ask. `finished` says when to stop."""
        return self._guided(name).question

    def finished(self, name: str) -> bool:
        """Whether more answers from this participant can hardly matter, or they have had the most questions."""
        if not self._guided(name).step().finished:
            return False
        # A stale summary must not release the last people whom an open result needs.
        guide = self._guide
        if (
            guide
            and self._changes
            and all(
                len(seat.answers) > (guide.decision.fewest or 0)
                or seat.counted != len(seat.answers)
                or guide.decision.judgement.enough
                for seat in self._seats.values()
                if seat.weight
            )
        ):
            self._guide_by(self._standing())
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
        return self._standing().decision.result if name is None else self._current(name).own.result

    def points(self, name: str | None = None) -> Points:
        """The additive table of points for the members' weighted mean taste, or for one participant's."""
        standing = self._standing()
        logs = list(standing.decision.logs.values()) if name is None else [self.answers(name)]
        points = PointsDecision(self._candidates.model, self._tastes(name))
        return points.points(is_additive(self.problem, logs))

    def importance(self, name: str | None = None) -> tuple[Floats, Floats, Floats]:
        """Each column's share of the importance, to the group or to one participant, and the ends of its 90% range."""
        return interval(self._candidates.model.importance(self._tastes(name)))

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `problem.with_portfolios(...)` aims the questions at them."""
        return self._compromise()[1].portfolios(self.problem)

    def summary(self) -> bytes:
        """All that `Member.step` needs of the group, in a size that does not depend on the number of members."""
        return self._final().summary

    def explain(self, names: Sequence[str] | None = None) -> GroupExplanation:
        """`names` are what to call the alternatives, where their own names are hidden."""
        return GroupExplainer(self._final().decision, names).explain()

    def explain_member(self, name: str, names: Sequence[str] | None = None) -> MemberExplanation:
        view, standings = self._current(name), GroupExplainer(self._final().decision, names).standings
        own = self._recommend(name) if self.problem.budget else None
        candidates, result = (own.candidates, own.among) if own else (view.candidates, view.own.result)
        explanation = explain_person(candidates, view.draws, result, view.answers, names, view.log_bayes_factor)
        return replace(explanation, member=name, standing=standings.get(name))

    def _tastes(self, name: str | None) -> Floats:
        """Draws × terms. Those of a member who counts are among the joint draws already."""
        decision = self._standing().decision
        if name is None:
            return decision.joint.mean_tastes
        if name in decision.logs:
            return decision.joint.tastes[:, list(decision.logs).index(name)]
        return self._current(name).draws.weights

    def _final(self) -> Standing:
        """Portfolios are solved afresh for a result. Questions use `_standing`, and so never wait for the solver."""
        return self._compromise()[0] if self.problem.budget else self._standing()

    def _compromise(self) -> tuple[Standing, Recommendation[GroupResult]]:
        standing = self._standing()
        if self._solved is None or self._solved[0] is not standing:
            decision, recommendation = compromise(self.problem, standing.decision)
            self._solved = standing, replace(standing, decision=decision), recommendation
            self._guide_by(self._solved[1])
        return self._solved[1:]

    def _recommend(self, name: str) -> Recommendation[Result]:
        view, standing = self._current(name), self._standing()
        if self._recommended is None or self._recommended[0] is not standing or self._recommended[1] != name:
            own = recommend(
                self.problem, view.draws, self.settings, view.answers, view.log_bayes_factor, view.step().finished
            )
            self._recommended = standing, name, own
        return self._recommended[2]
