"""Cells from an OpenDocument spreadsheet, whose XML holds each value beside the text that shows it.

It is read as a stream. Calamine gives neither that text nor hidden rows and columns. With odfdo or odfpy, the billions
of repeated empty cells in which LibreOffice ends a sheet would still be ours to skip, in a tree of the whole file.
"""

import re
import zipfile
from datetime import timedelta
from xml.etree.ElementTree import Element, iterparse

from python_calamine import PasswordError

from eitheror.errors import InputError
from eitheror.tables.formats import GENERAL, format_of_text, shown
from eitheror.tables.grid import Grid, check_size, check_text

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_WANTED = {_TABLE + "table-row", _TABLE + "table-column", _TABLE + "table", _STYLE + "style"}
# Named once, since every cell needs them.
_LINE, _KIND, _VALUE = _TEXT + "p", _OFFICE + "value-type", _OFFICE + "value"
_COLUMNS, _ROWS = _TABLE + "number-columns-repeated", _TABLE + "number-rows-repeated"
_TIME = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")
_MOST_COLUMNS = 16_384  # of any sheet; the last entry of a row repeats to there


class OdsBook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise PasswordError
        self._sheets: dict[str, _Sheet] = {}
        self.hidden: dict[str, bool] = {}  # for each sheet
        sheet, held, hiding = _Sheet(), 0, set()
        for _, element in iterparse(archive.open("content.xml")):
            if element.tag not in _WANTED:
                continue
            if element.tag == _TABLE + "table-row":
                sheet.add_rows(element)
                element.clear()
            elif element.tag == _TABLE + "table-column":
                sheet.add_columns(element)
            elif element.tag == _TABLE + "table":
                name = element.get(_TABLE + "name", "")
                self._sheets[name], self.hidden[name] = sheet, element.get(_TABLE + "style-name") in hiding
                check_text(held := held + sheet.characters)
                sheet = _Sheet()
            elif element.find(f"*[@{_TABLE}display='false']") is not None:
                hiding.add(element.get(_STYLE + "name"))

    def grid(self, name: str) -> Grid:
        sheet = self._sheets[name]
        if sheet.refusal:
            raise sheet.refusal
        return Grid(sheet.rows, hidden_rows=frozenset(sheet.hidden_rows), hidden_columns=frozenset(sheet.hidden))


class _Sheet:
    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self.hidden_rows: set[int] = set()
        self.hidden: set[int] = set()
        self.characters = 0
        self.refusal: InputError | None = None  # kept for when this sheet is asked for: the others can be read
        self._declared = self._width = 0

    def add_columns(self, element: Element) -> None:
        end = min(self._declared + _repeats(element, _COLUMNS), _MOST_COLUMNS)
        if _is_hidden(element):
            self.hidden.update(range(self._declared, end))
        self._declared = end

    def add_rows(self, element: Element) -> None:
        if self.refusal:
            return
        row = _cells(element)
        count = _repeats(element, _ROWS) if row else int(bool(self.rows and self.rows[-1]))
        self._width = max(self._width, len(row))
        try:
            check_size(len(self.rows) + count, self._width)
            check_text(size := self.characters + count * (len(row) + sum(map(len, row))))
        except InputError as error:
            self.refusal, self.rows = error, []
            return
        if _is_hidden(element):
            self.hidden_rows.update(range(len(self.rows), len(self.rows) + count))
        self.rows += (row.copy() for _ in range(count))
        self.characters = size


def _repeats(element: Element, attribute: str) -> int:
    return max(1, int(count)) if (count := element.get(attribute)) else 1


def _is_hidden(element: Element) -> bool:
    return element.get(_TABLE + "visibility", "visible") != "visible"


def _cells(row: Element) -> list[str]:
    """Up to the last that is filled."""
    cells: list[str] = []
    place = 0
    for cell in row:
        end = min(place + _repeats(cell, _COLUMNS), _MOST_COLUMNS)
        if text := _content(cell):
            cells += [""] * (place - len(cells)) + [text] * (end - place)
        place = end
    return cells


def _content(cell: Element) -> str:
    text = "\n".join(map(_text, cell.findall(_LINE)))
    kind = cell.get(_KIND)
    if kind in ("float", "percentage", "currency") and not text.startswith(("#", "Err:")):
        stored = cell.get(_VALUE, "0")
        value, percent = float(stored), kind == "percentage"
        plain = not text or (text == stored and not percent)
        return shown(value, GENERAL if plain else format_of_text(value, text, percent))
    if kind == "time" and (time := _TIME.fullmatch(cell.get(_OFFICE + "time-value", ""))):
        return shown(timedelta(hours=int(time[1]), minutes=int(time[2]), seconds=float(time[3])))
    if kind == "date":
        return cell.get(_OFFICE + "date-value", text).replace("T", " ")
    return cell.get(_OFFICE + "boolean-value", text).upper() if kind == "boolean" else text


def _text(element: Element) -> str:
    """An empty element within it stands for spaces, a tab or a line break."""
    text = element.text or ""
    for child in element:
        text += (_text(child) if child.text or len(child) else " ") + (child.tail or "")
    return text
