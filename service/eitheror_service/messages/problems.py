"""A problem as the API carries it, and the upload that leads to one."""

from typing import Literal

from pydantic import Field, JsonValue

from eitheror_service.messages.base import Column, Message, Name, Row, Text

Kind = Literal["criteria", "scenarios", "stakeholders"]
Cell = float | None


class Criterion(Message):
    name: Name
    direction: Literal["max", "min", "any"] = "max"
    """With `any`, people differ: levels have no order, and of a number each may want more, less or some amount."""
    unit: Name = ""
    levels: list[Name] = Field(default=[], max_length=100)
    """Ordered texts. A cell's value is then its level's position, from 0, and the direction applies to that."""
    weight: float | None = Field(default=None, ge=0)
    """A criterion's published weight, a scenario's probability, or a stakeholder's weight."""
    ideal: float | None = None
    """The closer to this, the better, for everyone."""
    rated: bool = False
    """The participants rate the alternatives on these levels, and each is judged by their own ratings."""
    group: Name = ""
    bounds: list[float] | None = Field(default=None, min_length=2, max_length=2)
    """A number's lowest and highest amount, where there are no alternatives."""
    description: Text = ""


class DetailColumn(Message):
    """A column that is shown and not judged."""

    name: Name
    kind: Literal["text", "link", "id", "picture"] = "text"


class Alternative(Message):
    name: Name
    values: list[Cell] = []
    """One for each criterion. Null is unknown, or yet to be rated."""
    margins: list[float] | None = None
    """Each cell lies within its value ± its margin."""
    details: list[Text] = []
    """One for each of the problem's `details`, or none. A picture is the `id` that its upload returned."""
    withdrawn: bool = False


class MustHave(Message):
    column: Column
    at_least: float | None = None
    at_most: float | None = None
    allowed: list[int] | None = Field(default=None, max_length=100)
    """The positions of the levels that are allowed."""


class Budget(Message):
    """Turns the choice of one row into the choice of a portfolio of rows."""

    costs: list[float]
    """One for each alternative."""
    limit: float
    unit: Name = ""
    """Of the costs and the limit, for showing them."""
    min_count: int | None = Field(default=None, ge=0)
    max_count: int | None = Field(default=None, ge=1)
    required: list[Row] = []
    excluded: list[Row] = []
    exclusive: list[list[Row]] = []
    """Sets of rows of which at most one may be chosen."""


class ProblemSpec(Message):
    """A table; a plain list, which has no criteria; or criteria alone, for the goal `weights`."""

    kind: Kind = "criteria"
    criteria: list[Criterion] = []
    alternatives: list[Alternative] = []
    details: list[DetailColumn] = Field(default=[], max_length=10)
    impossible: list[list[int | None]] = Field(default=[], max_length=200)
    """With criteria alone: combinations that cannot occur. Each has a level's position, or null, for each criterion."""
    must_haves: list[MustHave] = Field(default=[], max_length=200)
    budget: Budget | None = None


class Operation(Message):
    """One step of a JSON Patch (RFC 6902)."""

    op: Literal["test", "replace", "add"]
    path: str = Field(max_length=100, pattern="^/", examples=["/alternatives/3/values/1", "/alternatives/-"])
    value: JsonValue


class ProblemEdit(Message):
    """Each field that is given replaces the stored one, and then `patch` is applied. The answers stay."""

    alternatives: list[Alternative] | None = None
    """All rows in their old order, then any new ones. A row is withdrawn, never dropped."""
    must_haves: list[MustHave] | None = Field(default=None, max_length=200)
    budget: Budget | None = None
    patch: list[Operation] = Field(default=[], max_length=20_000)
    """Changes to the problem as it stands. A `test` that fails refuses them all with `conflict`."""


class Picture(Message):
    id: str
    """For an alternative's `details`."""
    url: str
    """Works for a day, by which time a session has to use the picture."""


class FileOptions(Message):
    filename: Name | None = None
    sheet: Name | None = None


class TableOptions(FileOptions):
    transpose: bool = False
    """The alternatives stand in columns instead of rows."""
    name_column: Name | None = None
    """The header of the column that names the alternatives, where the reader chose another."""
