"""Rows that are no alternatives: directions, weights, units and totals."""

import math
import re
from collections.abc import Iterable
from itertools import zip_longest

from eitheror.tables.forms import read_form, share_of_numbers
from eitheror.tables.grid import first_cell, tidy
from eitheror.tables.headers import words
from eitheror.tables.numbers import NumberColumn, read_number
from eitheror.tables.records import Direction
from eitheror.tables.units import is_unit

_DIRECTION_LABEL = re.compile(
    r"((criteri(a|on)|optimi[sz]ation) )?(directions?|types?|goals?|objectives?|sense|better|impacts?|preference)"
    r"|min ?/ ?max|max ?/ ?min|cost ?/ ?benefit|benefit ?/ ?cost"
)
_WEIGHT_LABEL = re.compile(
    r"((criteri(a|on)|relative) )?(weights?|weightings?|importance|probabilit(y|ies)|prob|likelihood"
    r"|gewicht(e|ung)?|poids|pondération|pesos?)"
    r"( ?\(?%\)?)?"
)
_GROUP_LABEL = re.compile(r"(criteri(a|on) )?(groups?|category|categories|dimension|theme)")
# The parameters of outranking methods such as PROMETHEE and ELECTRE.
_PARAMETER_LABEL = re.compile(
    r"[pqsv][ij]?|.*(\bthreshold|schwelle|\bseuil|\bumbral)(e?s|n)?\b.*|veto|indifference|preference( function)?"
)
_UNIT_LABEL = re.compile(r"units?|uom|einheit(en)?|unités?|unidad(es)?|(measured|expressed) in")
_SUMMARY_LABEL = re.compile(r"(grand |sub ?)?totals?|sum|summe|gesamt|average|avg|mean|median|min(imum)?|max(imum)?")
_PEOPLE_DIFFER = re.compile(r"any|(people )?differ")
_SMALL = re.compile(r"[+-]?[0-3]")
_PLAIN_DIRECTIONS: dict[Direction, re.Pattern[str]] = {
    "max": re.compile(r"max(imi[sz]\w+|imum)?\.?|benefit|beneficial|profit|↑|(higher|more|larger) (is |= )?better"),
    "min": re.compile(r"min(imi[sz]\w+|imum)?\.?|cost|non-beneficial|↓|(lower|less|fewer|smaller) (is |= )?better"),
}
# These are also numbers, levels or signs for "missing", so they need more evidence.
_TERSE_DIRECTIONS: dict[Direction, re.Pattern[str]] = {
    "max": re.compile(r"\+?1([.,]0+)?|\+|high(er|est)?|more|up"),
    "min": re.compile(r"[-−–](1([.,]0+)?)?|low(er|est)?|less|down"),
}


def is_whole(numbers: Iterable[float]) -> bool:
    """Whether they add up to 1 or to 100, as weights do once rounded."""
    total = sum(numbers)
    return any(math.isclose(total, whole, rel_tol=0.011) for whole in (1, 100))


