"""What a person types for a criterion, read as a table's cell is."""

from collections.abc import Sequence
from math import isfinite

from eitheror.errors import InputError
from eitheror.tables.choices import Amount
from eitheror.tables.grid import quoted
from eitheror.tables.levels import find_level
from eitheror.tables.numbers import NumberColumn


def read_cell(typed: Amount, unit: str = "", levels: Sequence[str] = (), mark: str = ".") -> tuple[float, float]:
    """Its value, which for a level is the index, and its margin. `mark` settles only what the text leaves open."""
    if levels:
        text = typed if isinstance(typed, str) else f"{typed:g}"
        if (level := find_level(text, levels)) is None:
            raise InputError(f"{quoted(text)} is not one of {', '.join(levels)}.")
        return float(level), 0.0
    if isinstance(typed, str):
        reading = NumberColumn([typed.replace("\0", "")], unit, typed=True).read(mark)
        if (value := reading.values()[0]) is None:
            raise InputError(f"{quoted(typed)} {reading.remarks[-1].text}.")
        return value, reading.margins[0] if reading.margins else 0.0
    if not isfinite(typed):
        raise InputError(f"{typed} is not a finite number.")
    return float(typed), 0.0


def is_blank(typed: Amount | None) -> bool:
    return typed is None or (isinstance(typed, str) and not typed.strip())
