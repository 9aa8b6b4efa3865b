"""What a worker is given to choose a participant's next question, and how it stores the choice."""

import json
from bisect import bisect_left
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cachetools import TTLCache

from eitheror_service.messages.participants import Pair
from eitheror_service.store.database import PREFIX, Database

StoredStatus = Literal["rating", "asking", "thinking", "done", "failed"]
STEP_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, float("inf"))
SUMMARIES_KEPT, KEEP_SECONDS = 100, 60  # a long list's takes a megabyte, too much to read for every step


class KnownSummary(NamedTuple):
    name: bytes
    summary: bytes | None
    portfolios: bytes | None


NO_SUMMARY = KnownSummary(b"", None, None)


@dataclass(frozen=True)
class StepInput:
    """All that a participant's next step depends on, read at one instant. Of the log, only the tail is here."""

    status: StoredStatus
    simulated: bool
    question_id: str
    pair: bytes
    setup: str
    weight: float
    summary: bytes | None
    portfolios: bytes | None
    counted: int
    wanted: bool  # the result needs another answer of this participant
    log_length: int
    log_tail: list[bytes]


@dataclass(frozen=True)
class StepJob:
    task: str
    session: str
    participant: str
    version: str


class Steps:
    def __init__(self, database: Database, with_webhooks: bool) -> None:
        self._database, self._with_webhooks = database, with_webhooks
        self._summaries: TTLCache[str, KnownSummary] = TTLCache(SUMMARIES_KEPT, KEEP_SECONDS)

    def input(self, job: StepJob) -> StepInput | None:
        """None where the participant is gone, or past the job's version."""
        known = self._summaries.get(job.session, NO_SUMMARY)
        if (found := self._database.call("step_input", job.session, job.participant, job.version, known.name)) is None:
            return None
        fields, setup, profile, summary_name, news, counted, wanted, log_length, log_tail = found
        if news:
            known = self._summaries[job.session] = KnownSummary(summary_name, *news)
        _, summary, portfolios = known if summary_name else NO_SUMMARY
        _, status, simulated, question, pair = fields
        return StepInput(
            status=status.decode(),
            simulated=simulated == b"1",
            question_id=(question or b"").decode(),
            pair=pair,
            setup=setup.decode(),
            weight=json.loads(profile)["weight"],
            summary=summary,
            portfolios=portfolios,
            counted=int(counted or 0),
            wanted=bool(wanted),
            log_length=log_length,
            log_tail=log_tail,
        )

    def store(self, job: StepJob, status: StoredStatus, progress: float, pair: Pair | None, seconds: float) -> None:
        step = status, round(progress, 3), pair.model_dump_json() if pair else ""
        timing = str(STEP_BUCKETS[bisect_left(STEP_BUCKETS, seconds)]), seconds
        self._database.call("store_step", *vars(job).values(), *step, *timing, int(self._with_webhooks))

    def drop(self, job: StepJob) -> None:
        self._database.call("drop_step", *vars(job).values())

    def times(self) -> dict[str, float]:
        """Steps by the upper bound of their bucket, and the `sum` of their seconds."""
        fields = self._database.redis.hgetall(f"{PREFIX}metrics:steps")
        return {name.decode(): float(value) for name, value in fields.items()}
