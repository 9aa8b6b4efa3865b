"""The utility model of a problem, and draws of tastes from it.

A taste values a row at f = w · t, where the row's terms t are, in order:

    g(scores)   the monotone basis of `basis`, whose ramps also give a curve of any shape where people differ
    levels      for each category, 1 for the row's level and 0 for the others
    appeal      1 for the row itself: what its name means to the person, beyond the table
    1           which puts the worst corner at 0, where some of those weights can be negative

In a `monotone` model only the first part is there, and more of a good thing never hurts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import nan

import numpy as np
from numpy.typing import ArrayLike

from eitheror.arrays import Floats, Ints
from eitheror.errors import InputError
from eitheror.models.basis import KNOTS, Linear, Ramps, basis_of, pairs, ramps_through
from eitheror.models.families import MODELS, families_for
from eitheror.models.likelihood import Habits, OrdinalScale
from eitheror.problem import MAX_NAMES, Answer, Problem, Side
from eitheror.problem.problem import PortfolioTable

# On a table up to this size where only the columns count, a threshold may lie between any two rows. Elsewhere a row's
# appeal takes up what the usual knots miss, or there are too many rows to tell.
FINE_ROWS, FINE_COLUMNS, MOST_SPANS = 50, 12, 20


class UtilityModel:
    """`directed` marks the columns on which everyone is to agree what is better. `ramps` carry Gaussian curves.

    `table_only` holds where it is asked for, and wherever names cannot count: they are missing, too many to know, those
    of a portfolio's parts, or overruled by fixed weights. Those also keep numbers `straight` unless a model is named:
    people with other priorities could get round a weight by bending its column's curve.
    """

    def __init__(
        self,
        problem: Problem,
        name: str = "auto",
        table_only: bool = False,
        fixed_weights: bool = False,
        interacting: bool = False,
    ) -> None:
        """`interacting` lets pairs of columns interact under the Gaussian prior, whatever the named model says."""
        criteria, columns = problem.criteria, len(problem.criteria)
        self.scale, self.criteria, self.kind = problem.scale, criteria, problem.kind
        self.published = problem.column_weights if problem.kind == "criteria" else None
        self.fixed_weights = fixed_weights and self.published is not None
        self.summed = problem.budget is not None or isinstance(problem, PortfolioTable)
        known = problem.named and 0 < len(problem.names) <= MAX_NAMES and not self.summed
        self.table_only = table_only or self.fixed_weights or not known
        self.directed = np.array([criterion.direction != "any" for criterion in criteria], bool)
        amounts = self.directed & np.array([not criterion.levels for criterion in criteria], bool)
        self.straight = amounts & (self.fixed_weights and name == "auto")
        self.monotone = self.table_only and bool(self.directed.all())

        self.for_points = not problem.names
        self.families = families_for(problem, name)
        blocks = [block for family in self.families for block in family.blocks]
        self.ramps = Ramps(columns)
        curved = self.ramps in blocks or any(each.direction == "any" and not each.levels for each in criteria)
        small = 0 < len(problem.candidates) <= FINE_ROWS and columns <= FINE_COLUMNS
        if curved and small and self.table_only and not self.summed:
            spans = int(np.clip(len(problem.candidates) - 1, len(KNOTS) - 1, MOST_SPANS))
            self.ramps = ramps_through(self.scale.scores(problem.values[problem.candidates]), spans)
        self.widths = np.diff(self.ramps.knots, axis=0).astype(np.float32)[..., None]
        blocks += [self.ramps] * curved
        if interacting and columns <= MODELS["choquet"].most_columns:
            blocks.append(pairs(columns))
        self.basis = basis_of((*blocks, Linear(columns)))
        terms = np.arange(self.basis.size)
        self.terms = [np.concatenate([terms[self.basis.spans[b]] for b in family.blocks]) for family in self.families]

        self.levels: dict[int, slice] = {}
        self.size = self.basis.size
        for column, criterion in enumerate(criteria):
            if criterion.is_category:
                self.levels[column] = slice(self.size, self.size + len(criterion.levels))
                self.size += len(criterion.levels)
        self.appeal = slice(self.size, self.size + (0 if self.table_only else len(problem.names)))
        self.size = self.appeal.stop + (not self.monotone)

    @property
    def signature(self) -> tuple[object, ...]:
        """Equal for two models under which the same answers give the same posterior."""
        blocks, families = tuple(self.basis.spans), [family.name for family in self.families]
        return self.scale, self.criteria, self.kind, self.table_only, self.fixed_weights, self.size, blocks, families

    def scores(self, values: Floats) -> Floats:
        """As the scale's, with an unknown cell in mid-range."""
        scores = self.scale.scores(values).astype(np.float32)
        scores[np.isnan(scores)] = 0.5
        return scores

    def features(self, values: ArrayLike, rows: Ints | None = None) -> Floats:
        """Rows × terms, for values in the table's own units. `rows` are their places in the table, or −1 if made up."""
        table = np.asarray(values, float)
        table = table if table.ndim == 2 else table.reshape(-1, len(self.criteria))
        if self.monotone:
            return self.basis(self.scores(table))
        terms = np.zeros((len(table), self.size), np.float32, order="F")
        terms[:, : self.basis.size], terms[:, -1] = self.basis(self.scores(table)), 1
        for column, span in self.levels.items():
            cells, count = table[:, column, None], span.stop - span.start
            terms[:, span] = np.where(np.isnan(cells), 1 / count, cells == np.arange(count))
        if rows is not None and not self.table_only:
            real = np.flatnonzero((rows >= 0) & (rows < self.appeal.stop - self.appeal.start))
            terms[real, self.appeal.start + rows[real]] = 1
        return terms

    def side_features(self, sides: Sequence[Side]) -> Floats:
        if any(len(side.values) != len(self.criteria) for side in sides):
            raise InputError(f"These answers are about another problem: this one has {len(self.criteria)} columns.")
        cells = np.fromiter(chain.from_iterable(side.values for side in sides), float, len(sides) * len(self.criteria))
        rows = None if self.table_only else np.array([-1 if side.index is None else side.index for side in sides], int)
        return self.features(cells.reshape(len(sides), len(self.criteria)), rows)

    def contrasts(self, answers: Sequence[Answer]) -> Floats:
        """Answers × terms: the left side's features less the right side's."""
        sides = self.side_features([each.question.left for each in answers] + [each.question.right for each in answers])
        return sides[: len(answers)] - sides[len(answers) :]

    def main_effects(self, weights: Floats) -> Floats:
        """Knots × columns × tastes, for terms × tastes: each column's curve, with its Shapley share of interactions."""
        total = self.basis.importance.T.astype(weights.dtype) @ weights[: self.basis.size]
        curves = np.zeros((len(self.widths) + 1, *total.shape), weights.dtype)
        if (span := self.basis.spans.get(self.ramps)) is None:
            curves[1:] = self.widths * total
        else:
            curves[1:] = ramps = weights[span].reshape(len(self.widths), *total.shape)
            curves[1:] += self.widths * (total - ramps.sum(0))
        for knot in range(2, len(curves)):  # several times faster than `cumsum` along the first axis
            curves[knot] += curves[knot - 1]
        return curves

    def extremes(self, weights: Floats) -> tuple[Floats, Floats]:
        """Columns × tastes, for terms × tastes: the least and the most that each column adds."""
        if self.monotone:
            most = self.basis.importance.T.astype(weights.dtype) @ weights
            return np.zeros_like(most), most
        curves = self.main_effects(weights)
        least, most = curves.min(0), curves.max(0)
        for column, span in self.levels.items():
            least[column], most[column] = weights[span].min(0), weights[span].max(0)
        return least, most

    def importance(self, tastes: Floats) -> Floats:
        """Tastes × columns: each column's share of the table's range. In a monotone model, its Shapley value."""
        least, most = self.extremes(tastes.T)
        return np.asarray(((most - least) / np.maximum((most - least).sum(0), 1e-12)).T)


