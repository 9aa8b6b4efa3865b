"""Errands: work that a web process hands to a worker and waits for."""

import json
import secrets
from typing import Any

from eitheror_service.errors import Refusal
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.messages.base import Notice
from eitheror_service.store.database import PREFIX, Database
from eitheror_service.store.jobs import Job, Queue

SUCCESS, FAILURE = b"+", b"-"


def reply_room(request: str) -> str:
    return f"reply:{request}"


class Requests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, queue: Queue, errand: str, body: bytes, options: dict[str, Any]) -> str:
        """An errand takes its turn among those of the `session` in its options."""
        request, fields = secrets.token_hex(12), ("errand", errand, "body", body, "options", json.dumps(options))
        self._database.call("send_errand", queue, options.get("session", ""), request, LONGEST_TASK_SECONDS, *fields)
        return request

    def read(self, job: Job) -> tuple[str, bytes, dict[str, Any]] | None:
        """The errand, its body and its options, unless it has expired."""
        errand, body, options = self._database.redis.hmget(
            f"{PREFIX}request:{job.subject}", "errand", "body", "options"
        )
        return (errand.decode(), body, json.loads(options)) if errand else None

    def reply(self, job: Job, reply: bytes | Refusal) -> None:
        stored = SUCCESS + reply if isinstance(reply, bytes) else FAILURE + reply.notice.model_dump_json().encode()
        self._database.call("reply", job.queue, job.name, job.task, job.subject, LONGEST_TASK_SECONDS, stored)

    def take_reply(self, request: str) -> bytes | None:
        stored: bytes | None = self._database.redis.getdel(f"{PREFIX}reply:{request}")
        if stored is not None and stored.startswith(FAILURE):
            raise Refusal(**Notice.model_validate_json(stored[1:]).model_dump())
        return stored and stored[1:]
