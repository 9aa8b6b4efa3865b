"""The record of what was changed after a session opened."""

from datetime import datetime
from typing import Literal

from eitheror_service.messages.base import Message

ChangeKind = Literal[
    "cell", "name", "added", "withdrawn", "detail", "criterion", "must_haves", "budget", "more",
    "setting", "status", "weight", "removal", "frozen", "finalised",
]  # fmt: skip
Scalar = bool | int | float | str | None


class Change(Message):
    """`more` stands for the `new` further changes of an edit that is too large to list."""

    kind: ChangeKind
    at: datetime | None = None
    """Null in an anonymous session."""
    subject: str = ""
    """The alternative, criterion or person. A person is named only to the facilitator, and not once removed."""
    row: int | None = None
    """The alternative's position."""
    field: str = ""
    """A cell's or a detail's column, or the name of what was set.

    A status has `closes_at` where the clock changed it. A removal has `simulated`, `merged` or nothing.
    """
    old: Scalar = None
    """For a removal, the number of answers that were deleted."""
    new: Scalar = None


class Changes(Message):
    changes: list[Change]
    """Oldest first."""
