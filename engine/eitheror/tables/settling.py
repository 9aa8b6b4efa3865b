"""One column, as the choices about it leave it."""

from collections.abc import Mapping, Sequence

from eitheror.errors import InputError
from eitheror.tables.cells import is_blank, read_cell
from eitheror.tables.choices import Amount, Better, ColumnChoice, Gap, RowChoice, Use
from eitheror.tables.grid import quoted, tidy
from eitheror.tables.levels import find_level, level_key
from eitheror.tables.limits import MAX_LEVELS
from eitheror.tables.preview import ColumnPreview, Doubt, EmptyCell, Step
from eitheror.tables.records import Column, DecimalMark, LeftOut, Note
from eitheror.tables.units import split_header

RATING_SCALE = ["Poor", "Fair", "Good", "Very good", "Excellent"]
_SAMPLE = 3  # cells that show how two readings differ


class ColumnSettler:
    """Gathers its doubts in `doubts`, and the rows that its gaps drop in `dropped`."""

    def __init__(
        self, source: Column | LeftOut, choice: ColumnChoice, names: Sequence[str], *, costs: bool, bounded: bool
    ) -> None:
        found = source if isinstance(source, Column) else source.column
        self._reason = source.reason if isinstance(source, LeftOut) else ""
        self._comparable = found is not None
        self._read = read = found or Column(source.name, [None] * len(source.cells), source.cells)
        self._choice, self._names, self._costs = choice, names, costs
        self.doubts: list[Doubt] = []
        self.dropped: set[int] = set()

        self.key, self.unit = read.name, read.unit if choice.unit is None else tidy(choice.unit)
        title, unit = split_header(read.name)
        self.name = tidy(choice.name) or (title if unit and unit == read.unit else read.name)
        self.use: Use = choice.use or ("none" if self._reason or costs else "rate" if read.rated else "judge")
        self.compared = self.use in ("judge", "rate")
        self._needed = self.use == "judge" or (self.use != "rate" and (costs or bounded))
        if (self.compared or self._needed) and not self._comparable and self.use != "rate":
            self._doubt("columns", f"{quoted(self.name)} can only be shown, because {self._reason}.")
            self._needed = False
        self._mark = (read.other_values and choice.decimal_mark) or read.decimal_mark
        self.levels = self._levels()
        self.direction = choice.direction or read.direction or self._usual_direction()

    def amount(self, typed: Amount | None, step: Step, field: str, *, plain: bool = False) -> float | None:
        """One value that is typed about this column. A `plain` number has no unit, such as a weight."""
        if typed is None or is_blank(typed):
            return None
        try:
            if plain:
                return read_cell(typed.replace("%", "") if isinstance(typed, str) else typed, mark=_own_mark(typed))[0]
            value, margin = read_cell(typed, self.unit, self.levels, self._mark)
            if margin:
                raise InputError(f"{quoted(str(typed))} is a range, where one value is needed.")
        except InputError as error:
            self._doubt(step, f"{self.name}: {error}", field)
            return None
        return value

    def read_cells(self, rows: Mapping[int, RowChoice], notes: Mapping[int | None, Note]) -> None:
        """Correct the cells. `rows` are those that have choices, and `notes` this column's, by row."""
        read, other = self._read, self._mark != self._read.decimal_mark
        added = len(self._names) - len(read.cells)
        values, margins = (read.other_values or [], read.other_margins) if other else (read.values, read.margins)
        if self.levels != read.levels:
            places = {float(old): find_level(level, self.levels) for old, level in enumerate(read.levels)}
            values = [None if value is None or (new := places.get(value)) is None else float(new) for value in values]
        self._values: list[float | None] = [None] * len(self._names)
        if self.use != "rate":
            self._values[: len(values)] = values
        self._margins = margins + [0.0] * added if margins and self.use != "rate" else [0.0] * len(self._names)
        self._cells = [""] * len(self._names) if self.use == "picture" else read.cells + [""] * added
        self._empty: list[EmptyCell] = []
        typed = {row: choice.cells[self.key] for row, choice in rows.items() if self.key in choice.cells}
        if not self._needed and self.use != "none":
            for row, text in typed.items():
                self._cells[row] = str(text)
        if not self._needed:
            return
        empty = {row for row, value in enumerate(self._values) if value is None} if None in self._values else set()
        for row, text in typed.items():
            self._correct(row, text, kept=rows[row].keep)
        for row in sorted(empty | {row for row in typed if is_blank(typed[row])}):
            gap = (rows[row].gaps.get(self.key) if row in rows else None) or self._choice.gaps
            note = notes.get(row) if row in empty else None
            cell = f"{quoted(self._cells[row])} has" if row in empty and self._cells[row].strip() else "the cell has"
            message = note.message if note else f"{self._names[row]}, {self.name}: {cell} no value."
            settled = gap if is_blank(typed.get(row)) else "corrected"
            self._empty.append(EmptyCell(row, message, note.suggestion if note else None, settled))
        self.dropped = {cell.row for cell in self._empty if cell.settled == "drop"}

    def preview(self, kept: Sequence[bool], *, weighted: bool) -> ColumnPreview:
        """Once it is known which rows stay. With no rows, a number needs a range."""
        choice, read = self._choice, self._read
        ideal = self._ideal() if self.compared and self.direction == "ideal" else None
        low, high = self._bounds() if self.compared and not kept and not self.levels else (None, None)
        weight = read.weight
        if choice.weight is not None and weighted and self.compared:
            weight = self.amount(choice.weight, "columns", "weight", plain=True)
        if self._needed:
            self._settle_gaps(kept, ideal)
        readings = self._readings()
        if self._needed and readings and not choice.decimal_mark:
            self._doubt("cells", f"Say how to read the numbers in {self.name}.", "decimal_mark")
        ordered = choice.levels is not None or not read.needs_order
        if self.compared and not ordered and self.direction in ("max", "min", "ideal"):
            self._doubt("columns", f"Put the levels of {self.name} in order: {', '.join(self.levels)}.", "levels")
        return ColumnPreview(
            key=self.key,
            name=self.name,
            use=self.use,
            needed=self._needed,
            comparable=self._comparable,
            left_out_because=self._reason,
            added=choice.added,
            unit="" if self.levels else self.unit,
            description=choice.description.strip(),
            group=read.group if choice.group is None else tidy(choice.group),
            direction=self.direction,
            suggested_direction=read.suggested_direction,
            levels=self.levels,
            ordered=ordered,
            ideal=ideal,
            low=low,
            high=high,
            weight=weight,
            cells=self._cells,
            values=self._values,
            margins=self._margins if any(self._margins) else None,
            empty_cells=self._empty,
            readings=readings,
        )

    @property
    def has_weight(self) -> bool:
        return self._read.weight is not None if self._choice.weight is None else not is_blank(self._choice.weight)

    def _doubt(self, step: Step, message: str, field: str = "", row: int | None = None) -> None:
        self.doubts.append(Doubt(step, message, field, self.key, row))

    def _usual_direction(self) -> Better | None:
        """A rating or a cost says which way it runs. On words in no known order, people may differ."""
        if self._read.needs_order and self._choice.levels is None:
            return "any"
        return "min" if self._costs else "max" if self.use == "rate" and not self._read.rated else None

    def _levels(self) -> list[str]:
        own, rating = self._read.levels, self.use == "rate"
        if self._choice.levels is None:
            return own if not rating or self._read.rated else RATING_SCALE
        wanted = [tidy(level) for level in self._choice.levels if level.strip()]
        holds_numbers = not own and any(value is not None for value in self._read.values)
        fault = ""
        if holds_numbers and not rating:
            fault = f"{self.name} holds numbers, so it has no levels to order."
        elif (not rating or self._read.rated) and any(find_level(level, wanted) is None for level in own):
            fault = f"An order for {self.name} must name each level once: {', '.join(own)}."
        elif len(set(map(level_key, wanted))) < len(wanted):
            fault = f"An order for {self.name} must name each level once."
        elif not (2 if rating or not own else 1) <= len(wanted) <= MAX_LEVELS:
            fault = f"Give {self.name} from 2 to {MAX_LEVELS} levels."
        if fault and (self.compared or self._needed):
            self._doubt("columns", fault, "levels")
        if fault:
            return own
        # The file's spelling stands, so that "basic" orders "Basic" and does not rename it.
        return [level if (place := find_level(level, own)) is None else own[place] for level in wanted]

    def _correct(self, row: int, typed: Amount, *, kept: bool) -> None:
        self._values[row], self._margins[row] = None, 0.0
        try:
            if not is_blank(typed):
                self._values[row], self._margins[row] = read_cell(typed, self.unit, self.levels, self._mark)
        except InputError as error:
            if kept:
                self._doubt("cells", f"{self._names[row]}, {self.name}: {error}", "cell", row)

    def _ideal(self) -> float | None:
        if is_blank(self._choice.ideal):
            self._doubt("columns", f"Say what the ideal of {self.name} is.", "ideal")
        return self.amount(self._choice.ideal, "columns", "ideal")

    def _bounds(self) -> tuple[float | None, float | None]:
        before = len(self.doubts)
        low, high = self.amount(self._choice.low, "columns", "low"), self.amount(self._choice.high, "columns", "high")
        if len(self.doubts) == before and self._choice.levels is None and (low is None or high is None or low >= high):
            self._doubt("columns", f"Give {self.name} a lowest and a higher amount.", "high")
        return low, high

    def _settle_gaps(self, kept: Sequence[bool], ideal: float | None) -> None:
        allowed: tuple[Gap | str, ...] = ("corrected", "worst") if self._costs else ("corrected", "worst", "unknown")
        gaps = [cell for cell in self._empty if kept[cell.row]]
        if unsettled := [cell for cell in gaps if cell.settled not in allowed]:
            more = f" Nor have {len(unsettled) - 1:,} more in this column." if len(unsettled) > 1 else ""
            self._doubt("cells", unsettled[0].message + more, "gaps", unsettled[0].row)
        if rows := [cell.row for cell in gaps if cell.settled == "worst"]:
            worst = self._worst(kept, ideal)
            for row in rows:
                self._values[row] = worst
            if worst is None and self.direction:
                self._doubt("cells", f"{self.name} has no worst value. Settle its empty cells in another way.", "gaps")
        for row in (row for row, margin in enumerate(self._margins) if margin and kept[row]) if self._costs else ():
            self._doubt("cells", f"{self._names[row]}, {self.name}: a cost cannot be a range.", "cell", row)

    def _worst(self, kept: Sequence[bool], ideal: float | None) -> float | None:
        """Of the rows that stay. The worst level need not occur: among yeses, a blank must not become one more."""
        known = [value for value, stays in zip(self._values, kept, strict=True) if stays and value is not None]
        known = [0.0, len(self.levels) - 1.0] if self.levels else known
        if known and ideal is not None:
            return max(known, key=lambda value: abs(value - ideal))
        if known and self.direction in ("max", "min"):
            return min(known) if self.direction == "max" else max(known)
        if not self.direction and not self.compared:
            self._doubt("cells", f"{self.name} has no worst value, since it is not judged.", "gaps")
        return None

    def _readings(self) -> list[tuple[DecimalMark, list[float | None]]]:
        read = self._read
        if not read.other_values:
            return []
        pairs = [pair for pair in zip(read.values, read.other_values, strict=True) if pair[0] != pair[1]][:_SAMPLE]
        other: DecimalMark = "," if read.decimal_mark == "." else "."
        return [(read.decimal_mark, [own for own, _ in pairs]), (other, [second for _, second in pairs])]


def _own_mark(typed: Amount) -> str:
    """A weight is too small for a mark in it to group thousands."""
    return "," if "," in str(typed) else "."


def share_one_scale(columns: list[ColumnSettler], chosen: Sequence[Better | None]) -> None:
    """Scenarios and stakeholders take one direction and one unit from whichever of them has it."""
    stated = [column.direction for column in columns if column.direction in ("max", "min")]
    direction = next(filter(None, [*chosen, *stated]), None)
    units = {column.unit for column in columns} - {""}
    for column in columns:
        if column.direction in (None, "any"):
            column.direction = direction
        if len(units) == 1:
            column.unit = next(iter(units))
