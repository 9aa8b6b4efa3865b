"""What the reader returns. Plain values only, so that a table can be sent as JSON as it stands."""

from dataclasses import dataclass, field
from typing import Literal

Direction = Literal["max", "min", "any"]
DecimalMark = Literal[".", ","]

NoteCode = Literal[
    # One cell has no value. The user corrects it, leaves the row out or takes the column's worst.
    "missing",  # empty, "n/a", a spreadsheet error
    "missing_code",  # -1 or 9999 where nothing else is like it
    "several_values",  # "80 / 110"
    "other_unit",  # "€90" among dollars
    "unreadable",  # "about 90", "ask Kim"
    # One column needs a decision.
    "ambiguous",  # "1,250" may be 1250 or 1.25: see `Column.other_values`. `row` is the first such cell.
    "level_order",  # text levels in no usual order: see `Column.needs_order`
    "orientation",  # the rows look like criteria: see `transpose`
    # For information: how something was read.
    "converted",  # "1TB" among gigabytes, "USD 870,5" among decimal points, "80–110" as a range
    "renamed",  # a repeated or empty name
    "skipped",  # a title, a total, a trailing note, another sheet
    "layout",  # a row of weights or directions recognised by its numbers alone, a table with no header
    # For information, from `review`.
    "constant_column",
    "duplicate_row",
    "similar_columns",
    "outright_winner",
]


@dataclass(frozen=True)
class Note:
    """Something the user should know or settle. Every value of None has a note, unless its column is rated."""

    row: int | None  # counts alternatives from 0; None for a whole column or the file
    column: str | None  # a column's name; None for a whole row or the file
    message: str  # a full sentence that names the alternative and the column
    code: NoteCode
    suggestion: float | None = None  # for a cell with no value: what it may mean, to offer and never to assume


@dataclass(frozen=True)
class Column:
    """A column that can serve as a criterion."""

    name: str  # unique in its table
    values: list[float | None]  # one per alternative; for text levels, the index into `levels`
    cells: list[str]  # the same cells as written
    unit: str = ""  # "$", "kg", "%"
    direction: Direction | None = None  # only where the file says so
    suggested_direction: Direction | None = None  # prompted by the header or the levels; the user must confirm it
    levels: list[str] = field(default_factory=list)  # lowest first; empty for numbers
    needs_order: bool = False  # `levels` are merely in order of appearance: people differ, or the user orders them
    weight: float | None = None  # from a row of weights or probabilities
    other_values: list[float | None] | None = None  # with an "ambiguous" note: the column under the other decimal mark
    decimal_mark: DecimalMark = "."  # under which `values` were read
    margins: list[float] | None = None  # where some cell is a range: each cell is its value ± its margin
    other_margins: list[float] | None = None
    group: str = ""  # from a header row above the columns
    rated: bool = False  # its values are in `Table.ratings`


@dataclass(frozen=True)
class LeftOut:
    """A column that the reader suggests is no criterion."""

    name: str
    reason: str  # completes "left out because ...": "it holds ids or ranks"
    cells: list[str] = field(default_factory=list)
    column: Column | None = None  # how it reads if it is used all the same; None for text that can only be shown


@dataclass(frozen=True)
class LeftOutRow:
    """A row that the reader suggests is no alternative."""

    text: str  # its cells; `keep_rows` takes these
    taken_for: str  # "a summary of the other rows"
    kept: bool = False


@dataclass(frozen=True)
class Rating:
    rater: str
    row: int
    column: str
    level: str


@dataclass(frozen=True)
class Table:
    """A file as it was read. It may hold more columns than a problem can: the user chooses among them."""

    names: list[str]  # one per alternative, distinct
    columns: list[Column]
    notes: list[Note] = field(default_factory=list)
    name_column: str | None = None  # the header above the names; None where rows had to be numbered
    left_out: list[LeftOut] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)  # a workbook's sheets; empty for text
    sheet: str | None = None  # the one that was read
    headings: list[str] = field(default_factory=list)  # of `columns` and `left_out`, in the file's order
    left_out_rows: list[LeftOutRow] = field(default_factory=list)
    rater_column: str | None = None  # in a form's export, the header above the raters
    ratings: list[Rating] = field(default_factory=list)
