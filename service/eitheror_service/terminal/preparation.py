"""Settles what the file leaves open: from the options, or else by asking. Piped keys are kept for the questions."""

from collections.abc import Collection
from dataclasses import replace
from math import isfinite
from typing import Literal

import typer
from rich.console import Console

from eitheror.errors import InputError
from eitheror.problem import Kind, Problem
from eitheror.tables import make_problem, review
from eitheror.tables.problems import find_column, ordered, worst
from eitheror.tables.records import Column, Direction, Note, Table
from eitheror_service.terminal.screen import amount, is_interactive, print_notes, read_key
from eitheror_service.terminal.table_view import BETTER, span

_DIRECTION_KEYS: dict[str, Direction | None] = {"m": "max", "+": "max", "l": "min", "-": "min", "x": None}


class Preparation:
    def __init__(self, console: Console, table: Table, kind: Kind, cost_column: str | None) -> None:
        self._console, self._table, self._kind, self._cost = console, table, kind, cost_column
        self._chosen: dict[str, Column] = {}

    def choose_columns(self, minimise: list[str], maximise: list[str], orders: list[str]) -> None:
        """Those named in the options and those whose direction the file gives; without options, ask about the rest."""
        columns = {column.name: column for column in self._table.columns}
        for text in orders:
            name, _, levels = text.rpartition("=")
            column = find_column(self._table, name or text)
            columns[column.name] = ordered(column, levels.split("<"))
        less, more = ({find_column(self._table, name).name for name in names} for names in (minimise, maximise))
        if both := less & more:
            raise InputError(f"{both.pop()} is given as both --min and --max.")
        ask = is_interactive() and not (less or more)
        shared = self._ask_shared_direction() if ask and self._kind != "criteria" else None
        for name, column in columns.items():
            direction: Direction | None = "min" if name in less else "max" if name in more else None
            if not direction and name != self._cost:
                direction = column.direction or (None if column.needs_order else shared)
                if ask and not direction and self._kind == "criteria":
                    column, direction = self._ask_direction(column)
            if direction:
                self._chosen[name] = replace(self._in_order(column), direction=direction)
        if not self._chosen:
            raise InputError(
                f"Name the criteria with --min COLUMN and --max COLUMN. Choose from: {', '.join(columns)}."
            )
        if not ask and (unused := [name for name in columns if name not in self._chosen and name != self._cost]):
            self._console.print(f"Not used: {', '.join(unused)}.", style="dim")

    def problem(self, missing: Literal["drop", "worst"] | None) -> Problem:
        notes = [note for note in self._table.notes if note.column in (None, self._cost, *self._chosen)]
        print_notes(self._console, [note for note in notes if not self._is_gap(note) and not self._is_asked(note)])
        for note in filter(self._is_asked, notes):
            if note.code == "ambiguous":
                self._ask_decimal_mark(note)
        self._settle_gaps(list(filter(self._is_gap, notes)), missing)
        table = replace(self._table, columns=list(self._chosen.values()))
        problem = make_problem(table, kind=self._kind, missing="drop")
        if self._cost is None:
            print_notes(self._console, review(problem))
        return problem

    def _is_gap(self, note: Note) -> bool:
        column = self._chosen.get(note.column or "")
        return column is not None and note.row is not None and column.values[note.row] is None

    def _is_asked(self, note: Note) -> bool:
        return note.code == "level_order" or (
            note.code == "ambiguous" and is_interactive() and note.column != self._cost
        )

    def _key(self, prompt: str, hint: str, keys: Collection[str]) -> str:
        self._console.print(prompt, style="bold")
        self._console.print(f"  {hint}", style="dim")
        if (key := read_key(keys)) is None:
            raise typer.Abort
        return key

    def _ask_shared_direction(self) -> Direction | None:
        if all(column.direction for column in self._table.columns if column.name != self._cost):
            return None
        return _DIRECTION_KEYS[self._key(f"Is more or less better for all {self._kind}?", "[m] more  [l] less", "ml+-")]

    def _ask_direction(self, column: Column) -> tuple[Column, Direction | None]:
        prompt = f"{column.name} ({span(column)})"
        if column.needs_order:
            if self._key(prompt, "[o] put these in order  [x] leave it out", "ox") == "o":
                return self._in_order(column), "max"
            direction = None
        else:
            keys = _DIRECTION_KEYS | ({"enter": column.suggested_direction} if column.suggested_direction else {})
            default = f"  [Enter] {BETTER[column.suggested_direction]}" if column.suggested_direction else ""
            direction = keys[self._key(prompt, f"[m] more is better  [l] less is better  [x] leave out{default}", keys)]
        self._console.print(f"  {BETTER[direction]} is better" if direction else "  left out", style="green")
        return column, direction

    def _in_order(self, column: Column) -> Column:
        if not column.needs_order:
            return column
        if not is_interactive():
            example = f"{column.name}={'<'.join(column.levels)}"
            raise InputError(
                f"The levels of {column.name} are in no usual order. Give yours, as in --order '{example}'."
            )
        left, order = {str(place): level for place, level in enumerate(column.levels, 1)}, list[str]()
        while len(left) > 1:
            hint = "  ".join(f"[{key}] {level}" for key, level in left.items())
            order.append(left.pop(self._key(f"{column.name}: which is the {'next ' * bool(order)}lowest?", hint, left)))
        column = ordered(column, [*order, *left.values()])
        self._console.print(f"  {span(column)}", style="green")
        return column

    def _ask_decimal_mark(self, note: Note) -> None:
        column = self._chosen[note.column or ""]
        if self._key(note.message, "[k] keep this reading  [o] take the other", "ko") == "o" and column.other_values:
            self._chosen[column.name] = replace(column, values=column.other_values)

    def _settle_gaps(self, gaps: list[Note], missing: Literal["drop", "worst"] | None) -> None:
        """Fills the cells in place. Those left empty mark the rows to drop."""
        if gaps and missing is None and not is_interactive():
            raise InputError(f"{gaps[0].message} Correct the file, or add --missing drop or --missing worst.")
        worst_of = {name: worst(column) for name, column in self._chosen.items()}
        for_all, dropped, filled = {"drop": "d", "worst": "w", None: ""}[missing], dict[int, None](), 0
        for note in gaps:
            column, row = self._chosen[note.column or ""], note.row or 0
            if row in dropped:
                continue
            key = for_all or self._ask_gap(note, amount(worst_of[column.name], column.unit, column.levels), len(gaps))
            if key.isupper():
                key = for_all = key.lower()
            if key == "d":
                dropped[row] = None
            else:
                column.values[row] = worst_of[column.name] if key == "w" else _ask_value(column)
                filled += key == "w"
        if filled:
            self._console.print(f"Gaps filled with their column's worst value: {filled:,}.", style="yellow")
        if dropped:
            names = ", ".join(self._table.names[row] for row in list(dropped)[:20]) + ", ..." * (len(dropped) > 20)
            self._console.print(f"Left out for their gaps ({len(dropped):,}): {names}", style="yellow")

    def _ask_gap(self, note: Note, worst_value: str, count: int) -> str:
        hint = f"[c] correct it  [d] drop the row  [w] take the worst, {worst_value}"
        return self._key(note.message, hint + "  [D] [W] the same for all" * (count > 1), "cdwDW")


def _ask_value(column: Column) -> float:
    levels = [level.casefold() for level in column.levels]
    while True:
        if not levels and isfinite(number := typer.prompt(f"  {column.name}", type=float)):
            return float(number)
        if levels and (level := typer.prompt(f"  {span(column)}").strip().casefold()) in levels:
            return float(levels.index(level))
