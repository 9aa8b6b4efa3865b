"""Rows that are no alternatives: directions, weights, units and totals."""

import math
import re
from collections.abc import Iterable

from eitheror.tables.forms import read_form
from eitheror.tables.grid import tidy
from eitheror.tables.headers import words
from eitheror.tables.numbers import NumberColumn, read_number
from eitheror.tables.records import Direction

_DIRECTION_LABEL = re.compile(
    r"((criteri(a|on)|optimi[sz]ation) )?(directions?|types?|goals?|objectives?|sense|better|impacts?|preference)"
    r"|min ?/ ?max|max ?/ ?min|cost ?/ ?benefit|benefit ?/ ?cost"
)
_WEIGHT_LABEL = re.compile(
    r"((criteri(a|on)|relative) )?(weights?|weightings?|importance|probabilit(y|ies)|prob|likelihood|gewicht|poids)"
    r"( ?\(?%\)?)?"
)
_UNIT_LABEL = re.compile(r"units?|uom|einheit")
_SUMMARY_LABEL = re.compile(r"(grand |sub ?)?totals?|sum|summe|gesamt|average|avg|mean|median|min(imum)?|max(imum)?")
_PLAIN_DIRECTIONS: dict[Direction, re.Pattern[str]] = {
    "max": re.compile(r"max(imi[sz]e|imum)?\.?|benefit|beneficial|profit|↑|(higher|more|larger) (is |= )?better"),
    "min": re.compile(r"min(imi[sz]e|imum)?\.?|cost|non-beneficial|↓|(lower|less|fewer|smaller) (is |= )?better"),
}
# These are also numbers, levels or signs for "missing", so they need more evidence.
_TERSE_DIRECTIONS: dict[Direction, re.Pattern[str]] = {
    "max": re.compile(r"\+?1([.,]0+)?|\+|high(er|est)?|more|up"),
    "min": re.compile(r"[-−–](1([.,]0+)?)?|low(er|est)?|less|down"),
}


class RowReader:
    """Tells rows apart, given which columns hold numbers."""

    def __init__(self, numeric: list[int]) -> None:
        self.numeric = numeric

    def number_cells(self, row: list[str]) -> list[str]:
        return [row[place] for place in self.numeric if place < len(row)]

    def label_cells(self, row: list[str]) -> list[str]:
        numeric = set(self.numeric)
        return [cell.strip() for place, cell in enumerate(row) if place not in numeric]

    def holds_values(self, row: list[str]) -> bool:
        forms = [read_form(cell) for cell in self.number_cells(row) if cell.strip()]
        values = sum(form.kind != "unreadable" and form.unit.known for form in forms)
        return bool(forms) and (2 * values > len(forms) or all(form.kind != "unreadable" for form in forms))

    def describes_columns(self, row: list[str]) -> bool:
        return bool(self.directions(row) or self.weights(row)) or self.is_subheader(row)

    def is_labelled(self, row: list[str]) -> bool:
        return self._has_label(row, _DIRECTION_LABEL) or self._has_label(row, _WEIGHT_LABEL)

    def directions(self, row: list[str]) -> dict[int, Direction]:
        plain, terse = _directions(row, _PLAIN_DIRECTIONS), _directions(row, _TERSE_DIRECTIONS)
        filled = [place for place, cell in enumerate(row) if cell.strip()]
        numeric = [place for place in filled if place in self.numeric]
        if plain and (self._has_label(row, _DIRECTION_LABEL) or len(plain) >= max(2, len(filled) - 1)):
            return plain
        if plain and numeric and all(place in plain for place in numeric) and self._is_nameless(row):
            return plain
        if not all(place in terse for place in numeric) or len(terse) < len(filled) - 1:
            return {}
        if self._has_label(row, _DIRECTION_LABEL):
            return terse
        nameless = len(terse) == len(filled) and len(numeric) > 1 and bool(self.label_cells(row))
        return terse if nameless and "max" in terse.values() else {}

    def weights(self, row: list[str]) -> dict[int, float]:
        labelled = self._has_label(row, _WEIGHT_LABEL)
        if not (labelled or self._is_nameless(row)):
            return {}
        weights = {place: number for place, cell in enumerate(row) if (number := read_number(cell)) is not None}
        whole = any(math.isclose(sum(weights.values()), total, rel_tol=0.011) for total in (1, 100))
        return weights if labelled or (whole and len(weights) > 1) else {}

    def is_subheader(self, row: list[str]) -> bool:
        """Units or second headers: words above the numbers, and no name."""
        if self._has_label(row, _UNIT_LABEL):
            return True
        cells = self.number_cells(row)
        wordy = any(map(str.strip, cells)) and all(read_form(cell).kind != "number" for cell in cells)
        signs = sum(bool(re.fullmatch(r"[(\[].*[)\]]|[$€£%]", cell.strip())) for cell in cells)
        return wordy and (not any(self.label_cells(row)[:1]) or 2 * signs > len(cells))

    def units(self, row: list[str]) -> dict[int, str]:
        cells = {place: tidy(cell).strip("()[]") for place, cell in enumerate(row)}
        return {place: cell for place, cell in cells.items() if read_form(cell).kind != "missing"}

    def is_summary(self, row: list[str], earlier: Iterable[list[str]]) -> bool:
        """A row of totals or averages. Total and Max are also names, so the numbers must bear the label out."""
        labels = {label for cell in row if _SUMMARY_LABEL.fullmatch(label := words(cell))}
        if not labels or not _SUMMARY_LABEL.fullmatch(words(next(filter(str.strip, row)))):
            return False
        others = [other for other in earlier if not any(words(cell) in _SUMMARIES for cell in other[:1])]
        checks = [_summarises(row, others, place, labels) for place in self.numeric if place < len(row)]
        return len(others) > 1 and checks.count(True) >= checks.count(False)

    def _has_label(self, row: list[str], pattern: re.Pattern[str]) -> bool:
        return bool(pattern.fullmatch(words(next(filter(str.strip, row), ""))))

    def _is_nameless(self, row: list[str]) -> bool:
        labels = self.label_cells(row)
        return bool(labels) and not labels[0]


_SUMMARIES = {"total", "sum", "average", "mean", "median", "min", "max"}


def _directions(row: list[str], patterns: dict[Direction, re.Pattern[str]]) -> dict[int, Direction]:
    return {
        place: direction
        for place, cell in enumerate(row)
        for direction, pattern in patterns.items()
        if pattern.fullmatch(cell.strip().casefold())
    }


def _summarises(row: list[str], others: list[list[str]], place: int, labels: set[str]) -> bool | None:
    """Whether the row's number is what its label says of the others. None where the column cannot tell."""
    column = NumberColumn([each[place] if place < len(each) else "" for each in [*others, row]])
    *values, own = column.read(column.mark() or ".").values
    known = [value for value in values if value is not None]
    if own is None or not known:
        return None
    if labels & {"min", "minimum", "max", "maximum"}:
        return own == (min(known) if labels & {"min", "minimum"} else max(known))
    if labels & {"average", "avg", "mean", "median"}:
        return min(known) <= own <= max(known)
    return any(math.isclose(own, total, rel_tol=0.02) for total in (sum(known), sum(known) / len(known)))
