"""The must-haves, the budget and the impossible combinations, with rows and columns counted as in the problem."""

from itertools import compress

import numpy as np

from eitheror.problem import Budget, MustHave
from eitheror.tables.cells import is_blank
from eitheror.tables.choices import BudgetChoice, Choices, MustHaveChoice
from eitheror.tables.grid import quoted
from eitheror.tables.levels import find_level
from eitheror.tables.preview import Doubt, MustHavePreview, Preview
from eitheror.tables.settling import ColumnSettler


class Conditions:
    """None of them lapses in silence: one that cannot be applied is a doubt."""

    def __init__(self, choices: Choices, preview: Preview, settlers: list[ColumnSettler]) -> None:
        self._preview, self._budget = preview, choices.budget
        self._settlers = {settler.key: settler for settler in settlers}
        self._columns = {column.key: column for column in preview.columns}
        self._places = {key: place for place, key in enumerate(each.key for each in settlers if each.compared)}
        self._rows = {key: row for row, key in enumerate(compress(preview.keys, preview.kept))}
        self.doubts: list[Doubt] = []
        self.must_haves: list[MustHave] = []
        self.withdrawn: set[int] = set()  # by a must-have on a column that the problem does not hold
        self.previews = [self._apply(must, f"must_haves.{place}") for place, must in enumerate(choices.must_haves)]
        self.limit = self._check_budget(choices.budget) if choices.budget else None
        self.impossible = [
            self._combination(levels, f"impossible.{at}") for at, levels in enumerate(choices.impossible)
        ]

    def budget(self) -> Budget | None:
        """For when there are no doubts."""
        if not (budget := self._budget) or budget.column is None or self.limit is None:
            return None

        def rows(keys: list[str]) -> tuple[int, ...]:
            return tuple(self._rows[key] for key in keys if key in self._rows)

        costs = tuple(cost or 0.0 for cost in compress(self._columns[budget.column].values, self._preview.kept))
        exclusive = tuple(rivals for rivals in map(rows, budget.exclusive) if len(rivals) > 1)
        counts = budget.min_count, budget.max_count
        return Budget(costs, self.limit, *counts, rows(budget.required), rows(budget.excluded), exclusive)

    def _doubt(self, message: str, field: str) -> None:
        self.doubts.append(Doubt("options", message, field))

    def _apply(self, must: MustHaveChoice, field: str) -> MustHavePreview:
        if not (column := self._columns.get(must.column)) or not column.needed:
            cause = "which participants rate" if column and column.use == "rate" else "which the table does not hold"
            self._doubt(f"Remove the must-have on {quoted(must.column)}, {cause}.", field)
            return MustHavePreview(None, None, [])
        settler = self._settlers[must.column]
        low = settler.amount(must.at_least, "options", f"{field}.at_least")
        high = settler.amount(must.at_most, "options", f"{field}.at_most")
        places = {level: find_level(level, column.levels) for level in must.allowed or ()}
        for level in (level for level, place in places.items() if place is None):
            known = f"It has: {', '.join(column.levels)}." if column.levels else "It holds numbers."
            self._doubt(f"{column.name} has no level {quoted(level)}. {known}", field)
        allowed = tuple(sorted({place for place in places.values() if place is not None})) or None
        if low is None and high is None and not allowed:
            if is_blank(must.at_least) and is_blank(must.at_most) and not places:
                wanted = "a level that it allows" if column.levels else "a limit"
                self._doubt(f"Give the must-have on {column.name} {wanted}.", field)
            return MustHavePreview(None, None, [])
        margins = None if column.margins is None else np.array(column.margins)[:, None]
        admitted = MustHave(0, low, high, allowed).admits(np.array(column.values, float)[:, None], margins)
        out = np.flatnonzero(~admitted & np.array(self._preview.kept, bool)).tolist()
        if must.column in self._places:
            self.must_haves.append(MustHave(self._places[must.column], low, high, allowed))
        else:
            self.withdrawn.update(self._rows[self._preview.keys[row]] for row in out)
        return MustHavePreview(low, high, out)

    def _check_budget(self, budget: BudgetChoice) -> float | None:
        known = set(self._preview.keys)
        for key in (*budget.required, *budget.excluded, *(key for rivals in budget.exclusive for key in rivals)):
            if key not in known:
                self._doubt(f"There is no alternative {quoted(key)}, which the budget names.", "budget.rows")
            elif key in budget.required and key not in self._rows:
                self._doubt(f"{quoted(key)} must be included, but is left out of the table.", "budget.rows")
        if is_blank(budget.limit):
            self._doubt("Enter the budget.", "budget.limit")
        if not (column := self._columns.get(budget.column or "")):
            self._doubt("Say which column holds the cost.", "budget.column")
        elif column.levels:
            self._doubt(f"{column.name} holds text levels, not costs.", "budget.column")
        else:
            return self._settlers[column.key].amount(budget.limit, "options", "budget.limit")
        return None

    def _combination(self, levels: dict[str, str], field: str) -> dict[int, int]:
        found = {}
        for key, level in levels.items():
            if key in self._places and (place := find_level(level, self._columns[key].levels)) is not None:
                found[self._places[key]] = place
            else:
                self.doubts.append(Doubt("columns", f"{quoted(level)} is ruled out, but is no longer a level.", field))
        if len(levels) < 2:
            self.doubts.append(Doubt("columns", "A combination that cannot occur needs two levels or more.", field))
        return found
