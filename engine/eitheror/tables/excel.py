"""Cells from xlsx and xls. Calamine gives the values, being ten times faster; openpyxl and xlrd say how they look."""

import io
import re
import warnings
import zipfile
from collections import Counter, defaultdict
from typing import Any, NamedTuple

import xlrd
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from eitheror.errors import InputError
from eitheror.tables.formats import GENERAL, NumberFormat, parse_format, shown
from eitheror.tables.grid import Grid, check_size, check_text
from eitheror.tables.limits import MAX_CELLS

_FORMATTED_ROWS = 300  # more would take openpyxl longer than all else. Below them a column keeps its last format.
_MAX_SPAN = 4 * MAX_CELLS  # cells from A1 on, for each of which calamine sets aside 32 bytes, filled or not
_LONG_STRING = 200  # bytes; the limit on cells already bounds what shorter ones can add up to

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s(?=[^>]*?\br=["']([A-Za-z]{1,3})(\d{1,7}))[^>]*[^/>]>""")
_ADDRESS = re.compile(rb"""r=["']([A-Za-z]{1,3})\d""")
_ROW_NUMBER = re.compile(rb"""r=["'][A-Za-z]*(\d{6,7})""")
_HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col)(\s[^>]*?\bhidden=["'](?:1|true)[^>]*)>""")
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
_STRING_USE = re.compile(rb"""t=["']s["'][^>]*>\s*<(?:\w+:)?v>\s*(\d+)""")


class Looks(NamedTuple):
    formats: list[list[NumberFormat]]  # of the first rows
    hidden_rows: frozenset[int]
    hidden_columns: frozenset[int]


class _FormatReader(ExcelReader):
    def read_strings(self) -> None:
        """The texts are not needed, and would take most of the time."""
        self.shared_strings: Any = defaultdict(str)


class ExcelBook:
    """`archive` is None for xls."""

    def __init__(self, data: bytes, archive: zipfile.ZipFile | None) -> None:
        self._data, self._archive = data, archive
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = [sheet.name for sheet in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)]

    def grid(self, name: str) -> Grid:
        looks = _xlsx_looks(self._data, self._archive, name) if self._archive else _xls_looks(self._data, name)
        sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        check_size(sheet.height, sheet.width)
        top, left = sheet.start or (0, 0)
        rows, formats = [], [GENERAL] * sheet.width
        lines: list[list[Any]] = sheet.to_python(preserve_errors=True)
        for place, values in enumerate(lines, top):
            if place < len(looks.formats):
                own = looks.formats[place][left:] + [GENERAL] * sheet.width
                formats = [old if value == "" else new for value, old, new in zip(values, formats, own, strict=False)]
            cells = zip(values, formats, strict=True)
            rows.append([value.value if type(value) is CellError else shown(value, look) for value, look in cells])
        hidden_rows = frozenset(row - top for row in looks.hidden_rows)
        return Grid(rows, hidden_rows=hidden_rows, hidden_columns=frozenset(c - left for c in looks.hidden_columns))


def _xlsx_looks(data: bytes, archive: zipfile.ZipFile, name: str) -> Looks:
    with warnings.catch_warnings(action="ignore"):  # of features that openpyxl could not write back
        reader = _FormatReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.read()
        sheet: Any = reader.wb[name]
        xml = archive.read(sheet._worksheet_path)
        _check_span(xml)
        _check_shared_strings(archive, xml)
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_row=_FORMATTED_ROWS)
        formats = [[parse_format(cell.number_format or "General") for cell in row] for row in rows]
    # Reading a sheet as a stream, openpyxl passes over what is hidden.
    hidden: dict[bytes, set[int]] = {b"row": set(), b"col": set()}
    for tag, text in _HIDDEN.findall(xml) if re.search(rb"""hidden=["'][1t]""", xml) else ():
        ends = [int(number) for number in re.findall(rb"""\s(?:r|min|max)=["'](\d{1,7})""", text)]
        hidden[tag].update(range(min(ends, default=1) - 1, max(ends, default=0)))
    return Looks(formats, frozenset(hidden[b"row"]), frozenset(hidden[b"col"]))


def _xls_looks(data: bytes, name: str) -> Looks:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, on_demand=True, logfile=io.StringIO())
    sheet = book.sheet_by_name(name)
    codes = [parse_format(book.format_map[style.format_key].format_str or "General") for style in book.xf_list]
    rows = range(min(sheet.nrows, _FORMATTED_ROWS))
    return Looks(
        [[codes[sheet.cell_xf_index(row, column)] for column in range(sheet.ncols)] for row in rows],
        frozenset(row for row, info in sheet.rowinfo_map.items() if info.hidden),
        frozenset(column for column, info in sheet.colinfo_map.items() if info.hidden),
    )


def _check_span(xml: bytes) -> None:
    """Refuse one cell far from the others, whatever the sheet says of its own size."""
    width = max((column_index_from_string(letters.decode()) for letters in set(_ADDRESS.findall(xml))), default=1)
    if width * max(map(int, _ROW_NUMBER.findall(xml)), default=100_000) <= _MAX_SPAN:
        return
    # Cells that are only formatted cost nothing, and telling them apart is slower.
    cells = _FILLED_CELL.findall(xml)
    last = max({letters.decode() for letters, _ in cells}, key=column_index_from_string, default="A")
    height = max((int(row) for _, row in cells), default=1)
    if column_index_from_string(last) * height > _MAX_SPAN:
        raise InputError(
            f"A sheet reaches as far as cell {last}{height}, which is too large. Copy the table to a new workbook."
        )


def _check_shared_strings(archive: zipfile.ZipFile, xml: bytes) -> None:
    """Refuse a long text that is stored once and stands in a great many cells."""
    for name in archive.namelist():
        if name.lower().endswith("sharedstrings.xml"):
            sizes = list(map(len, _SHARED_STRING.split(archive.read(name))[1:]))
            if max(sizes, default=0) > _LONG_STRING:
                uses = Counter(map(int, _STRING_USE.findall(xml)))
                check_text(sum(sizes[index] * count for index, count in uses.items() if index < len(sizes)))
