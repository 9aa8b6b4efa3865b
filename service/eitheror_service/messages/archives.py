"""The files that a session exports, and the JSON one that can be imported again."""

from typing import Any, Literal

from pydantic import Field

from eitheror_service.messages.base import Id, Text
from eitheror_service.messages.changes import Change
from eitheror_service.messages.participants import GivenAnswer, GivenRating, Profile, SessionStatus
from eitheror_service.messages.sessions import NewSession

ExportName = Literal[
    "results.csv", "answers.csv", "weights.csv", "ratings.csv", "changes.csv", "session.xlsx", "session.json"
]
WITH_FIGURES = ("results.csv", "weights.csv", "session.xlsx")  # which need a result


class ArchivedParticipant(Profile):
    participant_id: Id
    finished: bool | None = None
    """Null in format 1, which did not say."""
    comment: Text = ""


class Archive(NewSession):
    """Importing it gives the same session, with new tokens."""

    format: Literal[1, 2]
    scale: dict[str, Any] | None = Field(default=None, exclude=True)
    """Only format 1 has it. A scale now follows from the table."""
    status: SessionStatus
    results_shown: bool = False
    result_version: int = Field(default=1, ge=1, le=2**40)
    participants: list[ArchivedParticipant]
    answers: list[GivenAnswer]
    ratings: list[GivenRating] = []
    changes: list[Change] = []
    """Here a person is given by their id."""
    pictures: dict[Id, str] = {}
    """WebP in Base64, by id."""
    frozen: str | None = None
    """The frozen points, as JSON."""
    final: dict[str, str] = {}
    """What finalising stored, each part as JSON."""
