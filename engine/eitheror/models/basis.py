"""Basis functions g(x) of the scores x. Every taste is f(x) = w · g(x), with w on the simplex.

Each term is monotone and runs from 0 at the worst corner to 1 at the best, so every taste does too.
Terms come in blocks, and a block also knows what each of its terms says about the columns.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import combinations

import numpy as np

from eitheror import capacities
from eitheror.arrays import Floats, Ints

# Closer near 0, where diminishing returns bend most, and near 1, where the winners are.
KNOTS = np.array([0, 0.03, 0.12, 0.25, 0.39, 0.53, 0.67, 0.8, 0.91, 1])


@dataclass(frozen=True)
class Block(ABC):
    columns: int

    @abstractmethod
    def __call__(self, scores: Floats) -> Floats:
        """Rows × terms."""

    @abstractmethod
    def importance(self) -> Floats:
        """Terms × columns: Shapley values."""

    def interactions(self) -> Floats | None:
        """Terms × columns × columns, or None where columns do not interact."""
        return None

    def orness(self) -> Floats:
        return np.full(self.size, 0.5)

    @cached_property
    def size(self) -> int:
        return len(self.importance())


@dataclass(frozen=True)
class Linear(Block):
    """The scores themselves."""

    def __call__(self, scores: Floats) -> Floats:
        return scores

    def importance(self) -> Floats:
        return np.eye(self.columns)


@dataclass(frozen=True)
class Ramps(Block):
    """For each span between knots, and within it each column: a rise from 0 to 1. The outer ramps never level off.

    The knots are KNOTS, unless each column has its `own`.
    """

    own: tuple[tuple[float, ...], ...] = ()

    @cached_property
    def knots(self) -> Floats:
        """Knots × columns."""
        return np.transpose(self.own) if self.own else KNOTS[:, None].repeat(self.columns, 1)

    def __call__(self, scores: Floats) -> Floats:
        knots = self.knots.astype(scores.dtype)[..., None]
        ramps = (np.ascontiguousarray(scores.T) - knots[:-1]) / (knots[1:] - knots[:-1])
        np.maximum(ramps[1:], 0, out=ramps[1:])
        np.minimum(ramps[:-1], 1, out=ramps[:-1])
        return ramps.reshape(self.size, len(scores)).T

    def importance(self) -> Floats:
        return np.tile(np.eye(self.columns), (len(self.knots) - 1, 1))


@dataclass(frozen=True)
class Games(Block):
    """For each 0/1 capacity in `games`, and within it each subset of `arity` columns: its Choquet integral.

    A game lists its minimal winning coalitions, and its integral is the best of their worst scores.
    So ((0, 1),) is min(x, y), the unanimity game, and ((0,), (1,)) is max(x, y), its conjugate.
    """

    arity: int
    games: tuple[tuple[tuple[int, ...], ...], ...]

    @cached_property
    def subsets(self) -> Ints:
        return np.array(list(combinations(range(self.columns), self.arity)), int).reshape(-1, self.arity)

    def __call__(self, scores: Floats) -> Floats:
        return np.concatenate(self._play([scores.T[place] for place in self.subsets.T])).T

    def importance(self) -> Floats:
        places = np.eye(self.columns)[self.subsets]
        return np.concatenate([capacities.shapley(capacity) @ places for capacity in self._capacities()])

    def interactions(self) -> Floats:
        places = np.eye(self.columns)[self.subsets]
        return np.concatenate([places.mT @ capacities.interactions(each) @ places for each in self._capacities()])

    def orness(self) -> Floats:
        # Orness is affine in the integral's mean over the unit cube, which idle columns do not change.
        dilution = (self.arity - 1) / (self.arity + 1) * (self.columns + 1) / max(self.columns - 1, 1)
        alone = np.array([capacities.orness(capacity) for capacity in self._capacities()])
        return np.repeat(0.5 + (alone - 0.5) * dilution, len(self.subsets))

    def _play(self, players: list[Floats]) -> list[Floats]:
        return [
            reduce(np.maximum, [reduce(np.minimum, [players[i] for i in coalition]) for coalition in game])
            for game in self.games
        ]

    def _capacities(self) -> list[Floats]:
        return self._play(list(capacities.members(self.arity).T))


@dataclass(frozen=True)
class Tails(Block):
    """For k = 1 to p: the mean of the worst k/p of the outcomes, where `weights` says how much each column counts.

    With equal weights (None) this is the Lorenz basis of OWA. Otherwise it spans the weighted OWAs.
    """

    weights: tuple[float, ...] | None = None

    def __call__(self, scores: Floats) -> Floats:
        counts = np.arange(1, self.columns + 1, dtype=scores.dtype)
        if self.weights is None:
            return np.cumsum(np.sort(scores, 1), 1) / counts
        ranked = np.sort(scores, 1)
        reached = np.cumsum(np.array(self.weights)[np.argsort(scores, 1)], 1) * self.columns
        tails = [(np.diff(np.minimum(reached, k), prepend=0) * ranked).sum(1) / k for k in counts]
        return np.stack(tails, 1)

    def importance(self) -> Floats:
        """The stated weights stand in for Shapley values, which they equal when all are the same."""
        return np.tile(self.weights or np.full(self.columns, 1 / self.columns), (self.columns, 1))

    def orness(self) -> Floats:
        return capacities.owa_orness(capacities.owa_weights(np.eye(self.columns)))


def ramps_through(scores: Floats, spans: int) -> Ramps:
    """With knots at the scores of rows × columns, as far as they go round, so that a step can part any two."""
    columns = []
    for cells in scores.T:
        knots = np.unique(np.append(cells[np.isfinite(cells)], [0, 1]).clip(0, 1).round(3)).tolist()
        while len(knots) - 1 > spans:
            del knots[1 + int(np.subtract(knots[2:], knots[:-2]).argmin())]
        while len(knots) - 1 < spans:
            widest = int(np.diff(knots).argmax())
            knots.insert(widest + 1, (knots[widest] + knots[widest + 1]) / 2)
        columns.append(tuple(knots))
    return Ramps(len(columns), tuple(columns))


def pairs(columns: int) -> Games:
    """Minima, then maxima. With `Linear`, they span exactly the 2-additive capacities."""
    return Games(columns, 2, (((0, 1),), ((0,), (1,))))


def triples(columns: int) -> Games:
    """The nine 0/1 capacities that depend on all of three criteria."""
    turns = ((0, 1, 2), (1, 0, 2), (2, 0, 1))
    all_any_most = (((0, 1, 2),), ((0,), (1,), (2,)), ((0, 1), (0, 2), (1, 2)))
    one_and_either = tuple(((a, b), (a, c)) for a, b, c in turns)
    one_or_both = tuple(((a,), (b, c)) for a, b, c in turns)
    return Games(columns, 3, all_any_most + one_and_either + one_or_both)


class Basis:
    """Blocks side by side. `spans[block]` is the slice of a weight vector that belongs to that block."""

    def __init__(self, blocks: tuple[Block, ...]) -> None:
        self.spans: dict[Block, slice] = {}
        self.size = 0
        for block in dict.fromkeys(blocks):
            self.spans[block] = slice(self.size, self.size + block.size)
            self.size += block.size

    def __call__(self, scores: Floats) -> Floats:
        """Rows × terms, laid out term by term, since NumPy is slow along an axis as short as the columns."""
        terms = np.empty((len(scores), self.size), scores.dtype, order="F")
        for block, span in self.spans.items():
            terms[:, span] = block(scores)
        return terms

    @cached_property
    def importance(self) -> Floats:
        return np.concatenate([block.importance() for block in self.spans])

    @cached_property
    def orness(self) -> Floats:
        return np.concatenate([block.orness() for block in self.spans])

    def interactions(self, weights: Floats) -> Floats:
        """Tastes × columns × columns, for tastes × terms."""
        columns = self.importance.shape[1]
        total = np.zeros((len(weights), columns, columns))
        for block, span in self.spans.items():
            if (each := block.interactions()) is not None:
                total += np.tensordot(weights[:, span], each, 1)
        return total


@lru_cache(maxsize=32)
def basis_of(blocks: tuple[Block, ...]) -> Basis:
    """Problems of one shape share a basis, and so the work of describing its terms."""
    return Basis(blocks)
