"""A session's problem and settings in the engine's terms. Like all that a worker keeps, it can be lost at no risk."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from cachetools import TTLCache

from eitheror.language import ENGLISH
from eitheror.problem import Problem, answers
from eitheror_service import problems
from eitheror_service.messages.participants import Choice, GivenAnswer, Pair, Side
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.sessions import Settings, TrialAnswer
from eitheror_service.store import Store
from eitheror_service.store.sessions import StoredProblem

KEEP_SECONDS = 600  # outlasts a meeting's pauses
CELLS_KEPT = 6_000_000
CELLS_AT_LEAST = 20_000  # what a small problem counts as, which bounds their number


@dataclass(frozen=True)
class Setup:
    name: str
    problem: Problem
    settings: Settings
    details: problems.Details
    source: int  # a hash of what the problem was built from

    @classmethod
    def of(cls, name: str, stored: StoredProblem, session: str = "") -> "Setup":
        spec, settings = ProblemSpec.model_validate_json(stored.spec), stored.briefing.settings
        problem = problems.build(spec, stored.derived)
        if problem.budget and not problem.portfolios:  # migrated, and not edited since
            problem = problems.solved(problem)
        return cls(name, problem, settings, problems.Details.of(spec, settings, session), _source(stored))

    @cached_property
    def public_problem(self) -> Problem:
        """The problem as everyone but the facilitator may see it."""
        return problems.masked(self.problem) if self.settings.hide_names else self.problem

    @property
    def options(self) -> dict[str, Any]:
        """What `Group` and `Member` take."""
        return problems.engine_options(self.settings) | {"rule": self.settings.rule, "goal": self.settings.goal}

    @property
    def chooses(self) -> bool:
        """False where the result is a table of points."""
        return self.settings.goal != "weights"

    def names(self, masked: bool, language: str = ENGLISH) -> tuple[str, ...]:
        names = self.problem.names
        return problems.stand_ins(len(names), language) if masked and self.settings.hide_names else names

    def show(self, question: answers.Question) -> Pair:
        left, right = (
            problems.shown_side(side, self.public_problem, self.details) for side in (question.left, question.right)
        )
        return Pair(left=left, right=right)


class Setups:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: TTLCache[str, Setup] = TTLCache(
            CELLS_KEPT, KEEP_SECONDS, getsizeof=lambda setup: max(setup.problem.values.size, CELLS_AT_LEAST)
        )

    def current(self, session: str) -> Setup:
        return self.get(session, self._store.sessions.get(session).setup)

    def get(self, session: str, name: str) -> Setup:
        """The setup of that name, or a later one."""
        setup = self._kept.get(session)
        if setup is None or setup.name != name:
            name, stored = self._store.sessions.problem(session)
            if setup and setup.source == _source(stored):
                setup = replace(setup, name=name, settings=stored.briefing.settings)  # with the problem's caches
            else:
                setup = Setup.of(name, stored, session)
        self._kept[session] = setup
        return setup


def _source(stored: StoredProblem) -> int:
    return hash((stored.spec, stored.derived))


@lru_cache(maxsize=32)
def with_portfolios(problem: Problem, portfolios: bytes) -> Problem:
    """One object for all of a session's members, because the engine's caches hang on it."""
    return problem.with_portfolios(json.loads(portfolios))


def engine_question(pair: Pair) -> answers.Question:
    return answers.Question(problems.engine_side(pair.left), problems.engine_side(pair.right))


def engine_answer(given: GivenAnswer | TrialAnswer) -> answers.Answer:
    return answers.Answer(engine_question(given), given.choice, given.strong)


class Entry(msgspec.Struct):
    """What the engine needs of a stored `GivenAnswer`, with its sides still as JSON."""

    left: msgspec.Raw
    right: msgspec.Raw
    choice: Choice
    strong: bool


def read_side(stored: bytes) -> answers.Side:
    return problems.engine_side(Side.model_validate_json(stored))


def read_entry(stored: bytes, side: Callable[[bytes], answers.Side] = read_side) -> answers.Answer:
    entry = msgspec.json.decode(stored, type=Entry)
    question = answers.Question(side(bytes(entry.left)), side(bytes(entry.right)))
    return answers.Answer(question, entry.choice, entry.strong)
