"""Calls that wait for news from the store."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

RECHECK_SECONDS = 2.0


class Waiting:
    def __init__(self) -> None:
        self._rooms: dict[str, set[threading.Event]] = {}

    def wait_for(self, room: str, look: Callable[[], T | None], seconds: float) -> T | None:
        """Look now, on each message to the room and, as messages can be lost, now and then."""
        news, deadline = threading.Event(), time.monotonic() + seconds
        self._rooms.setdefault(room, set()).add(news)
        try:
            while (found := look()) is None and (left := deadline - time.monotonic()) > 0:
                news.wait(min(left, RECHECK_SECONDS))
                news.clear()
            return found
        finally:
            self._rooms[room].remove(news)
            if not self._rooms[room]:
                del self._rooms[room]

    def notify(self, room: str) -> None:
        for news in self._rooms.get(room, ()):
            news.set()

    def notify_all(self) -> None:
        for room in self._rooms:
            self.notify(room)
