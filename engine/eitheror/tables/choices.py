"""The one record of what a user says about a table. `apply_choices` turns the two into a problem.

Rows and columns are known by the names that the reader gives them, so choices outlive a corrected file. What is None
follows the file. Amounts may be typed as in a cell: "4,2", "120k" or "80–110".
"""

from dataclasses import dataclass, field
from typing import Literal

from eitheror.tables.records import DecimalMark

Amount = float | str
Detail = Literal["text", "link", "id", "picture"]
Use = Literal["judge", "rate", "none"] | Detail  # the details are shown on the cards, and not judged
Better = Literal["max", "min", "any", "ideal"]
Gap = Literal["worst", "unknown", "drop"]  # what becomes of a cell with no value


@dataclass(frozen=True)
class Reading:
    """How to read the file."""

    sheet: str | None = None  # by default, the first that holds a table
    transpose: bool = False  # the alternatives are in columns
    name_column: str | None = None  # the header above the alternatives' names
    rater_column: str | None = None  # in a form's export, the header above the raters; "" if it is none
    plain_list: bool = False  # each line is a name, whatever it holds
    keep_rows: list[str] = field(default_factory=list)  # the texts of `left_out_rows` that are alternatives after all


@dataclass(frozen=True)
class ColumnChoice:
    use: Use | None = None
    added: bool = False  # it is not in the file
    name: str = ""  # what participants read
    unit: str | None = None
    description: str = ""
    group: str | None = None
    direction: Better | None = None
    ideal: Amount | None = None
    levels: list[str] | None = None  # lowest first: all of the file's, and any more
    low: Amount | None = None  # with `high`, a number's range where there are no alternatives
    high: Amount | None = None
    weight: Amount | None = None  # "" for none
    decimal_mark: DecimalMark | None = None  # where the file leaves it in doubt
    gaps: Gap | None = None  # for those that have no choice of their own


@dataclass(frozen=True)
class RowChoice:
    keep: bool = True
    added: bool = False  # it is not in the file
    name: str = ""
    cells: dict[str, Amount] = field(default_factory=dict)  # corrections, by column
    gaps: dict[str, Gap] = field(default_factory=dict)


@dataclass(frozen=True)
class MustHaveChoice:
    """It holds whether or not its column is judged."""

    column: str
    at_least: Amount | None = None
    at_most: Amount | None = None
    allowed: list[str] | None = None  # levels


@dataclass(frozen=True)
class BudgetChoice:
    column: str | None = None  # the costs, which are not judged unless their `use` says so
    limit: Amount | None = None
    min_count: int | None = None
    max_count: int | None = None
    required: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    exclusive: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True)
class Choices:
    reading: Reading = field(default_factory=Reading)
    kind: Literal["criteria", "scenarios", "stakeholders"] = "criteria"
    columns: dict[str, ColumnChoice] = field(default_factory=dict)
    rows: dict[str, RowChoice] = field(default_factory=dict)
    use_weights: bool | None = None  # by default, where any column has one
    must_haves: list[MustHaveChoice] = field(default_factory=list)
    budget: BudgetChoice | None = None
    impossible: list[dict[str, str]] = field(default_factory=list)  # levels, by column, that cannot occur together
