"""Draws all members' tastes together: first what they have in common, then each one's own taste given that."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.groups.atlas import Atlas, atlas_for, with_freedom
from eitheror.groups.camps import KEPT, Mixtures, draw, sample_mixtures
from eitheror.groups.leaning import Leaning, fit_leaning
from eitheror.groups.portraits import Pool, Portrait

AT_ONCE = 256  # members
MOST_FOR_LEANING = 768  # members


@dataclass(frozen=True)
class Common:
    """What the members have in common. `slots` is accounts × members: each one's place in each of the mixtures."""

    mixtures: Mixtures
    slots: Ints
    leaning: Leaning


def share(portraits: Sequence[Portrait], pools: Sequence[Pool], most_draws: int, seed: int) -> tuple[Common, Ints]:
    """What is common, and draws × members of indexes into the pools laid end to end."""
    atlas, rng = atlas_for(pools[0].draws.space), np.random.default_rng([seed, 4])
    chains, candidates, repeats = _effort(len(portraits), most_draws)
    starts = dict(zip(pools, np.cumsum([0, *(len(pool.draws) for pool in pools)]), strict=False))
    own = np.stack([each.picks for each in portraits]) + np.array([starts[each.pool] for each in portraits])[:, None]
    marks, traits = np.concatenate([pool.marks for pool in pools]), np.concatenate([pool.traits for pool in pools])

    mixtures, slots = sample_mixtures(np.stack([each.fit for each in portraits]), chains, rng)
    camps = np.take_along_axis(mixtures.camps, slots, 1).T
    some = rng.permutation(len(own))[:MOST_FOR_LEANING]
    odds = atlas.ratios(camps[some], marks[own[some]])
    leaning = _lean(atlas, camps[some], odds, traits[own[some]])

    tilted = leaning.ratios(traits, leaning.sample(len(slots), rng))
    picks = []
    for start in range(0, len(own), AT_ONCE):
        part = own[start : start + AT_ONCE, :candidates]
        odds = with_freedom(atlas.ratios(camps[start : start + AT_ONCE], marks[part]) * tilted[part].mT)
        drawn = draw(odds.reshape(-1, candidates), repeats, rng).reshape(len(part), -1, repeats)
        picks.append(np.take_along_axis(part, drawn.mT.reshape(len(part), -1), 1))
    return Common(mixtures, slots, leaning), np.concatenate(picks).T


def _lean(atlas: Atlas, camps: Ints, odds: Floats, traits: Floats) -> Leaning:
    """`odds` is members × accounts × draws. Both the members' draws and the prior's are averaged over the accounts."""
    usage = np.bincount(camps.ravel(), minlength=len(atlas.tilts)).astype(np.float32)
    averaged = ((1 / odds.sum(2))[:, None] @ odds)[:, 0]
    return fit_leaning(traits, averaged, atlas.prior_traits, atlas.prior_ratios @ usage)


def _effort(members: int, most_draws: int) -> tuple[int, int, int]:
    """Chains, candidate tastes a member, and draws an account. A crowd's averages need fewer of each."""
    chains, candidates, repeats = (32, 256, 6) if members <= 32 else (24, 256, 4) if members <= 500 else (12, 128, 3)
    return chains, candidates, min(repeats, max(most_draws // (chains * KEPT), 2))
