"""`eitheror inspect`. The engine is imported inside the command, which keeps `--help` quick."""

from typing import Annotated

import typer

from eitheror_service.terminal.options import KeepRows, NameColumn, PlainList, Sheet, TablePath, Transpose, open_table


def inspect_table(
    table: TablePath,
    as_json: Annotated[bool, typer.Option("--json", help="Print every value and note as JSON.")] = False,
    sheet: Sheet = None,
    transpose: Transpose = False,
    name_column: NameColumn = None,
    keep: KeepRows = None,
    plain_list: PlainList = False,
) -> None:
    """Show how a file is read: its alternatives, its columns and the cells that need a look."""
    from eitheror.tables import review_table
    from eitheror_service.terminal import table_view
    from eitheror_service.terminal.screen import open_console

    found = open_table(table, keep, sheet=sheet, transpose=transpose, name_column=name_column, plain_list=plain_list)
    found.notes.extend(review_table(found))
    if as_json:
        print(table_view.as_json(found))
    else:
        table_view.print_table(open_console(), found)
