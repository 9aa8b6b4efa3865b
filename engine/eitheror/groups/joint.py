"""Joint draws of all members' tastes, and what each option is worth to the group in each draw."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from eitheror.arrays import Floats, Ints
from eitheror.decision.rules import RULES
from eitheror.groups.portraits import Portrait
from eitheror.groups.sharing import share
from eitheror.models.candidates import MOST_CELLS, Menu
from eitheror.models.utility import Draws

MOST_REGRETS = 3_000_000  # draws × options × members worked out in full; past it, only contenders are
FEWEST_CONTENDERS = 24
SCREENING_DRAWS = 12
SCREENING_MEMBERS = 200


class Joint:
    """In draw d, member m has the taste `tastes[picks[d, m]]`. Any first few draws are a fair sample."""

    def __init__(self, menu: Menu, portraits: Sequence[Portrait], weights: Floats, seed: int) -> None:
        self.menu, self.portraits = menu, portraits
        self.weights = np.maximum(weights / weights.sum(), 1e-12).astype(np.float32)
        self._pools = list(dict.fromkeys(portrait.pool for portrait in portraits))
        self.tastes = np.concatenate([pool.draws.weights for pool in self._pools])
        self.favourites = np.concatenate([pool.favourites(menu) for pool in self._pools])
        self._tops = np.einsum("dt,dt->d", self.tastes, menu.features[self.favourites])
        self.common, self.picks = share(portraits, self._pools, MOST_CELLS // len(menu), seed)
        self._welfare: dict[str, Floats] = {}

    @cached_property
    def mean_tastes(self) -> Floats:
        """Draws × terms: the members' weighted mean taste."""
        return self.average(self.weights)

    def average(self, weights: Floats) -> Floats:
        draws, members = self.picks.shape
        cells = np.tile(weights, draws), self.picks.ravel(), np.arange(draws + 1) * members
        return np.asarray(csr_array(cells, (draws, len(self.tastes))) @ self.tastes)

    def as_draws(self, tastes: Floats) -> Draws:
        """For describing tastes that are nobody's own. The habits mean nothing."""
        return replace(self._pools[0].draws.take(np.zeros(len(tastes), int)), weights=tastes)

    def regrets(self, options: Ints | slice, picks: Ints | None = None) -> Floats:
        """Draws × options × members: how far each option falls short of each member's own best."""
        picks = self.picks if picks is None else picks
        used = np.zeros(len(self.tastes), bool)
        used[picks] = True
        table = self._tops[used, None] - self.tastes[used] @ self.menu.features[options].T
        return np.asarray(np.maximum(table, 0, out=table)[(used.cumsum() - 1)[picks]].mT)

    def welfare(self, rule: str) -> Floats:
        """Draws × options: the members' mean value of their own best, less the rule's loss."""
        if rule not in self._welfare:
            if rule == "mean":
                self._welfare[rule] = self.mean_tastes @ self.menu.features.T
            else:
                self._welfare[rule] = (self._tops[self.picks] @ self.weights)[:, None] - self._losses(rule)
        return self._welfare[rule]

    def _losses(self, rule: str) -> Floats:
        room = max(MOST_REGRETS // self.picks.size, FEWEST_CONTENDERS)
        if len(self.menu) <= room:
            return RULES[rule].loss(self._all_regrets, self.weights)
        behind = self._screen(rule)
        contenders = np.argpartition(behind.mean(0) + behind.min(0), room)[:room]
        exact = RULES[rule].loss(self.regrets(contenders), self.weights)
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
        draws = self.picks[:SCREENING_DRAWS, members]
        losses = np.concatenate([RULES[rule].loss(self.regrets(slice(None), each[None]), weights) for each in draws])
        return np.asarray(losses - losses.min(1, keepdims=True))
