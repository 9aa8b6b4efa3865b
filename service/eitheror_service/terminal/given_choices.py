"""The options of `eitheror ask` as a record of choices."""

import re
from collections.abc import Mapping
from typing import Any

from eitheror.errors import InputError
from eitheror.tables.choices import BudgetChoice, ColumnChoice, Gap, MustHaveChoice
from eitheror.tables.problems import find_column
from eitheror.tables.records import Table

_CONDITION = re.compile(r"(.+?)(<=|>=|=)(.+)")


def column_choices(
    table: Table, directions: Mapping[str, list[str]], ideals: list[str], orders: list[str], gaps: Gap | None
) -> dict[str, ColumnChoice]:
    """`directions` has the columns that each of "min", "max" and "any" names."""
    fields: dict[str, dict[str, Any]] = {name: {"gaps": gaps} for name in table.headings}
    for name, levels in (_assignment(table, text, "--order 'Plan=Basic<Plus'") for text in orders):
        fields[name]["levels"] = levels.split("<")
    named: list[tuple[str, str, str | None]]
    named = [(find_column(table, name).name, way, None) for way, names in directions.items() for name in names]
    named += [(name, "ideal", ideal) for name, ideal in (_assignment(table, t, "--ideal Floor=2") for t in ideals)]
    for name, direction, ideal in named:
        if (other := fields[name].get("direction", direction)) != direction:
            raise InputError(f"{name} is given as both --{other} and --{direction}.")
        fields[name] |= {"use": "judge", "direction": direction, "ideal": ideal}
    return {name: ColumnChoice(**given) for name, given in fields.items()}


def must_have(table: Table, text: str) -> MustHaveChoice:
    if not (found := _CONDITION.fullmatch(text)):
        raise InputError(f"“{text}” is no must-have. Write it as 'Travel<=45', 'Rooms>=3' or 'Risk=Low|Medium'.")
    column, sign, value = find_column(table, found[1].strip()), found[2], found[3].strip()
    if sign == "=" and column.levels:
        return MustHaveChoice(column.name, allowed=value.split("|"))
    return MustHaveChoice(column.name, None if sign == "<=" else value, None if sign == ">=" else value)


def budget_choice(table: Table, cost: str | None, limit: str | None, **terms: Any) -> BudgetChoice | None:
    """`terms` are the other fields of the choice."""
    if cost is not None and limit is not None:
        return BudgetChoice(find_column(table, cost).name, limit, **terms)
    if any(value not in (None, []) for value in (cost, limit, *terms.values())):
        raise InputError("To choose within a budget, give both --budget AMOUNT and --cost COLUMN.")
    return None


def _assignment(table: Table, text: str, example: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name:
        raise InputError(f"“{text}” needs a column and an equals sign, as in {example}.")
    return find_column(table, name).name, value
