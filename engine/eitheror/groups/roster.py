"""Who is in a group and what they have said, with everything worked out from that kept until it changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from eitheror.acquisition.questions import may_be_exhausted
from eitheror.decision.group import Attendance, GroupDecision
from eitheror.decision.joint import Joint, affordable_draws
from eitheror.decision.policy import Turn
from eitheror.elicitation import checked_ratings
from eitheror.errors import InputError
from eitheror.groups.member import Member, MemberView, counts
from eitheror.groups.options import Options
from eitheror.groups.paper_panel import paper_welfare
from eitheror.groups.ratings import rated_tables
from eitheror.groups.summary import summarise
from eitheror.inference.hierarchy import Hierarchy
from eitheror.models.candidates import Ratings
from eitheror.problem import Answer, Problem
from eitheror.views import turn_of

MAX_WEIGHT = 10**12  # the lightest member of such a group still shows in single precision
RENEWALS = 3  # of the summary that questions use, for each answer a head
MOST_STEPS = 50  # members with the fewest answers, among whom one with a question of their own is looked for


@dataclass
class Seat:
    """`counted` is how many of the answers the summary that questions use has seen. The rest are caches."""

    weight: float = 1.0
    answers: list[Answer] = field(default_factory=list)
    ratings: Ratings = field(default_factory=dict)
    counted: int = 0
    member: Member | None = None
    view: MemberView | None = None


@dataclass
class GroupState:
    """The group at one moment: its posterior, and its decision on the candidates that questions range over."""

    hierarchy: Hierarchy
    decision: GroupDecision
    mean_weight: float

    @cached_property
    def summary(self) -> bytes:
        return summarise(self.decision, self.hierarchy.population, self.mean_weight).to_bytes()


class Roster:
    def __init__(
        self,
        problem: Problem,
        participants: Iterable[str] = (),
        rule: str = "mean",
        goal: str = "group",
        weights: Mapping[str, float] | None = None,
        **settings: Any,
    ) -> None:
        self.problem, self._seats = problem, dict[str, Seat]()
        self._keywords: dict[str, Any] = {}
        self._fitted: tuple[object, Hierarchy] | None = None
        self._joint: Joint | None = None
        self.edit(problem, rule=rule, goal=goal, **settings)
        if isinstance(participants, str):
            raise InputError("The participants must be a list of names, not one text.")
        for name in participants:
            if name in self._seats:
                raise InputError(f"Two participants are called {name!r}.")
            self.join(name)
        for name, weight in (weights or {}).items():
            self._seat(name)
            self.join(name, weight)

    def edit(self, problem: Problem, **changes: Any) -> None:
        """Carry on with an edited problem, and any changes of the rule, goal or settings. Every answer still counts."""
        options, settings = Options.split(problem, **self._keywords | changes)
        if len(problem.criteria) != len(self.problem.criteria):
            raise InputError("An edit must keep the problem's columns.")
        self.problem, self.options, self.settings = problem, options, settings
        self.rule, self.goal, self._keywords = options.rule, options.goal, self._keywords | changes
        self._candidates = settings.candidates(problem)
        for seat in self._seats.values():
            seat.member = None
        self._now: GroupState | None = None
        self._guide: GroupState | None = None
        self._changes = 0

    def join(self, name: str, weight: float = 1.0) -> None:
        """Add a participant, or change their weight. With a weight of 0 they get a result but do not count."""
        if not isinstance(name, str):
            raise InputError(f"A participant's name must be text, not {name!r}.")
        if not (isinstance(weight, Real) and 0 <= weight <= MAX_WEIGHT):
            raise InputError(f"The weight of {name!r} must be a number from 0 to {MAX_WEIGHT:,}, not {weight!r}.")
        if name not in self._seats:
            self._seats[name], self._now = Seat(float(weight)), None
        elif self._seats[name].weight != weight:
            self._seats[name].weight, self._now, self._guide = float(weight), None, None

    def remove(self, name: str) -> None:
        """Take a participant out, with all their answers."""
        self._seat(name)
        del self._seats[name]
        self._now = self._guide = None

    def answers(self, name: str) -> list[Answer]:
        return list(self._seat(name).answers)

    def ratings(self, name: str) -> dict[tuple[int, int], int | None]:
        return dict(self._seat(name).ratings)

    def sync(self, name: str, answers: Iterable[Answer], ratings: Ratings | None = None) -> None:
        """Make this participant's log equal to `answers`, and their ratings to `ratings` if those are given."""
        seat, answers = self._seat(name), list(answers)
        if ratings is not None and (ratings := checked_ratings(self.problem, ratings)) != seat.ratings:
            self._set_ratings(seat, ratings)
        if answers == seat.answers:
            return
        if answers[: seat.counted] != seat.answers[: seat.counted]:
            self._guide = None
        self._changes += max(len(answers) - len(seat.answers), 1)
        seat.answers, seat.view, self._now = answers, None, None

    def rate(self, name: str, row: int, column: int, value: int | None) -> None:
        """Give a level's index as this participant's rating of a row in a rated column. None takes it back."""
        seat, rating = self._seat(name), checked_ratings(self.problem, {(row, column): value})
        self._set_ratings(seat, {cell: level for cell, level in seat.ratings.items() if cell != (row, column)} | rating)

    def _set_ratings(self, seat: Seat, ratings: Ratings) -> None:
        seat.ratings, seat.view, self._now, self._guide = ratings, None, None, None

    def _seat(self, name: str) -> Seat:
        if name not in self._seats:
            raise InputError(f"There is no participant called {name!r}.")
        return self._seats[name]

    def _member(self, name: str, seat: Seat) -> Member:
        if seat.member is None:
            seat.member = Member(self.problem, name, **self._keywords)
        return seat.member

    def _view(self, name: str, summary: bytes | None, counted: int) -> MemberView:
        seat = self._seat(name)
        return self._member(name, seat).view(seat.answers, summary, counted, seat.weight, seat.ratings)

    def _current(self, name: str) -> MemberView:
        return self._view(name, self._state().summary, len(self._seat(name).answers))

    def _guided(self, name: str) -> MemberView:
        """Questions use a summary that is renewed a few times a round, so that their average cost does not grow."""
        seat = self._seat(name)
        if self._guide is None or RENEWALS * self._changes >= len(self._seats):
            self._guide_by(self._state())
        if seat.view is None:
            summary = self._guide.summary if self._guide and self.settings.method == "default" else None
            seat.view = self._view(name, summary, seat.counted)
        return seat.view

    def _renew_if_nobody_is_needed(self) -> None:
        """A stale summary must not release the last people whom an open result needs."""
        needed = () if self._guide is None else self._guide.decision.needed
        if self._changes and all(self._seats[name].counted != len(self._seats[name].answers) for name in needed):
            self._guide_by(self._state())

    def _guide_by(self, state: GroupState) -> None:
        self._guide, self._changes = state, 0
        for seat in self._seats.values():
            seat.counted, seat.view = len(seat.answers), None

    def _state(self) -> GroupState:
        if self._now is None:
            seats = {n: s for n, s in sorted(self._seats.items()) if counts(s.answers, s.ratings, s.weight)}
            self._now = self._state_of(seats)
        return self._now

    def _state_of(self, counted: dict[str, Seat]) -> GroupState:
        """With nobody counted, the group is one person who has not answered."""
        seats, candidates, settings = list(counted.values()) or [Seat()], self._candidates, self.settings
        logs, weights = [seat.answers for seat in seats], np.array([seat.weight for seat in seats])
        hierarchy, mean_weight = self._hierarchy(logs), float(weights.mean())
        if len(seats) > 1:
            tastes = hierarchy.tastes(affordable_draws(candidates, len(seats)), settings.seed)
            log_bayes_factor = hierarchy.log_bayes_factor
        else:
            alone = self._member(next(iter(counted), ""), seats[0]).view(logs[0], None, 0, 1, seats[0].ratings)
            tastes, log_bayes_factor = alone.draws.weights[:, None], alone.log_bayes_factor
        joint = Joint(candidates, tastes, weights, rated_tables(candidates, [seat.ratings for seat in seats]))
        joint = self._joint = self._joint if self._joint and self._joint.is_same(joint) else joint
        decision = GroupDecision(
            joint,
            {name: seat.answers for name, seat in counted.items()},
            log_bayes_factor,
            self.rule,
            settings,
            self._attendance(mean_weight, len(counted)),
            None if settings.method == "default" else paper_welfare(candidates, settings, logs, joint.weights),
        )
        return GroupState(hierarchy, decision, mean_weight)

    def _hierarchy(self, logs: list[list[Answer]]) -> Hierarchy:
        """A change of rule, weights or attendance leaves the posterior as it is, and so do many edits."""
        model = self._candidates.model
        if self._fitted is None or self._fitted[0] != (model.signature, logs):
            self._fitted = (model.signature, logs), Hierarchy(model, logs)
        return self._fitted[1]

    def _attendance(self, mean_weight: float, counted: int) -> Attendance:
        seats = dict(sorted(self._seats.items()))
        turns = {name: self._turn(name, seat.weight / mean_weight) for name, seat in seats.items() if seat.weight > 0}

        def unfinished() -> tuple[str, ...]:
            names = sorted(
                (name for name, turn in turns.items() if not turn.is_over(self.settings)),
                key=lambda name: turns[name].asked,
            )
            return next(((name,) for name in names[:MOST_STEPS] if not self._current(name).step().finished), ())

        own_pace = self.goal == "each" or self.settings.method != "default" or counted <= 1
        absent = max((self.options.expected or 0) - len(seats), 0)
        answers = [answer for seat in seats.values() for answer in seat.answers]
        return Attendance(turns, answers, absent, self.options.closed, unfinished if own_pace else None)

    def _turn(self, name: str, weight: float) -> Turn:
        seat = self._seats[name]
        doubtful = may_be_exhausted(self._candidates.rated(seat.ratings), seat.answers)
        return turn_of(seat.answers, weight, doubtful and self._view(name, None, 0).question is None)
