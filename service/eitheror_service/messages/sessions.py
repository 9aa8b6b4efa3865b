"""Sessions, their settings, and what each role sees of them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from eitheror.tables.records import Note
from eitheror_service.messages.base import Id, Message, Name, Notice
from eitheror_service.messages.participants import Choice, GivenAnswer, Pair, Profile
from eitheror_service.messages.problems import Criterion, Kind, ProblemSpec
from eitheror_service.messages.results import Verdict

SessionStatus = Literal["open", "closed"]
LinkRole = Literal["facilitator", "observer", "projector"]


class Settings(Message):
    min_questions: int = Field(default=5, ge=0, le=1000)
    """Left out, it is at most `max_questions`."""
    max_questions: int = Field(default=25, ge=1, le=1000)
    tolerance: float = Field(default=0.01, ge=0, le=1)
    """The expected loss at which the result counts as settled."""
    what_if: bool = True
    """Questions may show made-up alternatives."""
    rule: str = Field(default="mean", max_length=50, examples=["mean", "fair", "worst-off"])
    goal: Literal["group", "each"] = "group"
    """With `each`, every participant gets their own recommendation."""
    model: str = Field(default="auto", max_length=50, examples=["auto", "sum", "choquet3"])
    method: Literal["default", "paper", "paper-gibbs"] = "default"
    shortlist: int | None = Field(default=None, ge=1)
    """Choose the best so many, instead of one winner."""
    seed: int = Field(default=0, ge=0, le=2**32)
    anonymous: bool = False
    """No names, times or join order are kept. Fixed once the session is open."""
    hide_names: bool = False
    """Only the facilitator sees the alternatives' names. Fixed once the session is open."""
    personal_links_only: bool = False
    """The join code admits nobody."""

    def over(self, base: "Settings") -> "Settings":
        """The base, with the fields that were given here."""
        merged = base.model_copy(update=self.model_dump(exclude_unset=True))
        if "min_questions" not in self.model_fields_set:
            merged.min_questions = min(merged.min_questions, merged.max_questions)
        return merged


class Plan(Message):
    problem: ProblemSpec
    settings: Settings = Settings()


class NewSession(Plan):
    title: Name = ""


class Opened(Message):
    id: str
    facilitator_token: str
    join_code: str


class SessionChange(Message):
    """Only what is given changes, inside `settings` too."""

    title: Name | None = None
    status: SessionStatus | None = None
    results_shown: bool | None = None
    settings: Settings | None = None


class Turnout(Message):
    joined: int
    finished: int
    failed: int
    """Participants whose next question could not be computed."""
    simulated: int
    answers: int


class SessionUpdate(Message):
    """The `session` event."""

    id: str
    version: int
    """Only grows."""
    edition: int
    """Grows when the title, settings, table or status change."""
    status: SessionStatus
    results_shown: bool
    finished: bool
    """The session is closed or everyone is done, and the result counts every answer."""
    turnout: Turnout
    result: Verdict | None
    """Null until the first one is computed, and for the projector until results are shown."""
    error: Notice | None
    """Set when the result could not be computed."""


class Briefing(Message):
    """What a participant's page needs to show the questions."""

    title: str
    kind: Kind
    criteria: list[Criterion]
    alternatives: int
    portfolio: bool
    settings: Settings


class Session(SessionUpdate, Briefing):
    created_at: datetime | None
    """Null in an anonymous session."""
    join_code: str | None
    """Null, like the link and its QR code, for observers and when only personal links admit people."""
    join_url: str | None
    join_qr: str | None
    """An SVG image as a `data:` URI."""
    warnings: list[Notice]
    """`local_only`: phones cannot reach the link. `no_persistence`: Redis keeps nothing on disk."""


class Listing(Message):
    id: str
    title: str
    status: SessionStatus
    turnout: Turnout
    created_at: datetime | None


class Sessions(Message):
    sessions: list[Listing]


class Links(Message):
    """A token for each role. The observer's and the projector's open `/watch#token=…`."""

    facilitator: str
    observer: str
    projector: str


class TrialAnswer(Pair):
    choice: Choice
    strong: bool = False


class Trial(Plan):
    """A plan to check and try without opening a session."""

    answers: list[TrialAnswer] = Field(default=[], max_length=100)


class TrialStep(Message):
    notes: list[Note]
    """What to know about the table before anyone is asked."""
    candidates: int
    """How many alternatives meet the must-haves."""
    question: Pair | None


class ArchivedParticipant(Profile):
    participant_id: Id


class ScaledSession(NewSession):
    scale: dict[str, Any]
    """The scales as they were fixed when the session opened. Empty for a new session."""


class Archive(ScaledSession):
    """The JSON export. Importing it gives the same result."""

    format: Literal[1]
    status: SessionStatus
    participants: list[ArchivedParticipant]
    answers: list[GivenAnswer]
