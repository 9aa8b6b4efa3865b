"""A file and the choices about it, as the problem that a session is opened with."""

from itertools import compress
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror.tables import apply_choices, read_table
from eitheror.tables.choices import Choices, Detail
from eitheror.tables.levels import find_level
from eitheror.tables.plan import compared_columns
from eitheror.tables.preview import Preview
from eitheror.tables.reader import without_collections
from eitheror.tables.records import Table
from eitheror_service import problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Text
from eitheror_service.messages.plans import Planned, PlanRequest, Rater
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.sessions import Settings

_TEXTS = TypeAdapter(list[Text])
_IN_THE_PREVIEW = ("missing", "missing_code", "several_values", "other_unit", "unreadable", "level_order")


@without_collections()
def make_plan(body: bytes) -> bytes:
    request = PlanRequest.model_validate_json(body)
    table = _read(request)
    plan = apply_choices(table, request.choices)
    problem = plan.draft if request.with_problem else None
    planned = Planned.model_construct(
        preview=plan.preview,
        problem=_spec(problem, plan.preview, request.choices) if problem else None,
        raters=_raters(table, plan.preview) if problem else [],
        defaults=Settings(),
        notes=[note for note in table.notes if note.code not in _IN_THE_PREVIEW],
        left_out_rows=table.left_out_rows,
        sheets=table.sheets,
        sheet=table.sheet,
        name_column=table.name_column,
        rater_column=table.rater_column,
    )
    return planned.model_dump_json().encode()


def _read(request: PlanRequest) -> Table:
    if request.file is None:
        return Table([], [])
    try:
        return read_table(request.file, filename=request.filename, **vars(request.choices.reading))
    except InputError as error:
        raise Refusal("invalid_table", str(error)) from None


def _spec(problem: Problem, preview: Preview, choices: Choices) -> ProblemSpec:
    """With what the engine has no use for: the costs' unit, the descriptions and the columns that are only shown."""
    costs = choices.budget and choices.budget.column
    shown = [column for column in preview.columns if column.use in get_args(Detail)]
    try:
        spec = problems.spec_of(problem, next((each.unit for each in preview.columns if each.key == costs), ""))
        described = zip(spec.criteria, compared_columns(preview), strict=True)
        columns = ProblemSpec.model_validate(
            {
                "criteria": [dict(criterion) | {"description": column.description} for criterion, column in described],
                "details": [{"name": column.name, "kind": column.use} for column in shown],
            }
        )
        for alternative, row in zip(spec.alternatives, _kept_rows(preview), strict=True) if shown else ():
            alternative.details = _TEXTS.validate_python([column.cells[row].strip() for column in shown])
        return spec.model_copy(update={"criteria": columns.criteria, "details": columns.details})
    except ValidationError as error:
        fault = error.errors()[0]
        what = {"string_too_long": "A text has more characters", "too_long": f"There are more {fault['loc'][-1]}"}
        if fault["type"] not in what:
            raise
        raise InputError(f"{what[fault['type']]} than {fault['ctx']['max_length']:,}, which is the limit.") from None


def _kept_rows(preview: Preview) -> list[int]:
    return list(compress(range(len(preview.kept)), preview.kept))


def _raters(table: Table, preview: Preview) -> list[Rater]:
    rows = {old: new for new, old in enumerate(_kept_rows(preview))}
    columns = {each.key: (at, each.levels) for at, each in enumerate(compared_columns(preview)) if each.use == "rate"}
    given: dict[str, dict[tuple[int, int], int]] = {}
    for rating in table.ratings:
        if rating.row in rows and rating.column in columns:
            column, levels = columns[rating.column]
            if (level := find_level(rating.level, levels)) is not None:
                given.setdefault(rating.rater, {})[rows[rating.row], column] = level
    return [
        Rater(name=name, ratings=[{"row": row, "column": at, "level": level} for (row, at), level in levels.items()])
        for name, levels in given.items()
    ]
