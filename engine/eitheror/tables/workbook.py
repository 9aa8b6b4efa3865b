"""Cells from a workbook: xlsx, xls or ods."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, PasswordError
from xlrd import XLRDError

from eitheror.errors import InputError
from eitheror.tables.excel import ExcelBook
from eitheror.tables.grid import Grid, find_name, quoted
from eitheror.tables.limits import MAX_UNPACKED_BYTES
from eitheror.tables.ods import OdsBook

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    *(CalamineError, XLRDError, ParseError, zipfile.BadZipFile, zlib.error),
    *(ValueError, LookupError, TypeError, OverflowError, EOFError, RuntimeError, OSError),
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _as_input_error():
            archive = _checked_archive(data) if data.startswith(_ZIP) else None
            is_ods = archive and "content.xml" in archive.namelist()
            self._book = OdsBook(archive) if archive and is_ods else ExcelBook(data, archive)
        self.sheets = sorted(self._book.hidden, key=self._book.hidden.__getitem__)  # the hidden ones last

    def find(self, name: str) -> str:
        if (found := find_name(name, self.sheets)) is None:
            raise InputError(f"There is no sheet {quoted(name)}. The workbook has: {', '.join(self.sheets)}.")
        return found

    def grid(self, name: str) -> Grid:
        with _as_input_error():
            return self._book.grid(name)


def _checked_archive(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB, which is the limit. "
            "Save the one sheet that you need as CSV."
        )
    if archive.testzip() is not None:  # an entry longer than it claims fails its checksum
        raise zipfile.BadZipFile
    return archive


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError("The workbook has a password. Save a copy without one.") from error
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError("This file is damaged or is not a workbook. Save it again as xlsx, ods or CSV.") from error
