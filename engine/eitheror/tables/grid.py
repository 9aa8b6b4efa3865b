"""A file's cells, before any meaning is given to them."""

import re
import unicodedata
from dataclasses import dataclass, field

from eitheror.errors import InputError
from eitheror.tables.limits import MAX_ALTERNATIVES, MAX_CELLS, MAX_COLUMNS, MAX_LINES
from eitheror.tables.records import Note

_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\u202a-\u202e\u2066-\u2069]")


class Stored(str):
    """A number that a workbook stores as one, so that its decimal mark is in no doubt."""

    __slots__ = ()


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]  # without the empty ones; rows of text may differ in length
    separator: str = ""  # empty for a workbook
    notes: list[Note] = field(default_factory=list)


def check_size(height: int, width: int) -> None:
    """Refuse what is too large whichever way the alternatives run."""
    if max(height, width) > MAX_LINES:
        raise InputError(f"The table has more than {MAX_ALTERNATIVES:,} alternatives, which is the limit.")
    if min(height, width) > MAX_COLUMNS or height * width > MAX_CELLS:
        raise InputError(
            f"The table spans {height:,} rows and {width:,} columns. "
            f"The limits are {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells: remove what is not needed."
        )


def tidy(text: str) -> str:
    """One line of plain text, safe to show in a terminal."""
    if "  " in text or not text.isprintable():
        text = _UNPRINTABLE.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", str(text).strip())


def quoted(text: str, limit: int = 60) -> str:
    """A cell as messages cite it."""
    text = tidy(text)
    return f"“{text}”" if len(text) <= limit else f"“{text[: limit - 1]}…”"
