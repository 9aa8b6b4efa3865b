"""Stores a checked export as a new session, which appears whole or not at all. See `lua/imports.lua`."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json

from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.messages.archives import Archive, ArchivedParticipant
from eitheror_service.messages.participants import AnswerHead, Profile
from eitheror_service.store.answers import stored_choice
from eitheror_service.store.database import PREFIX, Database
from eitheror_service.store.log import Levels, ratings_entry
from eitheror_service.store.participants import alias
from eitheror_service.store.records import encoded
from eitheror_service.store.requests import pack_reply
from eitheror_service.store.sessions import StoredProblem, opening, texts

OUTCOME_PARTS = ("verdict", "result", "masked_verdict", "masked_result")
QUESTION_NUMBER = re.compile(r"-(\d{1,6})$")
PIECE_BYTES = 2 * 1024 * 1024  # Redis takes milliseconds over this much, and reuses its buffers


@dataclass
class ImportedLog:
    answers: list[tuple[AnswerHead, bytes, bytes]] = field(default_factory=list)  # with the two sides, as JSON
    ratings: Levels = field(default_factory=dict)

    def entries(self) -> list[bytes]:
        entries = [b'%b,"left":%b,"right":%b}' % (to_json(head)[:-1], *sides) for head, *sides in self.answers]
        return entries + [ratings_entry(self.ratings).encode()] * bool(self.ratings)

    def fields(self, finished: bool) -> dict[str, str | int]:
        """Of the participant's hash."""
        choices = {head.question_id: stored_choice(head) for head, _, _ in self.answers}
        numbers = [int(found[1]) for question in choices if (found := QUESTION_NUMBER.search(question))]
        return {
            "version": max(numbers, default=0) + 1,  # which keeps later questions' ids clear of these
            "answered": len(choices),
            "progress": int(finished),
            "standing": " ".join(["", *choices, ""]),
            **{f"answer:{each}": f"{choices[each]} {place + 1} {place}" for place, each in enumerate(choices)},
        }


def store_import(
    database: Database,
    request: str,
    session: str,
    owner: str,
    archive: Archive,
    problem: StoredProblem,
    logs: Mapping[str, ImportedLog],
) -> None:
    """Does nothing once the request has been answered or dropped."""
    flags = {"results_shown": archive.results_shown, "finalised": bool(archive.final), "frozen": bool(archive.frozen)}
    arguments = opening(session, problem, owner=owner, fingerprint="", status=archive.status, **flags)
    prefix, is_stored = f"{PREFIX}import:{session}:", False
    people = [person.participant_id for person in archive.participants]
    staged = [f"participant:{who}" for who in people] + [f"log:{who}" for who in people if logs[who] != ImportedLog()]
    try:
        _stage(database, prefix, archive, logs)
        is_stored = database.call("import", request, pack_reply(b"null"), _plan(archive, staged), *arguments)
    finally:
        if staged and not is_stored:
            database.redis.delete(*(prefix + part for part in staged))
            database.call("forget")


def _stage(database: Database, prefix: str, archive: Archive, logs: Mapping[str, ImportedLog]) -> None:
    """Every run writes the same, so it does not matter whose keys the last step finds."""
    with database.redis.pipeline() as piece:
        size = 0
        for person in archive.participants:
            who = person.participant_id
            own, log = f"{prefix}participant:{who}", f"{prefix}log:{who}"
            piece.hset(own, mapping=logs[who].fields(_has_finished(person))).expire(own, LONGEST_TASK_SECONDS)
            if entries := logs[who].entries():
                piece.delete(log).rpush(log, *entries).expire(log, LONGEST_TASK_SECONDS)
            if (size := size + sum(map(len, entries))) > PIECE_BYTES:
                piece.execute()
                size = 0
        piece.execute()


def _plan(archive: Archive, staged: list[str]) -> str:
    """The result keeps the version that it had, and a finalised one is kept as it came."""
    hashes: dict[str, Mapping[str, Any]] = {"pictures": archive.pictures, "frozen": {"points": archive.frozen or ""}}
    if archive.final:
        outcome = {part: archive.final[part] for part in OUTCOME_PARTS}
        hashes |= {"final": archive.final, "outcome": outcome | {"revision": archive.result_version}}
    return json.dumps(
        {
            "staged": staged,
            "people": list(map(_person, archive.participants)),
            "hashes": {part: texts(fields) for part, fields in hashes.items()},
            "changes": encoded(archive.changes),
            "revision": str(archive.result_version),
        }
    )


def _person(person: ArchivedParticipant) -> dict[str, Any]:
    return {
        "id": person.participant_id,
        "profile": person.model_dump_json(include=set(Profile.model_fields)),
        "alias": alias(person),
        "comment": person.comment,
        "finished": _has_finished(person),
    }


def _has_finished(person: ArchivedParticipant) -> bool:
    """Format 1 does not say. Simulated people finish within seconds, and must not go on."""
    return person.simulated if person.finished is None else person.finished
