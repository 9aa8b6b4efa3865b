"""From a file to a `Table`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from eitheror.errors import InputError
from eitheror.tables import headers
from eitheror.tables.columns import Roles, distinct, read_names
from eitheror.tables.criteria import CriteriaReader
from eitheror.tables.grid import Grid, quoted
from eitheror.tables.layout import Layout, find_layout, transposed
from eitheror.tables.limits import MAX_ALTERNATIVES, MAX_BYTES, MAX_COLUMNS
from eitheror.tables.records import Column, LeftOut, Note, Table
from eitheror.tables.text import read_text
from eitheror.tables.workbook import Workbook, is_workbook


@contextmanager
def _without_collections() -> Iterator[None]:
    """Cells form no cycles, yet the garbage collector would spend a fifth of the time walking over them."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_without_collections()
def read_table(
    source: Path | str | bytes,
    *,
    filename: str | None = None,
    sheet: str | None = None,
    transpose: bool = False,
    name_column: str | None = None,
) -> Table:
    """Read a CSV, TSV, xlsx or ods file from its path or its bytes. The content decides the format.

    `filename` names the bytes in errors. Without `sheet`, the first sheet that holds a table is read.
    `transpose` is for alternatives in columns, and `name_column` is the header above their names.
    """
    data = source if isinstance(source, bytes) else _load(Path(source))
    try:
        if len(data) > MAX_BYTES:
            raise InputError(f"The file is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
        if not data or data.isspace():
            raise InputError("The file is empty.")
        if is_workbook(data):
            return _read_workbook(Workbook(data), sheet, transpose, name_column)
        if sheet is not None:
            raise InputError("Only a workbook has sheets, and this is a text file.")
        return _read_grid(read_text(data), transpose, name_column)
    except InputError as error:
        if filename is None:
            raise
        raise InputError(f"{quoted(filename)}: {error}") from error


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{quoted(str(path), 200)} cannot be opened: {error.strerror}.") from error


def _read_workbook(book: Workbook, sheet: str | None, transpose: bool, name_column: str | None) -> Table:
    """The chosen sheet, or else the first with numbers to compare: a cover or a legend often comes first."""
    tables, errors = [], []
    for name in book.sheets if sheet is None else [sheet]:
        grid = book.grid(name)
        try:
            tables.append(replace(_read_grid(grid, transpose, name_column), sheets=book.sheets, sheet=name))
        except InputError as error:
            errors.append((len(grid.rows), error))
            continue
        if any(not column.needs_order for column in tables[-1].columns):
            tables = tables[-1:]
            break
    if not tables:
        raise max(errors, key=lambda each: each[0], default=(0, InputError("The workbook has no sheets.")))[1]
    table = tables[0]
    if sheet is None and (others := [quoted(name) for name in book.sheets if name != table.sheet]):
        message = f"The sheet {quoted(table.sheet or '')} was read. The workbook also has {', '.join(others)}."
        table.notes.insert(0, Note(None, None, message, "skipped"))
    return table


def _read_grid(grid: Grid, transpose: bool, name_column: str | None) -> Table:
    rows, set_aside = transposed(grid.rows) if transpose else (grid.rows, [])
    layout = find_layout(rows)
    count = _count_alternatives(layout)
    titles = distinct([headers.stated_direction(header)[0] for header in layout.headers], "Column")
    roles = Roles(layout)
    naming = roles.name_column(name_column)
    names_header = None if naming is None else titles[naming]
    names, renamings = read_names([""] * count if naming is None else layout.columns[naming], names_header)

    reasons = {place: roles.reason_to_leave_out(place) for place in range(len(titles)) if place != naming}
    numeric = [place for place, reason in reasons.items() if not reason and roles.holds_numbers(place)]
    reader = CriteriaReader(layout, titles, names, numeric, grid.separator)
    columns: list[Column] = []
    left_out = []
    for place, reason in reasons.items():
        if not reason and (column := reader.read(place)):
            columns.append(column)
        elif layout.headers[place] or any(layout.columns[place]):
            left_out.append(LeftOut(titles[place], reason or "it holds neither numbers nor a few levels"))
    if not columns:
        raise InputError("No column holds numbers or levels to compare. Check that the file is a table.")
    notes = grid.notes + set_aside + layout.notes + renamings + reader.notes
    return Table(names, columns, notes, names_header, left_out)


def _count_alternatives(layout: Layout) -> int:
    count = max(map(len, layout.columns), default=0)
    if count < 2:
        raise InputError(f"A choice needs at least two alternatives, and the table has {count or 'none'}.")
    if count > MAX_ALTERNATIVES:
        raise InputError(f"The table has more than {MAX_ALTERNATIVES:,} alternatives, which is the limit.")
    if len(layout.headers) > MAX_COLUMNS:
        raise InputError(
            f"The table has more than {MAX_COLUMNS:,} columns, which is the limit. "
            "If the alternatives are in columns, ask for it to be transposed."
        )
    return count
