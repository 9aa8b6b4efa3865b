"""The things to choose among, ready for evaluation. All participants of a session share one menu."""

from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np

from eitheror.acquisition.what_ifs import Grid
from eitheror.arrays import Floats, Ints
from eitheror.models.utility import Draws, TasteSpace
from eitheror.problem import Problem, Side

MOST_CELLS = 2_500_000
FEWEST_DRAWS = 192
ROWS_AT_ONCE = 2_000

# glibc hands freed memory back to the system until it has seen a larger block freed (M_MMAP_THRESHOLD in mallopt(3)).
# Without this untouched block, a third of each step goes on faulting the same pages in again.
np.empty(2**24, np.uint8)


class Menu:
    """Option i is the i-th of the problem's candidates, with the values `table[i]`."""

    def __init__(self, problem: Problem, model: str) -> None:
        self.problem, self.space = problem, TasteSpace(problem, model)
        self.table = problem.values[problem.candidates]
        self.most_draws = max(MOST_CELLS // len(problem.values), FEWEST_DRAWS)
        self.first_losses: dict[int | None, float] = {}

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def features(self) -> Floats:
        """Options × terms."""
        features = np.empty((len(self), self.space.basis.size), np.float32)
        for start in range(0, len(self), ROWS_AT_ONCE):
            features[start : start + ROWS_AT_ONCE] = self.space.features(self.table[start : start + ROWS_AT_ONCE])
        return features

    @cached_property
    def scores(self) -> Floats:
        return self.space.scale.scores(self.table)

    @cached_property
    def _merit(self) -> Floats:
        """An uneven sum of scores. It is higher for an option that dominates another, and equal only for twins."""
        return np.asarray((self.scores * np.sqrt(np.arange(self.table.shape[1]) + np.pi)).sum(1))

    @cached_property
    def tie_break(self) -> Floats:
        """Each option's place by merit, from 0 for the first to under 1."""
        return np.argsort(np.argsort(-self._merit, kind="stable")) / len(self)

    @cached_property
    def distinct(self) -> Ints:
        """One option from each set of twins."""
        return np.unique(self._merit, return_index=True)[1]

    @cached_property
    def all_trade_offs(self) -> Ints:
        return self.trade_offs(self.distinct)

    def trade_offs(self, options: Ints) -> Ints:
        """The pairs of these options where neither dominates, as flat indexes into an options × options matrix."""
        scores = np.ascontiguousarray(self.scores[options].T)
        ahead = (scores[:, :, None] > scores[:, None]).any(0)
        return np.flatnonzero(np.triu(ahead & ahead.T))

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.problem)

    def side(self, option: int) -> Side:
        return self.problem.side(int(self.problem.candidates[option]))

    def affordable(self, draws: Draws) -> Draws:
        """As many of the draws as can be evaluated on the whole table in bounded time and memory."""
        return draws.take(slice(self.most_draws))

    def values(self, draws: Draws) -> Floats:
        """Draws × options."""
        return (self.features @ draws.weights.T).T


_MENUS: WeakValueDictionary[tuple[int, str], Menu] = WeakValueDictionary()


def menu_for(problem: Problem, model: str = "auto") -> Menu:
    """The one menu of this problem object. A menu keeps its problem alive, so the id cannot be reused under it."""
    problem = problem.options
    menu = _MENUS.get((id(problem), model))
    if menu is None:
        menu = _MENUS[id(problem), model] = Menu(problem, model)
    return menu
