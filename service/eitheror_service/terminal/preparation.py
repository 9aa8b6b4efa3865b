"""Fills in the record of choices by asking, where somebody is at the keys. Piped keys are kept for the questions."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import typer
from rich.console import Console

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror.tables import apply_choices, review
from eitheror.tables.cells import read_cell
from eitheror.tables.choices import Better, Choices, ColumnChoice, Gap, RowChoice
from eitheror.tables.preview import ColumnPreview, EmptyCell, Preview
from eitheror.tables.records import Column, Table
from eitheror_service.terminal.screen import is_interactive, print_notes, read_key
from eitheror_service.terminal.table_view import BETTER, span

_DIRECTION_KEYS: dict[str, Better | None] = {"m": "max", "+": "max", "l": "min", "-": "min", "p": "any", "x": None}
_GAP_KEYS: dict[str, Gap] = {"d": "drop", "w": "worst", "u": "unknown"}
_LEVEL_KEYS = "123456789abcdefghijklmnopqrstuvwxyz"
_NAMES_SHOWN = 20  # a few lines of a terminal
_ADVICE = {
    "gaps": "Correct the file, or add --missing drop, --missing worst or --missing unknown.",
    "levels": "Give them lowest first, as in --order 'Plan=Basic<Plus<Pro'.",
}


class Preparation:
    def __init__(self, console: Console, table: Table, choices: Choices) -> None:
        self._console, self._table, self.choices = console, table, choices

    def problem(self) -> Problem:
        self._choose_columns()
        preview = self._preview()
        needed = {None, *(column.key for column in preview.columns if column.needed)}
        gaps = {cell.message for column in preview.columns for cell in column.empty_cells}
        asked = ("level_order", "ambiguous") if is_interactive() else ("level_order",)
        notes = [note for note in self._table.notes if note.column in needed and note.message not in gaps]
        print_notes(self._console, [note for note in notes if note.code not in asked])
        for column in preview.columns:
            if column.needed and column.readings:
                self._settle_decimal_mark(column)
            if column.needed and is_interactive() and not column.ordered and column.direction != "any":
                self._ask_order(column.key, column.levels)
        if is_interactive():
            self._ask_gaps()
        plan = apply_choices(self._table, self.choices)
        for doubt in plan.preview.doubts:
            raise InputError(f"{doubt.message} {_ADVICE.get(doubt.field, '')}".strip())
        self._report(plan.preview)
        problem = plan.problem()
        if not problem.budget:
            print_notes(self._console, review(problem))
        return problem

    def _preview(self) -> Preview:
        return apply_choices(self._table, self.choices).preview

    def _set(self, key: str, **changes: Any) -> None:
        column = replace(self.choices.columns.get(key, ColumnChoice()), **changes)
        self.choices = replace(self.choices, columns=self.choices.columns | {key: column})

    def _choose_columns(self) -> None:
        """Those named in the options and those whose direction the file gives; without options, ask about the rest."""
        named = {key for key, choice in self.choices.columns.items() if choice.direction}
        costs = self.choices.budget and self.choices.budget.column
        columns = [column for column in self._table.columns if column.name != costs and column.name not in named]
        unstated = [column for column in columns if not column.direction]
        ask, shared = is_interactive() and not named, None
        if ask and unstated and self.choices.kind != "criteria":
            prompt = f"Is more or less better for all {self.choices.kind}?"
            shared = _DIRECTION_KEYS[self._key(prompt, "[m] more  [l] less", "ml+-")]
        unused = []
        for column in unstated:
            direction = None if column.needs_order else shared
            if ask and self.choices.kind == "criteria":
                direction = self._ask_direction(column)
            self._set(column.name, use="judge" if direction else "none", direction=direction)
            unused += [] if direction else [column.name]
        if unused and not named and len(unused) == len(columns):
            raise InputError(f"Name the criteria with --min COLUMN and --max COLUMN. Choose from: {', '.join(unused)}.")
        if unused and not ask:
            self._console.print(f"Not used: {', '.join(unused)}.", style="dim")
        if self.choices.kind == "criteria":
            weights = [column.weight for column in self._preview().columns if column.use == "judge"]
            self.choices = replace(self.choices, use_weights=bool(weights) and None not in weights)
            if self.choices.use_weights:
                self._console.print("The file's weights are used.", style="dim")

    def _key(self, prompt: str, hint: str, keys: Collection[str]) -> str:
        self._console.print(prompt, style="bold")
        self._console.print(f"  {hint}", style="dim")
        if (key := read_key(keys)) is None:
            raise typer.Abort
        return key

    def _ask_direction(self, column: Column) -> Better | None:
        prompt = f"{column.name} ({span(column)})"
        direction: Better | None
        if column.needs_order and self.choices.columns.get(column.name, ColumnChoice()).levels is None:
            key = self._key(prompt, "[Enter] people differ  [o] put these in order  [x] leave out", ("enter", *"pox"))
            if key == "o":
                self._ask_order(column.name, column.levels)
            direction = "max" if key == "o" else None if key == "x" else "any"
        else:
            keys = _DIRECTION_KEYS | ({"enter": column.suggested_direction} if column.suggested_direction else {})
            default = f"  [Enter] {BETTER[column.suggested_direction]}" if column.suggested_direction else ""
            hint = f"[m] more is better  [l] less is better  [p] people differ  [x] leave out{default}"
            direction = keys[self._key(prompt, hint, keys)]
        said = {None: "left out", "any": "people differ"}.get(direction) or f"{BETTER[direction or '']} is better"
        self._console.print(f"  {said}", style="green")
        return direction

    def _ask_order(self, key: str, levels: list[str]) -> None:
        """More levels than there are keys are left to `--order`."""
        if len(levels) > len(_LEVEL_KEYS):
            return
        left, order = dict(zip(_LEVEL_KEYS, levels, strict=False)), list[str]()
        while len(left) > 1:
            hint = "  ".join(f"[{number}] {level}" for number, level in left.items())
            order.append(left.pop(self._key(f"{key}: which is the {'next ' * bool(order)}lowest?", hint, left)))
        self._set(key, levels=[*order, *left.values()])
        self._console.print(f"  {' < '.join([*order, *left.values()])}", style="green")

    def _settle_decimal_mark(self, column: ColumnPreview) -> None:
        """With nobody to ask, the likelier reading stands, and its note has been printed."""
        (own, values), (other, others) = column.readings
        prompt = f"{column.name} was read as {_sample(values)}, but may mean {_sample(others)}."
        swap = is_interactive() and self._key(prompt, "[k] keep this reading  [o] take the other", "ko") == "o"
        self._set(column.key, decimal_mark=other if swap else own)

    def _ask_gaps(self) -> None:
        preview = self._preview()
        gaps = [(column, cell) for column in preview.columns for cell in column.empty_cells if not cell.settled]
        dropped = {row for row, kept in enumerate(preview.kept) if not kept}
        hint = "[c] correct it  [d] drop the row  [w] take the worst  [u] leave it unknown"
        hint += "  [D] [W] [U] the same for all" * (len(gaps) > 1)
        for column, cell in gaps:
            if cell.row in dropped:
                continue
            key = self._key(cell.message, hint, "cdwuDWU")
            if key.isupper():
                for name in {column.key for column, _ in gaps}:
                    self._set(name, gaps=_GAP_KEYS[key.lower()])
                return
            dropped |= {cell.row} if key == "d" else set()
            self._settle_gap(preview.keys[cell.row], column, _GAP_KEYS.get(key))

    def _settle_gap(self, key: str, column: ColumnPreview, gap: Gap | None) -> None:
        row = self.choices.rows.get(key, RowChoice())
        if gap:
            row = replace(row, gaps=row.gaps | {column.key: gap})
        else:
            row = replace(row, cells=row.cells | {column.key: self._ask_value(column)})
        self.choices = replace(self.choices, rows=self.choices.rows | {key: row})

    def _ask_value(self, column: ColumnPreview) -> str:
        while True:
            text: str = typer.prompt(f"  {', '.join(column.levels) or column.name}")
            try:
                read_cell(text, column.unit, column.levels)
            except InputError as error:
                self._console.print(f"  {error}", style="yellow")
            else:
                return text

    def _report(self, preview: Preview) -> None:
        cells: list[EmptyCell] = [cell for column in preview.columns for cell in column.empty_cells]
        if filled := sum(cell.settled == "worst" and preview.kept[cell.row] for cell in cells):
            self._console.print(f"Gaps filled with their column's worst value: {filled:,}.", style="yellow")
        dropped = [row for row, kept in enumerate(preview.kept) if not kept]
        ruled_out = sorted({row for must in preview.must_haves for row in must.ruled_out})
        for cause, rows in (("Left out for their gaps", dropped), ("Ruled out by a must-have", ruled_out)):
            if rows:
                names = ", ".join(preview.names[row] for row in rows[:_NAMES_SHOWN])
                more = ", ..." * (len(rows) > _NAMES_SHOWN)
                self._console.print(f"{cause} ({len(rows):,}): {names}{more}", style="yellow")


def _sample(values: list[float | None]) -> str:
    return "; ".join("no value" if value is None else f"{value:.15g}" for value in values)
