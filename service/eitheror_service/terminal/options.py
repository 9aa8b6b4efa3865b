"""The arguments that say which table to read, and how."""

from pathlib import Path
from typing import Annotated

import typer

TablePath = Annotated[Path, typer.Argument(metavar="TABLE", help="A CSV, TSV, xlsx or ods file.", show_default=False)]
Sheet = Annotated[str | None, typer.Option(help="A workbook's sheet. By default, the first that holds a table.")]
Transpose = Annotated[bool, typer.Option("--transpose", help="The alternatives are in columns, not in rows.")]
NameColumn = Annotated[str | None, typer.Option("--names", metavar="COLUMN", help="The column that holds the names.")]
