"""From a table and the user's decisions about it to a `Problem`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from eitheror.errors import InputError, require_one_of
from eitheror.problem import Criterion, Kind, Problem
from eitheror.tables.grid import quoted
from eitheror.tables.headers import words
from eitheror.tables.records import Column, Direction, Table
from eitheror.tables.units import split_header

Missing = Literal["error", "drop", "worst"]


def make_problem(
    table: Table,
    directions: Mapping[str, Direction] | None = None,
    *,
    kind: Kind = "criteria",
    orders: Mapping[str, Sequence[str]] | None = None,
    missing: Missing = "error",
) -> Problem:
    """The problem on the columns in `directions`, or else on those whose direction the file gives.

    `orders` lists a column's levels, lowest first. A cell with no value is an error unless `missing` says to
    "drop" its row or to take its column's "worst".
    """
    require_one_of("choice for missing values", missing, ("error", "drop", "worst"))
    if directions is None:
        directions = {column.name: column.direction for column in table.columns if column.direction}
    if not directions:
        raise InputError("Say for at least one column whether more or less is better.")
    levels = {find_column(table, name).name: order for name, order in (orders or {}).items()}
    chosen = [replace(find_column(table, name), direction=direction) for name, direction in directions.items()]
    columns = [ordered(column, levels[column.name]) if column.name in levels else column for column in chosen]
    _check_settled(table, columns, kind, missing)

    values = np.array([column.values for column in columns], float).T
    if missing == "worst":
        values = np.where(np.isnan(values), [worst(column) for column in columns], values)
    keep = ~np.isnan(values).any(axis=1)
    return Problem(map(_criterion, columns), np.array(table.names, object)[keep], values[keep], kind)


def worst(column: Column) -> float:
    """The least desirable value of a column that has a direction."""
    if column.levels:
        return 0 if column.direction == "max" else len(column.levels) - 1
    return (min if column.direction == "max" else max)(value for value in column.values if value is not None)


def find_column(table: Table, name: str) -> Column:
    """By its name; failing that, in any letter case and without its unit."""
    exact = [column for column in table.columns if column.name == name]
    close = [each for each in table.columns if words(name) in (words(each.name), words(split_header(each.name)[0]))]
    if len(found := exact or close) == 1:
        return found[0]
    for other in table.left_out:
        if words(other.name) == words(name):
            raise InputError(f"{quoted(name)} cannot be a criterion because {other.reason}.")
    raise InputError(f"There is no column {quoted(name)}. Choose from: {', '.join(c.name for c in table.columns)}.")


def ordered(column: Column, order: Sequence[str]) -> Column:
    """The column with its levels in this order, lowest first."""
    wanted, own = [level.strip().casefold() for level in order], [level.casefold() for level in column.levels]
    if not own:
        raise InputError(f"{column.name} holds numbers, so it has no levels to order.")
    if sorted(wanted) != sorted(own):
        raise InputError(f"An order for {column.name} must name each level once: {', '.join(column.levels)}.")
    values = [None if value is None else float(wanted.index(own[int(value)])) for value in column.values]
    return replace(column, values=values, levels=[column.levels[own.index(key)] for key in wanted], needs_order=False)


def _check_settled(table: Table, columns: list[Column], kind: Kind, missing: Missing) -> None:
    for column in columns:
        if column.needs_order:
            raise InputError(f"Put the levels of {column.name} in order: {', '.join(column.levels)}.")
        if missing == "error" and None in column.values:
            row = column.values.index(None)
            cause = next(note.message for note in table.notes if (note.row, note.column) == (row, column.name))
            raise InputError(f"{cause} Correct it, leave the row out or take the column's worst.")
    if kind != "criteria":
        if len({tuple(map(str.casefold, column.levels)) for column in columns}) > 1:
            raise InputError(f"All {kind} share one scale, but these columns have different levels.")
        if len(units := {column.unit for column in columns} - {""}) > 1:
            raise InputError(f"All {kind} share one scale, but these columns are in {' and '.join(sorted(units))}.")


def _criterion(column: Column) -> Criterion:
    name, unit = split_header(column.name)
    name = name if unit and unit == column.unit else column.name
    return Criterion(name, column.direction or "max", column.unit, tuple(column.levels), column.weight)
