"""The latest result of each session, and the changes that lead to the next."""

import json
from dataclasses import dataclass
from itertools import chain

from eitheror_service.messages.base import Notice
from eitheror_service.store.database import Database, session_key


@dataclass(frozen=True)
class Change:
    participant: str
    weight: float | None  # None once removed
    log_length: int


@dataclass(frozen=True)
class Changes:
    setup: str
    revision: int
    closed: bool
    changed: list[Change]


class StoredResults:
    def __init__(self, database: Database, with_webhooks: bool) -> None:
        self._database, self._with_webhooks = database, with_webhooks

    def changes(self, session: str, after_revision: int) -> Changes:
        setup, revision, status, rows = self._database.call("changes", session, after_revision)
        changed = [Change(who.decode(), profile and json.loads(profile)["weight"], size) for who, profile, size in rows]
        return Changes(setup.decode(), int(revision), status == b"closed", changed)

    def is_due(self, session: str) -> bool:
        """Whether the session is there and its stored result is behind. A finalised session's never is."""
        return bool(self._database.call("result_is_due", session))

    def store(
        self,
        session: str,
        revision: int,
        setup: str,
        counted: dict[str, int],
        asking: dict[str, int],
        **parts: str | bytes,
    ) -> None:
        """Keep this result unless a later one is there, and push it.

        `counted` holds at least the counts of answers that changed. `asking` has those who should have a question, each
        with the length of the log that the result counts.
        """
        people, fields = (json.dumps(counted), json.dumps(asking)), chain.from_iterable(parts.items())
        self._database.call("store_outcome", session, revision, setup, *people, *fields)

    def start(self, session: str, version: str) -> bool:
        """False for a job that is done already, or that has been passed to the slow queue."""
        return bool(self._database.call("start_result", session, version))

    def conclude(self, session: str, version: str, rest_seconds: float, failure: Notice | None = None) -> None:
        """End the job. The next one starts no sooner than after the rest."""
        stored = failure.model_dump_json() if failure else ""
        self._database.call("conclude", session, version, round(1000 * rest_seconds), stored, int(self._with_webhooks))

    def hurry(self, session: str) -> None:
        """Cut the rest short."""
        self._database.call("hurry_result", session)

    def result(self, session: str, masked: bool) -> bytes | None:
        """A `Result` as JSON."""
        stored: bytes | None = self._database.redis.hget(session_key(session, "outcome"), "masked_" * masked + "result")
        return stored
