"""What to point out before anyone is asked a question."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from eitheror.arrays import Floats
from eitheror.problem import MAX_COLUMNS, Problem
from eitheror.tables.records import Note, Table

_NEARLY_THE_SAME = 0.98  # correlation
_ROWS_TO_CORRELATE = 6  # with fewer, unrelated columns pass that mark by chance
_MOST_OF_A_KIND = 20  # notes that someone would still read
_SIGNS = {"max": 1, "min": -1, "any": 0}


def review(problem: Problem) -> list[Note]:
    """Constant columns, duplicate rows, columns that nearly repeat each other, and an outright winner."""
    rows, criteria = problem.candidates.tolist(), problem.criteria
    if not (rows and criteria):
        return []
    values, titles = problem.values[rows], [criterion.name for criterion in criteria]
    signs = np.array([_SIGNS[each.direction] * (each.ideal is None) for each in criteria])
    certain = not problem.uncertain[rows].any()
    return [
        *_constant_columns(values, titles),
        *(_duplicate_rows(values, rows, problem.names) if certain else ()),
        *(_similar_columns(values * signs, titles) if problem.kind == "criteria" else ()),
        *(_outright_winner(values * signs, rows, problem.names) if certain and signs.all() else ()),
    ]


def review_table(table: Table) -> list[Note]:
    """As much of `review` as can be said before criteria and directions are chosen."""
    if not table.columns:
        return []
    values = np.array([column.values for column in table.columns], float).T
    titles, rows = [column.name for column in table.columns], range(len(table.names))
    complete = np.flatnonzero(~np.isnan(values).any(axis=1))
    likely = [
        0 if each.needs_order else _SIGNS[each.direction or each.suggested_direction or "max"] for each in table.columns
    ]
    notes = [*_constant_columns(values, titles), *_duplicate_rows(values[complete], complete.tolist(), table.names)]
    if len(titles) <= 2 * MAX_COLUMNS:
        notes += _similar_columns(values[complete] * likely, titles)
    if len(complete) == len(rows) and all(likely) and all(column.direction for column in table.columns):
        notes += _outright_winner(values * likely, rows, table.names)
    return notes


def _constant_columns(values: Floats, titles: list[str]) -> Iterator[Note]:
    for place in np.flatnonzero((values == values[0]).all(axis=0)):
        message = f"{titles[place]} is the same for every alternative, so it cannot tell them apart."
        yield Note(None, titles[place], message, "constant_column")


def _duplicate_rows(values: Floats, rows: Sequence[int], names: Sequence[str]) -> Iterator[Note]:
    first: dict[bytes, int] = {}
    # Adding zero turns -0.0 into 0.0, whose bytes differ.
    pairs = [(row, first.setdefault(cells.tobytes(), row)) for row, cells in zip(rows, values + 0.0, strict=True)]
    repeats = [(row, original) for row, original in pairs if row != original]
    for row, original in repeats[:_MOST_OF_A_KIND]:
        yield Note(row, None, f"{names[row]} has the same values as {names[original]}.", "duplicate_row")
    if len(repeats) > _MOST_OF_A_KIND:
        yield Note(None, None, f"{len(repeats) - _MOST_OF_A_KIND:,} more rows repeat another.", "duplicate_row")


def _similar_columns(values: Floats, titles: list[str]) -> Iterator[Note]:
    """More is better in `values`, so columns that pull against each other are the trade-off, and no repeat."""
    varying = np.flatnonzero((values != values[:1]).any(axis=0) & ~np.isnan(values).any(axis=0))
    if len(values) < 4 or len(varying) < 2:
        return
    scaled = values[:, varying] / np.abs(values[:, varying]).max(axis=0)
    least = _NEARLY_THE_SAME if len(values) >= _ROWS_TO_CORRELATE else 0.9999
    similar = np.argwhere(np.triu(np.corrcoef(scaled.T) >= least, 1))
    for one, other in islice(varying[similar], _MOST_OF_A_KIND):
        message = f"{titles[other]} nearly repeats {titles[one]}. If they measure the same thing, keep only one."
        yield Note(None, titles[other], message, "similar_columns")


def _outright_winner(gains: Floats, rows: Sequence[int], names: Sequence[str]) -> Iterator[Note]:
    unbeaten = (gains == gains.max(axis=0)).all(axis=1)
    if unbeaten.any() and not unbeaten.all():
        row = rows[int(unbeaten.argmax())]
        message = f"{names[row]} is at least as good as every other alternative in every column, so it wins outright."
        yield Note(row, None, message, "outright_winner")
