"""How a web process hands a request to a worker, and waits for the reply."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

import gevent
from cachetools import TTLCache, cached
from redis import RedisError
from redis.exceptions import OutOfMemoryError

from eitheror_service.errors import Refusal
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.store import Store
from eitheror_service.store.jobs import Queue, queue_for
from eitheror_service.store.requests import reply_room, unpack_reply
from eitheror_service.store.sessions import new_id
from eitheror_service.usecases.waiting import Waiting

# Replies are kept in memory, not in Redis, so that its file does not tell who asked when.
KEPT_BYTES, KEEP_SECONDS = 64 * 1024 * 1024, 600
ZIP_START, ZIP_RATIO = b"PK", 4  # a workbook holds about this many times its size


def queue_for_file(file: bytes) -> Queue:
    return queue_for(len(file) * (ZIP_RATIO if file.startswith(ZIP_START) else 1))


class Asker:
    def __init__(self, store: Store, waiting: Waiting, caller_is_gone: Callable[[], bool]) -> None:
        self._store, self._waiting, self._caller_is_gone = store, waiting, caller_is_gone
        self._one_at_a_time = threading.Lock()
        # With a condition, callers with one key wait for the first, and the next takes over if that one hangs up.
        kept = cached(
            TTLCache(KEPT_BYTES, KEEP_SECONDS, getsizeof=len), lambda key, _: key, condition=threading.Condition()
        )
        self._merged: Callable[[Hashable, Callable[[], bytes]], bytes] = kept(lambda _key, ask: ask())

    def ask(self, queue: Queue, kind: str, body: bytes = b"", /, stamp: Hashable = None, **options: Any) -> bytes:
        """Have a worker do what would stall this process's sockets, and wait for its reply.

        `stamp` is anything that changes when the reply would. With it, equal requests are merged and the reply kept.
        """
        if stamp is None:
            return self._ask(queue, kind, body, options)
        key = kind, body, json.dumps(options, sort_keys=True), stamp
        return self._merged(key, lambda: self._ask(queue, kind, body, options))

    def _ask(self, queue: Queue, kind: str, body: bytes, options: dict[str, Any]) -> bytes:
        self._require_caller()
        if queue in self._store.jobs.unserved():
            raise Refusal("unavailable", f"No worker is serving the queue {queue!r}. Try again.")
        # A handler that writes is told its request, so that it can write only while that is still waited for.
        requests, request = self._store.requests, options.get("request") or new_id()
        is_sent = False

        def look() -> bytes | None:
            nonlocal is_sent
            try:
                if is_sent and (reply := requests.packed_reply(request)):
                    return reply
                self._require_caller()
                if not (is_sent and requests.keep(request)):
                    requests.send(request, queue, kind, body, options)
                    is_sent = True
            except RedisError as error:
                # An outage is waited out, or a caller who tried again would import twice.
                if not is_sent or isinstance(error, OutOfMemoryError):
                    raise
            return None

        try:
            reply = self._waiting.wait_for(reply_room(request), look, LONGEST_TASK_SECONDS)
        finally:
            gevent.spawn(self._drop, request)  # the caller need not wait for this write
        if reply is None:
            raise Refusal("unavailable", "No worker replied in time. Try again.")
        return unpack_reply(reply)

    def _drop(self, request: str) -> None:
        with suppress(RedisError):  # the sweeper drops it then
            self._store.requests.drop(request)

    def _require_caller(self) -> None:
        if self._caller_is_gone():
            raise Refusal("unavailable", "The caller hung up.")

    def ask_without_celery(self, kind: str, **options: Any) -> bytes:
        """The way to get one's data out of a Redis that takes no more writes, and so no tasks."""
        command = [sys.executable, "-P", "-m", "eitheror_workers.once", kind, json.dumps(options)]
        with self._one_at_a_time:
            self._require_caller()
            done = subprocess.run(command, stdout=subprocess.PIPE, timeout=LONGEST_TASK_SECONDS, check=True)
        return unpack_reply(done.stdout)
