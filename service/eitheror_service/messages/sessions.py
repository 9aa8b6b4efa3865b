"""Sessions, their settings, and what each role sees of them."""

from datetime import datetime
from typing import Literal, Self

from pydantic import AwareDatetime, Field

from eitheror.settings import Settings as Defaults
from eitheror.tables.records import Note
from eitheror_service.messages.base import Message, Name, Notice, Text
from eitheror_service.messages.participants import Choice, Pair, SegmentQuestion, SessionStatus
from eitheror_service.messages.problems import Criterion, DetailColumn, Kind, MustHave, ProblemSpec
from eitheror_service.messages.results import Verdict

LinkRole = Literal["facilitator", "observer", "projector"]


class Settings(Message):
    min_questions: int = Field(default=Defaults.min_questions, ge=0, le=1000)
    """Left out, it is at most `max_questions`."""
    max_questions: int = Field(default=Defaults.max_questions, ge=1, le=1000)
    tolerance: float = Field(default=Defaults.tolerance, ge=0, le=1)
    """The expected loss at which the result counts as settled."""
    what_if: bool = Defaults.what_if
    """Questions may show made-up alternatives."""
    rule: str = Field(default="mean", max_length=50, examples=["mean", "fair", "worst-off"])
    goal: Literal["group", "each", "weights"] = "group"
    """With `each`, every participant gets their own recommendation. `weights` finds points for criteria alone."""
    model: str = Field(default=Defaults.model, max_length=50, examples=["auto", "sum", "choquet3"])
    method: Literal["default", "paper", "paper-gibbs"] = "default"
    shortlist: int | None = Field(default=None, ge=1)
    """Choose the best so many, instead of one winner."""
    seed: int = Field(default=Defaults.seed, ge=0, le=2**32)
    table_only: bool = Defaults.table_only
    """Nothing but the columns may count, as in a tender. `hide_names` implies it."""
    fixed_weights: bool = Defaults.fixed_weights
    """The criteria's published weights are fixed. Otherwise they are where everyone starts."""
    expected: int | None = Field(default=None, ge=1, le=10_000)
    """How many people will take part. Until they have, the session is neither settled nor finished."""
    anonymous: bool = False
    """No names, times or join order are kept. Fixed once the session is open."""
    hide_names: bool = False
    """Only the facilitator sees the alternatives' names. Fixed once the session is open."""
    personal_links_only: bool = False
    """The join code admits nobody new. Personal links and tickets still do."""

    def over(self, base: "Settings") -> "Settings":
        """The base, with the fields that were given here."""
        merged = base.model_copy(update=self.model_dump(exclude_unset=True))
        if "min_questions" not in self.model_fields_set:
            merged.min_questions = min(merged.min_questions, merged.max_questions)
        return merged


class Plan(Message):
    problem: ProblemSpec
    settings: Settings = Settings()


class Context(Message):
    """What participants are told, besides the problem."""

    title: Name = ""
    introduction: Text = ""
    question: Name = ""
    """Asked above each pair, in place of "Which would you rather have?"."""
    closes_at: AwareDatetime | None = None
    """When the session closes by itself."""
    segment_questions: list[SegmentQuestion] = Field(default=[], max_length=2)


class NewSession(Plan, Context):
    pass


class Opened(Message):
    id: str
    facilitator_token: str
    join_code: str


class SessionChange(Message):
    """Only what is given changes, inside `settings` too."""

    title: Name | None = None
    introduction: Text | None = None
    question: Name | None = None
    closes_at: AwareDatetime | None = None
    """Null takes the closing time away."""
    segment_questions: list[SegmentQuestion] | None = Field(default=None, max_length=2)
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
    invited: int = 0
    """How many of those who joined came by a personal link or a ticket."""
    burst: int = 0
    """The most people who joined by code within 10 seconds, since the code was last replaced."""


class SessionUpdate(Message):
    """The `session` event."""

    id: str
    version: int
    """Only grows."""
    edition: int
    """Grows when the context, settings, table, status or links change."""
    status: SessionStatus
    results_shown: bool
    finalised: bool
    """Locked, with its result stored."""
    frozen: bool
    """New cases are scored by a frozen table of points."""
    finished: bool
    """The session is closed or everyone is done, and the result counts every answer."""
    turnout: Turnout
    result: Verdict | None
    """Null until the first one is computed, and for the projector until results are shown."""
    error: Notice | None
    """Set when the result could not be computed."""


class BudgetLimit(Message):
    limit: float
    unit: str


class Briefing(Context):
    """What a participant's page needs to show the questions."""

    kind: Kind
    criteria: list[Criterion]
    alternatives: int
    portfolio: bool
    budget: BudgetLimit | None = None
    must_haves: list[MustHave] = []
    details: list[DetailColumn] = []
    settings: Settings

    @classmethod
    def of(cls, context: Context, problem: ProblemSpec, settings: Settings) -> Self:
        return cls(
            **{name: getattr(context, name) for name in Context.model_fields},
            kind=problem.kind,
            criteria=problem.criteria,
            alternatives=len(problem.alternatives),
            portfolio=problem.budget is not None,
            budget=problem.budget and BudgetLimit(limit=problem.budget.limit, unit=problem.budget.unit),
            must_haves=problem.must_haves,
            details=problem.details,
            settings=settings,
        )


class CurrentBriefing(Briefing):
    edition: int
    """As in the participant's state."""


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
    finalised: bool
    owner: str | None
    """The name of the facilitator's key that it belongs to, or null for the admin's."""


class Sessions(Message):
    sessions: list[Listing]


class Links(Message):
    """A token for each role, and the page that it opens."""

    facilitator: str
    observer: str
    projector: str
    facilitator_url: str
    observer_url: str
    projector_url: str
    join_code: str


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
