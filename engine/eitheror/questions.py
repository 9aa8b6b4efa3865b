"""Chooses the question whose answer is expected to tell most about what is at stake."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.answers import Answer, Question
from eitheror.arrays import Floats
from eitheror.menu import Menu
from eitheror.responses import Vocabulary
from eitheror.tastes import Draws


@dataclass(frozen=True)
class Proposal:
    """`gain` is the expected fall, after the answer, in the loss of the best decision among the stakes."""

    question: Question
    gain: float


def choose_question(
    menu: Menu,
    draws: Draws,
    stakes: Floats,
    answers: Sequence[Answer],
    *,
    what_if: bool,
    seed: int,
    weights: Floats | None = None,
) -> Proposal | None:
    """`stakes` is draws × decisions: how good each decision is if that draw is the truth. None if nothing is left."""
    rng = np.random.default_rng([seed, len(answers), 2])
    weights = np.full(len(draws), 1 / len(draws)) if weights is None else weights / weights.sum()
    pool = np.argsort(-menu.features @ draws.weights.mean(0))[:40]
    left, right = pool[np.array(np.triu_indices(len(pool), 1))]
    scores = menu.space.scale.scores(menu.table[left]) - menu.space.scale.scores(menu.table[right])
    allowed = rng.permutation(np.flatnonzero((scores > 0).any(1) & (scores < 0).any(1)))[:100]
    left, right = left[allowed], right[allowed]
    chances = Vocabulary().chances((menu.features[left] - menu.features[right]) @ draws.weights.T, draws.habits)
    gains = ((chances * weights) @ stakes).max(2).sum(0) - (weights @ stakes).max()
    asked = {frozenset((a.question.left.values, a.question.right.values)) for a in answers}
    for pair in np.argsort(-gains):
        sides = [menu.side(left[pair]), menu.side(right[pair])][:: 1 if rng.random() < 0.5 else -1]
        if frozenset(side.values for side in sides) not in asked:
            return Proposal(Question(*sides), float(gains[pair]))
    return None
