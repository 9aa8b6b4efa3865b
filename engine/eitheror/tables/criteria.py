"""The columns that can serve as criteria, with their notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from eitheror.errors import InputError
from eitheror.tables import headers
from eitheror.tables.grid import quoted
from eitheror.tables.layout import Layout
from eitheror.tables.levels import read_levels
from eitheror.tables.limits import MAX_NOTES
from eitheror.tables.numbers import NumberColumn, Remark
from eitheror.tables.records import Column, DecimalMark, LeftOut, Note
from eitheror.tables.times import days_after_first
from eitheror.tables.units import CURRENCY, split_header

_OTHER_MARK: dict[str, DecimalMark] = {".": ",", ",": "."}
_GROUPS_WITH_COMMAS = re.compile(r"[$£¥₹]|USD|GBP")  # and has no third decimal, so "$1,200" is not 1.2


class CriteriaReader:
    """Reads one column at a time and gathers the notes."""

    def __init__(self, layout: Layout, titles: list[str], names: list[str], numeric: list[int], separator: str) -> None:
        self._layout, self._titles, self._names, self._separator = layout, titles, names, separator
        self._numbers = {place: self._number_column(place) for place in numeric}
        self._marks = {mark for column in self._numbers.values() if (mark := column.mark())}
        self._quiet = False
        self.notes: list[Note] = []

    def read(self, place: int) -> Column | None:
        """None where the column turns out to hold neither numbers nor levels."""
        column, numbers = self._blank(place), self._numbers.pop(place, None)
        return (numbers and self._with_numbers(column, numbers)) or self._with_levels(column)

    def leave_out(self, place: int, reason: str, *, dates: bool, numeric: bool) -> LeftOut:
        """With the column as it would read, for a user who wants it after all. Its notes would only be in the way."""
        column, self._quiet = self._blank(place), True
        found: Column | None
        if dates:
            days, unit = days_after_first(column.cells)
            found = replace(column, values=days, unit=unit)
        elif not any(map(str.strip, column.cells)):
            found = replace(column, values=[None] * len(column.cells), unit=self._header_unit(place))
        else:
            numbers = self._number_column(place) if numeric else None
            found = (numbers and self._with_numbers(column, numbers)) or self._with_levels(column, only_a_few=False)
        self._quiet = False
        return LeftOut(column.name, reason, column.cells, found)

    def _blank(self, place: int) -> Column:
        cells, direction = self._layout.columns[place], self._layout.directions.get(place)
        suggested = self._layout.suggestions.get(place) or headers.suggested_direction(self._layout.headers[place])
        return Column(
            name=self._titles[place],
            values=[],
            cells=cells if self._separator else list(map(str, cells)),
            direction=direction,
            suggested_direction=None if direction else suggested,
            weight=self._layout.weights.get(place),
            group=self._layout.groups.get(place, ""),
        )

    def _number_column(self, place: int) -> NumberColumn:
        return NumberColumn(self._layout.columns[place], self._header_unit(place), from_workbook=not self._separator)

    def _header_unit(self, place: int) -> str:
        return self._layout.units.get(place) or split_header(self._titles[place])[1]

    def _with_numbers(self, column: Column, numbers: NumberColumn) -> Column | None:
        own_mark, doubtful = numbers.mark(), numbers.rows_in_doubt()
        cells = [column.cells[row] for row in doubtful[:100]]
        mark, certain = (own_mark, True) if own_mark else self._mark_from_file(cells, numbers.unit)
        reading = numbers.read(mark)
        if any(mark in cell for cell in cells) and numbers.looks_grouped(doubtful, reading.numbers):
            certain = False
            # The separator goes with a decimal mark, which outweighs the sizes.
            if (self._separator, mark) not in ((",", "."), (";", ",")):
                mark = _OTHER_MARK[mark]
                reading = numbers.read(mark)
        if np.isnan(reading.numbers).all():
            return None
        self._add(column, reading.remarks)
        column = replace(column, values=reading.values(), unit=numbers.unit, margins=reading.margins)
        column = replace(column, decimal_mark="," if mark == "," else ".")
        if certain or not cells:
            return column
        second, row = numbers.read(_OTHER_MARK[mark]), int(doubtful[0])
        other = second.values()
        text = f"was read as {column.values[row] or 0:.15g} but may mean {other[row] or 0:.15g}"
        rest = f", and so for {len(doubtful) - 1} more in this column" if len(doubtful) > 1 else ""
        self._add(column, [Remark(row, "ambiguous", text + rest)])
        return replace(column, other_values=other, other_margins=second.margins)

    def _mark_from_file(self, doubtful: Sequence[str], unit: str) -> tuple[str, bool]:
        """The decimal mark of a column that does not show its own, and whether the file leaves no real doubt."""
        if doubtful and _GROUPS_WITH_COMMAS.search(unit) and all("," in cell for cell in doubtful):
            return ".", self._separator != ";" and "," not in self._marks
        if len(self._marks) == 1:
            mark = next(iter(self._marks))
            # Programs write "1.250" for a fraction in any country, so there a comma elsewhere proves little.
            return mark, mark == "." or not any("." in cell for cell in doubtful)
        if self._separator == ";" and doubtful and all(re.search(CURRENCY, cell) for cell in doubtful):
            return ("." if "," in doubtful[0] else ","), False
        if doubtful and "€" in unit and all(".000" in cell for cell in doubtful):  # nobody writes 28 € that way
            return ",", False
        if self._separator == "," and not self._marks:
            return ".", not any("." in cell and "€" in cell for cell in doubtful)
        return ("," if self._separator == ";" and any("," in cell for cell in doubtful) else "."), False

    def _with_levels(self, column: Column, *, only_a_few: bool = True) -> Column | None:
        found = read_levels(column.cells, only_a_few=only_a_few)
        if found is None:
            return None
        self._add(column, found.remarks)
        needs_order = not found.usual and len(found.levels) > 1
        if needs_order and not self._quiet:
            message = (
                f"{column.name}: people may differ on these, unless you put them in order: {', '.join(found.levels)}."
            )
            self.notes.append(Note(None, column.name, message, "level_order"))
        if found.more_is_better and not column.direction:
            column = replace(column, suggested_direction="max")
        return replace(column, values=found.values, levels=found.levels, needs_order=needs_order)

    def _add(self, column: Column, remarks: list[Remark]) -> None:
        if self._quiet:
            return
        if len(self.notes) + len(remarks) > MAX_NOTES:
            raise InputError(
                f"More than {MAX_NOTES:,} cells are empty or unreadable. Remove the columns that are not needed."
            )
        for row, code, text, suggestion in sorted(remarks, key=lambda remark: remark.row):
            cell = quoted(column.cells[row]) if column.cells[row].strip() else "the cell"
            message = f"{self._names[row]}, {column.name}: {cell} {text}."
            self.notes.append(Note(row, column.name, message, code, suggestion))
