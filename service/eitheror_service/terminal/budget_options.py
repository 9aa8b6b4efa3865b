"""The options of `eitheror ask` that turn a choice of one alternative into a portfolio."""

from dataclasses import dataclass

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror.tables.problems import find_column
from eitheror.tables.records import Table


@dataclass(frozen=True)
class BudgetOptions:
    budget: float | None
    cost: str | None
    min_count: int | None
    max_count: int | None
    required: list[str]
    excluded: list[str]
    exclusive: list[str]

    def cost_column(self, table: Table) -> str | None:
        if self.budget is None or self.cost is None:
            if any(value not in (None, []) for value in vars(self).values()):
                raise InputError("To choose within a budget, give both --budget AMOUNT and --cost COLUMN.")
            return None
        column = find_column(table, self.cost)
        if column.levels:
            raise InputError(f"{column.name} holds text levels, not costs.")
        return column.name

    def apply(self, problem: Problem, table: Table) -> Problem:
        if self.budget is None or self.cost is None:
            return problem
        cost_of = dict(zip(table.names, find_column(table, self.cost).values, strict=True))
        costs = []
        for name in problem.names:
            if (cost := cost_of[name]) is None:
                raise InputError(f"{name} has no cost. Correct the file: `eitheror inspect` shows the cell.")
            costs.append(cost)
        return problem.with_budget(
            costs,
            self.budget,
            min_count=self.min_count,
            max_count=self.max_count,
            required=_rows(problem, self.required),
            excluded=_rows(problem, self.excluded),
            exclusive=[_rows(problem, names.split("|")) for names in self.exclusive],
        )


def _rows(problem: Problem, names: list[str]) -> list[int]:
    for name in names:
        if name.strip() not in problem.names:
            raise InputError(f"There is no alternative “{name}”.")
    return [problem.names.index(name.strip()) for name in names]
