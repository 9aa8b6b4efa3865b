"""The things to choose among, ready for evaluation. All participants of a session share one menu."""

from functools import cached_property
from weakref import WeakValueDictionary

from eitheror.answers import Side
from eitheror.arrays import Floats
from eitheror.problem import Problem
from eitheror.tastes import Draws, TasteSpace

MOST_CELLS = 2_500_000
FEWEST_DRAWS = 192


class Menu:
    """Option i is the i-th of the problem's candidates, with the values `table[i]`."""

    def __init__(self, problem: Problem, model: str) -> None:
        self.problem, self.space = problem, TasteSpace(problem, model)
        self.table = problem.values[problem.candidates]

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def features(self) -> Floats:
        """Options × terms."""
        return self.space.features(self.table)

    def side(self, option: int) -> Side:
        return self.problem.side(int(self.problem.candidates[option]))

    def affordable(self, draws: Draws) -> Draws:
        """As many of the draws as can be evaluated on the whole table in bounded time and memory."""
        return draws.take(slice(max(MOST_CELLS // len(self.problem.values), FEWEST_DRAWS)))

    def values(self, draws: Draws) -> Floats:
        """Draws × options."""
        return draws.weights @ self.features.T


_MENUS: WeakValueDictionary[tuple[int, str], Menu] = WeakValueDictionary()


def menu_for(problem: Problem, model: str = "auto") -> Menu:
    """The one menu of this problem object. A menu keeps its problem alive, so the id cannot be reused under it."""
    problem = problem.options
    menu = _MENUS.get((id(problem), model))
    if menu is None:
        menu = _MENUS[id(problem), model] = Menu(problem, model)
    return menu
