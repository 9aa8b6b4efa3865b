"""Simulated meetings: a small table, and members whose hidden tastes fall into two camps.

A hidden taste values rows on the documented scale, from 0 at the table's worst corner to 1 at its best. Thresholds,
vetoes, exponential curves and personal ideals are outside the engine's priors.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Literal

import numpy as np

from benchmarks.population import NOISES, Rng, gambles, priorities, trade_offs
from eitheror import Criterion, Group, Problem, Question, Side
from eitheror.arrays import Floats
from eitheror.decision.rules import RULES
from eitheror.problem import Choice

Columns = Literal["numbers", "levels", "flats", "list", "scenarios", "stakeholders", "ranges", "rated"]
Shape = Callable[[Floats, Floats], Any]  # values rows of scores, under a member's weights

SLIP_RATE = 0.02
COHESION = 15  # the concentration of a member's weights about their camp's
LEVELS = ("1", "2", "3", "4", "5")


def straight(rng: Rng, columns: int) -> Shape:
    return lambda x, weights: x @ weights


def curved(rng: Rng, columns: int) -> Shape:
    bend = rng.normal(1, 2, columns)
    return lambda x, weights: np.expm1(-bend * x) / np.expm1(-bend) @ weights


def interacting(rng: Rng, columns: int) -> Shape:
    """40 to 70% of the value needs both of a pair of criteria, or is served by either, for two pairs."""
    pairs = rng.permutation(list(combinations(range(columns), 2)))[:2]
    both, share = rng.random(len(pairs)) < 0.5, rng.uniform(0.4, 0.7)
    return lambda x, w: (1 - share) * x @ w + share * np.where(both, x[:, pairs].min(2), x[:, pairs].max(2)).mean(1)


def threshold(rng: Rng, columns: int) -> Shape:
    column, (bar, share) = rng.integers(columns), rng.uniform(0.3, [0.7, 0.5])
    return lambda x, weights: (1 - share) * x @ weights + share * (x[:, column] >= bar)


def veto(rng: Rng, columns: int) -> Shape:
    column, bar = rng.integers(columns), rng.uniform(0.3, 0.6)
    return lambda x, weights: x @ weights * np.where(x[:, column] >= bar, 1, 0.5)


def cautious(rng: Rng, columns: int) -> Shape:
    ranks = rng.beta(0.8, 0.5) ** np.arange(columns)
    return lambda x, weights: np.sort(x, 1) @ ranks / ranks.sum()


def own_team(rng: Rng, columns: int) -> Shape:
    column = rng.integers(columns)
    return lambda x, weights: x[:, column]


def two_that_matter(rng: Rng, columns: int) -> Shape:
    """For everyone, the first two criteria weigh 30% and 20%."""
    return lambda x, w: 0.3 * x[:, 0] + 0.2 * x[:, 1] + 0.5 * x[:, 2:] @ w[2:] / w[2:].sum()


ANY_SHAPE = (straight, curved, interacting, threshold, veto)


@dataclass(frozen=True)
class Kind:
    """A kind of meeting. Each camp's taste has one of the `shapes`. In half of the `named` ones, names appeal."""

    rows: int
    columns: int
    members: int = 1
    of: Columns = "numbers"
    shapes: tuple[Callable[[Rng, int], Shape], ...] = ANY_SHAPE
    rule: str = "mean"
    named: bool = False
    noise: float | None = None

    def __str__(self) -> str:
        shapes = "" if len(self.shapes) != 1 else f", {self.shapes[0].__name__.replace('_', ' ')}"
        who = "1" if self.members == 1 else f"{self.members}, {self.rule}"
        return f"{who} | {self.rows} × {self.columns} {'named ' * self.named}{self.of}{shapes}"


