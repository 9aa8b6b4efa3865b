"""Between a problem as the API carries it and as the engine takes it."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from math import isnan, nan
from typing import Any, Self

import numpy as np
from pydantic import TypeAdapter
from pydantic_core import to_json

from eitheror import problem as engine
from eitheror import settings as engine_settings
from eitheror.decision.rules import RULES
from eitheror.errors import InputError, require_one_of
from eitheror.language import ENGLISH, say
from eitheror.problem import Problem, Scale
from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import Detail, Rating, Side
from eitheror_service.messages.problems import Cell, DetailColumn, ProblemSpec
from eitheror_service.messages.sessions import Briefing, Context, NewSession, Settings
from eitheror_service.store.log import Levels
from eitheror_service.store.sessions import StoredProblem

SCALE = TypeAdapter(Scale)
LEAST_MAGNITUDE = 1e-100  # one over such a number, and its square, stay finite
LINK_STARTS = ("https://", "http://", "mailto:")


def prepare(session: NewSession) -> StoredProblem:
    """Check a problem with its settings. With a budget, this calls the solver."""
    spec, settings = session.problem, session.settings.over(Settings())
    _check_shape(spec)
    _check_details(spec)
    problem = build(spec)
    _check_magnitudes(problem)
    check_settings(problem, settings)
    derived = {}
    if problem.budget:
        problem = solved(problem)
        derived = {"scale": asdict(problem.scale), "portfolios": problem.portfolios}
    return StoredProblem(
        spec=to_json(spec),
        derived=to_json(derived),
        briefing=Briefing.of(session, spec, settings),
        pictures=pictures_of(spec),
    )


def solved(problem: Problem) -> Problem:
    """A problem with a budget, with the scale of its portfolios and the first ones to ask about."""
    from eitheror.decision.portfolios.preparation import with_first_portfolios  # which no web process has to load

    return with_first_portfolios(problem.solved())


def load(stored: StoredProblem) -> Problem:
    return build(ProblemSpec.model_validate_json(stored.spec), stored.derived)


def unpack(stored: StoredProblem) -> NewSession:
    context = {name: getattr(stored.briefing, name) for name in Context.model_fields}
    problem = ProblemSpec.model_validate_json(stored.spec)
    return NewSession(**context, problem=problem, settings=stored.briefing.settings)


def build(spec: ProblemSpec, derived: bytes = b"{}") -> Problem:
    """Never calls the solver: what it found for a budget comes in `derived`."""
    rows, found = spec.alternatives, json.loads(derived) if spec.budget else {}
    exact, budget = [0.0] * len(spec.criteria), spec.budget.model_dump(exclude={"unit"}) if spec.budget else {}
    return Problem(
        [engine.Criterion(**criterion.model_dump(exclude={"description"})) for criterion in spec.criteria],
        [alternative.name for alternative in rows],
        [alternative.values for alternative in rows],  # type: ignore[arg-type]  # NumPy reads None as NaN
        spec.kind,
        withdrawn=[row for row, alternative in enumerate(rows) if alternative.withdrawn],
        must_haves=[engine.MustHave(**must.model_dump()) for must in spec.must_haves],
        scale=SCALE.validate_python(found["scale"]) if found else None,
        budget=engine.Budget(**budget, portfolios=found.get("portfolios", ())) if budget else None,
        margins=[row.margins or exact for row in rows] if any(row.margins for row in rows) else None,
        allow_unknown=True,
        impossible=[
            {column: level for column, level in enumerate(levels) if level is not None} for levels in spec.impossible
        ],
    )


def spec_of(problem: Problem, cost_unit: str = "") -> ProblemSpec:
    """The inverse of `build`."""
    columns = range(len(problem.criteria))
    alternatives = [
        {
            "name": side.name,
            "values": _cells(side.values),
            "margins": side.margins,
            "withdrawn": row in problem.withdrawn,
        }
        for row, side in enumerate(map(problem.side, range(len(problem.names))))
    ]
    budget = problem.budget and asdict(problem.budget) | {"unit": cost_unit}
    spec = {
        "kind": problem.kind,
        "criteria": list(map(asdict, problem.criteria)),
        "alternatives": alternatives,
        "must_haves": list(map(asdict, problem.must_haves)),
        "impossible": [[dict(levels).get(column) for column in columns] for levels in problem.impossible],
        "budget": budget,
    }
    return ProblemSpec.model_validate(spec, extra="ignore")


def engine_options(settings: Settings) -> dict[str, Any]:
    """The settings that an `Elicitation` takes."""
    options = settings.model_dump(include={field.name for field in fields(engine_settings.Settings)})
    return options | {"table_only": settings.table_only or settings.hide_names}


def masked(problem: Problem) -> Problem:
    return replace(problem, names=stand_ins(len(problem.names), ENGLISH))


@lru_cache(maxsize=8)
def stand_ins(rows: int, language: str) -> tuple[str, ...]:
    return tuple(stand_in(row, language) for row in range(rows))


def stand_in(row: int, language: str) -> str:
    """What `hide_names` shows in place of a row's name."""
    return say(language, "side-hidden", number=str(row + 1))


def checked_ratings(briefing: Briefing, ratings: Iterable[Rating]) -> Levels:
    levels = {(rating.row, rating.column): rating.level for rating in ratings}
    for (row, column), level in levels.items():
        if row >= briefing.alternatives:
            raise Refusal("invalid_request", f"row: the table has only {briefing.alternatives} rows.")
        if column >= len(briefing.criteria) or not briefing.criteria[column].rated:
            raise Refusal("invalid_request", f"column: column {column} is not rated by the participants.")
        if (level or 0) >= (count := len(briefing.criteria[column].levels)):
            raise Refusal("invalid_request", f"level: column {column} has the levels 0 to {count - 1}.")
    return levels


