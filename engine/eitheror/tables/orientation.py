"""Tables with the alternatives in columns: noticing them, and turning them round."""

import math
import re
from itertools import zip_longest
from statistics import median

from eitheror.tables.forms import read_form
from eitheror.tables.grid import Grid, filled, quoted
from eitheror.tables.headers import suggested_direction, words
from eitheror.tables.layout import TOP, Layout
from eitheror.tables.numbers import read_number
from eitheror.tables.records import Note
from eitheror.tables.special_rows import is_whole
from eitheror.tables.units import is_unit, split_header

_CRITERIA = re.compile(
    r"(.* )?([ck]rit[eèé]r\w*|factors?|attributes?|features?|aspects?|metrics?|indicators?|parameters?|spec\w*"
    r"|requirements?|eigenschaft(en)?|merkmale?|anforderung(en)?|caract[eé]r[ií]sti\w+)"
)
_SAMPLE = 30  # rows and columns
_ORDERS = 1.5  # of magnitude, which one measure seldom spans
_UNLIKE = 4  # how many times more the orders of magnitude vary down the columns than along the rows


def transposed(grid: Grid) -> Grid:
    """Columns as rows. Titles and trailing notes are set aside first, since they run across either way."""
    width = max(map(filled, [row for row in grid.rows if row][:TOP]), default=0)
    kept: list[int] = []
    aside = Layout([])
    for place, row in enumerate(grid.rows):
        if filled(row) > max(1, width // 2) or (kept and filled(row) > 1):
            kept.append(place)
        elif filled(row):
            aside.leave_out([row], "a title or a note")
    rows = [list(row) for row in zip_longest(*(grid.rows[place] for place in kept), fillvalue="")]
    hidden = frozenset(column for column, place in enumerate(kept) if place in grid.hidden_rows)
    return Grid(rows, grid.separator, grid.notes + aside.notes, grid.hidden_columns, hidden)


def orientation_notes(layout: Layout, naming: int | None, names: list[str]) -> list[Note]:
    """An offer to turn the table round, where its rows look like criteria."""
    if naming is None:
        return []
    places = [place for place in range(len(layout.headers)) if place != naming and any(layout.columns[place])]
    columns = [layout.columns[place][:_SAMPLE] for place in places[:_SAMPLE]]
    if len(columns) < 2:
        return []
    weighted = any(_holds_weights(layout.headers[at], layout.columns[at], at == places[0]) for at in places)
    worded = _share_of_measures(names[:_SAMPLE]) >= 0.5 > _share_of_measures([layout.headers[at] for at in places])
    if not (_CRITERIA.fullmatch(words(layout.headers[naming])) or weighted or worded or _rows_are_alike(columns)):
        return []
    message = (
        f"The rows, such as {quoted(names[0])} and {quoted(names[1])}, look like criteria. "
        "If they are, take the alternatives from the columns: transpose the table."
    )
    return [Note(None, None, message, "orientation")]


def _share_of_measures(texts: list[str]) -> float:
    return sum(bool(suggested_direction(text)) or is_unit(split_header(text)[1]) for text in texts) / len(texts)


def _holds_weights(header: str, cells: list[str], first: bool) -> bool:
    """Whether it makes a whole, and is called weights or is the `first` column and in percent."""
    named = re.match(r"w$|weigh|importan|gewicht|poids|pond|peso", words(header))
    if len(cells) > TOP or not (named or (first and all("%" in cell for cell in cells))):
        return False
    return is_whole([read_number(cell) or 0 for cell in cells])


def _rows_are_alike(columns: list[list[str]]) -> bool:
    """One measure has one unit and one order of magnitude. Here that holds along the rows and not down the columns."""
    rows = [list(row) for row in zip(*columns, strict=True)]
    if median(map(_kinds, rows)) == 1 < median(map(_kinds, columns)):
        return True
    down = median(map(_spread, columns))
    return len(columns) > 2 and down > _ORDERS and down > _UNLIKE * median(map(_spread, rows))


def _kinds(cells: list[str]) -> int:
    return len({(form.kind, form.unit.family) for form in map(read_form, cells) if form.kind != "missing"})


def _spread(cells: list[str]) -> float:
    forms = zip(cells, map(read_form, cells), strict=True)
    sizes = [float(form.digits(cell, form.marks[0])) for cell, form in forms if form.kind == "number"]
    logs = [math.log10(size) for size in sizes if 0 < size < math.inf]
    return max(logs, default=0) - min(logs, default=0)
