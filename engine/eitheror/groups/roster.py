"""Who is in a group and what they have answered, with everything worked out from that kept until it changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any

import numpy as np

from eitheror.decision.rules import GOALS, RULES
from eitheror.errors import InputError, require_one_of
from eitheror.groups.joint import Joint
from eitheror.groups.member import Member, View, has_spoken, seed_of
from eitheror.groups.portraits import Crowd, Portrait
from eitheror.groups.verdict import Verdict
from eitheror.models.candidates import menu_for
from eitheror.problem import Answer, Problem
from eitheror.settings import Settings

MAX_WEIGHT = 10**12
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
        self.problem, self.rule, self.goal, self.settings = problem, rule, goal, Settings(**settings)
        self._seats: dict[str, _Seat] = {}
        self._crowd: Crowd | None = None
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

    def edit(self, problem: Problem, **changes: Any) -> None:
        """Carry on with an edited problem, and any changes of the rule, goal or settings. Every answer still counts."""
        rule, goal = changes.pop("rule", self.rule), changes.pop("goal", self.goal)
        require_one_of("rule", rule, RULES)
        require_one_of("goal", goal, GOALS)
        settings = replace(self.settings, **changes)
        settings.check(problem)
        if len(problem.criteria) != len(self.problem.criteria):
            raise InputError("An edit must keep the problem's columns.")
        if _behind_portraits(problem, settings) != _behind_portraits(self.problem, self.settings):
            self._start_afresh(crowd=None)
        self.problem, self.rule, self.goal, self.settings = problem, rule, goal, settings
        self._menu = menu_for(problem, settings.model)
        for seat in self._seats.values():
            seat.member = None
        self._verdict: Verdict | None = None
        self._guide: bytes | None = None
        self._changes = 0

    def join(self, name: str, weight: float = 1.0) -> None:
        """Add a participant, or change their weight. With a weight of 0 they get a result but do not count."""
        if not isinstance(name, str):
            raise InputError(f"A participant's name must be text, not {name!r}.")
        if not (isinstance(weight, Real) and 0 <= weight <= MAX_WEIGHT):
            raise InputError(f"The weight of {name!r} must be a number from 0 to {MAX_WEIGHT:,}, not {weight!r}.")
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
        """Questions use a summary that is renewed a few times a round, so that their average cost does not grow."""
        seat = self._seat(name)
        if self.settings.method == "default" and (self._guide is None or RENEWALS * self._changes >= len(self._seats)):
            self._guide, self._changes = self._decide().summary, 0
            for each in self._seats.values():
                each.counted = len(each.answers)
        return self._member(name).view(seat.answers, self._guide, seat.counted, seat.weight)

    def _decide(self) -> Verdict:
        if self._verdict is None:
            seats = {n: s for n, s in sorted(self._seats.items()) if s.weight > 0 and has_spoken(s.answers)}
            weights = np.array([seat.weight for seat in seats.values()] or [1.0])
            self._verdict = Verdict(
                joint=Joint(self._menu, self._portray(seats), weights, self.settings.seed),
                logs={name: seat.answers for name, seat in seats.items()},
                answers_heard=sum(len(seat.answers) for seat in self._seats.values()),
                mean_weight=float(weights.mean()),
                rule=self.rule,
                settings=self.settings,
            )
        return self._verdict

    def _portray(self, seats: dict[str, _Seat]) -> list[Portrait]:
        crowded = len(seats) > MOST_OWN_POSTERIORS
        if crowded != (self._crowd is not None):
            self._start_afresh(Crowd(self._menu.space) if crowded else None)
        portraits = [self._portrait(name, seat) for name, seat in seats.items()]
        return portraits or [Member(self.problem, "", **vars(self.settings)).portrait([])]

    def _start_afresh(self, crowd: Crowd | None) -> None:
        self._crowd = crowd
        for seat in self._seats.values():
            seat.portrait = seat.member = None

    def _portrait(self, name: str, seat: _Seat) -> Portrait:
        if seat.portrait is None:
            if self._crowd is None:
                seat.portrait = self._member(name).portrait(seat.answers)
            else:
                seat.portrait = self._crowd.portray(seat.answers, seed_of(self.settings.seed, name))
        return seat.portrait


def _behind_portraits(problem: Problem, settings: Settings) -> tuple[object, ...]:
    """All that a member's posterior depends on, besides their name and answers."""
    return problem.scale, problem.kind, problem.criteria, settings.model, settings.seed
