"""A column of numbers. Its decimal mark and its unit are settled by the whole column; cells that differ get a note."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.tables.forms import MISSING, Form, first_number, read_form, split_range
from eitheror.tables.grid import Stored
from eitheror.tables.records import NoteCode
from eitheror.tables.shapes import Shapes
from eitheror.tables.times import minutes
from eitheror.tables.units import Unit, amount, is_multiple, read_unit

_MARK_NAMES = {".": "point", ",": "comma"}
_OUT_OF = re.compile(r"\s*(?:/|out of)\s*(5|10|20|100)$")
_NOISE = 1e-13  # relative: numbers this close differ by a program's rounding errors
_LOW_CODES = (-1, -9, -99, -999, -9999, -99999)
_HIGH_CODES = (99, 999, 9999, 99999, 999999, 9999999)


class Remark(NamedTuple):
    """A note on a cell, before it is given its row's and column's names."""

    row: int
    code: NoteCode
    text: str  # follows the cell's own text: "holds several values"
    suggestion: float | None = None


@dataclass(frozen=True)
class Reading:
    numbers: Floats  # NaN where a cell has no value
    remarks: list[Remark]
    margins: list[float] | None

    def values(self) -> list[float | None]:
        values: list[float | None] = self.numbers.tolist()
        for row in np.flatnonzero(np.isnan(self.numbers)).tolist():
            values[row] = None
        return values


class NumberColumn:
    """Cells that are `typed` into a column take `header_unit` as it is, and have no say in it."""

    def __init__(
        self, cells: Sequence[str], header_unit: str = "", *, from_workbook: bool = False, typed: bool = False
    ) -> None:
        self._cells, scale = _without_scale(cells)
        self._shapes = Shapes(self._cells, from_workbook=from_workbook)
        self._ranges: dict[int, tuple[str, bool]] = {}
        self._remarks: list[Remark] = []
        if any(form.kind in ("duration", "several_values") for form in self._shapes.forms):
            self._cells = self._rewritten(header_unit)
            self._shapes = Shapes(self._cells, from_workbook=True)
        counts = zip(self._shapes.forms, self._shapes.counts, strict=True)
        self._numbers = {form: count for form, count in counts if form.kind == "number"}
        self._marks: Counter[str] = Counter()  # of the cells that allow only one
        for form, count in self._numbers.items():
            self._marks[form.marks] += count * (len(form.marks) == 1 and not form.stored)
        self._typed = typed
        self._declared = typed or (bool(header_unit) and read_unit("", header_unit).known)
        self._unit = _declared_unit(header_unit) if typed else self._usual_unit(header_unit)
        self.unit = scale or self._unit.text or header_unit

    def mark(self) -> str | None:
        """The decimal mark that most of the cells with an unmistakable one use."""
        return None if self._marks["."] == self._marks[","] else self._marks.most_common(1)[0][0]

    def rows_in_doubt(self) -> Ints:
        """The cells like "1,250", which need a decimal mark."""
        return self._shapes.rows_with({form for form in self._numbers if form.in_doubt})

    def looks_grouped(self, rows: Ints, numbers: Floats) -> bool:
        """Whether the cells in doubt, read as fractions, are far smaller than the rest: 1.25 beside 980."""
        sizes = np.abs(numbers)
        others = np.delete(sizes, rows)
        others = others[others > 0]
        return len(rows) > self._marks.total() and bool(others.size and np.median(others) > 30 * np.median(sizes[rows]))

    def read(self, mark: str) -> Reading:
        numbers = self._shapes.numbers(mark, {form for form in self._numbers if self._is_plain(form, mark)})
        remarks = [*self._remarks]
        for row in np.flatnonzero(np.isnan(numbers)).tolist():
            numbers[row], remark = self._read_unusual(row, mark)
            remarks += [remark] if remark else []
        margins = [0.0] * len(numbers) if self._ranges else None
        if margins:
            remarks = [remark for remark in remarks if remark.row not in self._ranges]
            for row in self._ranges:
                numbers[row], margins[row], remark = self._read_range(row, float(numbers[row]), mark)
                remarks.append(remark)
        _merge_noise(numbers)
        for remark in list(_implausible(numbers)):
            remarks.append(remark)
            if remark.code != "converted":
                numbers[remark.row] = np.nan
        return Reading(numbers, remarks, margins)

    def _rewritten(self, header_unit: str) -> list[str]:
        """The cells with each range cut to its lower end, and any durations in minutes."""
        cells, forms = list(self._cells), self._shapes.forms
        for row in self._shapes.rows_with({form for form in forms if form.kind == "several_values"}).tolist():
            if ends := split_range(cells[row]):
                cells[row], self._ranges[row] = ends[0], ends[1:]
        if any(form.kind == "duration" for form in forms):
            for row, cell in enumerate(cells):
                if (length := minutes(cell.strip(), header_unit)) is not None:
                    cells[row] = Stored(f"{length:.12g} min")
                    if ":" in cell and not self._remarks:
                        self._remarks.append(Remark(row, "converted", f"was read as {cells[row]}, and others likewise"))
        return cells

    def _read_range(self, row: int, low: float, mark: str) -> tuple[float | None, float, Remark]:
        text, is_margin = self._ranges[row]
        high = self._read_form(row, text, read_form(text), mark)[0]
        if high is None or not (high >= 0 and low == low if is_margin else high >= low):
            return None, 0, Remark(row, "several_values", "holds several values")
        value, margin = (low, high) if is_margin else (float(f"{(low + high) / 2:.15g}"), (high - low) / 2)
        text = f"was read as a range, from {amount(value - margin, self.unit)} to {amount(value + margin, self.unit)}"
        return value, float(f"{margin:.12g}"), Remark(row, "converted", text)

    def _usual_unit(self, header_unit: str) -> Unit:
        """The unit of most cells, the smaller on a tie. Bare numbers are in the header's unit."""
        families: Counter[str] = Counter()
        for form, count in self._numbers.items():
            families[form.unit.family] += count
        bare = families.pop("", 0)
        family, count = (families.most_common(1) or [("", 0)])[0]
        if bare and self._declared and read_unit("", header_unit).family != "":
            declared = _declared_unit(header_unit)
            if declared.family in ("", family) or bare >= count:
                return declared
        # A currency or a percent sign on a few cells only is common; another unit there marks them as different.
        if not count or (bare > count and not family.startswith(("money", "%"))):
            return Unit("", "")
        units: Counter[Unit] = Counter()
        for form, count in self._numbers.items():
            if form.unit.family == family:
                units[form.unit] += count
        unit = max(units, key=lambda unit: (units[unit], -unit.size))
        return unit._replace(size=1.0) if is_multiple(unit) else unit

    def _is_plain(self, form: Form, mark: str) -> bool:
        same_unit = (form.unit.family, form.unit.size) == (self._unit.family, self._unit.size)
        declared = self._declared and form.unit == Unit("", "") and (self._typed or self._unit.family != "%")
        return mark in form.marks and (same_unit or declared)

    def _read_unusual(self, row: int, mark: str) -> tuple[float | None, Remark | None]:
        return self._read_form(row, self._cells[row], self._shapes.forms[self._shapes.codes[row]], mark)

    def _read_form(self, row: int, cell: str, form: Form, mark: str) -> tuple[float | None, Remark | None]:
        if form.kind == "missing":
            return None, Remark(row, "missing", "has no value")
        if form.kind == "several_values":
            return None, Remark(row, "several_values", "holds several values")
        if form.kind != "number":
            return None, Remark(row, "unreadable", "is not a number", first_number(cell, mark))
        own_mark = mark if mark in form.marks else form.marks
        number = float(form.digits(cell, own_mark)) * (-1 if form.negative else 1)
        value, remark = self._in_usual_unit(row, number, form.unit)
        if remark is None and own_mark != mark and not form.stored:
            text = f"has a decimal {_MARK_NAMES[own_mark]}, unlike others in its column, and was read as {value:.15g}"
            remark = Remark(row, "converted", text)
        return value, remark

    def _in_usual_unit(self, row: int, number: float, unit: Unit) -> tuple[float | None, Remark | None]:
        usual = self._unit
        if unit.family == usual.family:
            value = float(f"{number * unit.size / usual.size:.15g}")
            if is_multiple(unit) or unit.size == usual.size:
                return value, None
            return value, Remark(row, "converted", f"was converted to {amount(value, usual.text)}")
        if unit.family:
            return None, Remark(row, "other_unit", f"is in another unit than its column ({self.unit or 'none'})")
        number *= unit.size
        if usual.family == "%" and not self._typed and 0 < abs(number) <= 1:
            return None, Remark(row, "other_unit", "may be a fraction or a percentage", round(number * 100, 12))
        if number == 0 or self._declared:
            return number, None
        return number, Remark(row, "converted", f"has no unit and was read as {number:.15g} {usual.text}")


