"""A table's cells as read-only arrays, or an InputError that says why they cannot be."""

from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats
from eitheror.errors import InputError
from eitheror.problem.criteria import MAX_MAGNITUDE

MAX_ROWS, MAX_COLUMNS = 50_000, 50  # a table of this size is 20 MB, and a question on it still takes under a second
MAX_NAMES = 500  # of a plain list, and of any table whose rows people are to know one by one


def require_index(what: str, index: object, count: int) -> int:
    if not (isinstance(index, Integral) and 0 <= int(index) < count):
        raise InputError(f"There is no {what} {index!r}: they count from 0 to {count - 1}.")
    return int(index)


def as_numbers(values: ArrayLike) -> Floats:
    try:
        return np.array(values, float, order="C")
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError("The values must be numbers, and the rows not ragged: each needs the same count.") from error


def as_table(values: ArrayLike, columns: int | None = None) -> Floats:
    """A plain list has no columns, and a problem of criteria alone has no rows."""
    table = as_numbers(values)
    if columns and table.ndim and not len(table):
        table = np.empty((0, columns))
    elif table.ndim and not 2 <= len(table) <= MAX_ROWS:
        raise InputError(f"A problem needs from 2 to {MAX_ROWS:,} alternatives, not {len(table):,}.")
    if table.ndim != 2:
        raise InputError("The values must form a table, with one row for each alternative.")
    if table.shape[1] > MAX_COLUMNS:
        raise InputError(f"A problem needs from 1 to {MAX_COLUMNS} columns, not {table.shape[1]:,}.")
    if not table.shape[1] and len(table) > MAX_NAMES:
        raise InputError(f"A plain list takes at most {MAX_NAMES} names, not {len(table):,}.")
    table.flags.writeable = False
    return table


def as_margins(given: ArrayLike | None, values: Floats) -> Floats | None:
    if given is None:
        return None
    margins = as_numbers(given)
    if margins.shape != values.shape or not ((margins >= 0) & (margins <= MAX_MAGNITUDE)).all():
        raise InputError("The margins must be finite numbers, zero or more, one for each cell.")
    margins.flags.writeable = False
    return margins if margins.any() else None
