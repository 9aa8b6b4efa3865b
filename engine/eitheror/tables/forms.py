"""How one cell writes its number.

Cells that differ only in their digits share a *shape* ("$1,249.00" and "$3,100.50"). A column has few shapes however
long it is, so each is parsed once, into a `Form` that says where its number stands and what surrounds it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from eitheror.tables.grid import Stored
from eitheror.tables.units import CURRENCY, Unit, read_unit

MISSING = re.compile(
    r"(?i)[-–—−_?.…]*|n\.?\s?/?[ad]\.?|nan|null|#[a-z0-9/]+[!?]?|err:\d+|tb[acd]|missing|unknown|no data|k\.\s?a\."
    r"|not (available|applicable|known|rated)"
)
DATE = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?\b.*|\d\d?([-/.])\d\d?\1(\d\d|\d{4})\b.*|\d\d?:\d\d.*")
GROUPING = " \u00a0\u202f\u2009'’"

_MINUS = "-−–－"
_MAX_LENGTH = 60
_CELL = re.compile(
    rf"""(?P<open>\()?\s*(?P<early>[+{re.escape(_MINUS)}](?=\s*{CURRENCY}))?\s*(?P<before>{CURRENCY}|%)?\s*
    (?P<inner>\()?(?P<sign>[+{re.escape(_MINUS)}])?\s*
    (?P<digits>(?:\d+|[.,]\d+)(?:[.,{GROUPING}]\d+)*)(?P<exponent>[eE][+-]?\d+)?(?:[.,][-–]|\.$)?
    (?P<late>[-−])?(?P<shut>\))?\s*
    (?P<after>(?:[^\W\d_]|[%‰°℃℉㎡"″★]|/\s?[^\W\d_]|{CURRENCY})[\w/°.²³·$€£ ]{{0,15}})?(?P<close>\))?""",
    re.VERBOSE,
)
_SEVERAL = re.compile(r"\d\D{0,8}?(?:[-–—/;,&×x+±\n]|\s(?:to|or|and)\s)\s*\D{0,4}\d|\d\s+\d")
_ANY_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_NOT_A_UNIT = re.compile(r"(?i)\b(or|to|and|plus|max|approx|est|st|nd|rd|th)\b|\s\d|^[xh]\d")


def _notation(decimal: str, group: str) -> re.Pattern[str]:
    mark = f"[{group}{GROUPING}]"
    # The second alternative is the Indian 12,34,567.
    whole = rf"\d*|(?!0)\d{{1,3}}(?:{mark}\d{{3}})+|(?!0)\d\d?(?:{mark}\d\d)+{mark}\d{{3}}"
    return re.compile(rf"(?:{whole})(?:[{decimal}]\d+)?")


_NOTATIONS = {".": _notation(".", ","), ",": _notation(",", ".")}
_DIGITS_ALIKE = bytes.maketrans(b"0123456789", b"9999999999")
_LEADING_ZERO = re.compile(r"0(?=[.,])(?<!\d0)")


@dataclass(frozen=True, eq=False)
class Form:
    kind: Literal["number", "missing", "several_values", "unreadable"]
    span: slice | None = None  # where the number stands, with its sign if `float` reads that
    marks: str = ".,"  # the decimal marks under which it is well formed
    in_doubt: bool = False  # the two marks give different numbers
    negated: bool = False  # by brackets, or by a minus outside the span
    unit: Unit = Unit("", "")  # noqa: RUF009 (a tuple)
    stored: bool = False


_STORED = Form("number", slice(None), marks=".", stored=True)


def read_form(cell: str) -> Form:
    if isinstance(cell, Stored):
        return _STORED
    cell = cell.rstrip()
    if len(cell) > _MAX_LENGTH:
        return Form("unreadable")
    if MISSING.fullmatch(cell.lstrip()):
        return Form("missing")
    found = _CELL.fullmatch(cell)
    if found and (form := _number_form(found)):
        return form
    several = _SEVERAL.search(cell) and not DATE.fullmatch(cell) and sum(map(str.isalpha, cell)) <= 8
    return Form("several_values" if several else "unreadable")


def _number_form(found: re.Match[str]) -> Form | None:
    marks = "".join(mark for mark, notation in _NOTATIONS.items() if notation.fullmatch(found["digits"]))
    brackets = sum(bool(found[part]) for part in ("open", "inner"))
    minuses = [part for part in ("early", "sign", "late") if found[part] and found[part] in _MINUS]
    after = (found["after"] or "").strip()
    if brackets != bool(found["shut"]) + bool(found["close"]) or brackets + len(minuses) > 1:
        return None
    if not marks or _NOT_A_UNIT.search(after):
        return None
    start, end = found.start("digits"), max(found.end("digits"), found.end("exponent"))
    plain_minus = found["sign"] == "-" and found.end("sign") == start
    return Form(
        "number",
        slice(start - plain_minus, end),
        marks,
        in_doubt=len(marks) == 2 and any(mark in found["digits"] for mark in marks),
        negated=bool(brackets or minuses) and not plain_minus,
        unit=read_unit(found["before"] or "", after),
    )


def read_forms(cells: Sequence[str], *, from_workbook: bool) -> list[Form]:
    """Each cell's form. Cells of one shape get the same object."""
    # A lone zero before a mark stays apart from other digits, since "0,125" cannot be 125, and so does a cube's 3.
    text = _LEADING_ZERO.sub("\1", "\0".join(cells)).replace("m3", "m³")
    shapes = text.encode(errors="replace").translate(_DIGITS_ALIKE).split(b"\0")
    if from_workbook:
        shapes = [b"\0" if type(cell) is Stored else shape for cell, shape in zip(cells, shapes, strict=True)]
    forms = {shape: read_form(cell) for shape, cell in dict(zip(shapes, cells, strict=True)).items()}
    return list(map(forms.__getitem__, shapes))


def plain_digits(text: str, mark: str) -> str:
    """Numbers with this decimal mark, as `float` reads them."""
    for group in GROUPING + ("," if mark == "." else "."):
        text = text.replace(group, "")
    return text.replace(",", ".")


def first_number(cell: str, mark: str) -> float | None:
    """The number in a cell such as "about 90", to be offered to the user."""
    found = _ANY_NUMBER.search(cell[:_MAX_LENGTH])
    if found and _NOTATIONS[mark].fullmatch(found[0].lstrip("-")):
        return float(plain_digits(found[0], mark))
    return None


def share_of_numbers(cells: Sequence[str]) -> float:
    """How many of the cells with something in them read as quantities. "3 Series" and "12 High St" do not."""
    forms = [form for form in map(read_form, cells) if form.kind != "missing"]
    families = [form.unit.family for form in forms if form.kind == "number" and not form.unit.known]
    shared = max(map(families.count, set(families)), default=0)
    known = sum(form.kind == "several_values" or (form.kind == "number" and form.unit.known) for form in forms)
    return (known + (shared if shared > 1 else 0)) / max(len(forms), 1)
