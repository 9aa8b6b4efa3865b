"""A budget's constraints in linear form, and which of them conflict."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.errors import InputError
from eitheror.problem.budget import ROUNDING, Budget
from eitheror.problem.portfolios.program import Effort, Program

_ANY_POINT = Effort(gap=1, nodes=1000)  # only whether there is one matters
_SECONDS = 2.0  # for each such check. One that runs out counts as possible
_NAMED, _MOST_TOLD = 6, 12  # rows in a constraint, and constraints in a message, that a reader takes in
_MOST_SIFTED = 20  # solves in one pass of narrowing a conflict down
# The solver's tolerances are absolute, so costs are put on a scale where they amount to very little.
_SCALED_BUDGET = 1e4


@dataclass(frozen=True)
class Constraint:
    """Bounds on a weighted count of the chosen rows. `text` names it to the user."""

    text: str
    terms: Mapping[int, float]
    at_least: float = -np.inf
    at_most: float = np.inf


def constraints_of(budget: Budget, names: Sequence[str]) -> Iterator[Constraint]:
    required, every = set(budget.required), dict.fromkeys(range(len(names)), 1)
    unit = (budget.limit or min(filter(None, budget.costs), default=1)) / _SCALED_BUDGET
    costs = {row: min(cost / unit, 2 * _SCALED_BUDGET) for row, cost in enumerate(budget.costs)}
    yield Constraint(f"a budget of {budget.limit:,.15g}", costs, at_most=budget.limit * (1 + ROUNDING) / unit)
    if budget.min_count:
        yield Constraint(f"at least {budget.min_count} of the {len(names)}", every, budget.min_count)
    if budget.max_count:
        yield Constraint(f"at most {budget.max_count} in all", every, at_most=budget.max_count)
    if budget.required:
        yield Constraint(_required(budget.required, budget, names), dict.fromkeys(required, 1), len(required))
    for rows in budget.exclusive:
        yield Constraint(f"at most one of {_listing(rows, names)}", dict.fromkeys(rows, 1), at_most=1)
    if rows := tuple(sorted(budget.excluded, key=lambda row: row not in required)):
        text = f"not {_listing(rows, names)} (excluded or out of the running)"
        yield Constraint(text, dict.fromkeys(rows, 1), at_most=0)


def _required(rows: Sequence[int], budget: Budget, names: Sequence[str]) -> str:
    return f"{_listing(rows, names)} required, at a cost of {budget.cost(rows):,.15g}"


def _listing(rows: Sequence[int], names: Sequence[str]) -> str:
    shown = [names[row] for row in rows[:_NAMED]]
    if len(rows) > _NAMED:
        shown[-1] = f"{len(rows) - _NAMED + 1} more"
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def choice_program(constraints: Sequence[Constraint], among: Iterable[int]) -> Program:
    """Variable i is 1 where the i-th of the rows `among` is chosen."""
    program = Program()
    variables = {row: program.choice() for row in among}
    for constraint in constraints:
        terms = {variables[row]: factor for row, factor in constraint.terms.items() if row in variables}
        program.require(terms, constraint.at_least, constraint.at_most)
    return program


def check_possible(budget: Budget, names: Sequence[str]) -> None:
    """Raise InputError with a few constraints that nothing but the empty portfolio can meet."""
    constraints = list(constraints_of(budget, names))
    for constraint in constraints:
        involved = sorted(constraint.terms.keys() & budget.required)
        if sum(constraint.terms[row] for row in involved) > constraint.at_most:
            raise _conflict([constraint.text, _required(involved, budget, names)])
    if not budget.min_count and not budget.required:
        text = f"at least one alternative (the cheapest costs {min(budget.costs):,.15g})"
        constraints.append(Constraint(text, dict.fromkeys(range(len(names)), 1), at_least=1))
    if not _is_impossible(constraints, len(names)):
        return
    # Drop ever smaller runs of constraints for as long as the rest stay impossible.
    run = len(constraints)
    while run := run // 2:
        for start in reversed(range(0, len(constraints), run)):
            rest = constraints[:start] + constraints[start + run :]
            if _is_impossible(rest, len(names)):
                constraints = rest
        if len(constraints) > _MOST_SIFTED * run:
            break
    raise _conflict([constraint.text for constraint in constraints])


def _conflict(texts: list[str]) -> InputError:
    more = f"; and {len(texts) - _MOST_TOLD} more" if len(texts) > _MOST_TOLD else ""
    return InputError(f"No portfolio meets all of this: {'; '.join(texts[:_MOST_TOLD])}{more}.")


def _is_impossible(constraints: Sequence[Constraint], rows: int) -> bool:
    return choice_program(constraints, range(rows)).solve(_ANY_POINT, _SECONDS).bound == -np.inf
