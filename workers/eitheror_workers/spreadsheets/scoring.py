"""The sheet that scores cases from the sheet "Points", with ordinary formulas."""

from collections.abc import Sequence
from itertools import accumulate, product
from string import ascii_uppercase
from typing import Any

from rustpy_xlsxwriter import Format

from eitheror.tables.columns import distinct
from eitheror_service.messages.changes import Scalar
from eitheror_service.messages.points import Points
from eitheror_service.messages.problems import Criterion
from eitheror_workers.spreadsheets.sheets import Rows, heading

CASES = 200  # rows that are ready; filling down gives more
LONGEST_LIST = 255  # characters that Excel takes in a drop-down list, whose entries commas separate
# The cells from column B on. The writer puts in each row's number.
CELLS = [f"{first}{second}{{row}}" for first, second in product(["", *ascii_uppercase], ascii_uppercase)][1:]


def scoring_sheet(criteria: Sequence[Criterion], points: Points) -> tuple[Rows, dict[str, Any]]:
    """Empty rows for a case's name and values, and the writer's options, which add the score and its parts."""
    count, titles = len(criteria), list(map(heading, criteria))
    titles = distinct(["Case", *titles, "Score", *(f"Points for {title}" for title in titles)], "Column")
    starts = list(accumulate(map(len, points.values), initial=2))  # of each criterion's rows in "Points"
    parts = f"{CELLS[count + 1]}:{CELLS[2 * count]}"
    formulas, levels = [f'=IF(COUNT({parts})<{count},"",SUM({parts}))'], {}
    for column, criterion in enumerate(criteria):
        worth = (_of_level if criterion.levels else _of_amount)(CELLS[column], starts[column], starts[column + 1] - 1)
        formulas.append(f'=IF({CELLS[column]}="","",{worth})')
        if criterion.levels:
            levels[titles[column + 1]] = criterion.levels
    blank: list[Scalar] = [None] * (count + 1)
    return iter([[*titles[: count + 1]], *[blank] * CASES]), {
        "formula_columns": dict(zip(titles[count + 1 :], formulas, strict=True)),
        "data_validations": {
            title: {"type": "list", "values": each}
            for title, each in levels.items()
            if len(",".join(each)) <= LONGEST_LIST and "," not in "".join(each)
        },
        # Otherwise a level such as "1-2" or "=A1" would become a date or a formula when it is entered.
        "column_formats": {title: Format().set_num_format("@") for title in levels},
    }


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
