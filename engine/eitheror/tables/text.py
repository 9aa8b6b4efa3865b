"""Cells from delimited text: CSV, TSV and whatever a spreadsheet puts on the clipboard."""

import csv
import io
import re
from itertools import chain, groupby, islice

import chardet
import clevercsv

from eitheror.errors import InputError
from eitheror.tables.grid import Grid, check_size, quoted
from eitheror.tables.limits import MAX_LINES
from eitheror.tables.records import Note

# What spreadsheets save. Among all known encodings, a short file with one accent is often taken for an exotic one.
# cp1250 is left out because one in ten short Western files was taken for it, which turns "£" into "Ł".
ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp932", "gb18030", "cp949"),
]
SEPARATORS = ["\t", ";", ",", "|"]
SAMPLE_CHARACTERS, SAMPLE_LINES = 10_000, 30  # enough to tell the separator, which is slow to detect
_DOCUMENT = re.compile(r"""(?i)\s*(\{\s*["\\]|\[\s*[\[{]|<(!doctype|\?xml|html|table|svg)\b|%PDF)""")
_COLOUR = re.compile(rb"\x1b\[[0-9;]*m")  # from a terminal; it would make a short text pass for binary
# Hidden from the dialect detector: apostrophes, which no spreadsheet quotes with, and commas that may be decimal marks.
_MISLEADING = re.compile(r"'|(?<=\d),(?=\d)")


def decode(data: bytes) -> tuple[str, list[Note]]:
    encoding = chardet.detect(_COLOUR.sub(b"", data), include_encodings=ENCODINGS, max_bytes=len(data))["encoding"]
    text = data.decode(encoding, errors="replace").replace("\0", "") if encoding else ""
    if not encoding or _DOCUMENT.match(text):
        raise InputError("This file is not a table. Save it as CSV, xlsx or ods, or paste its cells.")
    notes = []
    if not (data.isascii() or encoding.lower().startswith("utf")):
        message = f"The text was read as {encoding}. If letters or signs look wrong, save the file as UTF-8."
        notes.append(Note(None, None, message, "layout"))
    return text, notes


def read_text(data: bytes) -> Grid:
    text, notes = decode(data)
    lines = filter(str.strip, _MISLEADING.sub("", text[:SAMPLE_CHARACTERS]).splitlines())
    dialect = clevercsv.Detector().detect("\n".join(islice(lines, SAMPLE_LINES)), delimiters=SEPARATORS)
    separator = (dialect and dialect.delimiter) or ","
    rows = _split(text, separator)
    check_size(sum(map(bool, rows)), max(map(len, rows), default=0))
    return Grid(rows, separator=separator, notes=notes)


def _split(text: str, separator: str) -> list[list[str]]:
    # A quote that is never closed swallows every line after it, and with them this last one.
    reader = csv.reader(io.StringIO(text + "\n\0", newline=None), delimiter=separator, skipinitialspace=True)
    try:
        runs = (run if filled else [[]] for filled, run in groupby(reader, any))
        *rows, last = islice(chain.from_iterable(runs), 2 * MAX_LINES + 2)
    except csv.Error as error:
        raise InputError(
            f"Line {reader.line_num} cannot be read as a row ({error}). Look for a quote that is never closed."
        ) from error
    if last and last[-1].endswith("\n\0"):
        raise InputError(f"The quote before {quoted(last[-1][:-1], 30)} is never closed.")
    return rows
