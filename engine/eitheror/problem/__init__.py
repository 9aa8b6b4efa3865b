"""What is being decided, as plain data: criteria, alternatives, scales, budgets and answers."""

from eitheror.problem.answers import Answer, Choice, Question, Side
from eitheror.problem.budget import Budget, Rows
from eitheror.problem.cells import MAX_COLUMNS, MAX_NAMES, MAX_ROWS
from eitheror.problem.criteria import Criterion, Direction, MustHave
from eitheror.problem.problem import Kind, Problem
from eitheror.problem.scale import Scale

__all__ = [
    "MAX_COLUMNS",
    "MAX_NAMES",
    "MAX_ROWS",
    "Answer",
    "Budget",
    "Choice",
    "Criterion",
    "Direction",
    "Kind",
    "MustHave",
    "Problem",
    "Question",
    "Rows",
    "Scale",
    "Side",
]
