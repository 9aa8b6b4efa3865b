"""Work that a web process hands to a worker and waits for."""

import json
from typing import Any

from zstandard import compress, decompress

from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Notice
from eitheror_service.store.broker import Queue
from eitheror_service.store.database import PREFIX, Database

PLAIN, COMPRESSED, FAILURE = b"+", b"z", b"-"
# Above this, compressing is quicker than the copies that Redis, Lua and the append-only file would make.
PLAIN_BYTES = 1024 * 1024


def reply_room(request: str) -> str:
    return f"reply:{request}"


def pack_reply(reply: bytes | Refusal) -> bytes:
    """A request's body is packed in the same way."""
    if isinstance(reply, Refusal):
        return FAILURE + reply.notice.model_dump_json().encode()
    return PLAIN + reply if len(reply) <= PLAIN_BYTES else COMPRESSED + compress(reply)


def unpack_reply(packed: bytes) -> bytes:
    if packed.startswith(FAILURE):
        raise Refusal(**Notice.model_validate_json(packed[1:]).model_dump())
    return decompress(packed[1:]) if packed.startswith(COMPRESSED) else packed[1:]


class Requests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, request: str, queue: Queue, kind: str, body: bytes, options: dict[str, Any]) -> None:
        """The task carries the `session` and the `participant` of the options, and counts in that session's backlog."""
        ids = options.get("session") or "", options.get("participant") or "", request
        self._database.call("send_request", queue, kind, *ids, pack_reply(body), json.dumps(options))

    def keep(self, request: str) -> bool:
        """Say that someone still waits. False if the request was taken for abandoned."""
        return bool(self._database.call("keep_request", request))

    def read(self, request: str) -> tuple[bytes, dict[str, Any]] | None:
        """The body and the options, unless the request has been answered or dropped."""
        body, options = self._database.call("read_request", request)
        return (unpack_reply(body), json.loads(options)) if options else None

    def reply(self, request: str, reply: bytes | Refusal) -> None:
        self._database.call("reply", request, pack_reply(reply))

    def packed_reply(self, request: str) -> bytes | None:
        return self._database.redis.get(f"{PREFIX}reply:{request}")  # type: ignore[no-any-return]

    def drop(self, request: str) -> None:
        self._database.call("drop_request", request)

    def drop_abandoned(self) -> None:
        self._database.call("drop_abandoned_requests")
