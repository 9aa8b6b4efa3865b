"""What a worker is given to choose a participant's next question, and how it stores the choice."""

import json
from bisect import bisect_left
from dataclasses import dataclass
from typing import Literal, Self

from eitheror_service.messages.participants import Pair
from eitheror_service.store.database import PREFIX, Database
from eitheror_service.store.jobs import Job

StoredStatus = Literal["asking", "thinking", "done", "failed"]
STEP_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, float("inf"))


@dataclass(frozen=True)
class StepInput:
    """All that a participant's next step depends on, read at one instant. Of the log, only the tail is here."""

    version: str
    status: StoredStatus
    simulated: bool
    question_id: str
    pair: bytes
    setup: str
    weight: float
    summary: bytes | None
    portfolios: bytes | None
    counted: int
    log_length: int
    log_tail: list[bytes]

    @classmethod
    def of(cls, job: Job) -> Self | None:
        """None where the participant is gone."""
        if job.step_input is None:
            return None
        fields, setup, profile, summary, portfolios, counted, log_length, log_tail = job.step_input
        version, status, simulated, question, pair = fields
        return cls(
            version=version.decode(),
            status=status.decode(),
            simulated=simulated == b"1",
            question_id=(question or b"").decode(),
            pair=pair,
            setup=setup.decode(),
            weight=json.loads(profile)["weight"],
            summary=summary,
            portfolios=portfolios,
            counted=int(counted or 0),
            log_length=log_length,
            log_tail=log_tail,
        )


class Steps:
    def __init__(self, database: Database) -> None:
        self._database = database

    def store(
        self, job: Job, version: str, status: StoredStatus, progress: float, pair: Pair | None, seconds: float
    ) -> None:
        step = version, status, round(progress, 3), pair.model_dump_json() if pair else ""
        bucket = str(STEP_BUCKETS[bisect_left(STEP_BUCKETS, seconds)])
        self._database.append(job.closing, "store_step", job.session, job.subject, job.task, *step, bucket, seconds)

    def times(self) -> dict[str, float]:
        """Steps by the upper bound of their bucket, and the `sum` of their seconds."""
        fields = self._database.redis.hgetall(f"{PREFIX}metrics:steps")
        return {name.decode(): float(value) for name, value in fields.items()}
