"""The questions of `eitheror ask`, one key each."""

from math import isnan

from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table as Grid
from rich.text import Text

from eitheror.elicitation import Elicitation
from eitheror.problem import Choice, Criterion, Problem, Question, Side
from eitheror.tables.units import amount
from eitheror_service.terminal.result_view import print_result
from eitheror_service.terminal.screen import is_interactive, read_key

_ANSWERS: dict[str, tuple[Choice, bool]] = {
    **dict.fromkeys(("a", "1", "left"), ("left", False)),
    **dict.fromkeys(("b", "2", "right"), ("right", False)),
    **dict.fromkeys(("e", "="), ("equal", False)),
    "A": ("left", True),
    "B": ("right", True),
    "s": ("skip", False),
}
_UNDO = ("u", "back")
_HELP = "[a] or [←] A   [b] or [→] B   [A] [B] strongly   [e] about equal\n[s] skip   [u] undo   [q] finish now"
_MORE = 3  # questions for each time that the user asks for more


def interview(console: Console, me: Elicitation) -> None:
    at_least = 0
    while True:
        stopped = _ask_until_finished(console, me, at_least)
        print_result(console, me)
        if stopped or not is_interactive() or not me.answers:
            return
        keys = {"m": "[m] more questions"} if me.ask() else {}
        keys |= {"u": "[u] undo the last answer", "q": "[q] quit"}
        console.print("\n" + "   ".join(keys.values()), style="dim")
        key = read_key([*keys, "enter"])
        if key == "m":
            at_least = len(me.answers) + _MORE
        elif key == "u":
            at_least = len(me.answers)
            me.undo()
        else:
            return


def _ask_until_finished(console: Console, me: Elicitation, at_least: int) -> bool:
    """Whether the user stopped before the end."""
    again = None
    with Live(console=console, auto_refresh=False, transient=True, vertical_overflow="visible") as live:
        while again or len(me.answers) < at_least or not me.finished():
            question, again = again or me.ask(), None
            if question is None:
                break
            if console.is_terminal and is_interactive():
                live.update(_card(me, question), refresh=True)
            else:
                console.print(_card(me, question))
            key = read_key([*_ANSWERS, *_UNDO, "q"])
            if key in (None, "q"):
                return True
            if key in _ANSWERS:
                me.tell(question, *_ANSWERS[key])
            elif me.answers:
                again = me.answers[-1].question
                me.undo()
    return False


def _card(me: Elicitation, question: Question) -> RenderableType:
    progress = me.progress()
    heading = Grid.grid(padding=(0, 2))
    bar = ProgressBar(total=1, completed=progress, width=24)
    heading.add_row(Text(f"Question {len(me.answers) + 1}: which do you prefer?", "bold"), bar, f"{progress:.0%}")
    return Group("", heading, _comparison(me.problem, question), Text(_HELP, "dim"))


def _comparison(problem: Problem, question: Question) -> Grid:
    """The columns that differ, with the better side marked, and then those that do not."""
    grid = Grid("", box=box.SIMPLE_HEAD)
    grid.add_column(_title("A", question.left, question.right, problem))
    grid.add_column(_title("B", question.right, question.left, problem))
    sides = question.left, question.right
    values = list(zip(question.left.values, question.right.values, strict=True))
    for column in sorted(range(len(values)), key=lambda column: values[column][0] == values[column][1]):
        criterion, (left, right) = problem.criteria[column], values[column]
        cells = [Text(_cell(side, column, criterion, summed=bool(problem.budget))) for side in sides]
        if (better := _better(criterion, left, right)) is not None:
            cells[better].append(" +")
            cells[better].stylize("bold green")
        grid.add_row(_heading(problem, column), *cells, style="dim" if left == right else None)
    return grid


def _better(criterion: Criterion, left: float, right: float) -> int | None:
    """0 for the left side and 1 for the right. Neither is where people differ, or where a cell is unknown."""
    gain = (right - left) * {"max": 1, "min": -1, "any": 0}[criterion.direction]
    if criterion.ideal is not None:
        gain = abs(left - criterion.ideal) - abs(right - criterion.ideal)
    return 1 if gain > 0 else 0 if gain < 0 else None


def _heading(problem: Problem, column: int) -> str:
    """In a portfolio, each level counts its position as points."""
    criterion, weights = problem.criteria[column], problem.column_weights
    if problem.kind != "criteria" and weights is not None:
        share = f"{weights[column]:.0%}"
        return f"{criterion.name} ({f'{share} likely' if problem.kind == 'scenarios' else f'counts {share}'})"
    if problem.budget and len(criterion.levels) > 2:
        return f"{criterion.name} ({', '.join(f'{level} {at}' for at, level in enumerate(criterion.levels))})"
    return criterion.name


def _cell(side: Side, column: int, criterion: Criterion, *, summed: bool) -> str:
    value, levels = side.values[column], criterion.levels
    if isnan(value):
        return "?"
    if summed and levels:
        return f"{value:g} × {levels[1]}" if len(levels) == 2 else f"{value:g} point{'s' * (value != 1)}"
    if margin := side.margins and side.margins[column]:
        return f"{amount(value - margin, criterion.unit)} to {amount(value + margin, criterion.unit)}"
    return levels[round(value)] if levels else amount(value, criterion.unit)


def _title(letter: str, side: Side, other: Side, problem: Problem) -> str:
    if side.rows is None or other.rows is None:
        return f"{letter}: {side.name if side.index is not None else 'what if'}"
    own = [problem.names[row] for row in side.rows if row not in other.rows]
    shared = len(side.rows) - len(own)
    return f"{letter}: {', '.join(own) or 'nothing more'}" + (f" (and {shared} in both)" if shared else "")
