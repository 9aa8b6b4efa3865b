"""From a file to a `Table`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from eitheror.errors import InputError
from eitheror.tables import headers
from eitheror.tables.choices import Reading
from eitheror.tables.columns import HIDDEN, Roles, distinct, place_of, read_names
from eitheror.tables.criteria import CriteriaReader
from eitheror.tables.grid import Grid, filled, quoted
from eitheror.tables.layout import Layout, find_layout, is_one_column
from eitheror.tables.limits import MAX_ALTERNATIVES, MAX_BYTES, MAX_COLUMNS
from eitheror.tables.lists import read_list
from eitheror.tables.orientation import orientation_notes, transposed
from eitheror.tables.raters import by_alternative, find_raters
from eitheror.tables.records import Column, LeftOut, Note, Table
from eitheror.tables.text import decode, read_text
from eitheror.tables.totals import find_totals
from eitheror.tables.workbook import Workbook, is_workbook

_TOTAL = "it adds up other columns"


@contextmanager
def without_collections() -> Iterator[None]:
    """Cells form no cycles, yet the garbage collector would spend a fifth of the time walking over them."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@without_collections()
def read_table(source: Path | str | bytes, *, filename: str | None = None, **options: Any) -> Table:
    """Read a CSV, TSV, xlsx or ods file from its path or its bytes. The content decides the format.

    `filename` names the bytes in errors. The options are the fields of `Reading`, such as `sheet` and `transpose`.
    """
    reading = Reading(**options)
    data = source if isinstance(source, bytes) else _load(Path(source))
    with _named(filename):
        if book := _workbook(data, reading.sheet):
            return _read_workbook(book, reading)
        if reading.plain_list:
            return _read_grid(Grid([[line] for line in decode(data)[0].splitlines()]), reading)
        return _read_grid(read_text(data), reading)


@contextmanager
def grids_of(data: bytes, filename: str | None, sheet: str | None) -> Iterator[list[Grid]]:
    """The cells of that sheet, or of each. An InputError within the block names the file."""
    with _named(filename):
        if book := _workbook(data, sheet):
            yield list(map(book.grid, book.sheets if sheet is None else [book.find(sheet)]))
        else:
            yield [read_text(data)]


