"""A file with the choices about it, and the problem that they make."""

from pydantic import Base64Bytes, Field

from eitheror.tables.choices import Choices
from eitheror.tables.preview import Preview
from eitheror.tables.records import DecimalMark, LeftOutRow, Note
from eitheror_service.messages.base import Message, Name
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.sessions import Settings


class PlanRequest(Message):
    file: Base64Bytes | None = None
    """A table or a list. Without one, the rows and columns are those that the choices add."""
    filename: Name | None = None
    choices: Choices = Field(default_factory=Choices)
    with_problem: bool = True
    """False saves time while the choices are still being made."""


class Rater(Message):
    name: str
    ratings: list[dict[str, int]]
    """Each has a `row`, a `column` and a `level`, as adding a participant takes them."""


class Planned(Message):
    preview: Preview
    problem: ProblemSpec | None
    """Null while the preview has doubts."""
    raters: list[Rater]
    """From a form's export, with the problem."""
    defaults: Settings
    notes: list[Note]
    """How the file was read. Those on cells with no value are in the preview."""
    left_out_rows: list[LeftOutRow]
    sheets: list[str]
    sheet: str | None
    name_column: str | None
    rater_column: str | None


class TypedCell(Message):
    text: Name
    unit: Name = ""


class TypedCells(Message):
    cells: list[TypedCell] = Field(max_length=200)
    decimal_mark: DecimalMark = "."
    """Settles only what a text leaves open, such as "1,250"."""


class ReadCell(Message):
    value: float | None = None
    margin: float = 0
    """A range is its value ± its margin."""
    fault: str | None = None
    """Why it has no value."""


class ReadCells(Message):
    cells: list[ReadCell]
