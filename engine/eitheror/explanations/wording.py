"""How sentences name alternatives and give numbers."""

from collections.abc import Sequence

import numpy as np

from eitheror.decision.portfolios.table import PortfolioTable, listing
from eitheror.errors import InputError
from eitheror.models.candidates import Candidates
from eitheror.problem import Side


class Cast:
    """The options of a candidates as explanations refer to them: by row, and by name. `names` replace the table's own."""

    def __init__(self, candidates: Candidates, names: Sequence[str] | None = None) -> None:
        self.candidates, self.problem = candidates, candidates.problem
        self.criteria = [criterion.name for criterion in self.problem.criteria]
        table = self.problem if isinstance(self.problem, PortfolioTable) else None
        own = (table.source if table else self.problem).names
        self._names = own if names is None else names
        if len(self._names) != len(own):
            raise InputError(f"There are {len(self._names)} names for {len(own)} alternatives.")
        self._labels = table.labels(self._names) if table else self._names

    def row(self, option: int) -> int:
        return int(self.problem.candidates[option])

    def options(self, rows: Sequence[int]) -> list[int]:
        return [int(option) for option in np.searchsorted(self.problem.candidates, rows)]

    def name(self, option: int) -> str:
        return self._labels[self.row(option)]

    def side_name(self, side: Side) -> str:
        if side.rows is not None:
            return f"the portfolio of {listing(side.rows, self._names)}" if side.rows else "the empty portfolio"
        return "a made-up alternative" if side.index is None else self._names[side.index]


def percent(share: float) -> str:
    return f"{share:.0%}"


def chance(probability: float) -> str:
    """A sample cannot show certainty."""
    return "over 99%" if probability > 0.99 else "under 1%" if probability < 0.01 else percent(probability)


def points(value: float) -> str:
    """A difference in value, where the best possible alternative is 100 points above the worst."""
    rounded = round(100 * abs(value))
    return "less than a point" if 100 * abs(value) < 1 else counted(rounded, "point")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
