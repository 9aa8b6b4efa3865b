"""The posterior over one person's taste and habits, by sequential Monte Carlo."""

from collections.abc import Sequence

import numpy as np

from eitheror.answers import Answer
from eitheror.arrays import Floats, Ints
from eitheror.responses import LATENTS, Habits, Vocabulary
from eitheror.tastes import Draws, TasteSpace

PARTICLES = 1024


def resample(weights: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Systematic resampling: indexes in order, each about as often as its weight says."""
    reached = np.cumsum(weights, dtype=float)
    return np.searchsorted(reached, (np.arange(count) + rng.random()) * (reached[-1] / count))


class Posterior:
    """A function of the space, the seed and the log: the same log gives the same draws, however it was reached."""

    def __init__(self, space: TasteSpace, seed: int) -> None:
        self.space, self.seed = space, seed
        self._restart()

    def _restart(self) -> None:
        rng = np.random.default_rng([self.seed, 0])
        self.answers: list[Answer] = []
        size = LATENTS + max(family.latents for family in self.space.families)
        self._latents: Floats = rng.standard_normal((size, PARTICLES), np.float32)
        self._family = resample(np.array([family.share for family in self.space.families]), PARTICLES, rng)
        self._fit = np.zeros(PARTICLES)

    def sync(self, answers: Sequence[Answer]) -> None:
        """Catch up with this log, starting again if it does not continue the last one."""
        answers = [answer for answer in answers if answer.choice != "skip"]
        if answers[: len(self.answers)] != self.answers:
            self._restart()
        for answer in answers[len(self.answers) :]:
            self.answers.append(answer)
            self._update()

    def draws(self) -> Draws:
        order = np.random.default_rng([self.seed, len(self.answers), 1]).permutation(PARTICLES)
        return self._draws(self._latents).take(order)

    def _draws(self, latents: Floats) -> Draws:
        weights = np.zeros((self.space.basis.size, PARTICLES), np.float32)
        ends = np.searchsorted(self._family, np.arange(len(self.space.families) + 1))
        for family, terms, start, end in zip(self.space.families, self.space.terms, ends, ends[1:], strict=False):
            if end > start:
                weights[terms, start:end] = family.masses(latents[LATENTS : LATENTS + family.latents, start:end])
        return Draws(self.space, (weights / weights.sum(0)).T, Habits.from_latents(latents[:LATENTS]), self._family)

    def _update(self) -> None:
        rng = np.random.default_rng([self.seed, len(self.answers)])
        vocabulary, contrasts = Vocabulary.of(self.answers), self.space.contrasts(self.answers)
        grades = np.array([vocabulary.grade(answer) for answer in self.answers])

        def fit_of(latents: Floats) -> Floats:
            draws = self._draws(latents)
            return np.asarray(np.log(vocabulary.likelihood(contrasts @ draws.weights.T, grades, draws.habits)).sum(0))

        fit = fit_of(self._latents)
        kept = resample(np.exp(fit - self._fit - (fit - self._fit).max()), PARTICLES, rng)
        self._latents, self._family, self._fit = self._latents[:, kept], self._family[kept], fit[kept]
        for step in (0.5, 0.25):
            moved = self._latents * (1 - step**2) ** 0.5 + step * rng.standard_normal(self._latents.shape, np.float32)
            fit = fit_of(moved)
            taken = fit - self._fit > -rng.standard_exponential(PARTICLES)
            self._latents, self._fit = np.where(taken, moved, self._latents), np.where(taken, fit, self._fit)