class RowReader:
    """Tells rows apart, given a few from the body of the table."""

    def __init__(self, probe: list[list[str]]) -> None:
        columns = list(zip_longest(*probe, fillvalue=""))
        self.numeric = [place for place, cells in enumerate(columns) if share_of_numbers(cells) >= 1 / 3]
        variety = {place: len({*cells} - {""}) for place, cells in enumerate(columns) if any(cells)}
        self._naming = max(sorted(variety.keys() - self.numeric), key=variety.__getitem__, default=None)
        names = [] if self._naming is None else columns[self._naming]
        self._short_names = all(len(name.strip()) <= 1 for name in names) and not {*names} & {"w", "p", "q"}
        numbers = [cell for place in self.numeric for cell in columns[place]]
        self._small_numbers = 2 * sum(bool(_SMALL.fullmatch(cell.strip())) for cell in numbers) > len(numbers)

    def number_cells(self, row: list[str]) -> list[str]:
        return [row[place] for place in self.numeric if place < len(row)]

    def label(self, row: list[str]) -> str | None:
        """The cell where a name would stand, or None in a table of numbers only."""
        return None if self._naming is None else "".join(row[self._naming : self._naming + 1]).strip()

    def holds_values(self, row: list[str]) -> bool:
        forms = [read_form(cell) for cell in self.number_cells(row) if cell.strip()]
        values = sum(form.kind != "unreadable" and form.unit.known for form in forms)
        return bool(forms) and (2 * values > len(forms) or all(form.kind != "unreadable" for form in forms))

    def holds_a_number(self, row: list[str]) -> bool:
        return any(form.kind == "number" and form.unit.known for form in map(read_form, self.number_cells(row)))

    def describes_columns(self, row: list[str]) -> bool:
        return bool(self.directions(row) or self.weights(row)) or self.is_subheader(row) or self.holds_groups(row)

    def holds_two_words(self, row: list[str], first: bool) -> bool:
        """Whether a row has just two words where the numbers stand, as a row of directions does in any language.

        Unless it comes `first`, one must look like a direction: a last row may be "Custom, Unlimited, Unlimited".
        """
        cells = [cell.strip().casefold() for cell in self.number_cells(row)]
        worded = all(read_form(cell).kind == "unreadable" and not is_unit(cell) for cell in cells)
        likely = first or any(cell.startswith(("min", "max", "cost", "benefi")) for cell in cells)
        return worded and likely and len({*cells}) == 2 < len(cells)

    def states_directions(self, row: list[str]) -> bool:
        """Whether a row of directions leaves no doubt. A "min" may be minutes, unless a label or a "max" says not."""
        found = self.directions(row)
        if any(cell.strip() and place not in found for place, cell in enumerate(row) if place in self.numeric):
            return False
        return self._has_label(row, _DIRECTION_LABEL) or {row[place].strip().lower() for place in found} != {"min"}

    def holds_groups(self, row: list[str]) -> bool:
        cells = [cell for cell in row if cell.strip()]
        return self._has_label(row, _GROUP_LABEL) and len(set(cells)) < len(cells) and not self.holds_a_number(row)

    def holds_parameters(self, row: list[str]) -> bool:
        return not self._short_names and self._has_label(row, _PARAMETER_LABEL)

    def is_labelled(self, row: list[str]) -> bool:
        return self._has_label(row, _DIRECTION_LABEL) or self._has_label(row, _WEIGHT_LABEL)

    def directions(self, row: list[str]) -> dict[int, Direction]:
        plain, terse = _directions(row, _PLAIN_DIRECTIONS), _directions(row, _TERSE_DIRECTIONS)
        filled = [place for place, cell in enumerate(row) if cell.strip()]
        numeric = [place for place in filled if place in self.numeric]
        labelled = self._has_label(row, _DIRECTION_LABEL)
        if plain or labelled:  # elsewhere "Any" is a level
            plain |= {place: "any" for place, cell in enumerate(row) if _PEOPLE_DIFFER.fullmatch(words(cell))}
        others = [row[place].strip() for place in numeric if place not in plain]
        if self._has_label(row, _UNIT_LABEL) or ("max" not in plain.values() and any(map(is_unit, others))):
            return {}
        # In another language, some of the words may be known: "min, maks, maks".
        said = {row[place].strip().casefold() for place in numeric}
        if (
            2 <= len(said) <= 3
            and said & {"min", "max"}
            and not self.holds_a_number(row)
            and not self.is_subheader(row)
        ):
            return plain
        if plain and (labelled or 2 * len(plain.keys() & numeric) > len(numeric) or len(plain) >= len(filled) - 1 > 1):
            return plain
        if not terse or not terse.keys() >= {*numeric} or len(terse) < len(filled) - 2:
            return {}
        unlike_values = len(numeric) > 1 and len({*terse.values()}) == 2 and not self._small_numbers
        nameless = len(numeric) > 1 and self.label(row) == "" and "max" in terse.values()
        return terse if labelled or unlike_values or nameless else {}

    def weights(self, row: list[str]) -> dict[int, float]:
        labelled = self._has_label(row, _WEIGHT_LABEL)
        if not (labelled or self.label(row) == ""):
            return {}
        weights = {place: number for place, cell in enumerate(row) if (number := read_number(cell)) is not None}
        return weights if labelled or (is_whole(weights.values()) and len(weights) > 1) else {}

    def shares(self, row: list[str], others: list[list[str]]) -> tuple[dict[int, float], bool]:
        """A row's numbers if they make a whole and no other row's do, and whether it is unlike them besides."""
        own = self.numbers_in(row)
        if len(own) < 2 or min(own.values()) < 0 or not is_whole(own.values()):
            return {}, False
        rest = list(map(self.numbers_in, others))
        if len(rest) < 2 or any(is_whole(each.values()) for each in rest):
            return {}, False
        fractions = sum(own.values()) < 2 and any(number > 1 for each in rest for number in each.values())
        other_units = self._unit_families([row]).isdisjoint(self._unit_families(others))
        largest = max((number for each in rest for number in each.values()), default=math.inf)
        towering = min(own.values()) > 2 * largest
        return own, fractions or other_units or towering or (len(own) > 2 and self.is_unlike(row, others))

    def is_unlike(self, row: list[str], others: list[list[str]]) -> bool:
        """Whether over two thirds of its numbers lie outside those of the others in their columns."""
        own, *rest = (self.numbers_in(each) for each in (row, *others))
        columns = {place: [each[place] for each in rest if place in each] or [own[place]] for place in own}
        return 3 * sum(not min(column) <= own[place] <= max(column) for place, column in columns.items()) > 2 * len(own)

    def numbers_in(self, row: list[str]) -> dict[int, float]:
        cells = zip(self.numeric, self.number_cells(row), strict=False)
        return {place: number for place, cell in cells if (number := read_number(cell)) is not None}

    def is_subheader(self, row: list[str]) -> bool:
        """Units or second headers: words above the numbers, and no name."""
        if self._has_label(row, _UNIT_LABEL):
            return True
        cells = self.number_cells(row)
        wordy = any(map(str.strip, cells)) and all(read_form(cell).kind != "number" for cell in cells)
        signs = sum(bool(re.fullmatch(r"[(\[].*[)\]]|[$€£%]", cell.strip())) for cell in cells)
        return wordy and (not self.label(row) or 2 * signs > len(cells))

    def units(self, row: list[str]) -> dict[int, str]:
        cells = {place: tidy(cell).strip("()[]") for place, cell in enumerate(row)}
        return {place: cell for place, cell in cells.items() if read_form(cell).kind != "missing"}

    def is_summary(self, row: list[str], earlier: Iterable[list[str]]) -> bool:
        """A row of totals or averages. Total and Max are also names, so the numbers must bear the label out."""
        if not self._has_label(row, _SUMMARY_LABEL):
            return False
        labels, others = set(map(words, row)), list(earlier)
        checks = [_summarises(row, others, place, labels) for place in self.numeric if place < len(row)]
        if labels & {"min", "max"}:  # a person of that name may well be the best in some columns
            return len(others) > 1 and False not in checks and checks.count(True) > 1
        return len(others) > 1 and checks.count(True) >= checks.count(False)

    def _unit_families(self, rows: list[list[str]]) -> set[str]:
        forms = (read_form(cell) for row in rows for cell in self.number_cells(row))
        return {form.unit.family for form in forms if form.kind == "number"}

    def _has_label(self, row: list[str], pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(words(cell)) for cell in (self.label(row) or "", first_cell(row)))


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
    *values, own = column.read(column.mark() or ".").values()
    known = [value for value in values if value is not None]
    if own is None or not known:
        return None
    if labels & {"min", "minimum", "max", "maximum"}:
        return own == (min(known) if labels & {"min", "minimum"} else max(known))
    if labels & {"average", "avg", "mean", "median"}:
        return min(known) <= own <= max(known)
    return any(math.isclose(own, total, rel_tol=0.02) for total in (sum(known), sum(known) / len(known)))
