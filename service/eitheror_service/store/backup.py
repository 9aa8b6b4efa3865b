"""Every session as lines of JSON: a header, one line a session with its keys as they are stored, and a trailer."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from eitheror.errors import InputError
from eitheror_service.store.database import FORMAT, PREFIX, Database, session_key
from eitheror_service.store.sessions import Sessions, setup_name


def dump(database: Database, output: TextIO) -> int:
    """Returns how many sessions there were."""
    print(json.dumps({"eitheror_backup": FORMAT}), file=output)
    count = 0
    for session in Sessions(database).ids():
        if keys := database.call("dump", session):
            count += 1
            print(json.dumps({"session": session, "keys": dict(map(_decoded, keys))}, sort_keys=True), file=output)
    print(json.dumps({"sessions": count}), file=output)
    return count


def load(database: Database, lines: Iterable[str]) -> tuple[int, int]:
    """Add the sessions that are not there, and leave the others alone. Returns how many there were of each."""
    try:
        header, *sessions, trailer = map(json.loads, lines)
        written_as, is_whole = header["eitheror_backup"], trailer.get("sessions") == len(sessions)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError("This file is no eitheror backup, or it was cut short.") from None
    if written_as != FORMAT:
        raise InputError(f"This backup has format {written_as}, and this release reads format {FORMAT}.")
    if not is_whole:
        raise InputError("This backup was cut short.")
    missing = [entry for entry in sessions if not database.redis.exists(session_key(entry["session"]))]
    for entry in missing:
        _restore(database, entry["session"], entry["keys"])
    return len(missing), len(sessions) - len(missing)


def _decoded(key: list[Any]) -> tuple[str, list[str] | dict[str, str]]:
    part, texts = key[0].decode(), [text.decode() for text in key[1]]
    return part, texts if part.startswith("log:") else dict(zip(texts[::2], texts[1::2], strict=True))


def _restore(database: Database, session: str, keys: dict[str, Any]) -> None:
    record = keys[""]
    record["setup"] = setup_name()  # so that no worker takes it for the state it remembers
    with database.redis.pipeline() as pipeline:
        for part, content in keys.items():
            key = session_key(session, *filter(None, [part]))
            if content and isinstance(content, list):
                pipeline.rpush(key, *content)
            elif content:
                pipeline.hset(key, mapping=content)
        pipeline.set(f"{PREFIX}code:{record['join_code']}", session)
        pipeline.zadd(f"{PREFIX}sessions", {session: 1000 * int(record["created_at"])})
        database.call("resume", session, pipeline=pipeline)
        pipeline.execute()
