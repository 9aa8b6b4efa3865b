"""Choose well by answering a few this-or-that questions.

Names load on first use, so that importing a light module does not load SciPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eitheror.answers import Answer as Answer
    from eitheror.answers import Question as Question
    from eitheror.answers import Side as Side
    from eitheror.criteria import Criterion as Criterion
    from eitheror.criteria import MustHave as MustHave
    from eitheror.elicitation import Elicitation as Elicitation
    from eitheror.errors import InputError as InputError
    from eitheror.groups import Group as Group
    from eitheror.problem import Problem as Problem
    from eitheror.results import Result as Result
    from eitheror.settings import Settings as Settings
    from eitheror.simulation import SimulatedParticipant as SimulatedParticipant
    from eitheror.tables import read_table as read_table

_HOMES = {
    "Answer": "answers",
    "Criterion": "criteria",
    "Elicitation": "elicitation",
    "Group": "groups",
    "InputError": "errors",
    "MustHave": "criteria",
    "Problem": "problem",
    "Question": "answers",
    "Result": "results",
    "Settings": "settings",
    "Side": "answers",
    "SimulatedParticipant": "simulation",
    "read_table": "tables",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'eitheror' has no attribute {name!r}")
    return getattr(import_module(f"eitheror.{_HOMES[name]}"), name)
