"""Where the table stands in a grid: its header, its alternatives, and the rows that are neither."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise, repeat, zip_longest

from eitheror.errors import InputError
from eitheror.tables.blocks import later_table, working_rows
from eitheror.tables.forms import read_form
from eitheror.tables.grid import Grid, Row, columns_of, filled, first_cell, quoted, tidy
from eitheror.tables.headers import naming_strength
from eitheror.tables.records import Direction, LeftOutRow, Note
from eitheror.tables.special_rows import RowReader
from eitheror.tables.units import is_unit

TOP = 60  # rows searched for the header
_EDGE = 6  # rows at either end of the table that may hold directions, weights, units or totals
_SAMPLE = 30  # cells or rows, which are enough to tell what a column holds
_MARKUP = re.compile(r"```.*|sep=.?|[-:]{3,}")
_REMARK = re.compile(r"(?i)[#*†]|(sources?|notes?|nb|n\.b\.|generated|exported|updated|last updated)\b")


@dataclass
class Layout:
    """Columns are known by their place, from 0."""

    headers: list[str]
    columns: list[list[str]] = field(default_factory=list)
    directions: dict[int, Direction] = field(default_factory=dict)
    suggestions: dict[int, Direction] = field(default_factory=dict)  # from a row that may be one of directions
    weights: dict[int, float] = field(default_factory=dict)
    units: dict[int, str] = field(default_factory=dict)
    groups: dict[int, str] = field(default_factory=dict)
    hidden: frozenset[int] = frozenset()
    notes: list[Note] = field(default_factory=list)
    keep_rows: frozenset[str] = frozenset()
    left_out: list[LeftOutRow] = field(default_factory=list)
    kept: list[Row] = field(default_factory=list)  # those of them that the user wants as alternatives

    def leave_out(self, rows: list[Row], what: str, *, quietly: bool = False) -> bool:
        """Whether any is left out, and not wanted by the user."""
        gone = []
        for row in rows:
            text = _text_of(row)
            if not _MARKUP.fullmatch(text):
                self.left_out.append(LeftOutRow(text, what.rstrip(","), text in self.keep_rows))
                if text in self.keep_rows:
                    self.kept.append(row)
                else:
                    gone.append(text)
        if gone and not quietly:
            subject = (
                f"{quoted(gone[0])} was" if len(gone) == 1 else f"{quoted(gone[0])} and {len(gone) - 1:,} more were"
            )
            self.notes.append(Note(None, None, f"{subject} taken for {what} and left out.", "skipped"))
        return bool(gone)


def _text_of(row: Row) -> str:
    return tidy(", ".join(filter(str.strip, row))[:200])


def sample(items: Sequence[str]) -> Sequence[str]:
    """A few of the filled cells, spread over the column."""
    some = [cell for cell in items[:: max(1, len(items) // _SAMPLE)] if cell]
    return some if len(some) >= min(len(items), 10) else list(filter(None, items))[:_SAMPLE]


def is_one_column(rows: list[Row]) -> bool:
    """Whether most lines hold one cell, and the others are names with commas: neither headers nor numbers."""
    lines = [row for row in rows[: 10 * TOP] if filled(row)]
    longer = [row for row in lines if filled(row) > 1]
    numbered = sum(any(read_form(cell).kind == "number" for cell in row) for row in longer)
    if numbered > 1 or any(naming_strength(row[0]) for row in longer):
        return False
    # Names under headings are padded to the headings' length.
    return 2 * sum(filled(row) == 1 and (len(row) == 1 or not longer) for row in lines) > len(lines)


def find_layout(grid: Grid, keep_rows: frozenset[str]) -> Layout:
    places = [place for place, row in enumerate(grid.rows) if row and (row[0].strip() or "".join(row).strip())]
    rows = [grid.rows[place] for place in places if place not in grid.hidden_rows]
    if len(rows) < 2:
        raise InputError("No table was found: it needs a row of headers and at least two alternatives.")
    after_gap = {id(grid.rows[place]) for before, place in pairwise(places) if place > before + 1}
    end = later_table(rows, after_gap)
    rows, later = rows[:end], rows[end:]
    probe = rows[len(rows) // 3 :: max(1, len(rows) // _SAMPLE)]
    reader = RowReader(probe)
    widths = sorted(map(filled, probe))
    width = widths[len(widths) * 3 // 4]
    if width < 2:  # names under headings, with the cells still empty
        width = max(map(filled, rows[:TOP]))

    layout = Layout([], hidden=grid.hidden_columns, keep_rows=keep_rows)
    body = _split_at_header(layout, rows, _header_row(rows[:TOP], reader, width), reader)
    _take_trailing_notes(layout, body, reader, width)
    if working := working_rows(body, reader):
        layout.leave_out([body[place] for place in working], "working under an alternative")
        body = [row for place, row in enumerate(body) if place not in working]
    _take_special_rows(layout, body, reader)
    layout.leave_out(later, "another table")
    layout.leave_out(
        [grid.rows[place] for place in places if place in grid.hidden_rows], "unwanted, being hidden in the sheet,"
    )
    if layout.kept:
        wanted = set(map(id, body + layout.kept))
        body = [row for row in grid.rows if id(row) in wanted]
        for row in layout.kept:
            del row[len(layout.headers) :]
    layout.columns = columns_of(body, len(layout.headers))
    return layout


def _header_row(rows: list[Row], reader: RowReader, width: int) -> int:
    """The fullest row of words that comes before the numbers; failing that, the first row that is wide enough."""
    wide = [place for place, row in enumerate(rows) if filled(row) >= max(2, 0.6 * width)]
    if not reader.numeric:
        return max(wide[:5], key=lambda place: min(filled(rows[place]), width), default=0)
    candidates: list[int] = []
    for place in wide:
        has_header = any(filled(rows[each]) >= width for each in candidates)
        if _is_years(rows[place], reader) and not has_header:
            return place
        if reader.holds_values(rows[place]) or (has_header and reader.holds_a_number(rows[place])):
            if candidates:
                return max(reversed(candidates), key=lambda each: _likeness_to_a_header(rows[each]))
            if place >= 5:
                break
        elif not (candidates and reader.describes_columns(rows[place])) and not _is_rule(rows[place]):
            candidates.append(place)
    return candidates[0] if candidates else next(iter(wide), 0)


def _likeness_to_a_header(row: Row) -> tuple[int, int, bool]:
    return filled(row), len(set(filter(str.strip, row))), any(map(naming_strength, row))


def _is_rule(row: Row) -> bool:
    return all(_MARKUP.fullmatch(cell.strip()) for cell in row if cell)


def _is_years(row: Row, reader: RowReader) -> bool:
    cells = [cell.strip() for cell in reader.number_cells(row)]
    if len(cells) < 2 or not all(re.fullmatch(r"(19|20)\d\d", cell) for cell in cells):
        return False
    return {int(later) - int(earlier) for earlier, later in pairwise(cells)} in ({1}, {-1}, {5}, {10})


def _split_at_header(layout: Layout, rows: list[Row], start: int, reader: RowReader) -> list[Row]:
    header, above, body = [tidy(cell) for cell in rows[start]], rows[:start], rows[start + 1 :]
    label = reader.label(header)
    numbers_only = all(read_form(cell).kind in ("number", "missing") for cell in reader.number_cells(header))
    layout.headers = header
    if reader.numeric and numbers_only and not _is_years(header, reader):
        if label is None or (label and not naming_strength(label)):
            layout.headers = [""] * max(map(len, rows[start:]))
            layout.notes.append(Note(None, None, "No header was found, so the columns are numbered.", "layout"))
    elif above and filled(above[-1]) > 1 and not (reader.directions(above[-1]) or reader.weights(above[-1])):
        layout.headers, layout.groups = _joined_headers(above[-1], header), _groups(above[-1], header)
        if layout.headers != header or layout.groups:
            above.pop()
    for row in above:
        if not (filled(row) > 2 and _take_description(layout, row, reader)):
            layout.leave_out([row], "a title")
    if not any(layout.headers):
        return rows[start:]
    # Reports repeat their header on every page.
    return [row for row in body if row != rows[start]] if rows[start] in body else body


def _spanned(row: Row) -> Iterator[str]:
    """Merged cells leave gaps, to which the words before them apply, without end."""
    return accumulate(chain(map(tidy, row), repeat("")), lambda before, cell: cell or before)


def _groups(upper: Row, lower: Row) -> dict[int, str]:
    """Words above the headers, each over the columns up to the next. One word alone is a title."""
    cells = zip(_spanned(["", *upper[1:]]), lower, strict=False)
    groups = {place: group for place, (group, name) in enumerate(cells) if name and group}
    worded = all(read_form(group).kind == "unreadable" and not is_unit(group) for group in groups.values())
    return groups if worded and len(groups) > len({*groups.values()}) > 1 else {}


def _joined_headers(upper: Row, lower: Row) -> Row:
    """Headers on two rows. The upper one fills blanks and tells repeats apart."""
    cells = zip(_spanned(upper), zip_longest(map(tidy, upper), lower, fillvalue=""), strict=False)
    return [
        f"{group} {name}".strip() if name and lower.count(name) > 1 else name or top for group, (top, name) in cells
    ]


def _take_trailing_notes(layout: Layout, body: list[Row], reader: RowReader, width: int) -> None:
    notes: list[Row] = []
    while body and _is_trailing_note(body[-1], reader, width, len(layout.headers)):
        notes.append(body.pop())
    for row in reversed(notes):
        layout.leave_out([row], "a note")


def _is_trailing_note(row: Row, reader: RowReader, width: int, length: int) -> bool:
    """A short name on its own is an alternative with no values yet; a sentence is not."""
    first = first_cell(row)
    if _MARKUP.fullmatch(first) or (_REMARK.match(first) and not reader.holds_values(row)):
        return True
    if filled(row) >= width and len(row) == length:
        return False
    if reader.holds_a_number(row):
        return bool(_REMARK.match(first)) and ":" in first
    words = len(" ".join(row).split())
    return ":" in first or first.endswith(".") or words >= (2 if len(row) < length else 3 + filled(row))


def _take_special_rows(layout: Layout, body: list[Row], reader: RowReader) -> None:
    taken: set[int] = set()
    edges = sorted({*range(len(body))[:_EDGE], *range(len(body))[-_EDGE:]})
    for place in edges:
        row = body[place]
        if _is_rule(row) or _take_description(layout, row, reader):
            taken.add(place)
        elif place == len(taken) and (reader.is_subheader(row) or reader.holds_groups(row)):
            _take_subheader(layout, row, reader)
            taken.add(place)
        elif reader.holds_two_words(row, first=place == len(taken)):
            layout.leave_out([row], "directions, which are yours to give,")
            taken.add(place)
        elif reader.holds_parameters(row):
            layout.leave_out([row], "a method’s parameters")
            taken.add(place)
        elif reader.is_summary(row, (other for at, other in enumerate(body[:place]) if at not in taken)):
            layout.leave_out([row], "a summary of the other rows")
            taken.add(place)
    rest = [place for place in edges if place not in taken]
    for place in rest[:1] + rest[2:]:
        others = [body[other] for other in rest if other != place]
        if not layout.weights and _take_shares(
            layout, body[place], others, reader, at_an_end=place in (rest[0], rest[-1])
        ):
            taken.add(place)
    # What follows the weights or directions under a table, and is unlike the rows above, belongs with them.
    below = [place for place in taken if place >= len(body) - _EDGE and sum(other < place for other in rest) > 1]
    last = min(below, default=len(body))
    above = [body[place] for place in rest if place < last]
    for place in rest:
        if place > last and place not in taken and reader.is_unlike(body[place], above):
            layout.leave_out([body[place]], "a method’s parameters")
            taken.add(place)
    for place in sorted(taken, reverse=True):
        del body[place]


def _take_description(layout: Layout, row: Row, reader: RowReader) -> bool:
    labelled = reader.is_labelled(row)
    if directions := reader.directions(row):
        certain = reader.states_directions(row)
        what = "the columns’ directions" if certain else "directions, which are yours to confirm,"
        if layout.leave_out([row], what, quietly=labelled and certain):
            (layout.directions if certain else layout.suggestions).update(directions)
    elif weights := reader.weights(row):
        if layout.leave_out([row], "the columns’ weights", quietly=labelled):
            layout.weights = weights
    else:
        return False
    return True


def _take_shares(layout: Layout, row: Row, others: list[Row], reader: RowReader, *, at_an_end: bool) -> bool:
    """A row near either end that adds up to 1 or 100, unlike the rest, is in doubt whatever its label."""
    shares, unlike_the_rest = reader.shares(row, others)
    if at_an_end and not unlike_the_rest and round(sum(shares.values()), 6) in (1, 100):
        message = f"{quoted(_text_of(row))} adds up as weights do, but was kept. If it is no alternative, leave it out."
        layout.notes.append(Note(None, None, message, "layout"))
    elif unlike_the_rest and layout.leave_out([row], "the columns’ weights"):
        layout.weights = shares
    return unlike_the_rest


def _take_subheader(layout: Layout, row: Row, reader: RowReader) -> None:
    """Under a header with gaps, the row tells its columns apart; under a full one, it gives their units."""
    if not layout.leave_out([row], "a part of the header", quietly=True):
        return
    if reader.holds_groups(row):
        layout.groups = {place: tidy(cell) for place, cell in enumerate(row)}
    elif any(cell.strip() and not name for name, cell in zip(layout.headers, row, strict=False)):
        for place, (group, cell) in enumerate(zip(_spanned(layout.headers[:]), map(tidy, row), strict=False)):
            if cell and place < len(layout.headers):
                layout.headers[place] = f"{group} {cell}".strip()
    else:
        layout.units = reader.units(row)