@contextmanager
def _named(filename: str | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if filename is None:
            raise
        raise InputError(f"{quoted(filename)}: {error}") from error


def _workbook(data: bytes, sheet: str | None) -> Workbook | None:
    """None for text."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
    if not data or data.isspace():
        raise InputError("The file is empty.")
    if is_workbook(data):
        return Workbook(data)
    if sheet is not None:
        raise InputError("Only a workbook has sheets, and this is a text file.")
    return None


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{quoted(str(path), 200)} cannot be opened: {error.strerror}.") from error


def _read_workbook(book: Workbook, reading: Reading) -> Table:
    """The chosen sheet, or else the first with numbers to compare: a cover or a legend often comes first."""
    tables, errors, sheet = [], [], reading.sheet
    for name in book.sheets if sheet is None else [book.find(sheet)]:
        grid = book.grid(name)
        try:
            tables.append(replace(_read_grid(grid, reading), sheets=book.sheets, sheet=name))
        except InputError as error:
            errors.append((len(grid.rows), error))
            continue
        if any(not column.needs_order for column in tables[-1].columns):
            tables = tables[-1:]
            break
    if not tables:
        raise max(errors, key=lambda each: each[0], default=(0, InputError("The workbook has no sheets.")))[1]
    table = max(tables, key=lambda each: bool(each.headings))
    if sheet is None and (others := [quoted(name) for name in book.sheets if name != table.sheet]):
        message = f"The sheet {quoted(table.sheet or '')} was read. The workbook also has {', '.join(others)}."
        table.notes.insert(0, Note(None, None, message, "skipped"))
    return table


def _read_grid(grid: Grid, reading: Reading) -> Table:
    grid = transposed(grid) if reading.transpose else grid
    if reading.plain_list or is_one_column(grid.rows):
        lines = [f"{grid.separator.strip()} ".join(filter(str.strip, row)) for row in grid.rows if filled(row)]
        table = read_list(lines, frozenset(reading.keep_rows))
        _check_count(len(table.names))
    else:
        table = _read_layout(find_layout(grid, frozenset(reading.keep_rows)), grid.separator, reading)
    return replace(table, notes=grid.notes + table.notes)


def _read_layout(layout: Layout, separator: str, reading: Reading) -> Table:
    _check_count(count := max(map(len, layout.columns), default=0))
    if len(layout.headers) > MAX_COLUMNS:
        raise InputError(
            f"The table has more than {MAX_COLUMNS:,} columns, which is the limit. "
            "If the alternatives are in columns, ask for it to be transposed."
        )
    stated = headers.stated_directions(layout.headers)
    layout.directions = {place: said for place, (_, said) in enumerate(stated) if said} | layout.directions
    titles, roles = distinct([title for title, _ in stated], "Column"), Roles(layout)
    naming = None if reading.name_column is None else place_of(reading.name_column, titles)
    rater = place_of(reading.rater_column, titles) if reading.rater_column else None

    if reading.rater_column != "" and (form := find_raters(layout, roles, rater, naming)):
        raters, alternatives = (layout.columns[place] for place in form)
        lines = [f"{name} by {who}" for who, name in zip(raters, alternatives, strict=True)]
        long = _read_columns(layout, roles, titles, lines, form, separator)
        return by_alternative(replace(long, name_column=titles[form[1]]), raters, alternatives, titles[form[0]])
    if rater is not None:
        raise InputError(f"No column names the alternatives that each person in {quoted(titles[rater])} rates once.")

    naming = roles.name_column() if naming is None else naming
    header = None if naming is None else titles[naming]
    names, notes = read_names([""] * count if naming is None else layout.columns[naming], header)
    notes += [] if reading.transpose else orientation_notes(layout, naming, names)
    table = _read_columns(layout, roles, titles, names, (naming,), separator)
    return replace(table, notes=notes + table.notes, name_column=header)


def _read_columns(
    layout: Layout, roles: Roles, titles: list[str], names: list[str], naming: tuple[int | None, ...], separator: str
) -> Table:
    places = [at for at, cells in enumerate(layout.columns) if at not in naming and (layout.headers[at] or any(cells))]
    reasons = {place: roles.reason_to_leave_out(place) for place in places}
    numeric = [place for place, reason in reasons.items() if not reason and roles.holds_numbers(place)]
    reader = CriteriaReader(layout, titles, names, numeric, separator)
    columns: list[Column] = []
    left_out = []
    for place, reason in reasons.items():
        if not reason and (column := reader.read(place)):
            columns.append(column)
        else:
            kinds = {"dates": roles.is_dates(place), "numeric": roles.holds_numbers(place)}
            left_out.append(reader.leave_out(place, reason or "it holds neither numbers nor a few levels", **kinds))
    totals = find_totals(columns)
    left_out += (LeftOut(each.name, _TOTAL, each.cells, each) for each in columns if each.name in totals)
    notes = layout.notes + [
        Note(None, other.name, f"{quoted(other.name)} was left out because {other.reason}.", "skipped")
        for other in left_out
        if other.reason in (_TOTAL, HIDDEN)
    ]
    return Table(
        names,
        [column for column in columns if column.name not in totals],
        notes + [note for note in reader.notes if note.column not in totals],
        left_out=left_out,
        headings=[titles[place] for place in places],
        left_out_rows=layout.left_out,
    )


def _check_count(count: int) -> None:
    if count < 2:
        raise InputError(f"A choice needs at least two alternatives, and the table has {count or 'none'}.")
    if count > MAX_ALTERNATIVES:
        raise InputError(f"The table has more than {MAX_ALTERNATIVES:,} alternatives, which is the limit.")
