"""Turns a participant's log into the answers and the ratings that count."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Self, TypeVar

T = TypeVar("T")
# A level by row and column. None is "don't know".
Levels = dict[tuple[int, int], int | None]

# What an entry is stands near its start, so it can be found without parsing the two sides.
HEAD = re.compile(rb'"(undo|question_id|ratings)":"?([^"]*)')


def ratings_entry(levels: Mapping[tuple[int, int], int | None]) -> str:
    """Empty where there are none."""
    cells = [[*cell, level] for cell, level in levels.items()]
    return json.dumps({"ratings": cells}, separators=(",", ":")) if cells else ""


class Log(Generic[T]):
    """Reads entries as they come, and converts each answer once. A changed answer takes the old one's place."""

    def __init__(self, convert: Callable[[bytes], T]) -> None:
        self.length = 0
        self.ratings: Levels = {}
        self._convert = convert
        self._standing: dict[bytes, T] = {}

    def extend(self, entries: Iterable[bytes]) -> Self:
        for entry in entries:
            kind, question = next(HEAD.finditer(entry)).groups()
            if kind == b"ratings":
                self.ratings |= {(row, column): level for row, column, level in json.loads(entry)["ratings"]}
            elif kind == b"undo":
                del self._standing[question]
            else:
                self._standing[question] = self._convert(entry)
            self.length += 1
        return self

    @property
    def answers(self) -> list[T]:
        return list(self._standing.values())
