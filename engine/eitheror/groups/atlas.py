"""The camps that a group could have.

A camp tilts the prior over tastes toward a centre: p(taste | camp) = prior(taste) × ratio(camp, taste). At every taste
the ratios average to 1 over the camps, so a member about whose group nothing is known has the usual prior. A member's
own posterior then serves under any camp, once its draws are reweighted by the ratio (importance sampling).
"""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.groups.leaning import Traits
from eitheror.posterior import Posterior
from eitheror.tastes import Draws, TasteSpace

CENTRES = 128
WIDTHS = (0.12, 0.3, 0.7)  # a camp's variance along one direction, where the prior's is 1
FREE = 0.05  # the chance that a member's taste owes nothing to their camp, so that no camp can outvote their answers
BALANCING_ROUNDS = 20
PRIOR_DRAWS = 8192


@dataclass(frozen=True)
class Survey:
    """Some draws' marks, and camps × draws of their ratios before FREE is mixed in."""

    marks: Floats
    tilted: Floats

    def by_camp(self, odds: Floats) -> Floats:
        """Each camp's mean ratio over the draws."""
        return _with_freedom(self.tilted @ (odds / odds.sum()).astype(np.float32))

    def by_draw(self, odds: Floats) -> Floats:
        """Each draw's mean ratio over the camps."""
        return _with_freedom((odds / odds.sum()).astype(np.float32) @ self.tilted)


class Atlas:
    """Camp c's ratio at a taste is FREE + (1 − FREE) exp(`tilts[c]` · the taste's marks)."""

    def __init__(self, space: TasteSpace) -> None:
        prior = prior_draws(space)
        self.traits = Traits(prior)
        priorities = _priorities(prior)
        self._origin, self._axes = priorities.mean(0), _axes(priorities)
        places = self._places(prior)
        centres = places[: CENTRES * len(WIDTHS)]
        widths = np.repeat(np.array(WIDTHS, np.float32), CENTRES)[:, None]
        offsets = -(centres**2).sum(1, keepdims=True) / (2 * widths)
        tiers = np.eye(len(WIDTHS), dtype=np.float32).repeat(CENTRES, 0)
        self.tilts = np.hstack([centres / widths, offsets, -tiers])
        self._balance(places)
        self.prior_marks, self.prior_traits = self._tilt(places)[0], self.traits(prior)

    @cached_property
    def prior_ratios(self) -> Floats:
        """The prior's draws × camps."""
        return np.ascontiguousarray(self.ratios(np.arange(len(self.tilts)), self.prior_marks).T)

    def _places(self, draws: Draws) -> Floats:
        """Draws × directions: like tastes lie close together."""
        return np.asarray((_priorities(draws) - self._origin) @ self._axes, np.float32)

    def survey(self, draws: Draws) -> Survey:
        return Survey(*self._tilt(self._places(draws)))

    def ratios(self, camps: Ints, marks: Floats) -> Floats:
        """Camps × draws. Leading axes broadcast."""
        exponents = self.tilts[camps] @ marks.mT
        return _with_freedom(np.exp(np.maximum(exponents, -30, out=exponents), out=exponents))

    def _tilt(self, places: Floats) -> tuple[Floats, Floats]:
        """A draw's marks are its place, a 1, and per width the log of what makes its ratios average to 1."""
        places = np.hstack([places, np.ones((len(places), 1), np.float32)])
        tilted = (self.tilts[:, : places.shape[1]] @ places.T).reshape(len(WIDTHS), CENTRES, -1)
        peak = tilted.max(1, keepdims=True)
        tilted -= peak
        np.exp(np.maximum(tilted, -30, out=tilted), out=tilted)
        average = tilted.mean(1, keepdims=True)
        tilted /= average
        return np.hstack([places, (peak + np.log(average))[:, 0].T]), tilted.reshape(-1, len(places))

    def _balance(self, places: Floats) -> None:
        """Sinkhorn's scaling, so that each camp's ratios also average to 1 over the prior."""
        tilted = self._tilt(places)[1].reshape(len(WIDTHS), CENTRES, -1)
        by_camp = np.ones((len(WIDTHS), 1, CENTRES), np.float32)
        for _ in range(BALANCING_ROUNDS):
            by_camp = len(places) / (tilted @ (CENTRES / (by_camp @ tilted)).mT).mT
        self.tilts[:, places.shape[1]] += np.log(by_camp.ravel())


def _with_freedom(tilted: Floats) -> Floats:
    tilted *= 1 - FREE
    tilted += FREE
    return tilted


def _priorities(draws: Draws) -> Floats:
    """Importance and orness. The square root evens out the spread of large and small shares."""
    return np.column_stack([np.sqrt(np.maximum(draws.importance(), 0) + 0.02), draws.orness()])


def _axes(priorities: Floats) -> Floats:
    """The principal axes, on one scale that gives a typical direction a variance of 1."""
    variances, axes = np.linalg.eigh(np.cov(priorities.T) + 1e-8 * np.eye(priorities.shape[1]))
    typical = (variances**2).sum() / variances.sum()
    return np.asarray(axes[:, variances > typical / 100] / np.sqrt(typical))


def prior_draws(space: TasteSpace) -> Draws:
    return Posterior(space, 0, particles=PRIOR_DRAWS).draws()


_ATLASES: WeakKeyDictionary[TasteSpace, Atlas] = WeakKeyDictionary()


def atlas_for(space: TasteSpace) -> Atlas:
    """The same in every process, so that a summary can name camps by their numbers."""
    if space not in _ATLASES:
        _ATLASES[space] = Atlas(space)
    return _ATLASES[space]
