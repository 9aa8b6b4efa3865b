"""How one cell writes its number: where the digits stand, and what surrounds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from eitheror.tables.grid import Stored
from eitheror.tables.times import DATE, is_duration
from eitheror.tables.units import CURRENCY, Unit, read_unit

MISSING = re.compile(
    r"(?i)[-–—−_?.…]*|n\.?\s?/?[ad]\.?|nan|null|#[a-z0-9/]+[!?]?|err:\d+|tb[acd]|missing|unknown|no data|k\.\s?a\."
    r"|not (available|applicable|known|rated)"
)
GROUPING = " \u00a0\u202f\u2009'’"

_MINUS = "-−–－"
_MAX_LENGTH = 60  # characters: a longer cell is text, and matching it would be slow
_CELL = re.compile(
    rf"""(?P<open>\()?\s*(?P<early>[+{re.escape(_MINUS)}](?=\s*{CURRENCY}))?\s*(?P<before>{CURRENCY}|%)?\s*
    (?P<inner>\()?(?P<sign>[+{re.escape(_MINUS)}])?\s*
    (?P<digits>(?:\d+|[.,]\d+)(?:[.,{GROUPING}]\d+)*)(?P<exponent>[eE][+-]?\d+)?(?:[.,][-–]|\.$)?
    (?P<late>[-−])?(?P<shut>\))?\s*
    (?P<after>(?:[^\W\d_]|[%‰°℃℉㎡"″★]|/\s?[^\W\d_]|{CURRENCY})[\w/°.²³·$€£ ]{{0,15}})?(?P<close>\))?""",
    re.VERBOSE,
)
_SEVERAL = re.compile(r"\d\D{0,8}?(?:[-–—/;,&×x+±\n]|\s(?:to|or|and)\s)\s*\D{0,4}\d|\d\s+\d")
_CODE = re.compile(r"(\d+)-(\d+)((?:-\d+)*)")
_RANGE = re.compile(
    rf"(?P<before>{CURRENCY})?\s*(?P<low>[-−]?\d[\d.,{GROUPING}]*?)\s*(?P<low_after>[^\d\s.,–—±-]*)"
    rf"\s*(?P<between>[-–—±]|\+/-|\sto\s)\s*(?P<high_before>{CURRENCY})?\s*"
    rf"(?P<high>[-−]?\d[\d.,{GROUPING}]*)(?P<after>\D*)"
)
_UNIT, _DIGITS_ALIKE = re.compile(r"[^\d\s.,+-]"), str.maketrans("12345678", "9" * 8)
_ANY_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_NOT_A_UNIT = re.compile(r"(?i)\b(or|to|and|plus|max|approx|est|st|nd|rd|th)\b|\s\d|^[xh]\d")


def _notation(decimal: str, group: str) -> re.Pattern[str]:
    mark = f"[{group}{GROUPING}]"
    # The second alternative is the Indian 12,34,567.
    whole = rf"\d*|(?!0)\d{{1,3}}(?:{mark}\d{{3}})+|(?!0)\d\d?(?:{mark}\d\d)+{mark}\d{{3}}"
    return re.compile(rf"(?:{whole})(?:[{decimal}]\d+)?")


_NOTATIONS = {".": _notation(".", ","), ",": _notation(",", ".")}
# For each decimal mark, what makes digits as `float` reads them. East Asian keyboards type full-width marks.
_PLAIN = {".": str.maketrans("．", ".", ",，" + GROUPING), ",": str.maketrans(",，", "..", ".．" + GROUPING)}


@dataclass(frozen=True, eq=False)
class Form:
    kind: Literal["number", "duration", "missing", "several_values", "unreadable"]
    span: tuple[int, int] = (0, 0)  # where the digits stand
    marks: str = ".,"  # the decimal marks under which it is well formed
    in_doubt: bool = False  # the two marks give different numbers
    negative: bool = False
    exponent: bool = False
    unit: Unit = Unit("", "")  # noqa: RUF009 (a tuple)
    stored: bool = False

    def digits(self, cell: str, mark: str) -> str:
        return cell[slice(*self.span)].translate(_PLAIN[mark])


def read_form(cell: str) -> Form:
    if len(cell.rstrip()) > _MAX_LENGTH:
        return Form("unreadable")
    # Which digits they are matters only for a zero, and in a unit.
    return _form_of(cell if _UNIT.search(cell) else cell.translate(_DIGITS_ALIKE), type(cell) is Stored)


@lru_cache(maxsize=4096)  # more than the cells that are sampled from a wide table
def _form_of(cell: str, stored: bool) -> Form:
    if stored:
        return replace(_form_of(cell, False), marks=".", in_doubt=False, stored=True)
    cell = cell.rstrip().replace("．", ".").replace("，", ",")
    if MISSING.fullmatch(cell.lstrip()):
        return Form("missing")
    if is_duration(cell.lstrip()):
        return Form("duration")
    found = _CELL.fullmatch(cell)
    if found and (form := _number_form(found)):
        return form
    several = _SEVERAL.search(cell) and not DATE.fullmatch(cell) and sum(map(str.isalpha, cell)) <= 8
    return Form("several_values" if several else "unreadable")


def split_range(cell: str) -> tuple[str, str, bool] | None:
    """ "€80–110k" as "€80k" and "€110k", and whether the second is a margin, as in "95 ± 15"."""
    found = _RANGE.fullmatch(cell.strip())
    if not found:
        return None
    before, after = found["before"] or "", found["after"].strip()
    low = f"{before}{found['low'].strip()} {found['low_after'] or after}"
    high = f"{found['high_before'] or before}{found['high'].strip()} {after}"
    both = read_form(low).kind == read_form(high).kind == "number"
    return (low, high, found["between"] in ("±", "+/-")) if both else None


def _is_code(cell: str) -> bool:
    """ "40101-1" is no range, since it runs backwards."""
    found = _CODE.fullmatch(cell[:_MAX_LENGTH])
    return bool(found and (found[3] or int(found[1]) >= int(found[2]) or found[2].startswith("0")))


def _number_form(found: re.Match[str]) -> Form | None:
    marks = "".join(mark for mark, notation in _NOTATIONS.items() if notation.fullmatch(found["digits"]))
    brackets = sum(bool(found[part]) for part in ("open", "inner"))
    minuses = [part for part in ("early", "sign", "late") if found[part] and found[part] in _MINUS]
    after = (found["after"] or "").strip()
    if brackets != bool(found["shut"]) + bool(found["close"]) or brackets + len(minuses) > 1:
        return None
    if not marks or _NOT_A_UNIT.search(after):
        return None
    return Form(
        "number",
        (found.start("digits"), max(found.end("digits"), found.end("exponent"))),
        marks,
        in_doubt=len(marks) == 2 and any(mark in found["digits"] for mark in marks),
        negative=bool(brackets or minuses),
        exponent=bool(found["exponent"]),
        unit=read_unit(found["before"] or "", after),
    )


def first_number(cell: str, mark: str) -> float | None:
    """The one number in a cell such as "about 90", to be offered to the user."""
    found = _ANY_NUMBER.findall(cell[:_MAX_LENGTH])
    if len(found) == 1 and _NOTATIONS[mark].fullmatch(found[0].lstrip("-")):
        return float(found[0].translate(_PLAIN[mark]))
    return None


def share_of_numbers(cells: Sequence[str]) -> float:
    """How many of the cells with something in them read as quantities. "3 Series" and "12 High St" do not."""
    forms = [Form("unreadable") if _is_code(cell) else read_form(cell) for cell in cells]
    forms = [form for form in forms if form.kind != "missing"]
    families = [form.unit.family for form in forms if form.kind == "number" and not form.unit.known]
    shared = max(map(families.count, set(families)), default=0)
    known = sum(form.kind != "unreadable" and form.unit.known for form in forms)
    return (known + (shared if shared > 1 else 0)) / max(len(forms), 1)
