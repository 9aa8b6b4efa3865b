"""Projects that nobody could tell apart. The solver takes any one of them, which must not look like a preference."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.problem import Problem, Rows
from eitheror.problem.budget import ROUNDING


class Twins:
    """Twins have the same values, and count alike in every constraint but the limit on cost."""

    def __init__(self, problem: Problem) -> None:
        self._budget = budget = problem.budget_in_force
        self._costs, sets = np.array(budget.costs), (budget.required, budget.excluded, *budget.exclusive)
        homes = [list[int]() for _ in budget.costs]
        for place, rows in enumerate(sets):
            for row in rows:
                homes[row].append(place)
        kinds: dict[object, int] = {}
        traits = zip(map(tuple, problem.values.tolist()), map(tuple, homes), strict=True)
        self._kind = np.array([kinds.setdefault(each, len(kinds)) for each in traits])
        self._kinds = len(kinds)

    def shares(self, rows: Rows) -> Floats:
        """Per row: 1 in this portfolio and 0 outside, but twins that can swap within the budget share places."""
        inside = np.zeros(len(self._kind), bool)
        inside[list(rows)] = True
        if self._kinds == len(inside):
            return inside.astype(float)
        kind, costs, left = self._kind, self._costs, self._budget.limit * (1 + ROUNDING) - self._budget.cost(rows)
        dearest_in, cheapest_out = np.full(self._kinds, -np.inf), np.full(self._kinds, np.inf)
        np.maximum.at(dearest_in, kind[inside], costs[inside])
        np.minimum.at(cheapest_out, kind[~inside], costs[~inside])
        swaps = np.where(inside, cheapest_out[kind] - costs, costs - dearest_in[kind]) <= left
        places, sharers = np.bincount(kind, swaps & inside), np.bincount(kind, swaps)
        return np.where(swaps, (places / np.maximum(sharers, 1))[kind], inside)
