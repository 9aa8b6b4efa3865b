"""Reads a long column at the cost of a short one.

Cells that differ only in their digits share a *shape* ("$1,249.00" and "$3,100.50"). A column has few shapes however
long it is, so each is parsed once. The digits of all cells are then picked out in one pass over their bytes.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from itertools import count
from typing import TypeVar

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.tables.forms import Form, read_form
from eitheror.tables.grid import Stored

_DIGITS = b"0123456789"
_DIGITS_ALIKE = bytes.maketrans(_DIGITS, b"9" * 10)
_COMMA_AS_POINT = bytes.maketrans(b",", b".")

Item = TypeVar("Item", bound=Hashable)


def factorize(items: Sequence[Item]) -> tuple[list[Item], Ints]:
    """The distinct items in order of appearance, and each item's place among them."""
    places: dict[Item, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(places.__getitem__, items), int, len(items))
    return list(places), codes


def _shapes(cells: bytes) -> list[bytes]:
    """A leading zero stays apart from other digits, since "0,125" cannot be 125. So does the 3 of "m3"."""
    text = np.frombuffer(b"\0" + cells, np.uint8)
    shape = np.frombuffer((b"\0" + cells).translate(_DIGITS_ALIKE), np.uint8)
    telling = ((text[1:] == ord("0")) & (shape[:-1] != ord("9"))) | (text[:-1] == ord("m"))
    return bytes(shape[1:] - (shape[1:] - text[1:]) * telling).split(b"\0")


class Shapes:
    """The cell in row i has the form `forms[codes[i]]`."""

    def __init__(self, cells: Sequence[str], *, from_workbook: bool) -> None:
        # Stored numbers equal the same text, so a workbook's repeats cannot be merged.
        repetitive = not from_workbook and len(set(cells[:1000])) < 950
        self._rows: Ints
        texts, self._rows = factorize(cells) if repetitive else (cells, np.arange(len(cells)))
        self._bytes = "\0".join(texts).encode(errors="replace")
        shapes = _shapes(self._bytes)
        if from_workbook:
            shapes = [
                b"\0" + shape if type(text) is Stored else shape for text, shape in zip(texts, shapes, strict=True)
            ]
        distinct, self._codes = factorize(shapes)
        examples = np.empty(len(distinct), int)
        examples[self._codes] = np.arange(len(texts))
        self._examples = [texts[place] for place in examples.tolist()]
        self.forms = list(map(read_form, self._examples))
        self.codes = self._codes[self._rows]
        self.counts: list[int] = np.bincount(self.codes).tolist()

    def rows_with(self, forms: Collection[Form]) -> Ints:
        return np.flatnonzero(np.array([form in forms for form in self.forms])[self.codes])

    def numbers(self, mark: str, wanted: Collection[Form]) -> Floats:
        """The cells of these forms as signed numbers. NaN for others, and where a unit has digits of its own."""
        kept = b"\0" + _DIGITS + mark.encode() + b"eE+-" * any(form.exponent for form in wanted)
        dropped = bytes(set(range(256)) - set(kept))
        signs = np.full(len(self.forms), np.nan)
        for code, (form, cell) in enumerate(zip(self.forms, self._examples, strict=True)):
            if form in wanted:
                piece = cell.encode().translate(_COMMA_AS_POINT, dropped)
                if piece.removeprefix(b"-") == form.digits(cell, mark).encode():
                    signs[code] = -1 if form.negative != piece.startswith(b"-") else 1
        signs = signs[self._codes]
        pieces = self._bytes.translate(_COMMA_AS_POINT, dropped).split(b"\0")
        for place in np.flatnonzero(np.isnan(signs)).tolist():
            pieces[place] = b"0"
        return np.asarray((np.fromiter(map(float, pieces), float, len(pieces)) * signs)[self._rows])
