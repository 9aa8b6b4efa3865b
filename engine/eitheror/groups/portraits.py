"""All that the group needs of one member, in a size that does not depend on their log."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.groups.atlas import atlas_for, prior_draws
from eitheror.inference.particles import resample
from eitheror.models.candidates import Menu
from eitheror.models.likelihood import Vocabulary
from eitheror.models.utility import Draws, TasteSpace
from eitheror.problem import Answer

DRAWS = 256
CELLS_AT_ONCE = 2_000_000


class Pool:
    """Tastes with their marks and traits in the atlas."""

    def __init__(self, draws: Draws, marks: Floats) -> None:
        self.draws, self.marks, self.traits = draws, marks, atlas_for(draws.space).traits(draws)
        self._menu: Menu | None = None

    def favourites(self, menu: Menu) -> Ints:
        """Each taste's best option."""
        if menu is not self._menu:
            step = max(CELLS_AT_ONCE // len(menu), 1)
            parts = (self.draws.weights[start : start + step] for start in range(0, len(self.draws), step))
            self._favourites = np.concatenate([(part @ menu.features.T).argmax(1) for part in parts])
            self._menu = menu
        return self._favourites


@dataclass(frozen=True)
class Portrait:
    """`picks` are equally likely tastes in `pool`, given the member's answers alone, in random order.

    `fit` has one entry per camp: how much likelier those answers are in that camp than under the prior.
    `credibility` is as in `Elicitation`.
    """

    pool: Pool
    picks: Ints
    fit: Floats
    credibility: float


def portray(draws: Draws, credibility: float) -> Portrait:
    """From a member's own posterior."""
    survey, kept = atlas_for(draws.space).survey(draws), np.arange(DRAWS) % len(draws)
    return Portrait(
        Pool(draws.take(kept), survey.marks[kept]), np.arange(DRAWS), survey.by_camp(np.ones(len(draws))), credibility
    )


class Crowd:
    """Portrays the members of a large group by weighing one shared pool of prior tastes by each one's answers.

    That is coarser than a posterior each, which matters little in a crowd, and far cheaper in time and memory.
    """

    def __init__(self, space: TasteSpace) -> None:
        self._atlas = atlas_for(space)
        self.pool = Pool(prior_draws(space), self._atlas.prior_marks)

    def portray(self, answers: Sequence[Answer], seed: int) -> Portrait:
        rng = np.random.default_rng([seed, 3])
        fit = np.log(self.pool.draws.likelihood(answers)).sum(1)
        odds, vocabulary = np.exp(fit - fit.max()), Vocabulary.of(answers)
        grades = [vocabulary.grade(answer) for answer in answers if answer.choice != "skip"]
        credibility = float(fit.max() + np.log(odds.mean()) - vocabulary.log_chance_at_random(grades))
        picks = rng.permutation(resample(odds, DRAWS, rng)).astype(np.int16)
        return Portrait(self.pool, picks, self._atlas.prior_ratios[picks].mean(0), credibility)
