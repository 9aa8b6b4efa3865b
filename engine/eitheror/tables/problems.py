"""A short way to a `Problem`, for a table that needs few choices."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from eitheror.errors import InputError, require_one_of
from eitheror.problem import Direction, Kind, Problem
from eitheror.tables.choices import Choices, ColumnChoice
from eitheror.tables.grid import quoted
from eitheror.tables.headers import words
from eitheror.tables.plan import apply_choices
from eitheror.tables.records import Column, Table
from eitheror.tables.units import split_header

Missing = Literal["error", "drop", "worst", "unknown"]


def make_problem(
    table: Table,
    directions: Mapping[str, Direction] | None = None,
    *,
    kind: Kind = "criteria",
    orders: Mapping[str, Sequence[str]] | None = None,
    missing: Missing = "error",
) -> Problem:
    """The problem on the columns in `directions`, in their order, or else on those whose direction the file gives.

    `orders` lists a column's levels, lowest first. A cell with no value is an error unless `missing` says to
    "drop" its row, to take its column's "worst" or to leave it "unknown".
    """
    require_one_of("choice for missing values", missing, ("error", "drop", "worst", "unknown"))
    if directions is None:
        directions = {column.name: column.direction for column in table.columns if column.direction}
    if table.columns and not directions:
        raise InputError("Say for at least one column whether more or less is better.")
    levels = {find_column(table, name).name: list(order) for name, order in (orders or {}).items()}
    chosen = [(find_column(table, name), direction) for name, direction in directions.items()]
    columns = {
        column.name: ColumnChoice(
            "rate" if column.rated else "judge",
            direction=direction,
            levels=levels.get(column.name),
            decimal_mark=column.decimal_mark,
            gaps=None if missing == "error" else missing,
        )
        for column, direction in chosen
    }
    only_these = replace(table, columns=[column for column, _ in chosen], left_out=[], headings=[])
    weighted = None if kind != "criteria" else all(column.weight is not None for column, _ in chosen)
    return apply_choices(only_these, Choices(kind=kind, columns=columns, use_weights=weighted)).problem()


def find_column(table: Table, name: str) -> Column:
    """By its name; failing that, in any letter case and without its unit. It may be one that the reader left out."""
    columns = table.columns + [other.column for other in table.left_out if other.column]
    exact = [column for column in columns if column.name == name]
    bare = words(split_header(name)[0].removesuffix(" (max)"))
    close = [each for each in columns if words(name) in (words(each.name), words(split_header(each.name)[0]))]
    if len(found := exact or close or [each for each in columns if words(each.name) == bare]) == 1:
        return found[0]
    for other in table.left_out:
        if words(other.name) == words(name):
            raise InputError(f"{quoted(name)} cannot be a criterion because {other.reason}.")
    raise InputError(f"There is no column {quoted(name)}. Choose from: {', '.join(c.name for c in table.columns)}.")
