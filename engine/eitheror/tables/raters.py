"""A form's export, which has one row for each rater and alternative."""

import re
from dataclasses import replace
from typing import Any

from eitheror.tables.columns import Roles
from eitheror.tables.grid import name_key, quoted, tidy
from eitheror.tables.headers import naming_strength, words
from eitheror.tables.layout import Layout
from eitheror.tables.levels import read_levels
from eitheror.tables.limits import MAX_LEVELS
from eitheror.tables.records import Column, LeftOut, Note, Rating, Table

RATER = re.compile(
    r"(rate[dr]|judge|juror|review(er|ed)|assessor|evaluator|scorer|panell?ist|interviewer|respondent|participant"
    r"|(panel )?member)( name| by)?|your (name|e ?mail)|e ?mail address|username"
)
_LONGEST_SCALE = 10  # whole numbers up to here are a scale that starts at 0 or 1


def find_raters(layout: Layout, roles: Roles, rater: int | None, naming: int | None) -> tuple[int, int] | None:
    """The columns of the raters and of the alternatives: both repeat, and hardly any pair of them does."""
    places = range(len(layout.headers))
    for who in [at for at in places if RATER.fullmatch(words(layout.headers[at]))] if rater is None else [rater]:
        raters = layout.columns[who]
        others = sorted((at for at in places if at != who), key=lambda at: -naming_strength(layout.headers[at]))
        for what in others if naming is None else [naming]:
            cells = layout.columns[what]
            named = naming is not None or naming_strength(layout.headers[what])
            if not named and (roles.holds_numbers(what) or ((levels := read_levels(cells)) and levels.usual)):
                continue
            repeated = rater is not None or max(len(set(cells)), len(set(raters))) <= 0.6 * len(cells)
            if repeated and len(set(zip(raters, cells, strict=True))) >= 0.8 * len(cells) and len(set(cells)) > 1:
                return who, what
    return None


def by_alternative(long: Table, raters: list[str], alternatives: list[str], rater_column: str) -> Table:
    """One row for each alternative. A column is rated unless every rater gives it the same value."""
    first: dict[str, int] = {}
    sources = [first.setdefault(name_key(name), line) for line, name in enumerate(alternatives)]
    lines = list(first.values())
    row_of = {line: row for row, line in enumerate(lines)}
    columns, ratings = [], list[Rating]()
    left_out = [LeftOut(other.name, other.reason, [other.cells[line] for line in lines]) for other in long.left_out]
    for column in long.columns:
        if len(sources) > len(lines) and column.values == [column.values[at] for at in sources]:
            columns.append(_lines_of(column, lines))
        elif scale := _scale(column):
            blank = Column(column.name, [None] * len(lines), [""] * len(lines), levels=list(scale.values()))
            known = {name: getattr(column, name) for name in ("direction", "needs_order", "weight", "group")}
            columns.append(replace(blank, **known, rated=True, suggested_direction=column.suggested_direction or "max"))
            given = zip(raters, sources, column.values, strict=True)
            ratings += (Rating(tidy(who), row_of[at], column.name, scale[v]) for who, at, v in given if v is not None)
        else:
            left_out.append(LeftOut(column.name, "its ratings take too many different values", [""] * len(lines)))
    facts = {column.name for column in columns if not column.rated}
    notes = [
        note if note.row is None else replace(note, row=row_of[note.row])
        for note in long.notes
        if note.row is None or (note.row in row_of and note.column in facts)
    ]
    unread = [note for note in long.notes if note.row is not None and note.code != "missing"]
    notes += (replace(note, row=None, code="skipped") for note in unread if note.column not in facts)
    message = f"Each line was read as the ratings of one alternative by the person in {quoted(rater_column)}."
    return replace(
        long,
        names=[tidy(alternatives[line]) or "No name" for line in lines],
        columns=columns,
        notes=[Note(None, None, message, "layout"), *notes],
        left_out=left_out,
        rater_column=rater_column,
        ratings=ratings,
    )


def _lines_of(column: Column, lines: list[int]) -> Column:
    fields = ("values", "cells", "margins", "other_values", "other_margins")
    cut: dict[str, Any] = {name: (own := getattr(column, name)) and [own[at] for at in lines] for name in fields}
    return replace(column, **cut)


def _scale(column: Column) -> dict[float, str]:
    """The words for each value, lowest first. Empty where there are too many."""
    if column.levels:
        return dict(enumerate(column.levels))
    values = sorted({value for value in column.values if value is not None})
    if all(value.is_integer() and 0 <= value <= _LONGEST_SCALE for value in values):
        values = list(map(float, range(min(1, int(values[0])), max(5, int(values[-1])) + 1)))
    return {value: f"{value:g}" for value in values} if len(values) <= MAX_LEVELS else {}
