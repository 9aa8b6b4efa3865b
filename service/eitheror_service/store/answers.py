"""Participants' logs of answers and ratings, and their states."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic_core import to_json

from eitheror.language import ENGLISH
from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import Answer, GivenAnswer, Pair, State
from eitheror_service.store.database import Database, session_key
from eitheror_service.store.log import Levels, Log, ratings_entry
from eitheror_service.store.states import read_state

T = TypeVar("T")

QUESTION_NUMBER = re.compile(r"-(\d{1,6})$")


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
        entry = ratings_entry(levels) if levels else ""
        self._database.call("rate", session, participant, entry, int(done), limits.LOG_ENTRIES)

    def restore(
        self,
        pipeline: Any,
        session: str,
        participant: str,
        answers: Sequence[GivenAnswer],
        ratings: Levels,
        finished: bool,
    ) -> None:
        """Give an imported participant their log, in the transaction in which they have just joined."""
        entries = [answer.model_dump_json() for answer in answers] + [ratings_entry(ratings)] * bool(ratings)
        if entries:
            pipeline.rpush(session_key(session, "log", participant), *entries)
        numbers = [int(found[1]) for answer in answers if (found := QUESTION_NUMBER.search(answer.question_id))]
        fields = {
            "version": max(numbers, default=0) + 1,  # which keeps later questions' ids clear of these
            "answered": len(answers),
            "progress": int(finished),
            "standing": " " + "".join(f"{answer.question_id} " for answer in answers),
        }
        fields |= {f"answer:{a.question_id}": f"{_choice(a)} {place + 1} {place}" for place, a in enumerate(answers)}
        pipeline.hset(session_key(session, "participant", participant), mapping=fields)
        status = "done" if finished else "thinking" if entries else ""
        self._database.call("import_participant", session, participant, len(answers), status, pipeline=pipeline)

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
        return answer.question_id, _choice(answer), to_json(entry | pair) if pair else b""


def _choice(answer: Answer | GivenAnswer) -> str:
    return answer.choice + json.dumps(answer.strong)
