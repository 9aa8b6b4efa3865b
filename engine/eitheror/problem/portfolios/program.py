"""A mixed-integer linear program, written down one variable and one constraint at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats

_INFEASIBLE = 2  # the status that `milp` gives it
_MOST_SWITCHES = 128  # with more, branching on them uses up the time before any row is decided


@dataclass(frozen=True)
class Effort:
    """The solver stops at this relative gap or after so many nodes, which it does alike on every run.

    `in_part` takes the choices as real numbers. So are the switches with no nodes, or where there are very many.
    Either can only raise the bound.
    """

    gap: float
    nodes: int
    in_part: bool = False


@dataclass(frozen=True)
class Optimum:
    """`point` is None where none was found. No point has a gain above `bound`, which is −∞ where there is none."""

    point: Floats | None
    bound: float


class Program:
    """Maximises the sum of its variables, each times its gain. A variable is known by its number."""

    def __init__(self) -> None:
        self.gains: list[float] = []
        self.bounds: list[tuple[float, float]] = []
        self._choices: list[int] = []
        self._switches: list[int] = []
        self._constraints: list[tuple[Mapping[int, float], float, float]] = []

    def variable(self, low: float, high: float, gain: float = 0.0) -> int:
        self.gains.append(gain)
        self.bounds.append((low, high))
        return len(self.gains) - 1

    def choice(self) -> int:
        """0 or 1, for whether a row is chosen."""
        self._choices.append(self.variable(0, 1))
        return self._choices[-1]

    def switch(self) -> int:
        """0 or 1, for which piece of the objective applies."""
        self._switches.append(self.variable(0, 1))
        return self._switches[-1]

    def require(self, terms: Mapping[int, float], at_least: float = -np.inf, at_most: float = np.inf) -> None:
        self._constraints.append((terms, at_least, at_most))

    def solve(self, effort: Effort, seconds: float) -> Optimum:
        # Slow to load, and most problems have no budget.
        from scipy.optimize import Bounds, LinearConstraint, milp
        from scipy.sparse import csr_array

        terms, lows, highs = zip(*self._constraints or [({}, 0.0, 0.0)], strict=True)
        cells = [factor for each in terms for factor in each.values()], [place for each in terms for place in each]
        starts = np.cumsum([0, *map(len, terms)])
        matrix = csr_array((np.array(cells[0], float), np.array(cells[1], int), starts), (len(terms), len(self.gains)))
        whole = np.zeros(len(self.gains), bool)
        whole[self._choices] = not effort.in_part
        whole[self._switches] = effort.nodes > 0 and len(self._switches) <= _MOST_SWITCHES
        found = milp(
            -np.array(self.gains),
            integrality=whole,
            bounds=Bounds(*np.array(self.bounds).T),
            constraints=LinearConstraint(matrix, lows, highs),
            options={"mip_rel_gap": effort.gap, "node_limit": effort.nodes, "time_limit": seconds, "presolve": False},
        )
        if found.status == _INFEASIBLE:
            return Optimum(None, -np.inf)
        least = found.mip_dual_bound if whole.any() else found.fun if found.success else None
        return Optimum(found.x, np.inf if least is None else -least)
