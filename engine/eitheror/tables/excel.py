"""Cells from xlsx and xls. Calamine gives the values, but neither their number formats nor what is hidden.

For xls, xlrd gives those. For xlsx they are picked from the XML, which openpyxl takes six times as long over as
calamine does over the values. That pass also refuses the sheets for which calamine would fill the memory.
"""

import io
import re
import zipfile
from collections import Counter
from itertools import product
from posixpath import join, normpath
from string import ascii_uppercase
from typing import Any, NamedTuple
from xml.etree.ElementTree import fromstring

import xlrd
from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from eitheror.errors import InputError
from eitheror.tables.formats import GENERAL, NumberFormat, parse_format, shown
from eitheror.tables.grid import Grid, check_size, check_text
from eitheror.tables.limits import MAX_CELLS

_MAX_SPAN = 4 * MAX_CELLS  # cells from A1 on, for each of which calamine sets aside 32 bytes, filled or not
_LONG_STRING = 200  # bytes; the limit on cells already bounds what shorter ones can add up to

# ECMA-376, 18.3.1. A row or a cell with no address `r` follows the one before it. `s` is a cell's style.
_ROW_OR_CELL = re.compile(
    rb"""<(?:\w+:)?(?:(row)|c)\b
    (?:\s+(?:r=.([A-Za-z]*)(\d+). | s=.(\d+). | (hidden=.[1t]\w*.) | [\w:]+=(?:"[^"]*"|'[^']*')))*\s*(/?)""",
    re.VERBOSE,
)
_HIDDEN_COLUMNS = re.compile(rb"<(?:\w+:)?col(\s[^>]*?\bhidden=.[1t][^>]*)")
_LETTERS = [bytes(each) for length in (1, 2, 3) for each in product(ascii_uppercase.encode(), repeat=length)]
_COLUMN_OF = {letters: column for column, letters in enumerate(_LETTERS)}
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
_STRING_USE = re.compile(rb"""t=["']s["'][^>]*>\s*<(?:\w+:)?v>\s*(\d+)""")


class Looks(NamedTuple):
    """Rows and columns count from 0 at A1."""

    formats: dict[int, dict[int, NumberFormat]]  # by row and column
    hidden_rows: set[int]
    hidden_columns: set[int]


class ExcelBook:
    """`archive` is None for xls."""

    def __init__(self, data: bytes, archive: zipfile.ZipFile | None) -> None:
        self._data, self._archive = data, archive
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.hidden = {sheet.name: sheet.visible != SheetVisibleEnum.Visible for sheet in sheets}

    def grid(self, name: str) -> Grid:
        looks = _xlsx_looks(self._archive, name) if self._archive else _xls_looks(self._data, name)
        sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        check_size(sheet.height, sheet.width)
        top, left = sheet.start or (0, 0)
        rows: list[list[Any]] = sheet.to_python(preserve_errors=True)
        for place, row in enumerate(rows, top):
            formats = looks.formats.get(place, {})
            row[:] = [
                value.value if type(value) is CellError else shown(value, formats.get(column, GENERAL))
                for column, value in enumerate(row, left)
            ]
        hidden_rows = frozenset(row - top for row in looks.hidden_rows)
        return Grid(rows, hidden_rows=hidden_rows, hidden_columns=frozenset(c - left for c in looks.hidden_columns))


def _xls_looks(data: bytes, name: str) -> Looks:
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True}
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options)
    sheet = book.sheet_by_name(name)
    styles = [parse_format(book.format_map[style.format_key].format_str or "") for style in book.xf_list]
    return Looks(
        {
            row: {at: styles[cell.xf_index] for at, cell in enumerate(cells) if cell.value != ""}
            for row, cells in enumerate(sheet)
        },
        {row for row, info in sheet.rowinfo_map.items() if info.hidden},
        {column for column, info in sheet.colinfo_map.items() if info.hidden},
    )


def _xlsx_looks(archive: zipfile.ZipFile, name: str) -> Looks:
    xml, styles = _sheet(archive, name), _styles(_part(archive, "xl/styles.xml"))
    _check_shared_strings(_part(archive, "xl/sharedStrings.xml"), xml)
    looks, row, column, bottom, right = Looks({}, set(), set()), -1, -1, 0, 0
    for is_row, letters, number, style, hidden, empty in map(re.Match.groups, _ROW_OR_CELL.finditer(xml)):
        if is_row:
            row, column = int(number) - 1 if number else row + 1, -1
            if hidden:
                looks.hidden_rows.add(row)
            continue
        row, column = (int(number) - 1, _COLUMN_OF[letters.upper()]) if number else (row, column + 1)
        if not empty:
            bottom, right = row if row > bottom else bottom, column if column > right else right  # quicker than `max`
            if number_format := styles.get(style or b"0"):
                looks.formats.setdefault(row, {})[column] = number_format
    for attributes in _HIDDEN_COLUMNS.findall(xml.partition(b"sheetData")[0]):
        first, last = sorted(map(int, re.findall(rb"\s(?:min|max)=.(\d{1,5})", attributes)))
        looks.hidden_columns.update(range(first - 1, last))
    if (bottom + 1) * (right + 1) > _MAX_SPAN:
        cell = f"{_LETTERS[right].decode()}{bottom + 1}"
        raise InputError(
            f"A sheet reaches as far as cell {cell}, which is too large. Copy the table to a new workbook."
        )
    return looks


def _part(archive: zipfile.ZipFile, path: str) -> bytes:
    """Empty where there is none. As in calamine, capitals and the direction of slashes do not count."""
    names = (name for name in archive.namelist() if name.replace("\\", "/").lower() == path.lower())
    return next(map(archive.read, names), b"")


def _sheet(archive: zipfile.ZipFile, name: str) -> bytes:
    sheets = fromstring(_part(archive, "xl/workbook.xml")).iterfind("{*}sheets/*")
    [link] = (link for each in sheets if each.get("name") == name for key, link in each.items() if key.endswith("}id"))
    targets = {
        each.get("Id"): each.get("Target", "") for each in fromstring(_part(archive, "xl/_rels/workbook.xml.rels"))
    }
    return _part(archive, normpath(join("/xl", targets[link])).lstrip("/"))


def _styles(xml: bytes) -> dict[bytes, NumberFormat]:
    """The number formats of the styles that have one, as a cell's `s` names them."""
    styles = fromstring(xml or b"<styleSheet/>")
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    codes = xlrd.formatting.std_format_strings | own
    formats = [parse_format(codes.get(int(each.get("numFmtId", 0)), "")) for each in styles.iterfind("{*}cellXfs/*")]
    return {b"%d" % place: each for place, each in enumerate(formats) if each != GENERAL}


def _check_shared_strings(strings: bytes, xml: bytes) -> None:
    """Refuse a long text that is stored once and stands in a great many cells."""
    sizes = list(map(len, _SHARED_STRING.split(strings)[1:]))
    if max(sizes, default=0) > _LONG_STRING:
        uses = Counter(map(int, _STRING_USE.findall(xml)))
        check_text(sum(sizes[index] * count for index, count in uses.items() if index < len(sizes)))
