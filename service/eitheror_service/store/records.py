"""What a session keeps for the record: its changes, its frozen points, and the replies that finalising stored."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from eitheror_service.messages.changes import Change
from eitheror_service.store.database import Database, session_key


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def changes(self, session: str) -> list[Change]:
        """A person is given by their id, so that removing them leaves no name behind."""
        return list(map(Change.model_validate_json, self._database.redis.lrange(session_key(session, "record"), 0, -1)))

    def freeze(self, session: str, points: bytes, change: Change) -> None:
        """Empty points unfreeze."""
        self._database.call("freeze", session, points, encoded([change]))

    def frozen(self, session: str) -> bytes | None:
        return self._database.redis.hget(session_key(session, "frozen"), "points") or None

    def finalise(self, session: str, revision: int, replies: bytes, change: Change) -> bool:
        """`replies` is a JSON object of texts by `reply_name`. False if the session is past the revision."""
        return bool(self._database.call("finalise", session, revision, replies, encoded([change])))

    def final_reply(self, session: str, name: str) -> bytes | None:
        reply: bytes | None = self._database.redis.hget(session_key(session, "final"), name)
        return reply

    def final_replies(self, session: str) -> dict[str, str]:
        stored = self._database.redis.hgetall(session_key(session, "final"))
        return {name.decode(): reply.decode() for name, reply in sorted(stored.items())}


def reply_name(kind: str, options: Mapping[str, Any]) -> str:
    return " ".join([kind, *(f"{name}={value}" for name, value in sorted(options.items()))])


def encoded(changes: Iterable[Change]) -> str:
    return json.dumps([change.model_dump_json() for change in changes])
