"""Files about criteria that are already settled: new cases to score, and ratings to add."""

from collections.abc import Sequence

import numpy as np

from eitheror.arrays import Floats
from eitheror.errors import InputError
from eitheror.problem import Criterion, Problem
from eitheror.tables.cells import read_cell
from eitheror.tables.columns import read_names
from eitheror.tables.forms import MISSING
from eitheror.tables.grid import Grid, columns_of, filled, name_key, quoted, tidy
from eitheror.tables.headers import naming_strength, words
from eitheror.tables.layout import TOP
from eitheror.tables.limits import MAX_ALTERNATIVES
from eitheror.tables.numbers import NumberColumn
from eitheror.tables.raters import RATER
from eitheror.tables.reader import grids_of
from eitheror.tables.units import is_unit, read_unit, split_header


def read_cases(
    data: bytes, criteria: Sequence[Criterion], filename: str | None = None, sheet: str | None = None
) -> tuple[list[str], Floats]:
    """The names and values of the rows under headers that name every criterion. A range counts as its middle."""
    with grids_of(data, filename, sheet) as grids:
        own, others = _columns(grids, criteria)
        naming = max(others, key=naming_strength, default=None)
        names = read_names(others[naming] if naming is not None else [""] * len(own[0]), None)[0]
        values = [_values(cells, criterion, names) for cells, criterion in zip(own, criteria, strict=True)]
        return names, np.array(values, float).T


def read_ratings(
    data: bytes, problem: Problem, filename: str | None = None, sheet: str | None = None
) -> dict[str, dict[tuple[int, int], int | None]]:
    """For each rater in a form's export, their levels by (row, column). An empty cell is "don't know"."""
    rated = {column: criterion for column, criterion in enumerate(problem.criteria) if criterion.rated}
    rows = {name_key(name): row for row, name in enumerate(problem.names)}
    with grids_of(data, filename, sheet) as grids:
        if not rated:
            raise InputError("No column of this problem is rated by the participants.")
        own, others = _columns(grids, list(rated.values()))
        naming = max(others, key=lambda title: sum(name_key(cell) in rows for cell in others[title]), default="")
        alternatives = others.pop(naming, [])
        if not others:
            raise InputError("The table needs a column of raters and a column of alternatives.")
        who = max(others, key=lambda title: (bool(RATER.fullmatch(words(title))), naming_strength(title)))
        ratings: dict[str, dict[tuple[int, int], int | None]] = {}
        for rater, name, *cells in zip(map(tidy, others[who]), alternatives, *own, strict=True):
            if name_key(name) not in rows or not rater:
                raise InputError(f"There is no alternative {quoted(name)}." if rater else f"A row has no {who}.")
            for (column, criterion), cell in zip(rated.items(), cells, strict=True):
                level = None if MISSING.fullmatch(cell.strip()) else int(_cell(cell, criterion, f"{name} by {rater}"))
                ratings.setdefault(rater, {})[rows[name_key(name)], column] = level
        return ratings


def _columns(grids: Sequence[Grid], criteria: Sequence[Criterion]) -> tuple[list[list[str]], dict[str, list[str]]]:
    """Under the row that names most of the criteria: their columns, and the others by their headers."""
    tops = [(grid, place) for grid in grids for place in range(min(TOP, len(grid.rows)))]
    found = [_places(grid.rows[place], criteria) for grid, place in tops]
    best = max(range(len(tops)), key=lambda at: len(found[at]), default=None)
    if best is None or (lacking := [each.name for each in criteria if each.name not in found[best]]):
        raise InputError(f"The table has no column {quoted(criteria[0].name if best is None else lacking[0])}.")
    (grid, start), places = tops[best], found[best]
    body = [row for at, row in enumerate(grid.rows) if at > start and at not in grid.hidden_rows and filled(row)]
    if not 1 <= len(body) <= MAX_ALTERNATIVES:
        raise InputError(f"The table must have from 1 to {MAX_ALTERNATIVES:,} rows under its headers.")
    header = grid.rows[start]
    columns = columns_of(body, len(header))
    for criterion in criteria:
        unit = split_header(title := tidy(header[places[criterion.name]]))[1]
        if criterion.unit and is_unit(unit) and read_unit("", unit)[1:] != read_unit("", criterion.unit)[1:]:
            raise InputError(f"The column {quoted(title)} must be in {criterion.unit}.")
    others = {tidy(header[at]): cells for at, cells in enumerate(columns) if at not in places.values() and any(cells)}
    return [columns[places[criterion.name]] for criterion in criteria], others


def _places(header: list[str], criteria: Sequence[Criterion]) -> dict[str, int]:
    titles = {words(split_header(tidy(cell))[0]): place for place, cell in enumerate(header)}
    titles |= {words(tidy(cell)): place for place, cell in enumerate(header)}
    return {criterion.name: titles[words(criterion.name)] for criterion in criteria if words(criterion.name) in titles}


def _values(cells: list[str], criterion: Criterion, names: list[str]) -> list[float]:
    if criterion.levels:
        rows = {cell: row for row, cell in reversed(list(enumerate(cells)))}
        level = {cell: _cell(cell, criterion, names[row]) for cell, row in rows.items()}
        return [level[cell] for cell in cells]
    column = NumberColumn(cells, criterion.unit, from_workbook=True, typed=True)
    reading = column.read(column.mark() or ".")
    for remark in reading.remarks:
        if np.isnan(reading.numbers[remark.row]):
            raise InputError(f"{names[remark.row]}, {criterion.name}: {quoted(cells[remark.row])} {remark.text}.")
    return list(reading.numbers.tolist())


def _cell(cell: str, criterion: Criterion, name: str) -> float:
    try:
        return read_cell(cell, criterion.unit, criterion.levels)[0]
    except InputError as error:
        raise InputError(f"{name}, {criterion.name}: {error}") from None
