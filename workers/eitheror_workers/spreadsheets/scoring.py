"""The sheet that scores cases from the sheet "Points", with ordinary formulas."""

from collections.abc import Sequence
from itertools import accumulate

from xlsxwriter.utility import xl_rowcol_to_cell
from xlsxwriter.worksheet import Worksheet

from eitheror_service.messages.points import Points
from eitheror_service.messages.problems import Criterion
from eitheror_workers.spreadsheets.sheets import heading

CASES = 200  # rows that are ready; filling down gives more


def add_scoring_sheet(sheet: Worksheet, criteria: Sequence[Criterion], points: Points, bold: object) -> None:
    """Its columns are the case's name, a cell to fill for each criterion, the score, and each criterion's points."""
    count, titles = len(criteria), list(map(heading, criteria))
    starts = list(accumulate(map(len, points.values), initial=2))  # of each criterion's rows in "Points"
    for column, title in enumerate(["Case", *titles, "Score", *(f"Points for {title}" for title in titles)]):
        sheet.write_string(0, column, title, bold)
    sheet.freeze_panes(1, 1)
    sheet.set_column(0, 2 * count + 1, 18)
    for column, criterion in enumerate(criteria):
        first, last = starts[column], starts[column + 1] - 1
        if criterion.levels:
            choices = {"validate": "list", "source": f"={_cells('B', first, last)}"}
            sheet.data_validation(1, column + 1, CASES, column + 1, choices)
        for row in range(1, CASES + 1):
            cell = xl_rowcol_to_cell(row, column + 1)
            worth = (_of_level if criterion.levels else _of_amount)(cell, first, last)
            sheet.write_formula(row, count + 2 + column, f'=IF({cell}="","",{worth})', None, "")
    for row in range(1, CASES + 1):
        parts = f"{xl_rowcol_to_cell(row, count + 2)}:{xl_rowcol_to_cell(row, 2 * count + 1)}"
        sheet.write_formula(row, count + 1, f'=IF(COUNT({parts})<{count},"",SUM({parts}))', bold, "")


def _of_level(cell: str, first: int, last: int) -> str:
    """A lookup would read * and ? in a level as wildcards. An unknown level gives an error, and not 0."""
    found = f"EXACT({_cells('B', first, last)},{cell})"
    return f"SUMPRODUCT({found}*{_cells('C', first, last)})/SUMPRODUCT(--{found})"


def _of_amount(cell: str, first: int, last: int) -> str:
    """The first amount's points, and of each step to the next amount, the share that the case has covered."""
    low, high, x = _cells("B", first, last - 1), _cells("B", first + 1, last), f"VALUE({cell})"
    share = f"(({x}-{low})/({high}-{low}))"
    gain = f"({_cells('C', first + 1, last)}-{_cells('C', first, last - 1)})"
    return f"Points!$C${first}+SUMPRODUCT({gain}*(({share}>=1)+({share}>0)*({share}<1)*{share}))"


def _cells(column: str, first: int, last: int) -> str:
    return f"Points!${column}${first}:${column}${last}"
