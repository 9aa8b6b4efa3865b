"""What each option is worth to a group, in each joint draw of its members' tastes.

Within a draw, a member's regret for an option is their best value less their value for it. The rule turns those into
one loss, and the option's welfare is the members' mean best value less that loss.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.rules import RULES
from eitheror.models.candidates import MOST_CELLS, Candidates
from eitheror.models.likelihood import LATENTS, Habits
from eitheror.models.utility import Draws

MOST_REGRETS = 3_000_000  # draws × options × members worked out in full; past it, only contenders are
FEWEST_CONTENDERS = 24
SCREENING_DRAWS, SCREENING_MEMBERS = 12, 200  # enough to tell contenders from the rest
MOST_DRAWS, FEWEST_DRAWS = 256, 32
MOST_WEIGHTS, MOST_PRODUCTS = 10**7, 10**10  # held, and multiplied to value every option: about 0.3 s each


def affordable_draws(candidates: Candidates, members: int) -> int:
    """An even number. A crowd's averages need fewer."""
    weights = members * candidates.model.size
    count = min(MOST_WEIGHTS / weights, MOST_PRODUCTS / (weights * max(len(candidates), 1)), candidates.most_draws)
    return 2 * int(np.clip(count, FEWEST_DRAWS, MOST_DRAWS) / 2)


class Joint:
    """`tastes` is draws × members × terms, and any first few draws are a fair sample.

    Where members rate the alternatives, `tables` holds the candidates as each of them sees them.
    """

    def __init__(
        self, candidates: Candidates, tastes: Floats, weights: Floats, tables: Sequence[Candidates] | None = None
    ) -> None:
        self.candidates, self.tastes, self.tables = candidates, tastes, tables
        self.weights = np.maximum(weights / weights.sum(), 1e-12).astype(np.float32)
        self._welfare: dict[str, Floats] = {}

    def is_same(self, other: "Joint") -> bool:
        """Whether what was worked out for this one serves for the other, as it does after a change of rule."""
        shared = self.candidates is other.candidates and self.tables is other.tables
        return shared and self.tastes is other.tastes and np.array_equal(self.weights, other.weights)

    def table_of(self, member: int) -> Candidates:
        return self.candidates if self.tables is None else self.tables[member]

    @cached_property
    def mean_tastes(self) -> Floats:
        """Draws × terms: the members' weighted mean taste."""
        return self.average(self.weights)

    def average(self, weights: Floats) -> Floats:
        return np.asarray(np.tensordot(weights.astype(np.float32), self.tastes.transpose(1, 0, 2), 1))

    def as_draws(self, tastes: Floats) -> Draws:
        """For describing draws × terms of tastes. The habits mean nothing."""
        habits = Habits.from_latents(np.zeros((LATENTS, len(tastes))))
        return Draws(self.candidates.model, tastes, habits, np.zeros(len(tastes), int))

    def values(self, options: Ints | slice, draws: slice = slice(None), members: Ints | None = None) -> Floats:
        """Draws × options × members, laid out member by member, since NumPy is slow along a short axis."""
        tastes = self.tastes[draws].transpose(1, 0, 2)
        if self.tables is None and not self.candidates.uncertain.any():
            tastes = tastes if members is None else tastes[members]
            values = np.tensordot(tastes, self.candidates.features[options].T, 1)
        else:
            each = range(len(tastes)) if members is None else members
            values = np.array([self.table_of(member).values(tastes[member], options).T for member in each])
        return np.asarray(values.transpose(1, 2, 0))

    @property
    def favourites(self) -> Ints:
        """Draws × members: each one's best option."""
        return self._bests[0]

    def regrets(self, options: Ints | slice, draws: slice = slice(None), members: Ints | None = None) -> Floats:
        """Draws × options × members: how far each option falls short of each member's own best."""
        tops = self._bests[1][draws] if members is None else self._bests[1][draws, members]
        regrets = self.values(options, draws, members)
        np.subtract(tops[:, None], regrets, out=regrets)
        return np.maximum(regrets, 0, out=regrets)

    def welfare(self, rule: str) -> Floats:
        """Draws × options."""
        if rule not in self._welfare:
            if (rule == "mean" or len(self.weights) == 1) and self.tables is None:
                self._welfare[rule] = self.candidates.values(self.mean_tastes).T
            else:
                self._welfare[rule] = (self._bests[1] @ self.weights)[:, None] - self._losses(rule)
        return self._welfare[rule]

    @cached_property
    def _bests(self) -> tuple[Ints, Floats]:
        draws, members, _ = self.tastes.shape
        step = max(MOST_CELLS // (draws * len(self.candidates)), 1)
        favourites, tops = np.empty((members, draws), int), np.empty((members, draws), np.float32)
        for start in range(0, members, step):
            part = np.arange(start, min(start + step, members))
            values = self.values(slice(None), members=part).transpose(2, 0, 1)
            favourites[part] = values.argmax(2)
            tops[part] = np.take_along_axis(values, favourites[part, :, None], 2)[..., 0]
        return favourites.T, tops.T

    def _losses(self, rule: str) -> Floats:
        room = max(MOST_REGRETS // self.tastes[..., 0].size, FEWEST_CONTENDERS)
        if len(self.candidates) <= room:
            return RULES[rule](self._all_regrets, self.weights)
        behind = self._screen(rule)
        contenders = np.argpartition(behind.mean(0) + behind.min(0), room)[:room]
        exact = RULES[rule](self.regrets(contenders), self.weights)
        least = exact.min(1, keepdims=True)
        # The others repeat their rough figures. The shift keeps each behind every contender that dominates it.
        behind = behind[np.arange(len(exact)) % len(behind)]
        shift = max(((exact - least).mean(0) - behind[:, contenders].mean(0)).max(), 0) + 1e-6
        losses = least + behind + shift
        losses[:, contenders] = exact
        return np.asarray(losses)

    @cached_property
    def _all_regrets(self) -> Floats:
        return self.regrets(slice(None))

    def _screen(self, rule: str) -> Floats:
        """A few draws × options: how far each is behind the best, roughly."""
        members = np.argsort(-self.weights, kind="stable")[:SCREENING_MEMBERS]
        weights = self.weights[members] / self.weights[members].sum()
        step = max(MOST_REGRETS // (len(self.candidates) * len(members)), 1)
        parts = (slice(start, min(start + step, SCREENING_DRAWS)) for start in range(0, SCREENING_DRAWS, step))
        losses = np.concatenate([RULES[rule](self.regrets(slice(None), each, members), weights) for each in parts])
        return np.asarray(losses - losses.min(1, keepdims=True))
