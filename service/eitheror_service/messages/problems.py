"""A problem as the API carries it, and the upload that leads to one."""

from typing import Literal

from pydantic import Field

from eitheror_service.messages.base import Message, Name, Row

Kind = Literal["criteria", "scenarios", "stakeholders"]


class Criterion(Message):
    name: Name
    direction: Literal["max", "min"]
    unit: Name = ""
    levels: list[Name] = Field(default=[], max_length=100)
    """Ordered texts. A cell's value is then its level's position, from 0, and the direction applies to that."""
    weight: float | None = Field(default=None, ge=0)
    """A scenario's probability, or a stakeholder's weight."""


class Alternative(Message):
    name: Name
    values: list[float]
    withdrawn: bool = False


class MustHave(Message):
    column: int = Field(ge=0)
    at_least: float | None = None
    at_most: float | None = None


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
    kind: Kind = "criteria"
    criteria: list[Criterion]
    alternatives: list[Alternative]
    must_haves: list[MustHave] = Field(default=[], max_length=200)
    budget: Budget | None = None


class ProblemEdit(Message):
    """Each field that is given replaces the stored one. The answers and the scales stay."""

    alternatives: list[Alternative] | None = None
    """All rows in their old order, then any new ones. A row is withdrawn, never dropped."""
    must_haves: list[MustHave] | None = Field(default=None, max_length=200)
    budget: Budget | None = None


class TableOptions(Message):
    filename: Name | None = None
    sheet: Name | None = None
    transpose: bool = False
    """The alternatives stand in columns instead of rows."""
    name_column: Name | None = None
    """The header of the column that names the alternatives, where the reader chose another."""