def _declared_unit(text: str) -> Unit:
    """Under "Cost (k€)", bare numbers stay in thousands."""
    unit = read_unit("", text)
    return Unit(text, "") if is_multiple(unit) and unit.size != 1 else unit


def _without_scale(cells: Sequence[str]) -> tuple[Sequence[str], str]:
    """Ratings such as "4/5" hold one value each, if the whole column is out of the same number."""
    filled = (cell for cell in cells if not MISSING.fullmatch(cell))
    first = _OUT_OF.search(next(filled, "")[:30])
    if not first or not all((found := _OUT_OF.search(cell[:30])) and found[1] == first[1] for cell in filled):
        return cells, ""
    return [_OUT_OF.sub("", cell[:30]) for cell in cells], f"out of {first[1]}"


def _merge_noise(values: Floats) -> None:
    """Makes 0.30000000000000004 beside 0.3 the same number."""
    ordered = np.sort(values[np.isfinite(values)])
    steps = np.diff(ordered / 2)
    close = (steps > 0) & (steps < _NOISE * np.abs(ordered[1:]))
    for row in np.flatnonzero(np.isin(values, [ordered[1:][close], ordered[:-1][close]])) if close.any() else ():
        values[row] = float(f"{values[row]:.12g}")


def _implausible(values: Floats) -> Iterator[Remark]:
    """Overflows, and codes for "missing": the only negative number, or a row of nines far above the rest."""
    for row in np.flatnonzero(np.isinf(values)):
        yield Remark(int(row), "unreadable", "is too large a number")
    known = values[np.isfinite(values)]
    if not known.size:
        return
    low, high = float(known.min()), float(known.max())
    text = "looks like a code for “missing”"
    if low in _LOW_CODES and (others := known[known != low]).size >= 2 and others.min() >= 0:
        # Among small numbers, -1 is more often meant: a balance, a change, a score from -1 to 1.
        doubtful = others.min() <= -low < 10 and np.median(others) < -10 * low
        if not doubtful or others.max() > 2:
            yield from _each(values, low, f"{text}, but was kept" if doubtful else text, kept=bool(doubtful))
    if high in _HIGH_CODES and (others := known[known != high]).size >= 2 and high > 8 * np.abs(others).max():
        yield from _each(values, high, text, kept=False)


def _each(values: Floats, code: float, text: str, *, kept: bool) -> Iterator[Remark]:
    for row in np.flatnonzero(values == code).tolist():
        yield Remark(row, "converted", text) if kept else Remark(row, "missing_code", text, code)


def read_number(cell: str) -> float | None:
    """A weight or a probability, which is too small for a mark in it to group thousands."""
    form = read_form(cell)
    if form.kind != "number":
        return None
    number = float(form.digits(cell, "," if "," in cell and "," in form.marks else form.marks[0]))
    return None if math.isinf(number) else -number if form.negative else number
