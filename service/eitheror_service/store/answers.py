"""Participants' logs of answers and ratings, and their states."""

import json
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic_core import to_json

from eitheror.language import ENGLISH
from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import Answer, AnswerHead, Pair, State
from eitheror_service.store.database import Database, session_key
from eitheror_service.store.log import Levels, Log, ratings_entry
from eitheror_service.store.states import read_state

T = TypeVar("T")


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def state(self, session: str, participant: str, language: str = ENGLISH) -> dict[str, Any]:
        if (fields := self._database.call("state", session, participant)) is None:
            raise Refusal("unauthorized")
        return read_state(fields, language)

    def states(self, session: str) -> dict[str, State]:
        return {who.decode(): State(**read_state(fields)) for who, fields in self._database.call("states", session)}

    def answer(self, session: str, participant: str, answer: Answer) -> int:
        """Like `replace` and `undo`, returns how many answers count."""
        return int(self._database.call("answer", session, participant, *self._given(session, participant, answer)))

    def replace(self, session: str, participant: str, answer: Answer) -> int:
        given = self._given(session, participant, answer)
        return int(self._database.call("replace_answer", session, participant, *given, limits.LOG_ENTRIES))

    def undo(self, session: str, participant: str, question: str) -> int:
        _, pair = self._shown(session, participant, question)
        arguments = question, to_json(pair) if pair else "", limits.LOG_ENTRIES
        return int(self._database.call("undo", session, participant, *arguments))

    def rate(self, session: str, participant: str, levels: Levels, done: bool) -> None:
        self.add_ratings(session, participant, ratings_entry(levels), done)

    def add_ratings(self, session: str, participant: str, entry: str, done: bool) -> None:
        self._database.call("rate", session, participant, entry, int(done), limits.LOG_ENTRIES)

    def log_length(self, session: str, participant: str) -> int:
        return int(self._database.redis.llen(session_key(session, "log", participant)))

    def entries(self, session: str, spans: Iterable[tuple[str, int, int | None]]) -> list[list[bytes]]:
        """For each participant, start and stop, that slice of the log."""
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for participant, start, stop in spans:
                last = -1 if stop is None else stop - 1
                # An empty slice must not turn into 0 to -1, the whole list.
                pipeline.lrange(session_key(session, "log", participant), *((1, 0) if stop == start else (start, last)))
            return list(pipeline.execute())

    def logs(self, session: str, participants: Iterable[str], convert: Callable[[bytes], T]) -> list[Log[T]]:
        found = self.entries(session, ((participant, 0, None) for participant in participants))
        return [Log(convert).extend(entries) for entries in found]

    def answers(self, session: str, participants: Iterable[str]) -> list[bytes]:
        """The answers that count, each a `GivenAnswer` as JSON."""
        return [entry for log in self.logs(session, participants, bytes) for entry in log.answers]

    def ratings(self, session: str, participants: Iterable[str]) -> dict[str, Levels]:
        people = list(participants)
        return {who: log.ratings for who, log in zip(people, self.logs(session, people, bytes), strict=True)}

    def _shown(self, session: str, participant: str, question: str) -> tuple[bool, dict[str, Any] | None]:
        """Whether the session is anonymous, and the two sides of a question that is open or was answered."""
        anonymous, stored = self._database.call("shown", session, participant, question)
        return bool(anonymous), stored and {k: v for k, v in json.loads(stored).items() if k in Pair.model_fields}

    def _given(self, session: str, participant: str, answer: Answer) -> tuple[str, str, bytes]:
        """The question's id, the choice, and the log's entry, which is empty for an unknown question."""
        anonymous, pair = self._shown(session, participant, answer.question_id)
        entry = {"participant_id": participant, **dict(answer), "answered_at": None if anonymous else datetime.now(UTC)}
        return answer.question_id, stored_choice(answer), to_json(entry | pair) if pair else b""


def stored_choice(answer: Answer | AnswerHead) -> str:
    return answer.choice + ("true" if answer.strong else "false")
