"""What a person types for a criterion, read as a table's cell is."""

from collections.abc import Sequence
from math import isfinite

from eitheror.errors import InputError
from eitheror.tables.choices import Amount
from eitheror.tables.grid import quoted
from eitheror.tables.levels import find_level
from eitheror.tables.numbers import read_amount


def read_cell(typed: Amount, unit: str = "", levels: Sequence[str] = (), mark: str = ".") -> tuple[float, float]:
    """Its value, which for a level is the index, and its margin."""
    if levels:
        text = typed if isinstance(typed, str) else f"{typed:g}"
        if (level := find_level(text, levels)) is None:
            raise InputError(f"{quoted(text)} is not one of {', '.join(levels)}.")
        return float(level), 0.0
    if isinstance(typed, str):
        return read_amount(typed, unit, mark)
    if not isfinite(typed):
        raise InputError(f"{typed} is not a finite number.")
    return float(typed), 0.0


def is_blank(typed: Amount | None) -> bool:
    return typed is None or (isinstance(typed, str) and not typed.strip())
