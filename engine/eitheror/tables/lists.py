"""A plain list: one name on each line, and no columns."""

import re

from eitheror.tables.columns import read_names
from eitheror.tables.headers import naming_strength
from eitheror.tables.layout import Layout
from eitheror.tables.records import Table

_BULLET = re.compile(r"\s*(?:[-*•–]|\d{1,3}[.)])\s+")


def read_list(lines: list[str], keep_rows: frozenset[str]) -> Table:
    """A first line such as "Name" or "Ideas:" is a heading."""
    lines = [line for line in lines if line.strip()]
    aside = Layout([], keep_rows=keep_rows)
    if len(lines) > 2 and (lines[0].rstrip().endswith(":") or naming_strength(lines[0].strip().removesuffix("s")) % 2):
        lines = lines[bool(aside.leave_out([lines[:1]], "a heading")) :]
    bullets = [_BULLET.match(line) for line in lines]
    if 2 * sum(map(bool, bullets)) > len(lines):
        lines = [line[bullet.end() :] if bullet else line for line, bullet in zip(lines, bullets, strict=True)]
    names, notes = read_names(lines, "")
    return Table(names, [], aside.notes + notes, left_out_rows=aside.left_out)
