"""The arguments that say which table to read, and how."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from eitheror import tables
from eitheror.errors import InputError

if TYPE_CHECKING:
    from eitheror.tables.records import Table

TablePath = Annotated[
    Path, typer.Argument(metavar="TABLE", help="A CSV, TSV, xlsx or ods file, or a list.", show_default=False)
]
Sheet = Annotated[str | None, typer.Option(help="A workbook's sheet. By default, the first that holds a table.")]
Transpose = Annotated[bool, typer.Option("--transpose", help="The alternatives are in columns, not in rows.")]
KeepRows = Annotated[
    list[str] | None,
    typer.Option("--keep", metavar="NAME", help="Keep a row that is left out, by its first cell. Repeatable."),
]
PlainList = Annotated[bool, typer.Option("--list", help="Each line is a name, whatever it holds.")]
NameColumn = Annotated[str | None, typer.Option("--names", metavar="COLUMN", help="The column that holds the names.")]


def open_table(path: Path, keep: list[str] | None, **reading: Any) -> "Table":
    table = tables.read_table(path, **reading)
    texts = []
    for name in keep or ():
        if not (found := [row.text for row in table.left_out_rows if f"{row.text}, ".startswith(f"{name}, ")]):
            raise InputError(f"No row that starts with “{name}” is left out.")
        texts += found
    return tables.read_table(path, **reading, keep_rows=texts) if texts else table
