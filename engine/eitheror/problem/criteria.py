"""A problem's columns, and what their cells may hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from numbers import Real
from typing import Literal, get_args

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.errors import InputError, require_one_of

Direction = Literal["max", "min", "any"]

MAX_MAGNITUDE = 1e100  # squares and sums of such numbers stay finite


@dataclass(frozen=True)
class Criterion:
    """A column. With `levels`, a cell holds the index of its level.

    With the direction "any" each person has a taste of their own: levels have no order, and of a number one may want
    more, less or something between. With an `ideal`, closer to it is better for everyone.
    `weight` is a scenario's probability, a stakeholder's weight or a criterion's published weight.
    A `rated` column is filled in by each participant. `bounds` are a number's range, where no rows show it.
    """

    name: str
    direction: Direction = "max"
    unit: str = ""
    levels: tuple[str, ...] = ()
    weight: float | None = None
    ideal: float | None = None
    rated: bool = False
    group: str = ""
    bounds: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "levels", tuple(self.levels))
        require_one_of(f"direction of {self.name!r}", self.direction, get_args(Direction))
        if self.weight is not None and not 0 <= self.weight <= MAX_MAGNITUDE:
            raise InputError(f"The weight of {self.name!r} must be a finite number, zero or more, not {self.weight}.")
        if self.ideal is not None:
            self._check_ideal(self.ideal)
        if self.rated and len(self.levels) < 2:
            raise InputError(f"{self.name!r} is rated by the participants, so it needs two levels or more.")
        if self.bounds is not None:
            object.__setattr__(self, "bounds", bounds := tuple(self.bounds))
            if self.levels or len(bounds) != 2 or not all(map(_is_number, bounds)) or bounds[0] >= bounds[1]:
                raise InputError(f"The bounds of {self.name!r} must be a lower and a higher number, and no levels.")

    @property
    def is_category(self) -> bool:
        return self.direction == "any" and bool(self.levels)

    def check_cells(self, cells: Floats, names: Sequence[str], allow_unknown: bool) -> None:
        """NaN is a cell that is not rated yet, or not known."""
        valid, wanted = np.abs(cells) <= MAX_MAGNITUDE, f"a finite number up to {MAX_MAGNITUDE:g}"
        if levels := len(self.levels):
            valid, wanted = np.isin(cells, range(levels)), f"a level from 0 to {levels - 1}"
        unknown = np.isnan(cells) & (self.rated or allow_unknown)
        if not (valid := valid | unknown).all():
            row = int(valid.argmin())
            cell = "NaN" if np.isnan(cells[row]) else cells[row]
            raise InputError(f"{self.name!r} of {names[row]!r} is {cell}, but must be {wanted}.")
        if unknown.all() and not (self.levels or self.bounds):
            raise InputError(f"{self.name!r} needs alternatives with known values, or else levels or bounds.")

    def _check_ideal(self, ideal: float) -> None:
        if self.direction == "any":
            raise InputError(f"{self.name!r} cannot have one ideal for everyone while people differ on it.")
        if not _is_number(ideal) or (self.levels and ideal not in range(len(self.levels))):
            wanted = "the index of a level" if self.levels else "a finite number"
            raise InputError(f"The ideal of {self.name!r} must be {wanted}, not {ideal!r}.")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and -MAX_MAGNITUDE <= value <= MAX_MAGNITUDE  # type: ignore[operator]


@dataclass(frozen=True)
class MustHave:
    """Bounds on one column, in its own units, or the `allowed` levels. Other alternatives leave the running."""

    column: int
    at_least: float | None = None
    at_most: float | None = None
    allowed: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        bounds = [bound for bound in (self.at_least, self.at_most) if bound is not None]
        if self.allowed is not None:
            object.__setattr__(self, "allowed", tuple(self.allowed))
        if not (bounds or self.allowed) or not all(map(_is_number, bounds)):
            raise InputError("A must-have needs a finite lower or upper bound, or levels that it allows.")

    def admits(self, values: Floats, margins: Floats | None = None) -> Bools:
        """For each row of the table, whether it may be within the bounds. An unknown cell rules nothing out."""
        low, high = -inf if self.at_least is None else self.at_least, inf if self.at_most is None else self.at_most
        cells, slack = values[:, self.column], 0 if margins is None else margins[:, self.column]
        within = (cells + slack >= low) & (cells - slack <= high)
        if self.allowed is not None:
            within &= np.isin(cells, self.allowed)
        return np.asarray(within | np.isnan(cells))


def check_columns(criteria: Sequence[Criterion], kind: str) -> None:
    """Scenarios and stakeholders share one scale."""
    if kind == "criteria":
        return
    weights = [criterion.weight for criterion in criteria if criterion.weight is not None]
    if any(criterion.direction == "any" or criterion.ideal is not None for criterion in criteria):
        raise InputError(f"All {kind} share one scale, on which either more or less is better for everyone.")
    if len({criterion.direction for criterion in criteria}) > 1:
        raise InputError(f"All {kind} share one scale, so they need the same direction.")
    if weights and (len(weights) < len(criteria) or not any(weights)):
        raise InputError(f"Give a weight to all {kind} or to none, and make at least one above zero.")


def check_summable(criterion: Criterion, uncertain: bool) -> None:
    """A portfolio is judged by the totals of its columns."""
    reasons = {
        "people differ on it": criterion.direction == "any",
        "it has an ideal": criterion.ideal is not None,
        "the participants rate it": criterion.rated,
        "some of its cells are unknown or ranges": uncertain,
    }
    for reason, applies in reasons.items():
        if applies:
            raise InputError(f"A portfolio adds up each column, and {criterion.name!r} cannot be added up: {reason}.")
