"""The constraints on a portfolio."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from numbers import Integral, Real

from eitheror.errors import InputError
from eitheror.problem.cells import require_index

Rows = tuple[int, ...]

MAX_ROWS = 5_000  # among which the solver still finds a portfolio in seconds
MAX_AMOUNT = 1e15  # whole amounts up to this are exact in double precision
ROUNDING = 1e-12  # relative: 0.1 + 0.2 is within a budget of 0.3


@dataclass(frozen=True)
class Budget:
    """At most one row of each `exclusive` set may be chosen. `portfolios` are those that questions range over."""

    costs: tuple[float, ...]
    limit: float
    min_count: int | None = None
    max_count: int | None = None
    required: Rows = ()
    excluded: Rows = ()
    exclusive: tuple[Rows, ...] = ()
    portfolios: tuple[Rows, ...] = ()

    def __post_init__(self) -> None:
        size = len(costs := tuple(_amount("A cost", cost) for cost in _listed("costs", self.costs)))
        if size > MAX_ROWS:
            raise InputError(f"A portfolio is chosen among at most {MAX_ROWS:,} alternatives, not {size:,}.")
        vars(self).update(
            costs=costs,
            limit=_amount("The budget", self.limit),
            min_count=_count("min_count", self.min_count, least=0),
            max_count=_count("max_count", self.max_count, least=1),
            required=_rows(self.required, size),
            excluded=_rows(self.excluded, size),
            exclusive=tuple(_rows(rows, size) for rows in _listed("exclusive sets", self.exclusive)),
            portfolios=tuple(dict.fromkeys(_rows(rows, size) for rows in self.portfolios)),
        )

    def cost(self, rows: Iterable[int]) -> float:
        return fsum(self.costs[row] for row in rows)

    def affords(self, rows: Rows) -> bool:
        return self.cost(rows) <= self.limit * (1 + ROUNDING)

    def allows(self, rows: Rows) -> bool:
        chosen = set(rows)
        return (
            self.affords(rows)
            and (self.min_count or 0) <= len(rows) <= (self.max_count or len(rows))
            and chosen.issuperset(self.required)
            and chosen.isdisjoint(self.excluded)
            and all(len(chosen.intersection(rivals)) <= 1 for rivals in self.exclusive)
        )


def _listed(what: str, items: object) -> list[object]:
    if not isinstance(items, Iterable):
        raise InputError(f"The {what} must be a list, not {items!r}.")
    return list(items)


def _amount(what: str, amount: object) -> float:
    if not (isinstance(amount, Real) and 0 <= float(amount) <= MAX_AMOUNT):
        raise InputError(f"{what} must be a number from 0 to {MAX_AMOUNT:g}, not {amount}.")
    return float(amount)


def _count(what: str, count: object, least: int) -> int | None:
    if count is None:
        return None
    if not (isinstance(count, Integral) and int(count) >= least):
        raise InputError(f"{what} must be a whole number, at least {least}, not {count!r}.")
    return int(count)


def _rows(rows: object, size: int) -> Rows:
    return tuple(sorted({require_index("row", row, size) for row in _listed("rows of a constraint", rows)}))
