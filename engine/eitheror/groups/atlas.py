"""The camps that a group could have.

A camp tilts the prior over tastes toward a centre: p(taste | camp) = prior(taste) × ratio(camp, taste). At every taste
the ratios average to 1 over the camps, so a member about whose group nothing is known has the usual prior. A member's
own posterior then serves under any camp, once its draws are reweighted by the ratio (importance sampling).
"""

from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.posterior import Posterior
from eitheror.tastes import Draws, TasteSpace

CENTRES = 128
WIDTHS = (0.12, 0.3, 0.7)  # a camp's variance along one direction, where the prior's is 1
FREE = 0.05  # the chance that a member's taste owes nothing to their camp, so that no camp can outvote their answers
BALANCING_ROUNDS = 12


class Atlas:
    """Camp c's ratio at a taste is FREE + (1 − FREE) exp(`tilts[c]` · the taste's marks)."""

    def __init__(self, space: TasteSpace) -> None:
        prior = _prior(space, 2048)
        traits = _traits(prior)
        self._origin, self._axes = traits.mean(0), _axes(traits)
        places = self.places(prior)
        self.centres = places[: CENTRES * len(WIDTHS)]
        widths = np.repeat(np.array(WIDTHS, np.float32), CENTRES)[:, None]
        offsets = -(self.centres**2).sum(1, keepdims=True) / (2 * widths)
        tiers = np.eye(len(WIDTHS), dtype=np.float32).repeat(CENTRES, 0)
        self.tilts = np.hstack([self.centres / widths, offsets, -tiers])
        self._balance(places)

    def places(self, draws: Draws) -> Floats:
        """Draws × directions: like tastes lie close together."""
        return np.asarray((_traits(draws) - self._origin) @ self._axes, np.float32)

    def mark(self, draws: Draws) -> tuple[Floats, Floats]:
        """Each draw's marks, and the camps × draws table of ratios."""
        marks, tilted = self._tilt(self.places(draws))
        return marks, _with_freedom(tilted)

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
        for _ in range(BALANCING_ROUNDS):
            self.tilts[:, places.shape[1]] -= np.log(self._tilt(places)[1].mean(1))


def _with_freedom(tilted: Floats) -> Floats:
    tilted *= 1 - FREE
    tilted += FREE
    return tilted


def _traits(draws: Draws) -> Floats:
    """Importance and orness. The square root evens out the spread of large and small shares."""
    return np.column_stack([np.sqrt(np.maximum(draws.importance(), 0) + 0.02), draws.orness()])


def _axes(traits: Floats) -> Floats:
    """The principal axes, on one scale that gives a typical direction a variance of 1."""
    variances, axes = np.linalg.eigh(np.cov(traits.T) + 1e-8 * np.eye(traits.shape[1]))
    typical = (variances**2).sum() / variances.sum()
    return np.asarray(axes[:, variances > typical / 100] / np.sqrt(typical))


def _prior(space: TasteSpace, count: int) -> Draws:
    from dataclasses import fields

    from eitheror.responses import Habits

    parts = [Posterior(space, s).draws() for s in range(count // 1024)]
    habits = Habits(*(np.concatenate([getattr(p.habits, f.name) for p in parts]) for f in fields(Habits)))
    return Draws(space, np.concatenate([p.weights for p in parts]), habits, np.concatenate([p.family for p in parts]))


_ATLASES: WeakKeyDictionary[TasteSpace, Atlas] = WeakKeyDictionary()


def atlas_for(space: TasteSpace) -> Atlas:
    """The same in every process, so that a summary can name camps by their numbers."""
    if space not in _ATLASES:
        _ATLASES[space] = Atlas(space)
    return _ATLASES[space]
