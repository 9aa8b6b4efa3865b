"""Participants, their logs and their open questions."""

import json
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_jsonable_python

from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import Answer, GivenAnswer, Pair, Profile, State
from eitheror_service.store.database import Database, session_key
from eitheror_service.store.jobs import celery_queue
from eitheror_service.store.log import Log
from eitheror_service.tokens import digest


class Participants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def join(self, session: str, profile: Profile, key: str = "") -> str:
        """Add a participant, or find the one who joined with this external id or idempotency key."""
        return str(self._join(session, secrets.token_hex(8), profile, key).decode())

    def _join(self, session: str, participant: str, profile: Profile, key: str = "", pipeline: Any = None) -> Any:
        alias = digest("join", key) if key else ""
        if profile.external_id is not None:
            alias = digest("external", profile.external_id)
        arguments = participant, profile.model_dump_json(), alias, int(profile.simulated), limits.PARTICIPANTS
        return self._database.call("join", session, *arguments, pipeline=pipeline)

    def profile(self, session: str, participant: str) -> Profile:
        stored = self._database.redis.hget(session_key(session, "profiles"), participant)
        if stored is None:
            raise Refusal("not_found", "There is no such participant.")
        return Profile.model_validate_json(stored)

    def profiles(self, session: str) -> dict[str, Profile]:
        """By order of joining, or by random id where no times are kept."""
        stored = self._database.redis.hgetall(session_key(session, "profiles"))
        profiles = [(who.decode(), Profile.model_validate_json(profile)) for who, profile in stored.items()]
        return dict(sorted(profiles, key=lambda item: (item[1].joined_at is not None, item[1].joined_at, item[0])))

    def set_profile(self, session: str, participant: str, profile: Profile) -> None:
        self._database.call("set_profile", session, participant, profile.model_dump_json())

    def remove(self, session: str, participant: str) -> None:
        self._database.call("remove", session, participant)

    def state(self, session: str, participant: str) -> dict[str, Any]:
        """A `State`, as the store renders it."""
        state = self._database.call("state", session, participant)
        if state is None:
            raise Refusal("unauthorized")
        return dict(json.loads(state))

    def states(self, session: str) -> dict[str, State]:
        return {who.decode(): State.model_validate_json(state) for who, state in self._database.call("states", session)}

    def answer(self, session: str, participant: str, answer: Answer) -> tuple[int, bool]:
        """How many answers count, and whether a worker has to be woken for the next question."""
        given = answer.question_id, answer.choice, json.dumps(answer.strong), to_jsonable_python(datetime.now(UTC))
        answered, wake = self._database.call("answer", session, participant, *given, celery_queue("questions"))
        return answered, bool(wake)

    def undo(self, session: str, participant: str, question: str) -> int:
        return int(self._database.call("undo", session, participant, question, limits.LOG_ENTRIES))

    def add_imported(self, session: str, participant: str, profile: Profile, answers: Iterable[GivenAnswer]) -> None:
        """In one transaction, so that no worker asks a question that the answers make needless."""
        sides = set(Pair.model_fields)
        with self._database.redis.pipeline() as pipeline:
            self._join(session, participant, profile, pipeline=pipeline)
            for answer in answers:
                # The undo script expects the two sides at the end of an entry.
                entry = f"{answer.model_dump_json(exclude=sides)[:-1]},{answer.model_dump_json(include=sides)[1:]}"
                given = answer.question_id, answer.choice, json.dumps(answer.strong)
                self._database.call("import_answer", session, participant, *given, entry, pipeline=pipeline)
            pipeline.execute()

    def entries(self, session: str, spans: Iterable[tuple[str, int, int | None]]) -> list[list[bytes]]:
        """For each participant, start and stop, that slice of the log."""
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for participant, start, stop in spans:
                last = -1 if stop is None else stop - 1
                # An empty slice must not turn into 0 to -1, the whole list.
                pipeline.lrange(session_key(session, "log", participant), *((1, 0) if stop == start else (start, last)))
            return list(pipeline.execute())

    def answers(self, session: str, participants: Iterable[str]) -> list[bytes]:
        """The answers that count, each a `GivenAnswer` as JSON."""
        logs = self.entries(session, ((participant, 0, None) for participant in participants))
        return [entry for log in logs for entry in Log(bytes).extend(log).answers]
