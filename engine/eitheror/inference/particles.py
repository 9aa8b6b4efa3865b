"""The posterior over one person's taste and habits, by sequential Monte Carlo (Chopin's resample-move).

A particle is a family and a column of standard normal latents: first the habits', then the family's. Each answer
resamples the particles by its likelihood, which also weighs the families by their evidence. Metropolis moves then
spread them out again, with Crank–Nicolson proposals, which leave the prior unchanged in any dimension.
"""

from collections.abc import Sequence
from math import exp, log, sqrt

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference.sampling import normals, resample
from eitheror.models.likelihood import LATENTS, Habits, OrdinalScale, log_chance_at_random
from eitheror.models.utility import Draws, UtilityModel
from eitheror.problem import Answer

PARTICLES = 512
MOVES_PER_NAT = 4.5  # of information in an answer, measured by how far it thins the particles
MOST_MOVES = 8
LATENTS_PER_ROUND = 160  # larger families mix more slowly, and get further rounds of moves
ACCEPTANCE = 0.3
WIDEST_STEP = 0.9


class Particles:
    """A function of the model, the seed and the log: the same log gives the same draws, however it was reached.

    `log_bayes_factor` is the log of how many times likelier the answers are under the model than as random picks.
    """

    _contrasts: Floats

    def __init__(self, model: UtilityModel, seed: int, particles: int = PARTICLES) -> None:
        self.model, self.seed, self.particles = model, seed, particles
        self._restart()

    def sync(self, answers: Sequence[Answer]) -> None:
        """Catch up with this log, starting again if it does not continue the last one."""
        answers = [answer for answer in answers if answer.choice != "skip"]
        if answers[: len(self._answers)] != self._answers:
            self._restart()
        if fresh := answers[len(self._answers) :]:
            self._contrasts = np.concatenate([self._contrasts, self.model.contrasts(fresh)[:, : self.model.basis.size]])
        for answer in fresh:
            self._record(answer)
            moves = min(1 + int(MOVES_PER_NAT * self._resample()), MOST_MOVES)
            for _ in range(moves * (1 + len(self._latents) // LATENTS_PER_ROUND)):
                self._move()
            self._order = self._rng.permutation(self.particles)

    def draws(self) -> Draws:
        weights, habits = self._current_weights().take(self._order, 1), self._latents[:LATENTS].take(self._order, 1)
        if self.model.size > len(weights):
            weights = np.concatenate([weights, np.zeros((self.model.size - len(weights), self.particles), np.float32)])
        return Draws(self.model, weights.T, Habits.from_latents(habits), self._family[self._order])

    @property
    def log_bayes_factor(self) -> float:
        return self._log_evidence - log_chance_at_random(self._answers)

    def compact(self) -> None:
        """Drop the weights, which are two thirds of the memory and follow from the latents."""
        self._weights: Floats | None = None

    def _restart(self) -> None:
        self._rng = np.random.default_rng([self.seed, 0])
        self._answers: list[Answer] = []
        self._log_evidence, self._step = 0.0, WIDEST_STEP
        self._contrasts = np.empty((0, self.model.basis.size), np.float32)
        size = LATENTS + max(family.latents for family in self.model.families)
        self._latents: Floats = self._rng.standard_normal((size, self.particles), np.float32)
        self._family = resample(np.array([each.share for each in self.model.families]), self.particles, self._rng)
        self._fit: Floats = np.zeros(self.particles, np.float32)
        self._order = self._rng.permutation(self.particles)
        self.compact()

    def _record(self, answer: Answer) -> None:
        """A first "equal" or "strongly" changes what the earlier answers meant."""
        self._answers.append(answer)
        self._ordinal = OrdinalScale.of(self._answers)
        self._grades = self._ordinal.grades_of(self._answers)

    def _resample(self) -> float:
        """Returns the log of the factor by which the effective number of particles fell."""
        weights = self._current_weights()
        fit = self._fit_of(self._latents, weights)
        gain = fit - self._fit
        most = gain.max()
        odds = np.exp(gain - most)
        mean_odds = float(odds.sum()) / self.particles
        self._log_evidence += float(most) + log(mean_odds)
        kept = resample(odds, self.particles, self._rng)
        self._latents, self._weights = self._latents.take(kept, 1), weights.take(kept, 1)
        self._family, self._fit = self._family[kept], fit[kept]
        return log(float(odds @ odds) / self.particles / mean_odds**2)

    def _move(self) -> None:
        noise = normals(self._latents.shape, self._rng)
        latents = sqrt(1 - self._step**2) * self._latents + self._step * noise
        weights = self._weights_of(latents)
        fit = self._fit_of(latents, weights)
        taken = (self._fit - fit < self._rng.standard_exponential(self.particles)).astype(np.float32)
        refused = 1 - taken
        self._step = min(self._step * exp(1.5 * (float(taken.sum()) / self.particles - ACCEPTANCE)), WIDEST_STEP)
        # Multiplying by 0 or 1 is exact, and several times faster than `where`, whose branches cannot be predicted.
        for old, new in ((self._latents, latents), (self._current_weights(), weights), (self._fit, fit)):
            old *= refused
            new *= taken
            old += new

    def _fit_of(self, latents: Floats, weights: Floats) -> Floats:
        """Each particle's log-likelihood of all the answers."""
        gaps, habits = self._contrasts[: len(self._answers)] @ weights, Habits.from_latents(latents[:LATENTS])
        return np.asarray(np.log(self._ordinal.likelihood(gaps, self._grades, habits)).sum(0))

    def _current_weights(self) -> Floats:
        if self._weights is None:
            self._weights = self._weights_of(self._latents)
        return self._weights

    def _weights_of(self, latents: Floats) -> Floats:
        """Terms × particles. Particles stay sorted by family, so each family is one slice."""
        weights = np.zeros((self.model.basis.size, self.particles), np.float32)
        ends = self._family.searchsorted(np.arange(len(self.model.families) + 1)).tolist()
        for family, terms, start, end in zip(self.model.families, self.model.terms, ends, ends[1:], strict=False):
            if end > start:
                own = np.ascontiguousarray(latents[LATENTS : LATENTS + family.latents, start:end])
                weights[terms, start:end] = family.masses(own)
        weights *= 1 / weights.sum(0)
        return weights
