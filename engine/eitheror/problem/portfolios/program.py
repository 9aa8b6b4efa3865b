"""A mixed-integer linear program, written down one variable and one constraint at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats

# Of HiGHS's aids, only the heuristic RENS repays its time on these programs.
_OPTIONS: dict[str, str | float] = {"output_flag": False, "presolve": "off"}
_OPTIONS |= {f"mip_heuristic_run_{name}": False for name in ("feasibility_jump", "rins", "root_reduced_cost")}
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
        from highspy import Highs, HighsModelStatus, kSolutionStatusFeasible  # most problems have no budget

        solver, variables = Highs(), np.arange(len(self.gains))  # type: ignore[no-untyped-call]
        limits = {"mip_rel_gap": float(effort.gap), "mip_max_nodes": effort.nodes, "time_limit": seconds}
        for option, value in (_OPTIONS | limits).items():
            solver.setOptionValue(option, value)
        whole = np.zeros(len(variables), np.uint8)
        whole[self._choices] = not effort.in_part
        whole[self._switches] = effort.nodes > 0 and len(self._switches) <= _MOST_SWITCHES
        solver.addVars(len(variables), *np.array(self.bounds).T)
        solver.changeColsCost(len(variables), variables, -np.array(self.gains))
        solver.changeColsIntegrality(len(variables), variables, whole)
        for terms, at_least, at_most in self._constraints:
            solver.addRow(at_least, at_most, len(terms), list(terms), list(terms.values()))
        solver.run()
        status, info = solver.getModelStatus(), solver.getInfo()
        if status == HighsModelStatus.kInfeasible:
            return Optimum(None, -np.inf)
        found = info.primal_solution_status == kSolutionStatusFeasible
        least = info.objective_function_value if status == HighsModelStatus.kOptimal else -np.inf
        point = np.array(solver.getSolution().col_value) if found else None
        return Optimum(point, -(info.mip_dual_bound if whole.any() else least))
