"""The latest result of each session, and the changes that lead to the next."""

import json
from dataclasses import dataclass
from itertools import chain

from eitheror_service.messages.base import Notice
from eitheror_service.store.database import Database, session_key
from eitheror_service.store.jobs import Job, Queue


@dataclass(frozen=True)
class Change:
    participant: str
    weight: float | None  # None once removed
    log_length: int


@dataclass(frozen=True)
class Changes:
    setup: str
    revision: int
    changed: list[Change]


class Outcomes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def changes(self, session: str, after_revision: int) -> Changes:
        setup, revision, rows = self._database.call("changes", session, after_revision)
        changed = [Change(who.decode(), profile and json.loads(profile)["weight"], size) for who, profile, size in rows]
        return Changes(setup.decode(), int(revision), changed)

    def store(self, session: str, revision: int, setup: str, counted: dict[str, int], **parts: str | bytes) -> None:
        """Keep this result unless a later one is there. `counted` holds at least the counts that changed."""
        fields = chain.from_iterable(parts.items())
        self._database.call("store_outcome", session, revision, setup, json.dumps(counted), *fields)

    def conclude(self, job: Job, version: int | None, rest_seconds: float, failure: Notice | None = None) -> None:
        """End the job, and have it run again after the rest if the session is past the version."""
        stored = failure.model_dump_json() if failure else ""
        again = "" if version is None else version, round(1000 * rest_seconds)
        self._database.call("conclude", job.queue, job.session, job.task, *again, stored)

    def hurry(self, session: str) -> Queue | None:
        """Cut the rest short. Returns the queue on which the job now waits, or None if it is running."""
        queue = self._database.call("hurry_result", session)
        return queue and queue.decode()  # type: ignore[no-any-return]

    def result(self, session: str, masked: bool) -> bytes | None:
        """A `Result` as JSON."""
        stored: bytes | None = self._database.redis.hget(session_key(session, "outcome"), "masked_" * masked + "result")
        return stored
