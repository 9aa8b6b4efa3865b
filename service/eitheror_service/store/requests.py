"""Work that a web process hands to a worker and waits for. It is not durable: the caller can ask again."""

import secrets

from eitheror_service.errors import Refusal
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.messages.base import Notice
from eitheror_service.store.database import PREFIX, Database

SUCCESS, FAILURE = b"+", b"-"


def reply_room(request: str) -> str:
    return f"reply:{request}"


class Requests:
    def __init__(self, database: Database) -> None:
        self._redis, self._channel = database.redis, database.channel

    def put(self, body: bytes) -> str:
        request = secrets.token_hex(12)
        self._redis.set(f"{PREFIX}request:{request}", body, ex=LONGEST_TASK_SECONDS)
        return request

    def take(self, request: str) -> bytes | None:
        body: bytes | None = self._redis.getdel(f"{PREFIX}request:{request}")
        return body

    def put_reply(self, request: str, reply: bytes | Refusal) -> None:
        stored = SUCCESS + reply if isinstance(reply, bytes) else FAILURE + reply.notice.model_dump_json().encode()
        with self._redis.pipeline() as pipeline:
            pipeline.set(f"{PREFIX}reply:{request}", stored, ex=LONGEST_TASK_SECONDS)
            pipeline.publish(self._channel, f"{reply_room(request)} reply null")
            pipeline.execute()

    def take_reply(self, request: str) -> bytes | None:
        stored: bytes | None = self._redis.getdel(f"{PREFIX}reply:{request}")
        if stored is not None and stored.startswith(FAILURE):
            raise Refusal(**Notice.model_validate_json(stored[1:]).model_dump())
        return stored and stored[1:]
