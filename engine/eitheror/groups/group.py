"""A group's elicitation: everyone answers at their own pace, and the result follows whoever has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import overload

from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.decision.portfolios.recommendation import Recommendation, recommend
from eitheror.decision.results import Result
from eitheror.elicitation import checked_answer, unasked_question
from eitheror.errors import InputError
from eitheror.explanations.consistency import FLAG_ABOVE, chance_random
from eitheror.explanations.group import GroupExplainer
from eitheror.explanations.group_records import GroupExplanation
from eitheror.explanations.member import explain_person
from eitheror.explanations.records import MemberExplanation
from eitheror.groups.roster import Roster
from eitheror.groups.verdict import GroupResult, Verdict
from eitheror.problem import Choice, Question, Rows


class Group(Roster):
    """Asks each participant what matters most for the group's choice, or for their own with `goal="each"`.

    `settings` are those of `Elicitation`. A result depends on the problem, the settings and each participant's name,
    weight and answers, and not on the order in which any of them came.
    """

    _solved: tuple[Verdict, tuple[Verdict, Recommendation[GroupResult]]] | None = None
    _recommended: tuple[Verdict, str, Recommendation[Result]] | None = None

    def ask(self, name: str) -> Question | None:
        """None only when nothing is left to ask. `finished` says when to stop."""
        return self._guided(name).question

    def finished(self, name: str) -> bool:
        """Whether more answers from this participant can hardly matter, or they have had the most questions."""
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
        left, right = self.problem.checked_row(left_values), self.problem.checked_row(right_values)
        return self._current(name).chance_of_left(left, right)

    @overload
    def result(self, name: None = None) -> GroupResult: ...
    @overload
    def result(self, name: str) -> Result: ...
    def result(self, name: str | None = None) -> Result:
        """The group's result, or one participant's own."""
        if self.problem.budget:
            return (self._compromise()[1] if name is None else self._recommend(name)).result
        return self._decide().result if name is None else self._current(name).result

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `problem.with_portfolios(...)` aims the questions at them."""
        return self._compromise()[1].portfolios(self.problem)

    def summary(self) -> bytes:
        """All that `Member.step` needs of the group, in a size that does not depend on the number of members."""
        return self._final().summary

    def explain(self, names: Sequence[str] | None = None) -> GroupExplanation:
        """`names` are what to call the alternatives, where their own names are hidden."""
        verdict = self._final()
        joint, places = verdict.joint, {name: place for place, name in enumerate(verdict.logs)}

        def look_at(name: str) -> tuple[Floats, float]:
            credibility = joint.portraits[places[name]].credibility
            # An unusual taste fits the crowd's pool badly, so only a posterior of its own may call it random.
            if self._crowd is not None and chance_random(credibility) <= FLAG_ABOVE:
                return joint.tastes[joint.picks[:, places[name]]], credibility
            view = self._current(name)
            return view.draws.weights, view.credibility

        return GroupExplainer(verdict, names).explain(look_at)

    def explain_member(self, name: str, names: Sequence[str] | None = None) -> MemberExplanation:
        view, standings = self._current(name), GroupExplainer(self._final(), names).standings
        own = self._recommend(name) if self.problem.budget else None
        menu, result = (own.menu, own.among) if own else (self._menu, view.result)
        explanation = explain_person(menu, view.draws, result, view.answers, names, view.credibility)
        return replace(explanation, member=name, standing=standings.get(name))

    def _final(self) -> Verdict:
        """Portfolios are solved afresh for a result. Questions use `_decide`, and so never wait for the solver."""
        return self._compromise()[0] if self.problem.budget else self._decide()

    def _compromise(self) -> tuple[Verdict, Recommendation[GroupResult]]:
        from eitheror.decision.portfolios.compromise import compromise  # which imports this package

        verdict = self._decide()
        if self._solved is None or self._solved[0] is not verdict:
            self._solved = verdict, compromise(self.problem, verdict)
        return self._solved[1]

    def _recommend(self, name: str) -> Recommendation[Result]:
        view, verdict = self._current(name), self._decide()
        if self._recommended is None or self._recommended[0] is not verdict or self._recommended[1] != name:
            own = recommend(self.problem, view.draws, self.settings, len(view.answers), view.credibility)
            self._recommended = verdict, name, own
        return self._recommended[2]
