"""A session's results and answers as CSV and xlsx."""

import csv
import io
from collections.abc import Iterable, Iterator

from xlsxwriter import Workbook

from eitheror_service.messages.archives import Archive
from eitheror_service.messages.participants import Side
from eitheror_service.messages.problems import Criterion
from eitheror_service.messages.results import Result

Cell = str | float | bool | None
Rows = Iterable[list[Cell]]

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export(name: str, archive: Archive, stored_result: bytes | None) -> bytes:
    if name == "answers.csv":
        return _csv(_answer_rows(archive))
    results = _result_rows(archive, Result.model_validate_json(stored_result or b""))
    if name == "results.csv":
        return _csv(results)
    return _workbook({"Results": results, "Answers": _answer_rows(archive)})


def _result_rows(archive: Archive, result: Result) -> Iterator[list[Cell]]:
    criteria = archive.problem.criteria
    figures = ["Value", "Low (5%)", "High (95%)", "Chance of being best", "Chance of being chosen"]
    yield ["Rank", "Alternative", "Chosen", *figures, *map(_heading, criteria)]
    per_row = result.values, result.low, result.high, result.probability_best, result.probability_selected
    selected = set(result.selection)
    for rank, row in enumerate(result.ranking, 1):
        alternative = archive.problem.alternatives[row]
        shown = [round(column[row], 4) for column in per_row]
        yield [rank, alternative.name, row in selected, *shown, *_cells(criteria, alternative.values)]


def _answer_rows(archive: Archive) -> Iterator[list[Cell]]:
    criteria, people = archive.problem.criteria, {person.participant_id: person for person in archive.participants}
    timed = not archive.settings.anonymous
    values = [f"{side}: {_heading(criterion)}" for side in ("Left", "Right") for criterion in criteria]
    yield ["Participant", "Name", "Simulated", *["Time"] * timed, "Left", "Right", "Choice", "Strongly", *values]
    for answer in archive.answers:
        person, sides = people[answer.participant_id], (answer.left, answer.right)
        yield [
            *(answer.participant_id, person.name, person.simulated),
            *[answer.answered_at.isoformat(timespec="seconds") if answer.answered_at else None] * timed,
            *(_side_name(archive, side) for side in sides),
            *(answer.choice, answer.strong),
            *(
                cell
                for side in sides
                for cell in (side.values if archive.problem.budget else _cells(criteria, side.values))
            ),
        ]


def _side_name(archive: Archive, side: Side) -> str:
    """The real name, also where participants saw a stand-in."""
    rows = side.rows if side.index is None else [side.index]
    return "What if" if rows is None else " + ".join(archive.problem.alternatives[row].name for row in rows)


def _heading(criterion: Criterion) -> str:
    return f"{criterion.name} ({criterion.unit})" if criterion.unit else criterion.name


def _cells(criteria: list[Criterion], values: list[float]) -> list[Cell]:
    return [
        criterion.levels[int(value)] if criterion.levels and value in range(len(criterion.levels)) else value
        for criterion, value in zip(criteria, values, strict=True)
    ]


def _csv(rows: Rows) -> bytes:
    """An apostrophe keeps a spreadsheet from running text as a formula. The byte-order mark tells Excel it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _workbook(sheets: dict[str, Rows]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, 120, 18)
            # `write_row` would turn some texts into formulas or links, and stop at one that is too long for a cell.
            writers = {str: sheet.write_string, bool: sheet.write_boolean}
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if cell is not None:
                        writers.get(type(cell), sheet.write_number)(number, column, cell, None if number else bold)
    return file.getvalue()
