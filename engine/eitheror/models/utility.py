"""The tastes that a problem's model allows, and draws from among them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats, Ints
from eitheror.errors import InputError
from eitheror.models.basis import basis_of
from eitheror.models.families import families_for
from eitheror.models.likelihood import Habits, Vocabulary
from eitheror.problem import Answer, Problem


class TasteSpace:
    """The families of a model on one common basis. Edits to the problem do not change it."""

    def __init__(self, problem: Problem, model: str = "auto") -> None:
        self.scale = problem.scale
        self.families = families_for(problem, model)
        self.basis = basis_of(tuple(block for family in self.families for block in family.blocks))
        terms = np.arange(self.basis.size)
        self.terms = [np.concatenate([terms[self.basis.spans[b]] for b in family.blocks]) for family in self.families]

    def features(self, values: ArrayLike) -> Floats:
        """Rows × terms, for rows in the table's own units."""
        scores = self.scale.scores(np.asarray(values, float).reshape(-1, len(self.scale.low)))
        return self.basis(scores.astype(np.float32))

    def contrasts(self, answers: Sequence[Answer]) -> Floats:
        """Answers × terms: the left side's features less the right side's."""
        rows = [side.values for each in answers for side in (each.question.left, each.question.right)]
        if any(len(row) != len(self.scale.low) for row in rows):
            raise InputError(f"These answers are about another problem: this one has {len(self.scale.low)} columns.")
        sides = self.features(rows)
        return sides[::2] - sides[1::2]


@dataclass(frozen=True)
class Draws:
    """Equally likely tastes of one person, in random order, so that any first few are a fair sample.

    Draw d values a row at `weights[d] @ space.features(row)`, and comes from `space.families[family[d]]`.
    """

    space: TasteSpace
    weights: Floats
    habits: Habits
    family: Ints

    def __len__(self) -> int:
        return len(self.weights)

    def take(self, indexes: Ints | slice) -> "Draws":
        return Draws(self.space, self.weights[indexes], self.habits.take(indexes), self.family[indexes])

    def values(self, table: ArrayLike) -> Floats:
        """Draws × rows, for rows in the table's own units."""
        return self.weights @ self.space.features(table).T

    def importance(self) -> Floats:
        """Draws × columns: Shapley values, which add up to 1."""
        return self.weights @ self.space.basis.importance.astype(np.float32)

    def interactions(self) -> Floats:
        """Draws × columns × columns: Shapley interaction indexes."""
        return self.space.basis.interactions(self.weights)

    def orness(self) -> Floats:
        """Per draw: 0 goes by the worst column alone, 1/2 is neutral and 1 goes by the best."""
        return self.weights @ self.space.basis.orness

    def curve(self, column: int, values: ArrayLike) -> Floats:
        """Draws × values: the value gained over the column's worst, with the other columns in mid-range."""
        scale = self.space.scale
        points = np.append(np.asarray(values, float), (scale.low if scale.maximise[column] else scale.high)[column])
        table = np.tile(np.add(scale.usual_low, scale.usual_high) / 2, (len(points), 1))
        table[:, column] = points
        along = self.values(table)
        return along[:, :-1] - along[:, -1:]

    def likelihood(self, answers: Sequence[Answer]) -> Floats:
        """Draws × answers: the chance of each answer in one person's log. A skip has chance 1."""
        vocabulary = Vocabulary.of(answers)
        grades = np.array([vocabulary.grade(answer) for answer in answers], int)
        chances = vocabulary.likelihood(self.space.contrasts(answers) @ self.weights.T, grades, self.habits)
        chances[[answer.choice == "skip" for answer in answers]] = 1
        return chances.T

    def chance_of_left(self, left: ArrayLike, right: ArrayLike) -> Floats:
        """Per draw: the chance of "left", where a side must be chosen."""
        gaps = (self.space.features(left) - self.space.features(right)) @ self.weights.T
        return np.asarray(Vocabulary().likelihood(gaps, np.array([1]), self.habits)[0])
