"""Tables as files, in which people's text stays text."""

import io
import re
from csv import writer

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from eitheror_service.messages.changes import Scalar
from eitheror_workers.spreadsheets.bodies import with_bodies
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
    bodies = {}
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in tables.items():
            if rows:
                sheet = book.add_worksheet(title)
                _write_headings(sheet, next(rows), bold)
                bodies[sheet.index] = rows
            if points and title == "Points":
                add_scoring_sheet(book.add_worksheet("Score cases"), archive.problem.criteria, points, bold)
    return with_bodies(file.getvalue(), bodies)


def _write_headings(sheet: Worksheet, headings: list[Scalar], bold: object) -> None:
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, len(headings), COLUMN_WIDTH)
    for column, heading in enumerate(headings):
        sheet.write_string(0, column, str(heading), bold)  # `write_row` would turn some texts into formulas or links
