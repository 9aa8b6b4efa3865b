"""Working that stands in the same sheet as the table: below it, or between its rows."""

import re
from itertools import pairwise
from math import isclose

from eitheror.tables.forms import read_form
from eitheror.tables.grid import Row, filled, first_cell
from eitheror.tables.special_rows import RowReader

_DIGIT = re.compile(r"\d")
_WEIGHTED = re.compile(r"(?i)\W*\b(weighted( score)?|points|gewichtet|pondéré)\W*$")
_MOST_WORKED = 200  # rows: nobody lays out working for more
_SAMPLE = 12  # rows in which a pattern of working must show


def later_table(rows: list[Row], after_gap: set[int]) -> int:
    """Where a later block with a header or title of its own starts, or else the number of rows.

    `after_gap` holds the ids of the rows that follow an empty one.
    """
    header: Row = []
    names: list[str] = []
    for place, row in enumerate(rows):
        if id(row) in after_gap and _repeats(rows[place : place + len(names)], names):
            return place
        # Most rows end in a number, and need no closer look.
        if _DIGIT.match(row[-1]) or not _is_worded(row):
            names += [first_cell(row)] if header and len(names) < _SAMPLE else []
        elif len(names) < 2:
            header, names = (row, []) if filled(row) >= max(2, filled(header)) else (header, names)
        elif _starts_a_table(rows[place : place + 4], header, names, id(row) in after_gap):
            return place
    return len(rows)


def _repeats(block: list[Row], names: list[str]) -> bool:
    """Whether the same alternatives follow once more, with figures alone: a form's export would name the rater too."""
    texts = [[cell.strip() for cell in row if read_form(cell).kind == "unreadable"] for row in block]
    return len({*names}) == len(names) > 1 and texts == [[name] for name in names]


def _is_worded(row: Row) -> bool:
    return all(read_form(cell).kind == "unreadable" for cell in row if cell.strip())


def _starts_a_table(block: list[Row], header: Row, names: list[str], after_gap: bool) -> bool:
    values = [row for row in block if not _is_worded(row)]
    if len(values) < (1 if after_gap else 2) or block[-1] is not values[-1]:
        return False
    if list(map(first_cell, values[:2])) == names[:2]:
        return True
    titles = [row for row in block[:2] if _is_worded(row) and filled(row) > 1 and row != header]
    return any(after_gap or 2 * len({*row[1:]} & {*header[1:]} - {""}) >= max(4, filled(header)) for row in titles)


def working_rows(body: list[Row], reader: RowReader) -> set[int]:
    """The rows beyond each alternative's own, where each has several, as with "Score" and then "Points"."""
    labels = [reader.label(row) for row in body[:_SAMPLE]]
    if "" in labels:
        return _nameless_rows(body, reader)
    if products := _products(body, reader):
        return products
    if sum(bool(_WEIGHTED.search(label or "")) for label in labels) < 2:
        return set()
    # "Ash" or "Ash score", and then "Ash points".
    names = [reader.label(row) or "" for row in body]
    stems = {place: _WEIGHTED.sub("", name) for place, name in enumerate(names) if place and _WEIGHTED.search(name)}
    return {place for place, stem in stems.items() if stem and names[place - 1].startswith(stem)}


def _products(body: list[Row], reader: RowReader) -> set[int]:
    """The rows that are the one before times a row of weights, whatever they are called."""
    if len(body) > _MOST_WORKED:
        return set()
    numbers = list(map(reader.numbers_in, body))
    for weights in numbers[:2] + numbers[-2:]:
        found = set()
        for place, (scores, points) in enumerate(pairwise(numbers), 1):
            columns = [column for column in weights.keys() & scores.keys() & points.keys() if scores[column]]
            if len({weights[column] for column in columns}) > 1 and any(
                all(isclose(scores[at] * weights[at] / whole, points[at], rel_tol=0.01) for at in columns)
                for whole in (1, 100)
            ):
                found.add(place)
        if len(found) > 1 and 2 * len(found) >= len(body) - 2:  # one for each alternative
            return found
    return set()


def _nameless_rows(body: list[Row], reader: RowReader) -> set[int]:
    """Where the weighted figures come first, the name moves to the row below them."""
    nameless = {place for place, row in enumerate(body) if place and reader.label(row) == ""}
    named = [place - 1 for place in nameless if place - 1 not in nameless]
    for column in (column for column in range(min(map(len, body))) if column not in reader.numeric):
        first, others = ({body[place][column] for place in places} for places in (named, nameless))
        if len(named) > 1 and len(first) == 1 and all(first | others) and first.isdisjoint(others):
            if len(others) == 1 and _WEIGHTED.search(min(first)) and not _WEIGHTED.search(min(others)):
                for place in named:
                    body[place + 1][:column] = body[place][:column]
                return set(named)
            return nameless
    return set()
