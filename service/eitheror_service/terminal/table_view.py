"""A table as it was read, for people and for programs."""

import json

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from eitheror.tables.records import Column, Table
from eitheror.tables.units import amount
from eitheror_service.terminal.screen import print_notes

BETTER = {"max": "more", "min": "less", "any": "people differ"}
_NAMES_SHOWN = 6  # about one line


def as_json(table: Table) -> str:
    def fields(column: Column) -> dict[str, object]:
        known = {name: value for name, value in vars(column).items() if name != "cells"}
        # Levels in no known order have no values yet, and a program must not take their places for values.
        return known | ({"values": [None] * len(column.values)} if column.needs_order else {})

    left_out = [{"name": other.name, "reason": other.reason} for other in table.left_out]
    return json.dumps(vars(table) | {"columns": list(map(fields, table.columns)), "left_out": left_out}, default=vars)


def print_table(console: Console, table: Table) -> None:
    names = ", ".join(table.names[:_NAMES_SHOWN]) + (", ..." if len(table.names) > _NAMES_SHOWN else "")
    named = f", named by {table.name_column}" if table.name_column else ""
    console.print(f"{len(table.names):,} alternatives{named}: {names}")
    grid = Grid("Column", "Values", "Better", "Gaps", box=box.SIMPLE_HEAD)
    weighted = any(column.weight is not None for column in table.columns)
    if weighted:
        grid.add_column("Weight")
    for column in table.columns:
        gaps = 0 if column.rated else column.values.count(None)
        weight = ["?" if column.weight is None else amount(column.weight)] * weighted
        grid.add_row(column.name, span(column), _better(column), f"{gaps:,}" if gaps else "", *weight)
    if table.columns:
        console.print(grid)
    for other in table.left_out:
        console.print(f"{other.name} is left out because {other.reason}.", style="dim")
    print_notes(console, table.notes)


def span(column: Column) -> str:
    if column.levels:
        return (", " if column.needs_order else " < ").join(column.levels)
    known = [value for value in column.values if value is not None]
    return f"{amount(min(known), column.unit)} to {amount(max(known), column.unit)}"


def _better(column: Column) -> str:
    if column.direction or column.needs_order:
        return BETTER[column.direction or "any"]
    return f"not stated ({BETTER[column.suggested_direction]}?)" if column.suggested_direction else "not stated"