@dataclass(frozen=True)
class Draws:
    """Equally likely tastes of one person, in random order, so that any first few are a fair sample.

    Draw d values a row at `weights[d] @ model.features(row)`. It comes from `model.families[family[d]]`, or from the
    Gaussian posterior where that is one past the last.
    """

    model: UtilityModel
    weights: Floats
    habits: Habits
    family: Ints

    def __len__(self) -> int:
        return len(self.weights)

    def take(self, indexes: Ints | slice) -> "Draws":
        return Draws(self.model, self.weights[indexes], self.habits.take(indexes), self.family[indexes])

    def values(self, table: ArrayLike) -> Floats:
        """Draws × rows, for rows in the table's own units. No name's appeal is in it."""
        return self.weights @ self.model.features(table).T

    def appeal(self) -> Floats:
        """Draws × the table's rows: what each is worth beyond its columns. It has no rows where only those count."""
        return self.weights[:, self.model.appeal]

    def importance(self) -> Floats:
        """Draws × columns: shares that add up to 1."""
        return self.model.importance(self.weights)

    def interactions(self) -> Floats:
        """Draws × columns × columns: Shapley interaction indexes."""
        return self.model.basis.interactions(self.weights)

    def orness(self) -> Floats:
        """Per draw: 0 goes by the worst column alone, 1/2 is neutral and 1 goes by the best."""
        basis, weights = self.model.basis, self.weights[:, : self.model.basis.size]
        return np.asarray((0.5 + weights @ (basis.orness - 0.5) / np.maximum(weights.sum(1), 1e-6)).clip(0, 1))

    def curve(self, column: int, values: ArrayLike) -> Floats:
        """Draws × values: the value gained over the column's worst end, with the other columns in mid-range."""
        scale = self.model.scale
        ends = np.array([scale.low, scale.high])
        points = np.append(np.asarray(values, float), ends[scale.scores(ends)[:, column].argmin(), column])
        table = np.full((len(points), len(scale.low)), nan)
        table[:, column] = points
        along = self.values(table)
        return along[:, :-1] - along[:, -1:]

    def likelihood(self, answers: Sequence[Answer]) -> Floats:
        """Draws × answers: the chance of each answer in one person's log. A skip has chance 1."""
        ordinal = OrdinalScale.of(answers)
        gaps = self.model.contrasts(answers) @ self.weights.T
        chances = ordinal.likelihood(gaps, ordinal.grades_of(answers), self.habits)
        chances[[answer.choice == "skip" for answer in answers]] = 1
        return chances.T

    def chance_of_left(self, left: Side, right: Side) -> Floats:
        """Per draw: the chance of "left", where a side must be chosen."""
        gaps = np.subtract(*self.model.side_features([left, right]))[None] @ self.weights.T
        return np.asarray(OrdinalScale().likelihood(gaps, np.array([1]), self.habits)[0])
