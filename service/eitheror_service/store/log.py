"""Turns a participant's log into the answers that count."""

import re
from collections.abc import Callable, Iterable
from typing import Generic, Self, TypeVar

T = TypeVar("T")

# The store writes the id near the start of each entry, so it can be found without parsing the two sides.
HEAD = re.compile(rb'"(undo|question_id)":"([^"]+)"')


class Log(Generic[T]):
    """Reads entries as they come, and converts each answer once."""

    def __init__(self, convert: Callable[[bytes], T]) -> None:
        self.length = 0
        self._convert = convert
        self._standing: dict[bytes, T] = {}

    def extend(self, entries: Iterable[bytes]) -> Self:
        for entry in entries:
            kind, question = next(HEAD.finditer(entry)).groups()
            if kind == b"undo":
                del self._standing[question]
            else:
                self._standing[question] = self._convert(entry)
            self.length += 1
        return self

    @property
    def answers(self) -> list[T]:
        return list(self._standing.values())
