"""What is being decided: alternatives, the columns that describe them, and which are still in the running."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from math import nan
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Bools, Floats, Ints
from eitheror.errors import InputError, require_one_of
from eitheror.problem.answers import Side
from eitheror.problem.budget import Budget, Rows
from eitheror.problem.cells import MAX_COLUMNS, MAX_NAMES, as_margins, as_numbers, as_table, require_index
from eitheror.problem.criteria import MAX_MAGNITUDE, Criterion, Direction, MustHave, check_columns, check_summable
from eitheror.problem.portfolios.constraints import check_possible
from eitheror.problem.portfolios.solver import Solver
from eitheror.problem.scale import TAIL_ROOM, Scale, far_cells

Kind = Literal["criteria", "scenarios", "stakeholders"]


@dataclass(frozen=True, eq=False, init=False)
class Problem:
    """Immutable. An edit gives a new problem with the same row indexes.

    A cell may be NaN in a rated column, and in any with `allow_unknown`. With `margins` it is anywhere within
    value ± margin. `named` says that the names mean something to people. `impossible` lists the (column, level) pairs
    that cannot occur together.
    """

    criteria: tuple[Criterion, ...]
    names: tuple[str, ...]
    values: Floats
    kind: Kind
    withdrawn: frozenset[int]
    must_haves: tuple[MustHave, ...]
    scale: Scale
    budget: Budget | None
    margins: Floats | None
    allow_unknown: bool
    named: bool
    impossible: tuple[tuple[tuple[int, int], ...], ...]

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
        margins: ArrayLike | None = None,
        allow_unknown: bool = False,
        named: bool = True,
        impossible: Iterable[Mapping[int, int] | Iterable[tuple[int, int]]] = (),
    ) -> None:
        vars(self).update(criteria=tuple(criteria), names=tuple(names), kind=kind, named=named)
        vars(self).update(values=as_table(values, len(self.criteria)), impossible=tuple(map(_combination, impossible)))
        vars(self).update(margins=as_margins(margins, self.values), allow_unknown=allow_unknown)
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
        table = as_table(values)
        rows, columns = table.shape
        if not columns:
            raise InputError(f"A problem needs from 1 to {MAX_COLUMNS} columns. For a plain list, see `from_names`.")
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
        numbered = (f"Alternative {row + 1}" for row in range(rows))
        return cls(criteria, numbered if names is None else names, table, kind, named=names is not None)

    @classmethod
    def from_names(cls, names: Iterable[str]) -> "Problem":
        """A plain list: people judge the alternatives by their names alone."""
        if isinstance(names, str):
            raise InputError("The names must be a list, not one text.")
        names = tuple(names)
        return cls((), names, np.empty((len(names), 0)))

    @classmethod
    def from_criteria(cls, criteria: Iterable[Criterion], impossible: Iterable[Mapping[int, int]] = ()) -> "Problem":
        """Criteria with levels or bounds, and no alternatives. Each of `impossible` maps columns to levels."""
        return cls(criteria, (), (), impossible=impossible)

    @cached_property
    def candidates(self) -> Ints:
        """The rows that are not withdrawn and meet every must-have."""
        running = np.ones(len(self.values), bool)
        running[list(self.withdrawn)] = False
        for must in self.must_haves:
            running &= must.admits(self.values, self.margins)
        return np.flatnonzero(running)

    @property
    def ranges(self) -> tuple[Floats, Floats]:
        """Per column, the least and the greatest value that a what-if alternative may take."""
        low, high = np.array([self.scale.low, self.scale.high])
        table = self.values[self.candidates]
        known = ~self.uncertain[self.candidates].any(0) & (len(table) > 0)
        known &= np.array([not criterion.rated for criterion in self.criteria], bool)
        least, most = table.min(0, initial=np.inf), table.max(0, initial=-np.inf)
        return np.where(known, least.clip(low, high), low), np.where(known, most.clip(low, high), high)

    @cached_property
    def uncertain(self) -> Bools:
        """Rows × columns: the cells that are unknown or ranges."""
        unknown = np.isnan(self.values)
        return unknown if self.margins is None else unknown | (self.margins > 0)

    @property
    def column_weights(self) -> Floats | None:
        """The columns' weights, adding up to 1, where every column has one."""
        weights = np.array([criterion.weight for criterion in self.criteria], float)
        return np.asarray(weights / weights.sum()) if weights.sum() > 0 else None

    def edited(
        self,
        *,
        names: Iterable[str] | None = None,
        values: ArrayLike | None = None,
        withdrawn: Iterable[int] | None = None,
        must_haves: Iterable[MustHave] | None = None,
        costs: Iterable[float] | None = None,
        margins: ArrayLike | None = None,
        criteria: Iterable[Criterion] | None = None,
    ) -> "Problem":
        """Rows may be corrected or appended. To take one out, withdraw it. `costs` are for a problem with a budget."""
        given: dict[str, Any] = {"names": names, "values": values, "withdrawn": withdrawn, "must_haves": must_haves}
        given |= {"margins": margins, "criteria": criteria}
        if margins is None and values is not None and self.margins is not None:
            given["margins"] = self._margins_kept(as_table(values, len(self.criteria)))
        if costs is not None:
            given["budget"] = replace(self._budget(), costs=tuple(costs))
        changes: dict[str, Any] = {field: value for field, value in given.items() if value is not None}
        changes["scale"] = None  # it follows from the edited rows
        problem = replace(self, **changes)
        if len(problem.values) < len(self.values):
            raise InputError("An edit cannot delete rows: withdraw them instead.")
        return problem if problem.budget is None else problem.solved()

    def with_alternative(self, name: str, values: ArrayLike, cost: float | None = None) -> "Problem":
        table = np.vstack([self.values, self.checked_row(values)])
        costs = None if cost is None else (*self._budget().costs, cost)
        return self.edited(names=(*self.names, name), values=table, costs=costs)

    def without(self, row: int) -> "Problem":
        return self.edited(withdrawn=self.withdrawn | {row})

    def with_value(self, row: int, column: int, value: float) -> "Problem":
        require_index("row", row, len(self.names))
        require_index("column", column, len(self.criteria))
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

    def solved(self) -> "Problem":
        """A problem with a budget, checked by the solver and scaled from the least to the greatest possible totals.

        An absurdly bad cell stretches the range little beyond what the other rows could span. Scenarios and
        stakeholders share one range. Any portfolios that were found before are forgotten.
        """
        check_possible(self.budget_in_force, self.names)
        required, optional = self.required_and_optional()
        solver = Solver(optional, self.budget_in_force, self.names)
        low, high = solver.reach() + required
        usual = np.where(far_cells(self.criteria, self.values), 0, optional)
        room = (1 + TAIL_ROOM) * np.array([solver.most_within(cells) + solver.most_within(-cells) for cells in usual.T])
        low = np.where(self.scale.maximise, np.maximum(low, high - room), low)
        high = np.where(self.scale.maximise, high, np.minimum(high, low + room))
        if self.kind != "criteria":
            low[:], high[:] = low.min(), high.max()
        scale = Scale.spanning(low, high, self.scale.maximise)
        return replace(self, scale=scale, budget=replace(self._budget(), portfolios=()))

    def required_and_optional(self) -> tuple[Floats, Floats]:
        """The totals of the rows that the budget requires, and the table with zeros wherever it leaves no choice."""
        budget, optional = self.budget_in_force, self.values.copy()
        optional[[*budget.required, *budget.excluded]] = 0
        return self.values[list(budget.required)].sum(0), optional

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
        return PortfolioTable(self, self.portfolios)

    def side(self, row: int) -> Side:
        margins = None if self.margins is None or not self.margins[row].any() else tuple(self.margins[row].tolist())
        # The one NaN object lets two such sides compare equal.
        cells = tuple(cell if cell == cell else nan for cell in self.values[row].tolist())
        return Side(cells, row, self.names[row], margins=margins)

    def checked_row(self, values: ArrayLike) -> Floats:
        """One alternative's values as an array, or InputError if they do not fit these columns."""
        row = as_numbers(values)
        if row.shape != (len(self.criteria),):
            raise InputError(f"An alternative needs {len(self.criteria)} values, one for each column, not {row.size}.")
        if not ((np.abs(row) <= MAX_MAGNITUDE) | (np.isnan(row) & self._may_be_unknown)).all():
            raise InputError(f"An alternative's values must be finite numbers, not {row.tolist()}.")
        return row

    @cached_property
    def _may_be_unknown(self) -> Bools:
        return np.array([self.allow_unknown or criterion.rated for criterion in self.criteria], bool)

    def _budget(self) -> Budget:
        if self.budget is None:
            raise InputError("This problem has no budget: give it one with `with_budget`.")
        return self.budget

    def _fit_scale(self) -> Scale:
        margins = None if self.margins is None else self.margins[self.candidates]
        return Scale.fit(self.criteria, self.values[self.candidates], margins, shared=self.kind != "criteria")

    def _margins_kept(self, values: Floats) -> Floats:
        """A cell that is given another value is no longer a range."""
        margins, rows = np.zeros_like(values), min(len(values), len(self.values))
        if self.margins is not None and values.shape[1] == self.values.shape[1]:
            margins[:rows] = self.margins[:rows] * (values[:rows] == self.values[:rows])
        return margins

    def _check_columns(self) -> None:
        require_one_of("kind", self.kind, get_args(Kind))
        if len(self.criteria) != self.values.shape[1]:
            raise InputError(f"There are {len(self.criteria)} columns, but {self.values.shape[1]} values in each row.")
        if self.kind != "criteria" and not self.values.size:
            raise InputError(f"A problem of {self.kind} needs alternatives and columns.")
        check_columns(self.criteria, self.kind)
        if self.budget and not self.values.size:
            raise InputError("A portfolio adds up columns of alternatives, and this problem has none.")
        for column, criterion in enumerate(self.criteria) if self.budget else ():
            check_summable(criterion, bool(self.uncertain[:, column].any()))
        if len(self.values) > MAX_NAMES and any(criterion.rated for criterion in self.criteria):
            raise InputError(f"Participants can rate at most {MAX_NAMES} alternatives, not {len(self.values):,}.")
        for column, level in chain.from_iterable(self.impossible):
            self._require_level(column, level)

    def _require_level(self, column: int, level: int) -> None:
        require_index("column", column, len(self.criteria))
        require_index(f"level of {self.criteria[column].name!r} numbered", level, len(self.criteria[column].levels))

    def _check_cells(self) -> None:
        if len(self.names) != len(self.values):
            raise InputError(f"There are {len(self.names)} names for {len(self.values)} alternatives.")
        if self.budget and len(self.budget.costs) != len(self.values):
            raise InputError(f"There are {len(self.budget.costs)} costs for {len(self.values)} alternatives.")
        for criterion, cells in zip(self.criteria, self.values.T, strict=True):
            criterion.check_cells(cells, self.names, self.allow_unknown)

    def _check_running(self) -> None:
        for row in self.withdrawn:
            require_index("row", row, len(self.names))
        for must in self.must_haves:
            require_index("column", must.column, len(self.criteria))
            if must.allowed and not self.criteria[must.column].levels:
                raise InputError(f"{self.criteria[must.column].name!r} has no levels for a must-have to allow.")
            for level in must.allowed or ():
                self._require_level(must.column, level)
        if self.names and not len(self.candidates):
            raise InputError("No alternative is left: each is withdrawn or fails a must-have.")


