"""The camps that a group could have.

A camp tilts the prior over tastes toward a centre: p(taste | camp) = prior(taste) × ratio(camp, taste). At every taste
the ratios average to 1 over the camps, so a member about whose group nothing is known has the usual prior. A member's
own posterior then serves under any camp, once its draws are reweighted by the ratio (importance sampling).
"""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.groups.leaning import Traits
from eitheror.inference.particles import Posterior
from eitheror.models.utility import Draws, TasteSpace

CENTRES = 128
WIDTHS = (0.12, 0.3, 0.7)  # a camp's variance along one direction, where the prior's is 1
FREE = 0.05  # the chance that a member's taste owes nothing to their camp, so that no camp can outvote their answers
BALANCING_ROUNDS = 12
PRIOR_DRAWS = 8192


@dataclass(frozen=True)
class Survey:
    """Some draws' ratios in every camp, before FREE is mixed in: `tilted` × `scales`.

    `tilted` is widths × centres × draws, and `scales` and `peaks` are widths × 1 × draws.
    """

    places: Floats
    tilted: Floats
    scales: Floats
    peaks: Floats

    @property
    def marks(self) -> Floats:
        """A draw's marks are its place, and per width the log of what makes its ratios average to 1."""
        return np.hstack([self.places, (self.peaks - np.log(self.scales))[:, 0].T])

    def by_camp(self, odds: Floats) -> Floats:
        """Each camp's mean ratio over the draws."""
        return with_freedom((self.tilted @ (self.scales * (odds / odds.sum()).astype(np.float32)).mT).ravel())

    def by_draw(self, odds: Floats) -> Floats:
        """Each draw's mean ratio over the camps."""
        chances = (odds / odds.sum()).astype(np.float32).reshape(len(WIDTHS), 1, CENTRES)
        return with_freedom((chances @ self.tilted * self.scales).sum((0, 1)))


class Atlas:
    """Camp c's ratio at a taste is FREE + (1 − FREE) exp(`tilts[c]` · the taste's marks): a Gaussian bump."""

    def __init__(self, space: TasteSpace) -> None:
        prior = prior_draws(space)
        self.traits = Traits(prior)
        self._indexes = np.column_stack([space.basis.importance, space.basis.orness]).astype(np.float32)
        priorities = self._priorities(prior)
        self._origin, self._axes = priorities.mean(0), _axes(priorities)
        centres = self._places(prior)[: CENTRES * len(WIDTHS), :-1]
        widths = np.repeat(np.array(WIDTHS, np.float32), CENTRES)[:, None]
        offsets = -(centres**2).sum(1, keepdims=True) / (2 * widths)
        tiers = np.eye(len(WIDTHS), dtype=np.float32).repeat(CENTRES, 0)
        self.tilts = np.hstack([centres / widths, offsets, -tiers])
        self.tilts[:, centres.shape[1]] += _balance(self.survey(prior).tilted)
        self.prior_marks, self.prior_traits = self.survey(prior).marks, self.traits(prior)

    @cached_property
    def prior_ratios(self) -> Floats:
        """The prior's draws × camps."""
        return np.ascontiguousarray(self.ratios(np.arange(len(self.tilts)), self.prior_marks).T)

    def survey(self, draws: Draws) -> Survey:
        places = self._places(draws)
        tilted = (self.tilts[:, : places.shape[1]] @ places.T).reshape(len(WIDTHS), CENTRES, -1)
        peaks = tilted.max(1, keepdims=True)
        tilted -= peaks
        _exponentiate(tilted)
        return Survey(places, tilted, CENTRES / (np.ones((1, CENTRES), np.float32) @ tilted), peaks)

    def ratios(self, camps: Ints, marks: Floats) -> Floats:
        """Camps × draws. Leading axes broadcast."""
        return with_freedom(_exponentiate(self.tilts[camps] @ marks.mT))

    def _places(self, draws: Draws) -> Floats:
        """Draws × directions, and a last column of ones. Like tastes lie close together."""
        places = (self._priorities(draws) - self._origin) @ self._axes
        return np.hstack([places, np.ones((len(places), 1))], dtype=np.float32)

    def _priorities(self, draws: Draws) -> Floats:
        """Importance and orness. The square root evens out the spread of large and small shares."""
        indexes = draws.weights @ self._indexes
        indexes[:, :-1] = np.sqrt(indexes[:, :-1] + 0.02)
        return indexes


def _balance(tilted: Floats) -> Floats:
    """By Sinkhorn's scaling: the log factor per camp that makes its ratios also average to 1 over the prior."""
    by_camp = np.ones((len(WIDTHS), 1, CENTRES), np.float32)
    for _ in range(BALANCING_ROUNDS):
        by_camp = tilted.shape[-1] / (tilted @ (CENTRES / (by_camp @ tilted)).mT).mT
    return np.asarray(np.log(by_camp.ravel()))


def _exponentiate(exponents: Floats) -> Floats:
    """In place. The floor keeps out subnormal numbers, which are very slow."""
    return np.exp(np.maximum(exponents, -30, out=exponents), out=exponents)


def with_freedom(tilted: Floats) -> Floats:
    """In place: ratios to the prior, for a member who with the chance FREE owes nothing to what they describe."""
    tilted *= 1 - FREE
    tilted += FREE
    return tilted


def _axes(priorities: Floats) -> Floats:
    """The principal axes, on one scale that gives a typical direction a variance of 1."""
    variances, axes = np.linalg.eigh(np.cov(priorities.T) + 1e-8 * np.eye(priorities.shape[1]))
    typical = (variances**2).sum() / variances.sum()
    return np.asarray(axes[:, variances > typical / 100] / np.sqrt(typical), np.float32)


def prior_draws(space: TasteSpace) -> Draws:
    return Posterior(space, 0, particles=PRIOR_DRAWS).draws()


_BY_SPACE: WeakKeyDictionary[TasteSpace, Atlas] = WeakKeyDictionary()
_BY_PRIOR: WeakValueDictionary[object, Atlas] = WeakValueDictionary()


def atlas_for(space: TasteSpace) -> Atlas:
    """The same in every process, so that a summary can name camps by their numbers.

    Problems with the same prior, as after an edit, share one. A few draws of the prior tell which do.
    """
    if space not in _BY_SPACE:
        prior = tuple(space.basis.spans), Posterior(space, 0, particles=64).draws().weights.tobytes()
        _BY_SPACE[space] = _BY_PRIOR[prior] = _BY_PRIOR.get(prior) or Atlas(space)
    return _BY_SPACE[space]
