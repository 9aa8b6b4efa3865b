"""Reading the tables that people really have.

Names load on first use, so that importing `records` does not load the file readers.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eitheror.tables.cases import read_cases as read_cases
    from eitheror.tables.cases import read_ratings as read_ratings
    from eitheror.tables.pitfalls import review as review
    from eitheror.tables.pitfalls import review_table as review_table
    from eitheror.tables.plan import apply_choices as apply_choices
    from eitheror.tables.problems import make_problem as make_problem
    from eitheror.tables.reader import read_table as read_table

_HOMES = {
    "apply_choices": "plan",
    "make_problem": "problems",
    "read_cases": "cases",
    "read_ratings": "cases",
    "read_table": "reader",
    "review": "pitfalls",
    "review_table": "pitfalls",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'eitheror.tables' has no attribute {name!r}")
    return getattr(import_module(f"eitheror.tables.{_HOMES[name]}"), name)
