"""Joining, questions and answers."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from eitheror_service.limits import RATINGS_A_CALL, TAGS
from eitheror_service.messages.base import Column, Id, Message, Name, Notice, Row, Text, Weight
from eitheror_service.messages.problems import Cell, DetailColumn

Choice = Literal["left", "right", "equal", "skip"]
Status = Literal["rating", "asking", "thinking", "done", "closed"]
SessionStatus = Literal["open", "closed"]
Tags = Annotated[dict[Name, Name], Field(max_length=TAGS, description='Segments, such as {"Site": "Leeds"}.')]


class SegmentQuestion(Message):
    """Asked at joining. Its answer becomes a tag of the same name."""

    name: Name = Field(min_length=1)
    options: list[Name] = Field(min_length=2, max_length=20)


class JoinCode(Message):
    join_code: str = Field(max_length=64)
    """Or a ticket. Letter case, spaces and hyphens do not matter."""


class Invitation(Message):
    """What a person may know before joining."""

    id: str
    """The session's."""
    title: str
    anonymous: bool
    status: SessionStatus
    introduction: str
    closes_at: datetime | None
    segment_questions: list[SegmentQuestion]


class Join(JoinCode):
    name: Name = ""
    """Not kept in an anonymous session."""
    tags: Tags = {}
    """The option chosen for each of the `segment_questions` that was answered."""


class Joined(Message):
    participant_id: str
    token: str
    url: str
    """The participant's own page."""


class Guest(Message):
    token: Name
    """The one that the join code gave."""


class Ticket(Message):
    ticket: str
    """A join code that admits one person, once."""
    url: str


class Tickets(Message):
    tickets: list[Ticket]


class TicketOrder(Message):
    count: int = Field(ge=1, le=1000)


class Detail(DetailColumn):
    value: str
    """For a picture, its path on this server."""


class Side(Message):
    name: str
    values: list[Cell]
    """In the table's own units. Null is unknown. A rated column shows the participant's own rating."""
    index: Row | None = None
    """Null for a what-if alternative or a portfolio."""
    rows: list[Row] | None = None
    """A portfolio's rows."""
    row_names: list[str] | None = None
    margins: list[float] | None = None
    cost: float | None = None
    """A portfolio's."""
    details: list[Detail] = []
    """What is shown and not judged. `hide_names` hides it."""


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
    result_version: int | None = None
    """The `version` of the group's result, while it is shown."""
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


class AnswerHead(Message):
    participant_id: Id
    question_id: Id
    choice: Choice
    strong: bool
    answered_at: datetime | None = None
    """Null in an anonymous session."""


class GivenAnswer(Pair, AnswerHead):
    """An answer that counts, with the two sides as they were shown."""


class Answers(Message):
    answers: list[GivenAnswer]


class Rating(Message):
    row: Row
    column: Column
    level: int | None = Field(ge=0)
    """A level's position, or null for "don't know"."""


class RatingBatch(Message):
    ratings: list[Rating] = Field(default=[], max_length=RATINGS_A_CALL)
    done: bool = False
    """Go on to the questions. Ratings can still be changed afterwards."""


class RatingSheet(Message):
    alternatives: list[Side]
    """Those still in the running."""
    ratings: list[Rating]


class GivenRating(Rating):
    participant_id: Id


class Ratings(Message):
    ratings: list[GivenRating]


class ImportedRatings(Message):
    raters: int
    ratings: int


class Comment(Message):
    text: Text


class SignedComment(Comment):
    name: str
    """Empty in an anonymous session."""


class Comments(Message):
    comments: list[SignedComment]


class NewParticipant(Message):
    name: Name = ""
    external_id: Name | None = None
    """Your own id for this person. Sending it again returns the same participant."""
    weight: Weight = 1
    tags: Tags = {}


class Invitee(NewParticipant):
    ratings: list[Rating] = []
    """Given beforehand, as on a form. Someone who brings ratings starts with the questions."""


class ParticipantChange(Message):
    weight: Weight | None = None
    tags: Tags | None = None


class ParticipantFilter(Message):
    unfinished: bool = False
    """Only those who have more to rate or to answer."""


class Removal(Message):
    participant_ids: list[Id] = Field(max_length=10_000)


class Profile(NewParticipant):
    """What is stored about a participant besides the answers."""

    simulated: bool = False
    invited: bool = False
    """Came by a personal link or a ticket, and not by the join code."""
    joined_at: datetime | None = None
    """Null in an anonymous session."""


class Participant(Profile):
    participant_id: str
    status: Status
    answered: int
    progress: float
    error: Notice | None
    token: str | None
    """Null in an anonymous session and for simulated participants."""
    url: str | None
    """The personal link, where there is a token."""


class Participants(Message):
    participants: list[Participant]


class Simulation(Message):
    count: int = Field(default=8, ge=1, le=500)


class ParticipantFinished(Message):
    participant_id: str | None
    """Null in an anonymous session."""
    external_id: str | None
