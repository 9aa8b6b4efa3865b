"""A file's cells, before any meaning is given to them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from eitheror.errors import InputError
from eitheror.tables.limits import MAX_ALTERNATIVES, MAX_CELLS, MAX_CHARACTERS, MAX_COLUMNS, MAX_LINES
from eitheror.tables.records import Note

Row = list[str]

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\u202a-\u202e\u2066-\u2069]")


class Stored(str):
    """A number that a workbook stores as one, so that its decimal mark is in no doubt."""

    __slots__ = ()


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # they may differ in length, and one empty row may stand for several
    separator: str = ""  # empty for a workbook
    notes: list[Note] = field(default_factory=list)
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()


def filled(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())


def first_cell(row: Row) -> str:
    return next(filter(None, map(str.strip, row)))


def columns_of(rows: list[Row], width: int) -> list[list[str]]:
    """An unquoted separator inside a cell would shift the cells after it into the wrong columns."""
    for row in rows:
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise InputError(
                    f"The row {quoted(', '.join(row))} has {len(row)} cells, but the header has {width}. "
                    "Put quotes around any cell that holds the separator."
                )
            row[width:] = [""] * (width - len(row))
    cells = list(chain.from_iterable(rows))
    return [cells[place::width] for place in range(width)]


def check_size(height: int, width: int) -> None:
    """Refuse what is too large whichever way the alternatives run."""
    if max(height, width) > MAX_LINES:
        raise InputError(f"The table has more than {MAX_ALTERNATIVES:,} alternatives, which is the limit.")
    if min(height, width) > MAX_COLUMNS or height * width > MAX_CELLS:
        raise InputError(
            f"The table spans {height:,} rows and {width:,} columns. "
            f"The limits are {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells: remove what is not needed."
        )


def check_text(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(
            f"The cells hold more than {MAX_CHARACTERS:,} characters, which is the limit: remove the long texts."
        )


def name_key(name: str) -> str:
    """The same for names that differ only in their spaces or capitals."""
    return tidy(name).casefold()


def find_name(wanted: str, names: Sequence[str]) -> str | None:
    """That name; failing that, another spelling of it."""
    if wanted in names:
        return wanted
    return next((name for name in names if name_key(name) == name_key(wanted)), None)


def tidy(text: str) -> str:
    """One line of plain text, safe to show in a terminal."""
    if "  " in text or not text.isprintable():
        text = _UNPRINTABLE.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", str(text).strip())


def quoted(text: str, limit: int = 60) -> str:
    """A cell as messages cite it."""
    text = tidy(text)
    return f"“{text}”" if len(text) <= limit else f"“{text[: limit - 1]}…”"
