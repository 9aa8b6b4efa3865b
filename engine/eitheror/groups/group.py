"""A group's elicitation: everyone answers at their own pace, and the result follows whoever has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from eitheror.answers import Answer, Choice, Question, Side
from eitheror.arrays import Floats
from eitheror.errors import InputError, require_one_of
from eitheror.explanations.consistency import FLAG_ABOVE, chance_random
from eitheror.explanations.group import GroupExplainer
from eitheror.explanations.member import explain_person
from eitheror.explanations.records import GroupExplanation, MemberExplanation
from eitheror.groups.joint import Joint
from eitheror.groups.member import Member, View, has_spoken, seed_of
from eitheror.groups.portraits import Crowd, Portrait
from eitheror.groups.verdict import GroupResult, Verdict
from eitheror.menu import menu_for
from eitheror.portfolios.budget import Rows
from eitheror.portfolios.recommendation import Recommendation, recommend
from eitheror.problem import MAX_MAGNITUDE, Problem
from eitheror.results import Result
from eitheror.rules import GOALS, RULES
from eitheror.settings import Settings

MOST_OWN_POSTERIORS = 100
RENEWALS = 3  # of the summary that questions use, for each answer a head


@dataclass
class _Seat:
    """`counted` is how many of the answers the summary that questions use has seen. The rest are caches."""

    weight: float = 1.0
    answers: list[Answer] = field(default_factory=list)
    counted: int = 0
    member: Member | None = None
    portrait: Portrait | None = None


class Group:
    """Asks each participant what matters most for the group's choice, or for their own with `goal="each"`.

    `settings` are those of `Elicitation`. A result depends on the problem, the settings and each participant's name,
    weight and answers, and not on the order in which any of them came.
    """

    def __init__(
        self,
        problem: Problem,
        participants: Iterable[str] = (),
        rule: str = "mean",
        goal: str = "group",
        weights: Mapping[str, float] | None = None,
        **settings: Any,
    ) -> None:
        require_one_of("rule", rule, RULES)
        require_one_of("goal", goal, GOALS)
        self.rule, self.goal, self.settings = rule, goal, Settings(**settings)
        self.problem = problem
        self._seats: dict[str, _Seat] = {}
        self._crowd: Crowd | None = None
        self._solved: tuple[Verdict, tuple[Verdict, Recommendation[GroupResult]]] | None = None
        self.edit(problem)
        if isinstance(participants, str):
            raise InputError("The participants must be a list of names, not one text.")
        for name in participants:
            if name in self._seats:
                raise InputError(f"Two participants are called {name!r}.")
            self.join(name)
        for name, weight in (weights or {}).items():
            self._seat(name)
            self.join(name, weight)

    def edit(self, problem: Problem) -> None:
        """Carry on with an edited problem. Every answer still counts."""
        self.settings.check(problem)
        if (problem.scale, problem.kind, problem.criteria) != (
            self.problem.scale,
            self.problem.kind,
            self.problem.criteria,
        ):
            raise InputError("An edit must keep the problem's columns and scale: make it with the problem's methods.")
        self.problem, self._menu = problem, menu_for(problem, self.settings.model)
        for seat in self._seats.values():
            seat.member = None
        self._verdict: Verdict | None = None
        self._guide: bytes | None = None
        self._changes = 0

    def join(self, name: str, weight: float = 1.0) -> None:
        """Add a participant, or change their weight. With a weight of 0 they get a result but do not count."""
        if not isinstance(name, str):
            raise InputError(f"A participant's name must be text, not {name!r}.")
        if not (isinstance(weight, Real) and 0 <= weight <= MAX_MAGNITUDE):
            raise InputError(f"The weight of {name!r} must be a finite number, zero or more, not {weight!r}.")
        seat = self._seats.setdefault(name, _Seat())
        if seat.weight != weight and seat.answers:
            self._verdict = self._guide = None
        seat.weight = float(weight)

    def remove(self, name: str) -> None:
        """Take a participant out, with all their answers."""
        if self._seat(name).answers:
            self._verdict = self._guide = None
        del self._seats[name]

    def answers(self, name: str) -> list[Answer]:
        return list(self._seat(name).answers)

    def sync(self, name: str, answers: Iterable[Answer]) -> None:
        """Make this participant's log equal to `answers`."""
        seat, answers = self._seat(name), list(answers)
        if answers == seat.answers:
            return
        if answers[: seat.counted] != seat.answers[: seat.counted]:
            self._guide = None
        self._changes += max(len(answers) - len(seat.answers), 1)
        seat.answers, seat.portrait, self._verdict = answers, None, None

    def ask(self, name: str) -> Question | None:
        """None only when nothing is left to ask. `finished` says when to stop."""
        return self._guided(name).question

    def finished(self, name: str) -> bool:
        """Whether more answers from this participant can hardly matter, or they have had the most questions."""
        return self._guided(name).step().finished

    def tell(self, name: str, question: Question, choice: Choice, strong: bool = False) -> None:
        if not isinstance(question, Question):
            raise InputError(f"An answer needs the question that was asked, not {question!r}.")
        self.problem.checked_row(question.left.values)
        self.problem.checked_row(question.right.values)
        self.sync(name, [*self._seat(name).answers, Answer(question, choice, bool(strong))])

    def undo(self, name: str) -> None:
        if not self._seat(name).answers:
            raise InputError("There is no answer to undo.")
        self.sync(name, self._seat(name).answers[:-1])

    def observe(
        self, name: str, left_values: ArrayLike, right_values: ArrayLike, choice: Choice, strong: bool = False
    ) -> None:
        """Take a comparison that was not asked for."""
        sides = (Side(tuple(self.problem.checked_row(values).tolist()), None) for values in (left_values, right_values))
        self.tell(name, Question(*sides), choice, strong)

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
        from eitheror.portfolios.compromise import compromise  # which imports this package

        verdict = self._decide()
        if self._solved is None or self._solved[0] is not verdict:
            self._solved = verdict, compromise(self.problem, verdict)
        return self._solved[1]

    def _recommend(self, name: str) -> Recommendation[Result]:
        view = self._current(name)
        return recommend(self.problem, view.draws, self.settings, len(view.answers))

    def _seat(self, name: str) -> _Seat:
        if name not in self._seats:
            raise InputError(f"There is no participant called {name!r}.")
        return self._seats[name]

    def _member(self, name: str) -> Member:
        seat = self._seat(name)
        if seat.member is None:
            seat.member = Member(self.problem, name, self.rule, self.goal, **vars(self.settings))
        return seat.member

    def _current(self, name: str) -> View:
        seat = self._seat(name)
        return self._member(name).view(seat.answers, self._decide().summary, len(seat.answers), seat.weight)

    def _guided(self, name: str) -> View:
        """Questions use a summary that is renewed only a few times a round, so that their average cost does not grow."""
        seat = self._seat(name)
        if self._guide is None or RENEWALS * self._changes >= len(self._seats):
            self._guide, self._changes = self._decide().summary, 0
            for each in self._seats.values():
                each.counted = len(each.answers)
        return self._member(name).view(seat.answers, self._guide, seat.counted, seat.weight)

    def _decide(self) -> Verdict:
        if self._verdict is None:
            seats = {n: s for n, s in sorted(self._seats.items()) if s.weight > 0 and has_spoken(s.answers)}
            portraits = (
                self._portray(seats) if seats else [Member(self.problem, "", **vars(self.settings)).portrait([])]
            )
            weights = np.array([seat.weight for seat in seats.values()] or [1.0])
            joint = Joint(self._menu, portraits, weights, self.settings.seed)
            logs = {name: seat.answers for name, seat in seats.items()}
            self._verdict = Verdict(joint, logs, float(weights.mean()), self.rule, self.settings)
        return self._verdict

    def _portray(self, seats: dict[str, _Seat]) -> list[Portrait]:
        crowded = len(seats) > MOST_OWN_POSTERIORS
        if crowded != (self._crowd is not None):
            self._crowd = Crowd(self._menu.space) if crowded else None
            for seat in self._seats.values():
                seat.portrait = seat.member = None
        return [self._portrait(name, seat) for name, seat in seats.items()]

    def _portrait(self, name: str, seat: _Seat) -> Portrait:
        if seat.portrait is None:
            if self._crowd is None:
                seat.portrait = self._member(name).portrait(seat.answers)
            else:
                seat.portrait = self._crowd.portray(seat.answers, seed_of(self.settings.seed, name))
        return seat.portrait
