"""What a group has beyond one person's settings."""

from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any

from eitheror.decision.rules import GOALS, RULES
from eitheror.errors import InputError, require_one_of
from eitheror.problem import Problem
from eitheror.settings import Settings


@dataclass(frozen=True)
class Options:
    """`expected` is how many participants there will be. Once `closed`, nobody is asked or waited for."""

    rule: str = "mean"
    goal: str = "group"
    expected: int | None = None
    closed: bool = False

    @classmethod
    def split(cls, problem: Problem, **given: Any) -> tuple["Options", Settings]:
        """These options and the settings among the keywords, both checked against the problem."""
        options = cls(**{field.name: given.pop(field.name) for field in fields(cls) if field.name in given})
        require_one_of("rule", options.rule, RULES)
        require_one_of("goal", options.goal, GOALS)
        if options.expected is not None and not (isinstance(options.expected, Integral) and options.expected >= 0):
            raise InputError(f"expected must be a whole number, at least 0, not {options.expected!r}.")
        if options.goal == "weights" and problem.names:
            raise InputError("The goal weights is for criteria without alternatives: see `Problem.from_criteria`.")
        settings = Settings(**given)
        settings.check(problem)
        return options, settings
