"""Joining, questions and answers."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from eitheror_service.messages.base import Id, Message, Name, Notice, Row, Weight

Choice = Literal["left", "right", "equal", "skip"]
Status = Literal["asking", "thinking", "done", "closed"]


class JoinCode(Message):
    join_code: str = Field(max_length=64)
    """Letter case, spaces and hyphens do not matter."""


class Invitation(Message):
    """What a person may know before joining."""

    title: str
    anonymous: bool


class Join(JoinCode):
    name: Name = ""
    """Not kept in an anonymous session."""


class Joined(Message):
    participant_id: str
    token: str


class Side(Message):
    name: str
    values: list[float]
    """In the table's own units."""
    index: Row | None = None
    """Null for a what-if alternative or a portfolio."""
    rows: list[Row] | None = None
    """A portfolio's rows."""
    row_names: list[str] | None = None


class Pair(Message):
    left: Side
    right: Side


class Question(Pair):
    id: str


class State(Message):
    version: int
    """Only grows. Drop a state older than the one you have."""
    status: Status
    answered: int
    question: Question | None
    progress: float
    """An estimate from 0 to 1."""
    last_question_id: str | None
    """The latest answer that still counts: what a plain undo retracts."""
    results_shown: bool
    edition: int
    """Grows when the facilitator changes the session; `GET /me/session` then has news."""
    error: Notice | None
    """Set, with the status `done`, when the next question could not be computed."""


class Wait(Message):
    after: int = -1
    """Reply once the version is past this one."""
    wait: float = Field(default=0, ge=0)
    """Seconds to wait for that; more than 30 counts as 30."""


class Undo(Message):
    question_id: str = Field(max_length=100)


class Answer(Undo):
    choice: Choice
    strong: bool = False


class Answered(Message):
    answered: int


class GivenAnswer(Pair):
    """An answer that counts, with the two sides as they were shown."""

    participant_id: Id
    question_id: Id
    choice: Choice
    strong: bool
    answered_at: datetime | None = None
    """Null in an anonymous session."""


class Answers(Message):
    answers: list[GivenAnswer]


class NewParticipant(Message):
    name: Name = ""
    external_id: Name | None = None
    """Your own id for this person. Sending it again returns the same participant."""
    weight: Weight = 1


class ParticipantChange(Message):
    weight: Weight


class Profile(NewParticipant):
    """What is stored about a participant besides the answers."""

    simulated: bool = False
    joined_at: datetime | None = None
    """Null in an anonymous session."""


class Participant(Profile):
    participant_id: str
    status: Status
    answered: int
    progress: float
    error: Notice | None
    token: str | None
    """For a personal link, `/join#token=…`. Null in an anonymous session and for simulated participants."""


class Participants(Message):
    participants: list[Participant]


class Simulation(Message):
    count: int = Field(default=8, ge=1, le=500)


class ParticipantFinished(Message):
    participant_id: str | None
    """Null in an anonymous session."""
    external_id: str | None