class PortfolioTable(Problem):
    """Portfolios as the rows of an ordinary problem, so that questions, groups and explanations need no special case.

    Row i stands for `contents[i]`, and holds the sums of those rows' values in `source`. A level counts as its index.
    """

    source: Problem
    contents: Sequence[Rows]

    def __init__(self, problem: Problem, contents: Sequence[Rows]) -> None:
        if not contents:
            raise InputError("None of the problem's portfolios meets its constraints: call `with_budget` again.")
        # A problem has two rows or more, so a lone portfolio gets a withdrawn copy.
        copies = 2 if len(contents) == 1 else 1
        super().__init__(
            [replace(criterion, levels=()) for criterion in problem.criteria],
            [f"A portfolio of {len(rows)}" for rows in contents] * copies,
            # Twelve digits keep 0.1 + 0.2 from being shown as 0.30000000000000004.
            [[float(f"{total:.12g}") for total in problem.values[list(rows)].sum(0)] for rows in contents] * copies,
            problem.kind,
            withdrawn=range(1, copies),
            scale=problem.scale,
            named=False,
        )
        vars(self).update(source=problem, contents=contents)

    def side(self, row: int) -> Side:
        return replace(super().side(row), index=None, rows=self.contents[row])


def _combination(levels: Mapping[int, int] | Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    if len(combination := tuple(sorted(dict(levels).items()))) < 2:
        raise InputError("A combination that cannot occur needs a level in each of two columns or more.")
    return combination
