"""People's answers as linear observations of the Gaussian prior's latents z: each bears on a gap d = c + B z."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from eitheror.arrays import Floats
from eitheror.inference.sites import Observations
from eitheror.models.gaussian_prior import GaussianPrior
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer

ANSWERS_AT_ONCE = 512  # whose terms fit a processor's cache


@dataclass(frozen=True)
class Evidence:
    """`offsets` is c (people × answers) and `contrasts` is B (people × answers × latents), padded with zeros."""

    offsets: Floats
    contrasts: Floats
    observations: Observations

    @classmethod
    def of(cls, model: UtilityModel, prior: GaussianPrior, logs: Sequence[Sequence[Answer]]) -> "Evidence":
        logs = [[answer for answer in log if answer.choice != "skip"] for log in logs]
        seen, answers = Observations.of(logs), [answer for log in logs for answer in log]
        offsets, contrasts = np.zeros(seen.given.shape), np.zeros((*seen.given.shape, len(prior.blocks)), np.float32)
        people, places = seen.given.nonzero()
        for start in range(0, len(answers), ANSWERS_AT_ONCE):
            part = slice(start, start + ANSWERS_AT_ONCE)
            terms, cells = model.contrasts(answers[part]), (people[part], places[part])
            offsets[cells], contrasts[cells] = terms @ prior.mean, terms @ prior.root
        return cls(offsets, contrasts, seen)

    def after(self, first: int, log_habits: Floats) -> "Evidence":
        """The answers from the `first` on, of people whose earlier ones left this belief about their habits."""
        return self._part(slice(first, None), log_habits)

    def before(self, end: int) -> "Evidence":
        return self._part(slice(end), self.observations.log_prior)

    def _part(self, part: slice, log_prior: Floats) -> "Evidence":
        seen = self.observations
        seen = replace(seen, cuts=seen.cuts[..., part], given=seen.given[:, part], log_prior=log_prior)
        return Evidence(self.offsets[:, part], self.contrasts[:, part], seen)
