"""What is being decided: alternatives, the columns that describe them, and which are still in the running."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from eitheror.answers import Side
from eitheror.arrays import Floats, Ints
from eitheror.criteria import MAX_MAGNITUDE, Criterion, Direction, MustHave, check_one_scale
from eitheror.errors import InputError, require_one_of
from eitheror.portfolios.budget import Budget, Rows
from eitheror.scale import Scale

Kind = Literal["criteria", "scenarios", "stakeholders"]

MAX_ROWS = 50_000
MAX_COLUMNS = 50


@dataclass(frozen=True, eq=False, init=False)
class Problem:
    """Immutable. An edit gives a new problem with the same scale and the same row indexes."""

    criteria: tuple[Criterion, ...]
    names: tuple[str, ...]
    values: Floats
    kind: Kind
    withdrawn: frozenset[int]
    must_haves: tuple[MustHave, ...]
    scale: Scale
    budget: Budget | None

    def __init__(
        self,
        criteria: Iterable[Criterion],
        names: Iterable[str],
        values: ArrayLike,
        kind: Kind = "criteria",
        *,
        withdrawn: Iterable[int] = (),
        must_haves: Iterable[MustHave] = (),
        scale: Scale | None = None,
        budget: Budget | None = None,
    ) -> None:
        vars(self).update(criteria=tuple(criteria), names=tuple(names), values=_table(values), kind=kind)
        vars(self).update(withdrawn=frozenset(withdrawn), must_haves=tuple(must_haves), budget=budget)
        self._check_columns()
        self._check_cells()
        self._check_running()
        vars(self).update(scale=scale or self._fit_scale())

    @classmethod
    def from_array(
        cls,
        values: ArrayLike,
        kind: Kind = "criteria",
        *,
        names: Iterable[str] | None = None,
        directions: Sequence[Direction] | None = None,
        weights: Sequence[float] | None = None,
    ) -> "Problem":
        """One row per alternative. Higher is better unless `directions` says otherwise."""
        table = _table(values)
        rows, columns = table.shape
        for what, given in (("directions", directions), ("weights", weights)):
            if given is not None and len(given) != columns:
                raise InputError(f"There are {len(given)} {what} for {columns} columns.")
        criteria = [
            Criterion(
                f"Column {column + 1}",
                "max" if directions is None else directions[column],
                weight=None if weights is None else float(weights[column]),
            )
            for column in range(columns)
        ]
        return cls(criteria, (f"Alternative {row + 1}" for row in range(rows)) if names is None else names, table, kind)

    @cached_property
    def candidates(self) -> Ints:
        """The rows that are not withdrawn and meet every must-have."""
        running = np.ones(len(self.values), bool)
        running[list(self.withdrawn)] = False
        for must in self.must_haves:
            running &= must.admits(self.values)
        return np.flatnonzero(running)

    @property
    def ranges(self) -> tuple[Floats, Floats]:
        """Per column, the least and the greatest value that a what-if alternative may take."""
        table = self.values[self.candidates]
        axis = 0 if self.kind == "criteria" else None
        return np.full(table.shape[1], table.min(axis)), np.full(table.shape[1], table.max(axis))

    @property
    def column_weights(self) -> Floats | None:
        """The scenarios' probabilities or the stakeholders' weights, adding up to 1, where they are given."""
        if self.kind == "criteria" or self.criteria[0].weight is None:
            return None
        weights = np.array([criterion.weight for criterion in self.criteria], float)
        return np.asarray(weights / weights.sum())

    def edited(
        self,
        *,
        names: Iterable[str] | None = None,
        values: ArrayLike | None = None,
        withdrawn: Iterable[int] | None = None,
        must_haves: Iterable[MustHave] | None = None,
        costs: Iterable[float] | None = None,
    ) -> "Problem":
        """Rows may be corrected or appended. To take one out, withdraw it. `costs` are for a problem with a budget."""
        given: dict[str, Any] = {"names": names, "values": values, "withdrawn": withdrawn, "must_haves": must_haves}
        if costs is not None:
            given["budget"] = replace(self._budget(), costs=tuple(costs))
        problem = replace(self, **{field: value for field, value in given.items() if value is not None})
        if len(problem.values) < len(self.values):
            raise InputError("An edit cannot delete rows: withdraw them instead.")
        return problem if problem.budget is None else problem.solved(keep_scale=True)

    def with_alternative(self, name: str, values: ArrayLike, cost: float | None = None) -> "Problem":
        table = np.vstack([self.values, self.checked_row(values)])
        costs = None if cost is None else (*self._budget().costs, cost)
        return self.edited(names=(*self.names, name), values=table, costs=costs)

    def without(self, row: int) -> "Problem":
        return self.edited(withdrawn=self.withdrawn | {row})

    def with_value(self, row: int, column: int, value: float) -> "Problem":
        _require_index("row", row, len(self.names))
        _require_index("column", column, len(self.criteria))
        cells, values = self.values[row].tolist(), self.values.copy()
        cells[column] = value
        values[row] = self.checked_row(cells)
        return self.edited(values=values)

    def with_must_have(self, column: int, at_least: float | None = None, at_most: float | None = None) -> "Problem":
        return self.edited(must_haves=(*self.must_haves, MustHave(column, at_least, at_most)))

    def with_budget(
        self,
        costs: Iterable[float],
        budget: float,
        *,
        min_count: int | None = None,
        max_count: int | None = None,
        required: Iterable[int] = (),
        excluded: Iterable[int] = (),
        exclusive: Iterable[Iterable[int]] = (),
    ) -> "Problem":
        """Choose a portfolio: rows whose costs fit the budget, with at most one from each `exclusive` set."""
        given: tuple[Any, ...] = costs, budget, min_count, max_count, required, excluded, exclusive
        return replace(self, budget=Budget(*given)).solved()

    def solved(self, keep_scale: bool = False) -> "Problem":
        """A problem with a budget, once the solver has found its first portfolios and, unless kept, their scale."""
        from eitheror.portfolios.preparation import prepare

        return prepare(self, keep_scale)

    def with_portfolios(self, portfolios: Iterable[Iterable[int]]) -> "Problem":
        """The same problem, with questions ranging over these portfolios."""
        return replace(self, budget=replace(self._budget(), portfolios=tuple(map(tuple, portfolios))))

    @cached_property
    def budget_in_force(self) -> Budget:
        """The budget, which here also excludes the rows that are out of the running."""
        out = {*range(len(self.names))} - {*self.candidates.tolist()}
        return replace(self._budget(), excluded=(*self._budget().excluded, *out))

    @cached_property
    def portfolios(self) -> tuple[Rows, ...]:
        """The candidate portfolios that questions range over."""
        return () if self.budget is None else tuple(filter(self.budget_in_force.allows, self.budget.portfolios))

    @property
    def options(self) -> "Problem":
        """What questions are about: this problem, or with a budget, one whose rows are its candidate portfolios."""
        return self if self.budget is None else self._portfolio_table

    @cached_property
    def _portfolio_table(self) -> "Problem":
        from eitheror.portfolios.table import PortfolioTable

        return PortfolioTable(self, self.portfolios)

    def side(self, row: int) -> Side:
        return Side(tuple(self.values[row].tolist()), row, self.names[row])

    def checked_row(self, values: ArrayLike) -> Floats:
        """One alternative's values as an array, or InputError if they do not fit these columns."""
        row = _numbers(values)
        if row.shape != (len(self.criteria),):
            raise InputError(f"An alternative needs {len(self.criteria)} values, one for each column, not {row.size}.")
        if not (np.abs(row) <= MAX_MAGNITUDE).all():
            raise InputError(f"An alternative's values must be finite numbers, not {row.tolist()}.")
        return row

    def _budget(self) -> Budget:
        if self.budget is None:
            raise InputError("This problem has no budget: give it one with `with_budget`.")
        return self.budget

    def _fit_scale(self) -> Scale:
        maximise = tuple(criterion.direction == "max" for criterion in self.criteria)
        has_levels = [bool(criterion.levels) for criterion in self.criteria]
        return Scale.fit(self.values, maximise, self.kind != "criteria", has_levels)

    def _check_columns(self) -> None:
        require_one_of("kind", self.kind, get_args(Kind))
        if len(self.criteria) != self.values.shape[1]:
            raise InputError(f"There are {len(self.criteria)} columns, but {self.values.shape[1]} values in each row.")
        if self.kind != "criteria":
            check_one_scale(self.criteria, self.kind)

    def _check_cells(self) -> None:
        if len(self.names) != len(self.values):
            raise InputError(f"There are {len(self.names)} names for {len(self.values)} alternatives.")
        if self.budget and len(self.budget.costs) != len(self.values):
            raise InputError(f"There are {len(self.budget.costs)} costs for {len(self.values)} alternatives.")
        for criterion, cells in zip(self.criteria, self.values.T, strict=True):
            criterion.check_cells(cells, self.names)

    def _check_running(self) -> None:
        for row in self.withdrawn:
            _require_index("row", row, len(self.names))
        for must in self.must_haves:
            _require_index("column", must.column, len(self.criteria))
        if not len(self.candidates):
            raise InputError("No alternative is left: each is withdrawn or fails a must-have.")


def _require_index(what: str, index: int, count: int) -> None:
    if not (isinstance(index, Integral) and 0 <= index < count):
        raise InputError(f"There is no {what} {index!r}: they count from 0 to {count - 1}.")


def _numbers(values: ArrayLike) -> Floats:
    try:
        return np.array(values, float, order="C")
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError("The values must be numbers, and the rows not ragged: each needs the same count.") from error


def _table(values: ArrayLike) -> Floats:
    table = _numbers(values)
    if table.ndim and not 2 <= len(table) <= MAX_ROWS:
        raise InputError(f"A problem needs from 2 to {MAX_ROWS:,} alternatives, not {len(table):,}.")
    if table.ndim != 2:
        raise InputError("The values must form a table, with one row for each alternative.")
    if not 1 <= table.shape[1] <= MAX_COLUMNS:
        raise InputError(f"A problem needs from 1 to {MAX_COLUMNS} columns, not {table.shape[1]:,}.")
    table.flags.writeable = False
    return table
