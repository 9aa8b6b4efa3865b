"""Questions and answers: the records that a log is made of."""

from dataclasses import dataclass
from typing import Literal, get_args

from eitheror.errors import require_one_of

Choice = Literal["left", "right", "equal", "skip"]


@dataclass(frozen=True, slots=True)
class Side:
    """One alternative as it was shown, in the table's own units.

    `index` is its row, or None for a what-if alternative or a portfolio. `rows` are a portfolio's.
    A value is NaN where it is unknown, and with `margins` it stands for the range value ± margin.
    """

    values: tuple[float, ...]
    index: int | None
    name: str = ""
    rows: tuple[int, ...] | None = None
    margins: tuple[float, ...] | None = None


@dataclass(frozen=True, slots=True)
class Question:
    left: Side
    right: Side


@dataclass(frozen=True, slots=True)
class Answer:
    """`strong` marks a clear preference, and means nothing beside "equal" or "skip"."""

    question: Question
    choice: Choice
    strong: bool = False

    def __post_init__(self) -> None:
        require_one_of("choice", self.choice, get_args(Choice))
