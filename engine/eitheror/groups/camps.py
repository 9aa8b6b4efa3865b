"""Which camps a group has: a Gibbs sampler for a mixture of camps from the atlas.

The model: the group has SLOTS camps, each uniform over the atlas, with shares from a sparse Dirichlet, so that most
slots stay empty. Many short chains run side by side, and a sweep is linear in the members.
"""

from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats, Ints

SLOTS = 4
CONCENTRATION = 0.25
SWEEPS = 7
KEPT = 2


@dataclass(frozen=True)
class Mixtures:
    """Equally likely accounts of the group. `camps` (their numbers in the atlas) and `shares` are accounts × slots."""

    camps: Ints
    shares: Floats

    def prior_for(self, counted_fit: Floats) -> Floats:
        """The odds of a member being in each camp of the atlas, given only the other members' answers.

        The accounts hold the member's counted answers too, so each is divided by its likelihood for those.
        """
        chances = self.shares / (self.shares * counted_fit[self.camps]).sum(1, keepdims=True)
        return np.asarray(np.bincount(self.camps.ravel(), chances.ravel(), len(counted_fit)), float)


def sample_mixtures(fits: Floats, chains: int, rng: np.random.Generator) -> tuple[Mixtures, Ints]:
    """From members × camps of `Portrait.fit`: the accounts, and accounts × members of each member's slot."""
    log_fits, by_camp = np.log(fits), np.ascontiguousarray(fits.T)
    slots = rng.integers(0, 1 + np.arange(chains)[:, None] % SLOTS, (chains, len(fits)))
    sweeps = []
    for _ in range(SWEEPS):
        inside = (slots[:, None] == np.arange(SLOTS)[:, None]).astype(np.float32)
        scores = inside.reshape(-1, len(fits)) @ log_fits
        odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
        camps = draw(odds, 1, rng).reshape(chains, SLOTS)
        shares = rng.gamma(inside.sum(2) + CONCENTRATION).astype(np.float32)
        shares /= shares.sum(1, keepdims=True)
        reached = np.cumsum(by_camp[camps] * shares[..., None], 1)
        slots = (reached < rng.random((chains, 1, len(fits)), np.float32) * reached[:, -1:]).sum(1)
        sweeps.append((camps, shares, slots))
    camps, shares, slots = map(np.concatenate, zip(*sweeps[-KEPT:], strict=True))
    return Mixtures(camps, shares), slots


def draw(odds: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Rows × count: for each row of `odds`, that many independent column numbers.

    A block of columns is drawn first and a column within it second, which spares a slow running sum over them all.
    """
    blocks = odds.reshape(-1, 16)
    totals = (blocks @ np.ones(16, np.float32)).reshape(len(odds), 1, -1)
    block = _draw_last(totals, (len(odds), count), rng)
    return 16 * block + _draw_last(blocks[block + np.arange(len(odds))[:, None] * totals.shape[2]], block.shape, rng)


def _draw_last(odds: Floats, shape: tuple[int, ...], rng: np.random.Generator) -> Ints:
    size = odds.shape[-1]
    reached = (odds.reshape(-1, size) @ np.tri(size, dtype=np.float32).T).reshape(odds.shape)
    return np.asarray((reached >= rng.random((*shape, 1), np.float32) * reached[..., -1:]).argmax(-1))
