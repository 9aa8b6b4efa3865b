"""Learns how large each block of latents is, under a scale mixture of normals (Andrews and Mallows 1974).

A block's latents have the variance f, and log f is normal with the block's `tail` as its spread. So most people have no
threshold or interaction to speak of, a few have a large one, and a few answers can tell which.

Given all else, the answers bear on a latent through two numbers, Tipping and Faul's (2003) sparsity s and quality q:

    evidence(f) ∝ (1 + f s)^(−1/2) exp(q² t / 2),   the latent ~ N(q t, t),   t = f / (1 + f s).

The next sweep uses the one variance that gives the latent the mixture's second moment.
"""

import numpy as np

from eitheror.arrays import Floats
from eitheror.models.gaussian_prior import GaussianPrior

# A quadrature over the standard normal, with a node to spare for the upper tail.
NODES, WEIGHTS = np.array([-1.5, -0.5, 0.5, 1.5, 2.5]), np.array([0.16, 0.34, 0.34, 0.135, 0.025])
LEAST = 0.02  # of the mean variance: a latent that had none could never be heard of again


class Scales:
    """`variances` has one entry per latent, and starts as `share`."""

    def __init__(self, prior: GaussianPrior, share: Floats) -> None:
        factors = np.exp(NODES[:, None] * prior.tails)
        self._blocks, self._of_blocks = prior.blocks, np.maximum(factors / (WEIGHTS @ factors), LEAST)
        self._factors = share * self._of_blocks[:, prior.blocks]
        self._starts = np.flatnonzero(np.diff(prior.blocks, prepend=-1))
        self._chances = WEIGHTS[:, None].repeat(len(prior.tails), 1)
        self.variances = share

    def learn(self, means: Floats, determined: Floats) -> None:
        """From people × latents: posterior means, and the shares of the variances that the answers removed."""
        left = np.maximum(1 - determined, 1e-3) * self.variances
        sparsity, squares = determined / left, (means / left) ** 2
        factors = self._factors[:, None]
        spreads = factors / (1 + factors * sparsity)
        fits = np.add.reduceat((squares * spreads + np.log(spreads / factors)).sum(1), self._starts, 1) / 2
        odds = WEIGHTS[:, None] * np.exp(fits - fits.max(0))
        self._chances = odds / odds.sum(0)

        sparsity, squares = sparsity.mean(0), squares.mean(0)
        spreads = self._factors / (1 + self._factors * sparsity)
        moment = (self._chances[:, self._blocks] * spreads * (1 + squares * spreads)).sum(0)
        spread = 2 * moment / (1 + np.sqrt(1 + 4 * squares * moment))
        self.variances = spread / np.maximum(1 - spread * sparsity, 1e-3)

    def stretches(self, count: int, rng: np.random.Generator) -> Floats:
        """Latents × count: by how much each draw stretches a latent's prior scatter, so that it has its heavy tails.

        Their mean square is 1.
        """
        roots = np.sqrt(self._of_blocks / (self._chances * self._of_blocks).sum(0), dtype=np.float32)
        passed = self._chances.cumsum(0, np.float32)[:-1].T[..., None] < rng.random((len(roots.T), 1, count), "f")
        return np.asarray((np.diff(roots.T)[:, None] @ passed.astype(np.float32))[:, 0] + roots[:1].T)[self._blocks]
