"""Where the table stands in a grid: its header, its alternatives, and the rows that are neither."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from eitheror.errors import InputError
from eitheror.tables.forms import read_form
from eitheror.tables.grid import quoted, tidy
from eitheror.tables.headers import naming_strength
from eitheror.tables.records import Direction, Note
from eitheror.tables.special_rows import RowReader

Row = list[str]

_TOP = 60  # rows searched for the header
_EDGE = 6  # rows at either end of the table that may hold directions, weights, units or totals
_SAMPLE = 30
_BLOCK = 256  # rows that are turned into columns at once, while they are in the processor's cache
_MARKUP = re.compile(r"```.*|sep=.?|[-:]{3,}")
_REMARK = re.compile(r"(?i)[#*†]|(sources?|notes?|nb|n\.b\.|generated|exported|updated|last updated)\b")


@dataclass
class Layout:
    """Columns are known by their place, from 0."""

    headers: list[str]
    columns: list[list[str]] = field(default_factory=list)
    directions: dict[int, Direction] = field(default_factory=dict)
    weights: dict[int, float] = field(default_factory=dict)
    units: dict[int, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def skip(self, row: Row, what: str) -> None:
        text = ", ".join(filter(str.strip, row))
        if not _MARKUP.fullmatch(text):
            self.notes.append(Note(None, None, f"{quoted(text)} was taken for {what} and left out.", "skipped"))


def sample(items: Sequence[str]) -> Sequence[str]:
    """A few of the filled cells, spread over the column."""
    some = [cell for cell in items[:: max(1, len(items) // _SAMPLE)] if cell]
    return some if len(some) >= min(len(items), 10) else list(filter(None, items))[:_SAMPLE]


def transposed(rows: list[Row]) -> tuple[list[Row], list[Note]]:
    """Columns as rows. Titles and trailing notes are set aside first, since they run across either way."""
    width, aside = max(map(_filled, rows[:_TOP]), default=0), Layout([])
    kept: list[Row] = []
    for row in rows:
        if _filled(row) > max(1, width // 2) or (kept and _filled(row) > 1):
            kept.append(row)
        else:
            aside.skip(row, "a title or a note")
    return [list(row) for row in zip_longest(*kept, fillvalue="") if any(row)], aside.notes


def find_layout(rows: list[Row]) -> Layout:
    rows = [row for row in rows if row[0].strip() or "".join(row).strip()]
    if len(rows) < 2:
        raise InputError("No table was found: it needs a row of headers and at least two alternatives.")
    probe = rows[len(rows) // 3 :: max(1, len(rows) // _SAMPLE)]
    reader = RowReader(probe)
    widths = sorted(map(_filled, probe))
    width = widths[len(widths) * 3 // 4]
    if width < 2:
        raise InputError("No table was found: the lines are not split into columns by commas, semicolons or tabs.")

    start = _header_row(rows[:_TOP], reader, width)
    layout, body = _split_at_header(rows, start, reader)
    _take_trailing_notes(layout, body, reader, width)
    _take_special_rows(layout, body, reader)
    _make_rectangular(body, len(layout.headers))
    layout.columns = [[] for _ in layout.headers]
    for first in range(0, len(body), _BLOCK):
        for column, cells in zip(layout.columns, zip(*body[first : first + _BLOCK], strict=True), strict=True):
            column += cells
    return layout


def _filled(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())


def _header_row(rows: list[Row], reader: RowReader, width: int) -> int:
    """The fullest row of words that comes before the numbers; failing that, the first row that is wide enough."""
    wide = [place for place, row in enumerate(rows) if _filled(row) >= max(2, 0.6 * width)]
    if not reader.numeric:
        return max(wide[:5], key=lambda place: min(_filled(rows[place]), width), default=0)
    candidates: list[int] = []
    for place in wide:
        has_header = any(_filled(rows[each]) >= width for each in candidates)
        if _is_years(rows[place], reader) and not has_header:
            return place
        if reader.holds_values(rows[place]) or (has_header and reader.holds_a_number(rows[place])):
            if candidates:
                return max(reversed(candidates), key=lambda each: (_filled(rows[each]), _names_things(rows[each])))
            if place >= 5:
                break
        elif not (candidates and reader.describes_columns(rows[place])) and not _is_rule(rows[place]):
            candidates.append(place)
    return candidates[0] if candidates else next(iter(wide), 0)


def _names_things(row: Row) -> bool:
    return any(map(naming_strength, row))


def _is_rule(row: Row) -> bool:
    return all(_MARKUP.fullmatch(cell.strip()) for cell in row if cell)


def _is_years(row: Row, reader: RowReader) -> bool:
    cells = [cell.strip() for cell in reader.number_cells(row)]
    if len(cells) < 2 or not all(re.fullmatch(r"(19|20)\d\d", cell) for cell in cells):
        return False
    return {int(later) - int(earlier) for earlier, later in pairwise(cells)} in ({1}, {-1}, {5}, {10})


def _split_at_header(rows: list[Row], start: int, reader: RowReader) -> tuple[Layout, list[Row]]:
    header, above, body = [tidy(cell) for cell in rows[start]], rows[:start], rows[start + 1 :]
    label = reader.label(header)
    numbers_only = all(read_form(cell).kind in ("number", "missing") for cell in reader.number_cells(header))
    layout = Layout(header)
    if reader.numeric and numbers_only and not _is_years(header, reader):
        if label is None or (label and not naming_strength(label)):
            layout = Layout([""] * max(map(len, rows[start:])))
            layout.notes.append(Note(None, None, "No header was found, so the columns are numbered.", "layout"))
    elif above and _filled(above[-1]) > 1 and not reader.describes_columns(above[-1]):
        layout.headers = _joined_headers(above[-1], header)
        if layout.headers != header:
            above.pop()
    for row in above:
        if not (_filled(row) > 2 and _take_description(layout, row, reader)):
            layout.skip(row, "a title")
    if not any(layout.headers):
        return layout, rows[start:]
    # Reports repeat their header on every page.
    return layout, [row for row in body if row != rows[start]] if rows[start] in body else body


def _joined_headers(upper: Row, lower: Row) -> Row:
    """Headers on two rows. The upper one, which merged cells leave with gaps, fills blanks and tells repeats apart."""
    joined, group = [], ""
    for above, name in zip_longest(map(tidy, upper), lower, fillvalue=""):
        group = above or group
        joined.append(f"{group} {name}".strip() if name and lower.count(name) > 1 else name or above)
    return joined


def _take_trailing_notes(layout: Layout, body: list[Row], reader: RowReader, width: int) -> None:
    notes: list[Row] = []
    while body and _is_trailing_note(body[-1], reader, width, len(layout.headers)):
        notes.append(body.pop())
    for row in reversed(notes):
        layout.skip(row, "a note")


def _is_trailing_note(row: Row, reader: RowReader, width: int, length: int) -> bool:
    """A short name on its own is an alternative with no values yet; a sentence is not."""
    first = next(cell.strip() for cell in row if cell.strip())
    if _MARKUP.fullmatch(first) or (_REMARK.match(first) and not reader.holds_values(row)):
        return True
    if _filled(row) >= width and len(row) == length:
        return False
    if reader.holds_a_number(row):
        return bool(_REMARK.match(first)) and ":" in first
    words = len(" ".join(row).split())
    return ":" in first or first.endswith(".") or words >= (2 if len(row) < length else 3 + _filled(row))


def _take_special_rows(layout: Layout, body: list[Row], reader: RowReader) -> None:
    taken = set()
    for place in sorted({*range(len(body))[:_EDGE], *range(len(body))[-_EDGE:]}):
        row = body[place]
        if _is_rule(row) or _take_description(layout, row, reader):
            taken.add(place)
        elif place == len(taken) and reader.is_subheader(row):
            _take_subheader(layout, row, reader)
            taken.add(place)
        elif reader.is_summary(row, (other for at, other in enumerate(body[:place]) if at not in taken)):
            layout.skip(row, "a summary of the other rows")
            taken.add(place)
    for place in sorted(taken, reverse=True):
        del body[place]


def _take_description(layout: Layout, row: Row, reader: RowReader) -> bool:
    text = quoted(", ".join(filter(str.strip, row)))
    if directions := reader.directions(row):
        layout.directions, what = directions, "directions"
    elif weights := reader.weights(row):
        layout.weights, what = weights, "weights"
    else:
        return False
    if not reader.is_labelled(row):
        layout.notes.append(Note(None, None, f"{text} was read as the columns' {what}.", "layout"))
    return True


def _take_subheader(layout: Layout, row: Row, reader: RowReader) -> None:
    """Under a header with gaps, the row tells its columns apart; under a full one, it gives their units."""
    if any(cell.strip() and not name for name, cell in zip(layout.headers, row, strict=False)):
        lower = [tidy(cell) for cell in row]
        group = ""
        for place, (name, cell) in enumerate(zip(layout.headers, lower, strict=False)):
            group = name or group
            layout.headers[place] = f"{group} {cell}".strip() if cell else name
    else:
        layout.units = reader.units(row)


def _make_rectangular(body: list[Row], length: int) -> None:
    """An unquoted separator inside a cell would shift the cells after it into the wrong columns."""
    for row in body:
        if len(row) != length:
            if "".join(row[length:]).strip():
                raise InputError(
                    f"The row {quoted(', '.join(row))} has {len(row)} cells, but the header has {length}. "
                    "Put quotes around any cell that holds the separator."
                )
            row[length:] = [""] * (length - len(row))
