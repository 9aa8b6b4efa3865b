"""Cells from a workbook: xlsx, xls or ods."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from eitheror.errors import InputError
from eitheror.tables.grid import Grid, Stored, check_size
from eitheror.tables.limits import MAX_UNPACKED_BYTES

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')
_MAX_SPAN = 20_000_000  # cells; the library sets aside 32 bytes for each, filled or not


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _as_input_error():
            if data.startswith(_ZIP):
                _check_archive(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = [sheet.name for sheet in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)]

    def grid(self, name: str) -> Grid:
        if name not in self.sheets:
            raise InputError(f"There is no sheet “{name}”. The workbook has: {', '.join(self.sheets)}.")
        with _as_input_error():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            check_size(sheet.height, sheet.width)
            rows = ([_text(cell) for cell in row] for row in sheet.to_python(preserve_errors=True))
        return Grid(list(filter(any, rows)))


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.replace("\0", "")
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        # A spreadsheet shows 15 digits; those beyond are the rounding errors of its formulas.
        return Stored(f"{cell:.15g}")
    return cell.value if isinstance(cell, CellError) else str(cell)


def _check_archive(archive: zipfile.ZipFile) -> None:
    """Refuse a small file that would fill the memory, by its contents or by one cell far from the others."""
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB, which is the limit. "
            "Save the one sheet that you need as CSV."
        )
    if archive.testzip() is not None:  # an entry longer than it claims fails its checksum
        raise zipfile.BadZipFile
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as entry:
                _check_span(entry.read(4096))


def _check_span(head: bytes) -> None:
    if found := _DIMENSION.search(head):
        width = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(found[1])))
        if width * int(found[2]) > _MAX_SPAN:
            raise InputError(
                f"A sheet reaches as far as cell {found[1].decode()}{found[2].decode()}, which is too large. "
                "Copy the table to a new workbook."
            )


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError("The workbook has a password. Save a copy without one.") from error
    except InputError:
        raise
    except (CalamineError, ValueError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise InputError("This file is damaged or is not a workbook. Save it again as xlsx, ods or CSV.") from error
