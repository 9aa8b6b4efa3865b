"""A table with the choices applied, for showing it. Plain values only. Rows count as in `Preview.keys`."""

from dataclasses import dataclass, field
from typing import Literal

from eitheror.tables.choices import Better, Gap, Use
from eitheror.tables.records import DecimalMark, Direction

Step = Literal["cells", "columns", "options"]


@dataclass(frozen=True)
class Doubt:
    """What stands in the way of a problem. Nothing is assumed in its place."""

    step: Step
    message: str
    field: str = ""  # of the record, where one field is at fault: "ideal", "cell", "must_haves.0.at_most"
    column: str | None = None
    row: int | None = None


@dataclass(frozen=True)
class EmptyCell:
    """A cell to which the file gives no value."""

    row: int
    message: str
    suggestion: float | None
    settled: Gap | Literal["corrected"] | None


@dataclass(frozen=True)
class ColumnPreview:
    key: str
    name: str
    use: Use
    needed: bool  # its cells must be settled: it is judged, or holds the costs, or has a must-have
    comparable: bool  # otherwise it can only be shown
    left_out_because: str  # the reader's reason, if it suggests so
    added: bool
    unit: str
    description: str
    group: str
    direction: Better | None
    suggested_direction: Direction | None
    levels: list[str]
    ordered: bool  # the levels' order is a usual one, or the user's
    ideal: float | None
    low: float | None
    high: float | None
    weight: float | None
    cells: list[str]  # as written; for a column that is shown, with the corrections
    values: list[float | None]
    margins: list[float] | None
    empty_cells: list[EmptyCell]
    readings: list[tuple[DecimalMark, list[float | None]]]  # where the decimal mark is in doubt: a few cells under each


@dataclass(frozen=True)
class MustHavePreview:
    at_least: float | None
    at_most: float | None
    ruled_out: list[int]


@dataclass(frozen=True)
class Preview:
    keys: list[str]  # the rows' names as read, and then those of the added rows
    names: list[str]
    kept: list[bool]
    columns: list[ColumnPreview]
    use_weights: bool
    named: bool  # the rows are not merely numbered
    must_haves: list[MustHavePreview] = field(default_factory=list)
    limit: float | None = None  # the budget
    doubts: list[Doubt] = field(default_factory=list)
    lapsed: list[str] = field(default_factory=list)  # rows and columns that have choices, and that the table lacks
