"""Puts rows under the headings of a workbook that XlsxWriter has made.

A large session's answers fill over a million cells. XlsxWriter takes several times as long over them as this does.
"""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter.utility import xl_col_to_name

from eitheror.errors import InputError
from eitheror_service.messages.changes import Scalar

STRINGS = "xl/sharedStrings.xml"
LONGEST_TEXT = 32_767  # that Excel takes in a cell
MOST_ROWS = 1_048_576  # that Excel takes in a sheet
COMPRESSION = 2  # higher levels cost more time than their smaller file saves in a download
# What XML cannot hold is written _xHHHH_, and so is an underscore that would look like the start of that.
UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def with_bodies(workbook: bytes, bodies: Mapping[int, Iterable[list[Scalar]]]) -> bytes:
    """`bodies` are the rows from the second on, by the sheet's position from 0. Text is never a formula."""
    with ZipFile(io.BytesIO(workbook)) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    known, texts = parts[STRINGS].count("<si>"), dict[str, int]()
    for position, rows in bodies.items():
        name = f"xl/worksheets/sheet{position + 1}.xml"
        lines = [_row(number, row, texts, known) for number, row in enumerate(rows, 2)]
        if len(lines) >= MOST_ROWS:
            raise InputError(f"A sheet takes at most {MOST_ROWS:,} rows. Export the CSV files instead.")
        sheet = re.sub(r'(<dimension ref="A1:[A-Z]+)1"', rf'\g<1>{len(lines) + 1}"', parts[name])
        parts[name] = sheet.replace("</sheetData>", "".join([*lines, "</sheetData>"]))
    uncounted = re.sub(r' count="\d+" uniqueCount="\d+"', "", parts[STRINGS], count=1)
    parts[STRINGS] = uncounted.replace("</sst>", "".join([*map(_shared_text, texts), "</sst>"]))
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=COMPRESSION) as target:
        for name, part in parts.items():
            target.writestr(name, part)
    return file.getvalue()


def _row(number: int, row: list[Scalar], texts: dict[str, int], known: int) -> str:
    cells, line = [], str(number)
    for letters, cell in zip(_letters(len(row)), row, strict=True):
        if isinstance(cell, str):
            cells.append(f'<c r="{letters}{line}" t="s"><v>{texts.setdefault(cell, known + len(texts))}</v></c>')
        elif isinstance(cell, bool):
            cells.append(f'<c r="{letters}{line}" t="b"><v>{cell:d}</v></c>')
        elif cell is not None:
            cells.append(f'<c r="{letters}{line}"><v>{cell}</v></c>')
    return f'<row r="{line}">{"".join(cells)}</row>'


@cache
def _letters(columns: int) -> list[str]:
    return list(map(xl_col_to_name, range(columns)))


def _shared_text(text: str) -> str:
    writable = UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text[:LONGEST_TEXT])
    return f'<si><t xml:space="preserve">{escape(writable)}</t></si>'
