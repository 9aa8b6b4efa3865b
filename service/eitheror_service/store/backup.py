"""Every session as lines of JSON: a header, one line a session with its keys as they are stored, and a trailer."""

import json
import logging
from collections.abc import Iterable
from functools import partial
from typing import Any, TextIO

from eitheror.errors import InputError
from eitheror_service.store.database import FORMAT, PREFIX, Database, session_key
from eitheror_service.store.migrations import migrate
from eitheror_service.store.sessions import Sessions, setup_name

log = logging.getLogger(__name__)

UPGRADE_LOCK_SECONDS = 20  # for one session, after which another process may take over
# Format 1 had a queue of its own. Resuming a session queues again what was waiting in it.
FORMAT_1_JOBS = (f"{PREFIX}jobs:*", f"{PREFIX}request:*", f"{PREFIX}reply:*", f"{PREFIX}rewrite_wanted", "eitheror.*")


def dump(database: Database, output: TextIO) -> int:
    """Returns how many sessions there were."""
    header = {"eitheror_backup": _stored_format(database), "shared": _decoded(database.call("dump_shared"))}
    print(json.dumps(header, sort_keys=True), file=output)
    count = 0
    for session in Sessions(database).ids():
        if keys := database.call("dump", session):
            count += 1
            print(json.dumps({"session": session, "keys": _decoded(keys)}, sort_keys=True), file=output)
    print(json.dumps({"sessions": count}), file=output)
    return count


def load(database: Database, lines: Iterable[str]) -> tuple[int, int]:
    """Add the sessions that are not there, and leave the others alone. Returns how many there were of each."""
    try:
        header, *sessions, trailer = map(json.loads, lines)
        written_as, is_whole = header["eitheror_backup"], trailer.get("sessions") == len(sessions)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError("This file is no eitheror backup, or it was cut short.") from None
    if written_as not in range(1, FORMAT + 1):
        raise InputError(f"This backup has format {written_as}, and this release reads formats up to {FORMAT}.")
    if not is_whole:
        raise InputError("This backup was cut short.")
    database.call("restore_shared", json.dumps(header.get("shared", {})))
    restored = 0
    for entry in sessions:
        write = partial(_write, entry["session"], entry["keys"], written_as)
        restored += database.call_after(write, "resume_restored", entry["session"], only_new=True)
    return restored, len(sessions) - restored


def upgrade(database: Database) -> None:
    """Bring Redis to this format, a session at a time, so that a process that is killed leaves nothing half done."""
    if database.redis.get(f"{PREFIX}format") == str(FORMAT).encode():
        return
    with database.redis.lock(f"{PREFIX}upgrading", timeout=UPGRADE_LOCK_SECONDS) as lock:
        if (written_as := _stored_format(database)) < FORMAT:
            log.info("Upgrading the data from format %s to format %s", written_as, FORMAT)
            for key in [key for pattern in FORMAT_1_JOBS for key in database.redis.scan_iter(pattern, 1000)]:
                database.redis.delete(key)
            for session in Sessions(database).ids():
                lock.reacquire()
                write = partial(_write, session, _decoded(database.call("dump", session)), written_as)
                database.call_after(write, "resume_migrated", session)
        database.redis.set(f"{PREFIX}format", FORMAT)


def _write(session: str, keys: dict[str, Any], written_as: int, pipeline: Any) -> None:
    pipeline.delete(*(_key(session, part) for part in keys))
    migrate(keys, max(written_as, int(keys[""].get("format", 0))))
    # The new name keeps workers from taking the session for the state that they remember.
    keys[""] |= {"format": FORMAT, "setup": setup_name()}
    for part, content in keys.items():
        if content and isinstance(content, list):
            pipeline.rpush(_key(session, part), *content)
        elif content:
            pipeline.hset(_key(session, part), mapping=content)


def _stored_format(database: Database) -> int:
    return int(database.redis.get(f"{PREFIX}format") or FORMAT)


def _key(session: str, part: str) -> str:
    return session_key(session, part) if part else session_key(session)


def _decoded(keys: list[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for part, kind, content in keys:
        texts = [text.decode() for text in content]
        is_list = kind == b"list" or part.startswith(b"log:")
        found[part.decode()] = texts if is_list else dict(zip(texts[::2], texts[1::2], strict=True))
    return found