def pictures_of(spec: ProblemSpec) -> list[str]:
    columns = [column for column, detail in enumerate(spec.details) if detail.kind == "picture"]
    return sorted({row.details[column] for column in columns for row in spec.alternatives if row.details} - {""})


def picture_path(picture: str, session: str = "") -> str:
    return f"/api/v1/sessions/{session}/pictures/{picture}" if session else f"/api/v1/pictures/{picture}"


@dataclass(frozen=True)
class Details:
    """What participants are shown of the rows, and do not judge."""

    columns: list[DetailColumn]
    rows: dict[int, list[str]]
    session: str

    @classmethod
    def of(cls, spec: ProblemSpec, settings: Settings, session: str) -> Self:
        rows = {row: alternative.details for row, alternative in enumerate(spec.alternatives) if alternative.details}
        return cls(spec.details, {} if settings.hide_names else rows, session)

    def of_row(self, row: int) -> list[Detail]:
        return [
            Detail(**dict(column), value=picture_path(value, self.session) if column.kind == "picture" else value)
            for column, value in zip(self.columns, self.rows.get(row, ()), strict=False)
            if value
        ]


def shown_side(side: engine.Side, problem: Problem, details: Details) -> Side:
    shown = Side(
        name=side.name,
        values=_cells(side.values),
        index=side.index,
        margins=None if side.margins is None else list(side.margins),
        details=[] if side.index is None else details.of_row(side.index),
    )
    if side.rows is not None and problem.budget:
        shown.rows, shown.row_names = list(side.rows), [problem.names[row] for row in side.rows]
        shown.cost = sum(problem.budget.costs[row] for row in side.rows)
    return shown


def engine_side(side: Side) -> engine.Side:
    values = tuple(nan if cell is None else cell for cell in side.values)
    rows, margins = (
        None if side.rows is None else tuple(side.rows),
        None if side.margins is None else tuple(side.margins),
    )
    return engine.Side(values, side.index, side.name, rows, margins)


def check_side(problem: Problem, side: Side) -> None:
    problem.checked_row(side.values)  # type: ignore[arg-type]  # NumPy reads None as NaN
    if side.margins is not None:
        problem.checked_row(side.margins)
    if max([-1 if side.index is None else side.index, *(side.rows or ())]) >= len(problem.names):
        raise InputError("An answer names a row that the table does not have.")


def _cells(values: Iterable[float]) -> list[Cell]:
    return [None if isnan(value) else value for value in values]


def _check_shape(spec: ProblemSpec) -> None:
    columns = len(spec.criteria)
    for row in spec.alternatives:
        for what, given in (("values", row.values), ("margins", row.margins or row.values)):
            if len(given) != columns:
                raise InputError(f"The rows are ragged: {row.name!r} has {len(given)} {what} for {columns} criteria.")
    if any(len(levels) != columns for levels in spec.impossible):
        raise InputError(f"A combination that cannot occur needs a level or null for each of the {columns} criteria.")
    for name in ("min_count", "max_count") if spec.budget else ():
        if (getattr(spec.budget, name) or 0) > engine.MAX_ROWS:
            raise InputError(f"The budget's {name} must be at most {engine.MAX_ROWS:,}.")


def _check_details(spec: ProblemSpec) -> None:
    for row in spec.alternatives:
        if row.details and len(row.details) != len(spec.details):
            raise InputError(f"{row.name!r} has {len(row.details)} details for {len(spec.details)} columns of details.")
        for column, value in zip(spec.details, row.details, strict=False):
            check_detail(column, value, repr(row.name))
    if len(pictures_of(spec)) > limits.PICTURES:
        raise InputError(f"A session takes at most {limits.PICTURES} pictures.")


def check_detail(column: DetailColumn, value: str, owner: str) -> None:
    if value and column.kind == "link" and not value.lower().startswith(LINK_STARTS):
        raise InputError(f"{column.name!r} of {owner} is a link, so it must start with https:// or http://.")


def _check_magnitudes(problem: Problem) -> None:
    numbers: dict[str, Any] = {"A margin": () if problem.margins is None else problem.margins}
    for criterion, cells in zip(problem.criteria, problem.values.T, strict=True):
        given = [criterion.weight or 0, criterion.ideal or 0, *(criterion.bounds or ())]
        numbers[f"A number in {criterion.name!r}"] = np.append(cells, given)
    if problem.budget:
        numbers["A cost, or the budget,"] = [*problem.budget.costs, problem.budget.limit]
    for what, values in numbers.items():
        sizes = np.abs(values)
        if ((sizes > 0) & (sizes < LEAST_MAGNITUDE)).any():
            raise InputError(f"{what} is too close to 0 to compute with. Use 0, or at least {LEAST_MAGNITUDE:g}.")


def check_settings(problem: Problem, settings: Settings) -> None:
    if not problem.names and settings.goal != "weights":
        raise InputError("The problem has no alternatives. To find points for criteria alone, set the goal to weights.")
    if problem.names and settings.goal == "weights":
        raise InputError("The goal weights starts from criteria alone, and this problem has alternatives.")
    engine_settings.Settings(**engine_options(settings)).check(problem)
    require_one_of("rule", settings.rule, tuple(RULES))
