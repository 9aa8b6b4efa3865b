"""Tables as files, in which people's text stays text."""

import io
import re
from collections.abc import Iterator
from csv import writer
from html import escape
from typing import Any

from rustpy_xlsxwriter import write_worksheets

from eitheror.errors import InputError
from eitheror.tables.columns import distinct
from eitheror_service.messages.changes import Scalar
from eitheror_workers.spreadsheets.scoring import scoring_sheet
from eitheror_workers.spreadsheets.sheets import Rows, Sheets

# Where a spreadsheet may start a cell, whichever separator it assumes, and find a formula after what it passes over.
BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"\u200b-\u200f\u2060\ufeff]*+[-=+@＝＋－＠])""")
# Characters that a workbook holds as _xHHHH_, and the start of a text that looks like one (ECMA-376, ST_Xstring).
NOT_FOR_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")
COLUMN_WIDTH = 18
LONGEST_TEXT, MOST_ROWS = 32_767, 1_048_576  # that Excel takes in a cell and in a sheet
SCORING = "Score cases"


def csv(rows: Rows) -> bytes:
    """An apostrophe keeps a spreadsheet from running text as a formula. The byte-order mark tells Excel it is UTF-8."""
    text = io.StringIO()
    writer(text).writerows(
        [BEFORE_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def workbook(sheets: Sheets) -> bytes:
    """The writer takes no text for a formula or a link."""
    archive, points, file = sheets.archive, sheets.point_table, io.BytesIO()
    cases, options = scoring_sheet(archive.problem.criteria, points) if points else (None, dict[str, Any]())
    tables = {
        "Points" if points else "Results": sheets.results(),
        SCORING: cases,
        "About": sheets.about(),
        "Answers": sheets.answers(),
        "Weights": sheets.personal_weights and sheets.weights(),
        "Ratings": archive.ratings and sheets.ratings(),
        "Changes": archive.changes and sheets.changes(),
        "Comments": any(person.comment for person in archive.participants) and sheets.comments(),
    }
    own: dict[str, Any] = {
        name: {SCORING: {_text(heading): each for heading, each in option.items()}} for name, option in options.items()
    }
    write_worksheets(
        [(title, _records(rows)) for title, rows in tables.items() if rows],
        file,
        bold_headers=True,
        freeze_panes={"general": {"row": 1}, SCORING: {"row": 1, "col": 1}},
        column_width={"general": COLUMN_WIDTH},
        dedupe_strings={"general": True},  # which also keeps the sheets out of temporary files
        **own,
    )
    return file.getvalue()


def _records(rows: Rows) -> Iterator[dict[str, Scalar]]:
    """The writer knows a column by its heading, and takes the headings from the first record."""
    headings, number = [*map(_text, distinct([str(heading) for heading in next(rows)], "Column"))], 1
    for number, row in enumerate(rows, 2):
        if number > MOST_ROWS:
            raise InputError(f"A sheet takes at most {MOST_ROWS:,} rows. Export the CSV files instead.")
        yield dict(zip(headings, [_text(cell) if type(cell) is str else cell for cell in row], strict=False))
    if number == 1:
        yield dict.fromkeys(headings)


def _text(text: str) -> str:
    """The writer copies "<r>…</r>" into the file as the XML of rich text, so such a text is given as just that."""
    text = text[:LONGEST_TEXT]
    if not (text.startswith("<r>") and text.endswith("</r>")):
        return text
    rich = f"<r><t>{NOT_FOR_XML.sub(lambda found: f'_x{ord(found[0]):04X}_', escape(text))}</t></r>"
    return rich if len(rich) <= LONGEST_TEXT else text[:-1]
