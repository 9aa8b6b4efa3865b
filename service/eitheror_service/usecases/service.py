"""What every use case works with."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Any, Literal, TypeVar

from cachetools import TTLCache
from kombu.exceptions import OperationalError
from limits import parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from eitheror_service import limits
from eitheror_service.dispatch import celery_app, wake
from eitheror_service.errors import Refusal
from eitheror_service.settings import ServerSettings
from eitheror_service.store import Store
from eitheror_service.store.jobs import Queue
from eitheror_service.store.requests import reply_room

T = TypeVar("T")
Role = Literal["anyone", "admin", "facilitator", "observer", "projector", "participant"]

GUESS_RATE = parse(limits.WRONG_JOIN_CODES)
RECHECK_SECONDS = 2.0


class Service:
    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        self.store = Store(settings.redis_url)
        self.draining = False
        # The library's storage in memory would go through every caller's count after each event.
        self.events: TTLCache[object, Iterator[int]] = TTLCache(inf, limits.EVENT_WINDOW_SECONDS)
        pool = self.store.database.redis.connection_pool
        self.guesses = FixedWindowRateLimiter(
            RedisStorage("redis://", connection_pool=pool, key_prefix="eitheror:limits")
        )
        self._celery = celery_app(settings.redis_url)
        self._waiting: dict[str, set[threading.Event]] = {}

    def wake_worker(self, queue: Queue) -> None:
        # The job is stored already, and the sweeper wakes a worker for it if this fails.
        with suppress(OperationalError, RedisError):
            wake(self._celery, queue)

    def ask_worker(self, queue: Queue, errand: str, body: bytes = b"", /, **options: Any) -> bytes:
        """Have a worker do what would stall this process's sockets, and wait for its reply."""
        if queue in self.store.jobs.unserved():
            raise Refusal("unavailable", f"No worker is serving the queue {queue!r}. Try again.")
        request = self.store.requests.send(queue, errand, body, options)
        self.wake_worker(queue)
        reply = self.wait_for(
            reply_room(request), lambda: self.store.requests.take_reply(request), limits.LONGEST_TASK_SECONDS
        )
        if reply is None:
            raise Refusal("unavailable", "No worker replied in time. Try again.")
        return reply

    def wait_for(self, room: str, look: Callable[[], T | None], seconds: float) -> T | None:
        """Look now, on each message to the room and, as messages can be lost, now and then."""
        news, deadline = threading.Event(), time.monotonic() + seconds
        self._waiting.setdefault(room, set()).add(news)
        try:
            while (found := look()) is None and (left := deadline - time.monotonic()) > 0:
                news.wait(min(left, RECHECK_SECONDS))
                news.clear()
            return found
        finally:
            self._waiting[room].remove(news)
            if not self._waiting[room]:
                del self._waiting[room]

    def drain(self) -> None:
        """End the long polls, now and from now on."""
        self.draining = True
        for room in self._waiting:
            self.notify(room)

    def notify(self, room: str) -> None:
        for news in self._waiting.get(room, ()):
            news.set()


@dataclass(frozen=True)
class Call:
    """Who is calling about what. The session and the participant come from the token or from the path."""

    service: Service
    role: Role
    session: str = ""
    participant: str = ""
    base_url: str = ""
    address: str = ""
    idempotency_key: str = ""

    @property
    def store(self) -> Store:
        return self.service.store

    @property
    def facilitates(self) -> bool:
        return self.role in ("admin", "facilitator")
