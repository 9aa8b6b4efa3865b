"""Tables as files, in which people's text stays text."""

import io
import re
from csv import writer

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from eitheror_workers.spreadsheets.scoring import add_scoring_sheet
from eitheror_workers.spreadsheets.sheets import Rows, Sheets

# Where a spreadsheet may start a cell, whichever separator it assumes, and find a formula after what it passes over.
BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"\u200b-\u200f\u2060\ufeff]*+[-=+@＝＋－＠])""")
COLUMN_WIDTH = 18


def csv(rows: Rows) -> bytes:
    """An apostrophe keeps a spreadsheet from running text as a formula. The byte-order mark tells Excel it is UTF-8."""
    text = io.StringIO()
    writer(text).writerows(
        [BEFORE_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def workbook(sheets: Sheets) -> bytes:
    archive, points, file = sheets.archive, sheets.point_table, io.BytesIO()
    tables = {
        "Points" if points else "Results": sheets.results(),
        "About": sheets.about(),
        "Answers": sheets.answers(),
        "Weights": sheets.personal_weights and sheets.weights(),
        "Ratings": archive.ratings and sheets.ratings(),
        "Changes": archive.changes and sheets.changes(),
        "Comments": any(person.comment for person in archive.participants) and sheets.comments(),
    }
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in tables.items():
            if rows:
                _fill(book.add_worksheet(title), rows, bold)
            if points and title == "Points":
                add_scoring_sheet(book.add_worksheet("Score cases"), archive.problem.criteria, points, bold)
    return file.getvalue()


def _fill(sheet: Worksheet, rows: Rows, bold: object) -> None:
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, 120, COLUMN_WIDTH)
    # `write_row` would turn some texts into formulas or links, and stop at one that is too long for a cell.
    writers = {str: sheet.write_string, bool: sheet.write_boolean}
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            if cell is not None:
                writers.get(type(cell), sheet.write_number)(number, column, cell, None if number else bold)
