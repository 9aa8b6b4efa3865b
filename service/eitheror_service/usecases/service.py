"""What every use case works with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from cachetools import TTLCache
from limits import parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from eitheror_service import limits
from eitheror_service.settings import ServerSettings
from eitheror_service.store import Store
from eitheror_service.usecases.asking import Asker
from eitheror_service.usecases.waiting import Waiting

Role = Literal["anyone", "admin", "key", "facilitator", "observer", "projector", "participant"]

GUESS_RATE = parse(limits.WRONG_JOIN_CODES)


class Service:
    def __init__(self, settings: ServerSettings, caller_is_gone: Callable[[], bool]) -> None:
        self.settings = settings
        self.store = Store(settings.redis_url)
        self.draining = False
        # The library's storage in memory would go through every caller's count after each event.
        self.events: TTLCache[object, Iterator[int]] = TTLCache(inf, limits.EVENT_WINDOW_SECONDS)
        pool = self.store.database.redis.connection_pool
        self.guesses = FixedWindowRateLimiter(
            RedisStorage("redis://", connection_pool=pool, key_prefix="eitheror:limits")
        )
        self.waiting = Waiting()
        self.workers = Asker(self.store, self.waiting, caller_is_gone)

    def drain(self) -> None:
        """End the long polls, now and from now on."""
        self.draining = True
        self.waiting.notify_all()


@dataclass(frozen=True)
class Call:
    """Who is calling about what. The session and the participant come from the token or from the path."""

    service: Service
    role: Role
    session: str = ""
    participant: str = ""
    owner: str = ""  # the id of a facilitator's key
    base_url: str = ""
    address: str = ""
    language: str = "en"
    idempotency_key: str = ""
    if_match: tuple[str, ...] | None = None  # None where any version will do

    @property
    def store(self) -> Store:
        return self.service.store

    @property
    def holds_key(self) -> bool:
        """Whether the caller belongs to no one session."""
        return self.role in ("admin", "key")

    @property
    def facilitates(self) -> bool:
        return self.holds_key or self.role == "facilitator"
