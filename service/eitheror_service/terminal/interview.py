"""The questions of `eitheror ask`, one key each."""

from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table as Grid
from rich.text import Text

from eitheror.elicitation import Elicitation
from eitheror.problem import Choice, Problem, Question, Side
from eitheror_service.terminal.result_view import print_result
from eitheror_service.terminal.screen import amount, is_interactive, read_key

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
    rows = zip(problem.options.criteria, question.left.values, question.right.values, strict=True)
    for criterion, left, right in sorted(rows, key=lambda row: row[1] == row[2]):
        cells = [Text(amount(value, criterion.unit, criterion.levels)) for value in (left, right)]
        if left != right:
            better = cells[(left > right) != (criterion.direction == "max")]
            better.append(" +")
            better.stylize("bold green")
        grid.add_row(criterion.name, *cells, style="dim" if left == right else None)
    return grid


def _title(letter: str, side: Side, other: Side, problem: Problem) -> str:
    if side.rows is None or other.rows is None:
        return f"{letter}: {side.name if side.index is not None else 'what if'}"
    own = [problem.names[row] for row in side.rows if row not in other.rows]
    shared = len(side.rows) - len(own)
    return f"{letter}: {', '.join(own) or 'nothing more'}" + (f" (and {shared} in both)" if shared else "")
