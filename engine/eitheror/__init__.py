"""Choose well by answering a few this-or-that questions.

Names load on first use, so that importing a light module does not load SciPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eitheror.decision.results import Result as Result
    from eitheror.elicitation import Elicitation as Elicitation
    from eitheror.errors import InputError as InputError
    from eitheror.groups import Group as Group
    from eitheror.problem import Answer as Answer
    from eitheror.problem import Criterion as Criterion
    from eitheror.problem import MustHave as MustHave
    from eitheror.problem import Problem as Problem
    from eitheror.problem import Question as Question
    from eitheror.problem import Side as Side
    from eitheror.settings import Settings as Settings
    from eitheror.simulation import SimulatedParticipant as SimulatedParticipant
    from eitheror.tables import read_table as read_table

_HOMES = {
    "Answer": "problem",
    "Criterion": "problem",
    "Elicitation": "elicitation",
    "Group": "groups",
    "InputError": "errors",
    "MustHave": "problem",
    "Problem": "problem",
    "Question": "problem",
    "Result": "decision.results",
    "Settings": "settings",
    "Side": "problem",
    "SimulatedParticipant": "simulation",
    "read_table": "tables",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'eitheror' has no attribute {name!r}")
    return getattr(import_module(f"eitheror.{_HOMES[name]}"), name)
