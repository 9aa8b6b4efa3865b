"""What each column is: the names, a criterion, or something to leave out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from eitheror.errors import InputError
from eitheror.tables import headers
from eitheror.tables.forms import MISSING, share_of_numbers
from eitheror.tables.grid import Stored, find_name, quoted, tidy
from eitheror.tables.layout import Layout, sample
from eitheror.tables.levels import read_levels
from eitheror.tables.numbers import NumberColumn
from eitheror.tables.records import Note
from eitheror.tables.times import DATE

_CODE = re.compile(r"\d+([-/]\d+)+|[A-Z]+-?\d+(-\d+)*")
_WHOLE = re.compile(r"[0-9]{1,15}")
_PADDED = re.compile(r"0[0-9]{2,}")  # nobody writes a quantity as 00123
HIDDEN = "it is hidden in the sheet"
_TOTAL = re.compile(r"(?i)(sub[ -]?|grand )?totals?\b")


def distinct(texts: Sequence[str], stand_in: str) -> list[str]:
    """The texts with blanks numbered ("Row 3") and repeats told apart ("Köhler (2)")."""
    if all(texts) and len(set(texts)) == len(texts):
        return list(texts)
    names = [text or f"{stand_in} {place + 1}" for place, text in enumerate(texts)]
    taken = set(names)
    seen: Counter[str] = Counter()
    for place, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            while f"{name} ({seen[name]})" in taken:
                seen[name] += 1
            names[place] = f"{name} ({seen[name]})"
    return names


def place_of(title: str, titles: list[str]) -> int:
    if (found := find_name(title, titles)) is None:
        raise InputError(f"There is no column {quoted(title)}. The table has: {', '.join(titles)}.")
    return titles.index(found)


class Roles:
    """Judges the columns of a layout from a sample of their cells."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._samples = [[cell for cell in sample(cells) if not MISSING.fullmatch(cell)] for cells in layout.columns]
        self._numbers = [share_of_numbers(cells) for cells in self._samples]

    def name_column(self) -> int | None:
        places = [place for place, cells in enumerate(self._samples) if cells and place not in self._layout.hidden]
        scores = {place: self._naming_score(place) for place in places}
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best is not None and scores[best] > 0 else None

    def holds_numbers(self, place: int) -> bool:
        return self._numbers[place] >= 0.25

    def reason_to_leave_out(self, place: int) -> str | None:
        header, cells = self._layout.headers[place], self._samples[place]
        if not cells:
            return "it has no values"
        if place in self._layout.hidden:
            return HIDDEN
        if self.is_dates(place):
            return "it holds dates"
        if place in self._layout.directions or ((levels := read_levels(cells)) and levels.usual):
            return None
        if self._is_id(place):
            return "it holds ids or ranks"
        wordy = 2 * sum(len(cell.split()) > 3 for cell in cells) > len(cells)
        varied = 3 * len(set(cells)) > 2 * len(cells)
        if self._numbers[place] < 0.5 and (headers.is_prose(header) or (varied and wordy)):
            return "it holds free text"
        if not self._numbers[place] and len(set(self._layout.columns[place])) == 1:
            return "it has the same words in every row"
        return None

    def _naming_score(self, place: int) -> float:
        """Above 0 for a column that could name the rows. The first of equals wins."""
        header, cells = self._layout.headers[place], self._samples[place]
        strength = headers.naming_strength(header)
        variety = len(set(cells)) / max(len(cells), min(len(self._layout.columns[place]), 10))
        if self._numbers[place] >= 0.5 and strength < 3:
            coded = variety == 1 and all(map(_CODE.fullmatch, cells))
            if place:  # where names do not usually stand, "80-110" and "4/5" are values unless the header says not
                coded = coded and (strength > 0 or None in NumberColumn(cells).read(".").values())
            return 0.2 if self._is_id(place) or (strength and not place) or coded else 0
        levels = read_levels(cells)
        if levels and levels.usual and not strength and (place or variety < 1):
            return 0
        if variety < 0.5 and not strength:
            return 0.1 if place == 0 and not levels else 0
        prose = headers.is_prose(header) or sum(map(len, cells)) > 60 * len(cells)
        if prose or headers.is_id(header) or self.is_dates(place):
            return 0.3 * variety
        return variety * (1 + 0.3 * strength) + (0.15 if place == 0 else 0)

    def is_dates(self, place: int) -> bool:
        return 2 * sum(bool(DATE.fullmatch(cell)) for cell in self._samples[place]) > len(self._samples[place])

    def _is_id(self, place: int) -> bool:
        header, cells = self._layout.headers[place], self._layout.columns[place]
        some = self._samples[place]
        numbers = [int(cell) for cell in (cell.strip().removesuffix(".0") for cell in some) if _WHOLE.fullmatch(cell)]
        if headers.is_rank(header):  # within this table, and not in some wider league
            return len(numbers) == len(some) and max(numbers) <= 1.2 * len(cells)
        if len(set(numbers)) == len(some) and any(map(_PADDED.fullmatch, some)):
            return True
        if headers.is_id(header):
            if len(set(some)) < 0.8 * len(some) or any("." in cell.rstrip(".0") or "," in cell for cell in some):
                return False
            # "Clean code" from 2 to 5 is a score. Ids count the rows, or are long.
            scores = len(numbers) == len(some) and max(numbers) <= 10 and numbers != list(range(1, len(some) + 1))
            return not (scores and " " in headers.words(header))
        if [cell.strip() for cell in cells[:2]] not in (["0", "1"], ["1", "2"]):
            return False
        counts_up = all(cell.strip() == str(number) for number, cell in enumerate(cells, int(cells[0])))
        before_names = place == 0 and min(self._numbers[1:2], default=1) < 0.5
        return counts_up and (not header or before_names or "rank" in header.lower())


def read_names(cells: list[str], header: str | None) -> tuple[list[str], list[Note]]:
    together = " ".join(cells)
    written = cells if tidy(together) == together and Stored not in map(type, cells) else list(map(tidy, cells))
    names = distinct(written, "Row")
    notes = list(_renamings(written, names, header)) if header is not None and names != written else []
    if header is not None and len({name.casefold() for name in names}) < len(names):
        notes += _look_alikes(names, header)
    if "total" in together.lower():
        for row in (row for row, name in enumerate(written) if _TOTAL.match(name)):
            message = f"{quoted(names[row])} was kept as an alternative. If it sums up other rows, leave it out."
            notes.append(Note(row, header, message, "layout"))
    return names, notes


def _look_alikes(names: list[str], header: str) -> Iterator[Note]:
    first: dict[str, str] = {}
    for row, name in enumerate(names):
        if (other := first.setdefault(name.casefold(), name)) != name:
            message = f"{quoted(name)} differs from {quoted(other)} only in its capitals. If they are one, keep one."
            yield Note(row, header, message, "duplicate_row")


def _renamings(written: list[str], names: list[str], header: str) -> Iterator[Note]:
    for row, (old, new) in enumerate(zip(written, names, strict=True)):
        if old != new:
            cause = f"{quoted(old)} appears more than once" if old else "An alternative has no name"
            yield Note(row, header, f"{cause}, so row {row + 1} is called {quoted(new)}.", "renamed")
