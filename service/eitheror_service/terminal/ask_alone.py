"""`eitheror ask`. The engine is imported inside the command, which keeps `--help` quick."""

from typing import Annotated, Any, Literal

import typer

from eitheror_service.terminal.options import NameColumn, Sheet, TablePath, Transpose

_COLUMNS, _QUESTIONS, _BUDGET = "Columns", "Questions", "Several alternatives within a budget"


def _option(panel: str, text: str, *flags: str, metavar: str | None = None) -> Any:
    return typer.Option(*flags, help=text, metavar=metavar, rich_help_panel=panel)


def ask_alone(
    table: TablePath,
    minimise: Annotated[
        list[str] | None, _option(_COLUMNS, "A column where less is better. Repeatable.", "--min", metavar="COLUMN")
    ] = None,
    maximise: Annotated[
        list[str] | None, _option(_COLUMNS, "A column where more is better. Repeatable.", "--max", metavar="COLUMN")
    ] = None,
    order: Annotated[
        list[str] | None, _option(_COLUMNS, "Levels, lowest first: 'Plan=Basic<Plus<Pro'.", metavar="ORDER")
    ] = None,
    kind: Annotated[
        Literal["criteria", "scenarios", "stakeholders"], _option(_COLUMNS, "What the columns are.")
    ] = "criteria",
    missing: Annotated[
        Literal["drop", "worst"] | None, _option(_COLUMNS, "For a gap: drop its row, or take the column's worst.")
    ] = None,
    sheet: Sheet = None,
    transpose: Transpose = False,
    name_column: NameColumn = None,
    shortlist: Annotated[int | None, _option(_QUESTIONS, "Find the best K, not one winner.", metavar="K")] = None,
    max_questions: Annotated[int, _option(_QUESTIONS, "Stop after this many.")] = 25,
    what_if: Annotated[bool, _option(_QUESTIONS, "Also ask about made-up alternatives.")] = True,
    model: Annotated[str, _option(_QUESTIONS, "The kind of taste, such as sum, owa or choquet.")] = "auto",
    seed: Annotated[int, _option(_QUESTIONS, "Another seed gives other questions.")] = 0,
    budget: Annotated[float | None, _option(_BUDGET, "The most that they may cost together.")] = None,
    cost: Annotated[str | None, _option(_BUDGET, "The column of costs.", metavar="COLUMN")] = None,
    min_count: Annotated[int | None, _option(_BUDGET, "Choose at least this many.")] = None,
    max_count: Annotated[int | None, _option(_BUDGET, "Choose at most this many.")] = None,
    require: Annotated[list[str] | None, _option(_BUDGET, "Must be chosen. Repeatable.", metavar="NAME")] = None,
    exclude: Annotated[list[str] | None, _option(_BUDGET, "Must not be chosen. Repeatable.", metavar="NAME")] = None,
    exclusive: Annotated[
        list[str] | None, _option(_BUDGET, "At most one of these: 'A|B|C'. Repeatable.", metavar="NAMES")
    ] = None,
) -> None:
    """Decide alone in the terminal, with no server. Without --min and --max, it asks about each column first."""
    from eitheror import Elicitation
    from eitheror.tables import read_table
    from eitheror_service.terminal.budget_options import BudgetOptions
    from eitheror_service.terminal.interview import interview
    from eitheror_service.terminal.preparation import Preparation
    from eitheror_service.terminal.screen import open_console

    console = open_console()
    limits = BudgetOptions(budget, cost, min_count, max_count, require or [], exclude or [], exclusive or [])
    found = read_table(table, sheet=sheet, transpose=transpose, name_column=name_column)
    preparation = Preparation(console, found, kind, limits.cost_column(found))
    preparation.choose_columns(minimise or [], maximise or [], order or [])
    problem = limits.apply(preparation.problem(missing), found)
    fewest = min(5, max(max_questions, 0))
    me = Elicitation(
        problem,
        model,
        what_if=what_if,
        seed=seed,
        min_questions=fewest,
        max_questions=max_questions,
        shortlist=shortlist,
    )
    interview(console, me)
