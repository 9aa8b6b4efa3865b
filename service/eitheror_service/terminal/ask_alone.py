"""`eitheror ask`. The engine is imported inside the command, which keeps `--help` quick."""

from typing import Annotated, Any, Literal

import typer

from eitheror_service.terminal.options import KeepRows, NameColumn, PlainList, Sheet, TablePath, Transpose, open_table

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
    differ: Annotated[
        list[str] | None,
        _option(_COLUMNS, "A column where tastes differ: yours is learnt. Repeatable.", "--any", metavar="COLUMN"),
    ] = None,
    ideal: Annotated[
        list[str] | None, _option(_COLUMNS, "The closer, the better: 'Floor=2'. Repeatable.", metavar="IDEAL")
    ] = None,
    must: Annotated[
        list[str] | None, _option(_COLUMNS, "A must-have: 'Travel<=45' or 'Risk=Low|Medium'.", metavar="LIMIT")
    ] = None,
    order: Annotated[
        list[str] | None, _option(_COLUMNS, "Levels, lowest first: 'Plan=Basic<Plus<Pro'.", metavar="ORDER")
    ] = None,
    kind: Annotated[
        Literal["criteria", "scenarios", "stakeholders"], _option(_COLUMNS, "What the columns are.")
    ] = "criteria",
    missing: Annotated[
        Literal["drop", "worst", "unknown"] | None,
        _option(_COLUMNS, "For a gap: drop its row, take the column's worst, or leave it unknown."),
    ] = None,
    sheet: Sheet = None,
    transpose: Transpose = False,
    name_column: NameColumn = None,
    keep: KeepRows = None,
    plain_list: PlainList = False,
    shortlist: Annotated[int | None, _option(_QUESTIONS, "Find the best K, not one winner.", metavar="K")] = None,
    max_questions: Annotated[int | None, _option(_QUESTIONS, "Stop after this many.")] = None,
    what_if: Annotated[bool | None, _option(_QUESTIONS, "Also ask about made-up alternatives.")] = None,
    table_only: Annotated[bool | None, _option(_QUESTIONS, "Nothing but the columns may count.")] = None,
    fixed_weights: Annotated[bool | None, _option(_QUESTIONS, "The file's weights are fixed, not a start.")] = None,
    model: Annotated[str | None, _option(_QUESTIONS, "The kind of taste, such as sum, owa or choquet.")] = None,
    seed: Annotated[int | None, _option(_QUESTIONS, "Another seed gives other questions.")] = None,
    budget: Annotated[str | None, _option(_BUDGET, "The most that they may cost together.", metavar="AMOUNT")] = None,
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
    from eitheror import Elicitation, Settings
    from eitheror.tables.choices import Choices
    from eitheror_service.terminal.given_choices import budget_choice, column_choices, must_have
    from eitheror_service.terminal.interview import interview
    from eitheror_service.terminal.preparation import Preparation
    from eitheror_service.terminal.screen import open_console

    console = open_console()
    reading = {"sheet": sheet, "transpose": transpose, "name_column": name_column, "plain_list": plain_list}
    found = open_table(table, keep, **reading, rater_column="")
    directions = {"min": minimise or [], "max": maximise or [], "any": differ or []}
    choices = Choices(
        kind=kind,
        columns=column_choices(found, directions, ideal or [], order or [], missing),
        must_haves=[must_have(found, text) for text in must or ()],
        budget=budget_choice(
            found,
            cost,
            budget,
            min_count=min_count,
            max_count=max_count,
            required=require or [],
            excluded=exclude or [],
            exclusive=[[name.strip() for name in names.split("|")] for names in exclusive or ()],
        ),
    )
    settings: dict[str, Any] = {"shortlist": shortlist, "what_if": what_if, "model": model, "seed": seed}
    settings |= {"table_only": table_only, "fixed_weights": fixed_weights}
    if max_questions is not None:
        settings |= {
            "max_questions": max_questions,
            "min_questions": max(0, min(Settings.min_questions, max_questions)),
        }
    given = {name: value for name, value in settings.items() if value is not None}
    interview(console, Elicitation(Preparation(console, found, choices).problem(), **given))
