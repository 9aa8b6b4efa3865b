"""A problem's columns, and what their cells may hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, isfinite
from typing import Literal, get_args

import numpy as np

from eitheror.arrays import Floats
from eitheror.errors import InputError, require_one_of

Direction = Literal["max", "min"]

MAX_MAGNITUDE = 1e100


@dataclass(frozen=True)
class Criterion:
    """A column. With `levels`, a cell holds the index of its level. `weight` is a scenario's or stakeholder's."""

    name: str
    direction: Direction = "max"
    unit: str = ""
    levels: tuple[str, ...] = ()
    weight: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "levels", tuple(self.levels))
        require_one_of(f"direction of {self.name!r}", self.direction, get_args(Direction))
        if self.weight is not None and not 0 <= self.weight <= MAX_MAGNITUDE:
            raise InputError(f"The weight of {self.name!r} must be a finite number, zero or more, not {self.weight}.")

    def check_cells(self, cells: Floats, names: Sequence[str]) -> None:
        valid, wanted = np.abs(cells) <= MAX_MAGNITUDE, f"a finite number up to {MAX_MAGNITUDE:g}"
        if levels := len(self.levels):
            valid, wanted = np.isin(cells, range(levels)), f"a level from 0 to {levels - 1}"
        if not valid.all():
            row = int(valid.argmin())
            cell = "NaN" if np.isnan(cells[row]) else cells[row]
            raise InputError(f"{self.name!r} of {names[row]!r} is {cell}, but must be {wanted}.")


@dataclass(frozen=True)
class MustHave:
    """Bounds on one column, in its own units. Alternatives outside them leave the running."""

    column: int
    at_least: float | None = None
    at_most: float | None = None

    def __post_init__(self) -> None:
        bounds = [bound for bound in (self.at_least, self.at_most) if bound is not None]
        if not bounds or not all(map(isfinite, bounds)):
            raise InputError("A must-have needs a finite lower or upper bound.")

    def admits(self, values: Floats) -> np.ndarray:
        """For each row of the table, whether it is within the bounds."""
        low, high = -inf if self.at_least is None else self.at_least, inf if self.at_most is None else self.at_most
        return (values[:, self.column] >= low) & (values[:, self.column] <= high)


def check_one_scale(criteria: Sequence[Criterion], kind: str) -> None:
    """For scenarios and stakeholders."""
    if len({criterion.direction for criterion in criteria}) > 1:
        raise InputError(f"All {kind} share one scale, so they need the same direction.")
    weights = [criterion.weight for criterion in criteria if criterion.weight is not None]
    if weights and (len(weights) < len(criteria) or not any(weights)):
        raise InputError(f"Give a weight to all {kind} or to none, and make at least one above zero.")