class Meeting:
    """`cells` is members × rows × columns: the true table as each member knows it, with scores from 0 to 1."""

    def __init__(self, kind: Kind, seed: int) -> None:
        self.kind, self.seed, self._rng = (
            kind,
            seed,
            np.random.default_rng([seed, kind.rows, kind.columns, kind.members]),
        )
        rng, columns = self._rng, kind.columns
        self.names, self.noise = [f"Member {m}" for m in range(kind.members)], kind.noise or NOISES[seed % len(NOISES)]
        self.problem, self.cells = self._table()
        camps = rng.binomial(1, 0.4, kind.members)
        shapes = [kind.shapes[rng.integers(len(kind.shapes))](rng, max(columns, 2)) for _ in range(2)]
        centres = [priorities(rng, max(columns, 1)) for _ in range(2)]
        self._shapes = [shapes[camp] for camp in camps]
        self._weights = [rng.dirichlet(COHESION * centres[camp] + 0.1) for camp in camps]
        self._ideals = (rng.uniform(-0.3, 1.3, (2, 2))[camps] + rng.normal(0, 0.15, (kind.members, 2))).clip(0, 1)
        self._districts = rng.normal(size=(2, 4))[camps] + 0.6 * rng.normal(size=(kind.members, 4))
        appeal = rng.normal(size=(2, kind.rows))[camps] + rng.normal(size=(kind.members, kind.rows))
        appeal -= appeal.mean(1, keepdims=True)
        size = 0.08 / np.sqrt(2) * (kind.named and seed % 2)
        self._appeal = appeal * (0.2 / appeal.std(1, keepdims=True) if kind.of == "list" else size)
        self.values = np.array([self._taste(m, self.cells[m]) + self._appeal[m] for m in range(kind.members)])

    def group(self, unrated: float = 0.05, **settings: Any) -> Group:
        """Where members rate, each says "don't know" of the share `unrated`."""
        group = Group(self.problem, self.names, rule=self.kind.rule, seed=self.seed, **settings)
        for name, cells in zip(self.names, self.cells, strict=True) if self.kind.of == "rated" else ():
            known = np.argwhere(self._rng.random(cells.shape) >= unrated).tolist()
            group.sync(name, [], {(row, column): round(4 * cells[row, column]) for row, column in known})
        return group

    def answer(self, name: str, question: Question) -> Choice:
        member = self.names.index(name)
        felt = self._felt(member, question.left) - self._felt(member, question.right) + self.noise * self._rng.normal()
        return "left" if (felt > 0) != (self._rng.random() < SLIP_RATE) else "right"

    def round(self, group: Group) -> bool:
        """One answer from each who is not finished. False if there is nobody."""
        asked = [(name, group.ask(name)) for name in self.names if not group.finished(name)]
        for name, question in asked:
            assert question is not None
            group.tell(name, question, self.answer(name, question))
        return bool(asked)

    @property
    def welfare(self) -> Floats:
        """Each row's true value to the group, under its rule."""
        tops, weights = self.values.max(1), np.full(len(self.values), 1 / len(self.values))
        return np.asarray(tops.mean() - RULES[self.kind.rule](tops - self.values.T, weights))

    @property
    def importance(self) -> Floats:
        """The members' mean Shapley values, over 64 orders of raising the columns from worst to best."""
        if self.kind.of == "flats":
            return np.asarray(np.mean(self._weights, 0))
        columns = self.kind.columns
        turns = np.random.default_rng(0).permuted(np.tile(np.arange(columns), (32, 1)), axis=1)
        turns = np.vstack([turns, columns - 1 - turns])
        corners = (turns[:, None] < np.arange(columns + 1)[:, None]).reshape(-1, columns).astype(float)
        gains = np.diff(np.mean([self._taste(m, corners) for m in range(len(self.names))], 0).reshape(len(turns), -1))
        return np.asarray(np.take_along_axis(gains, turns, 1).mean(0))

    def _felt(self, member: int, side: Side) -> float:
        """People go by the card: the middle of a range, or of the scale for a cell that is unknown."""
        scores = np.nan_to_num(np.array([side.values]) / self._units, nan=0.5)
        return float(self._taste(member, scores)[0] + (0 if side.index is None else self._appeal[member, side.index]))

    def _taste(self, member: int, x: Floats) -> Floats:
        if self.kind.of == "list":
            return np.full(len(x), 0.5)
        if self.kind.of != "flats":
            return np.asarray(self._shapes[member](x, self._weights[member]))
        ideals, districts = self._ideals[member], self._districts[member]
        near = 1 - np.abs(x[:, 1:3] - ideals) / np.maximum(ideals, 1 - ideals)
        district = ((districts - districts.min()) / np.ptp(districts))[(3 * x[:, 0]).round().astype(int)]
        return np.asarray(np.column_stack([district, near, x[:, 3:]]) @ self._weights[member])

    def _table(self) -> tuple[Problem, Floats]:
        kind, rng, options = self.kind, self._rng, dict[str, Any]()
        shape, self._units = (kind.rows, kind.columns), np.ones(kind.columns)
        names, criteria = [f"Row {row}" for row in range(kind.rows)], [Criterion(f"C{c}") for c in range(kind.columns)]
        if kind.of == "list":
            return Problem.from_names(names), np.zeros((kind.members, *shape))
        table = gambles(rng, *shape) if kind.of in ("scenarios", "stakeholders") else trade_offs(rng, *shape)
        if kind.of in ("levels", "rated"):
            criteria = [Criterion(each.name, levels=LEVELS, rated=kind.of == "rated") for each in criteria]
            table, self._units[:] = (4 * table).round() / 4, 4
        if kind.of == "flats":
            criteria[:3] = (
                Criterion("District", "any", levels=LEVELS[:4]),
                Criterion("Rooms", "any"),
                Criterion("Floor", "any"),
            )
            table[:, 0], table[:, 1], self._units[:2] = (
                rng.permutation(kind.rows) % 4 / 3,
                (5 * table[:, 1]).round() / 5,
                (3, 5),
            )
        shown, cells = table * self._units, np.tile(table, (kind.members, 1, 1))
        if kind.of == "rated":
            shown, cells = shown * np.nan, (4 * cells + rng.normal(0, 0.7, cells.shape)).round().clip(0, 4) / 4
        if kind.of == "ranges":
            inside = (table > 0) & (table < 1)
            options["margins"] = np.minimum(np.minimum(table, 1 - table), 0.2) * (rng.random(shape) < 0.25)
            shown[unknown := inside & (rng.random(shape) < 0.1)], options["allow_unknown"] = np.nan, True
            options["margins"][unknown] = 0
            cells[:] = np.where(unknown, rng.random(shape), table + options["margins"] * rng.uniform(-1, 1, shape))
        of: Any = kind.of if kind.of in ("scenarios", "stakeholders") else "criteria"
        return Problem(criteria, names, shown.round(12), of, named=kind.named, **options), cells
