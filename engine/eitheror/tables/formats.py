"""A workbook's value as its sheet shows it: with its unit, and rounded as it is there."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from math import nextafter
from typing import Any, NamedTuple

from eitheror.tables.forms import read_form
from eitheror.tables.grid import Stored
from eitheror.tables.units import CURRENCY

# The parts of a number format that are not digits (ECMA-376, 18.8.31): [$€-407], "text", \x, and padding or [Red].
_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|([$€£¥₹])|[_*].|\[[^\]]*\]')
_DIGITS = re.compile(r"[#0?,]*[#0?](?:\.([#0?]*))?")


class NumberFormat(NamedTuple):
    unit: str = ""
    decimals: int | None = None  # None for all
    percent: bool = False


GENERAL = NumberFormat()


@lru_cache(maxsize=1000)
def parse_format(code: str) -> NumberFormat:
    """The first section of a format code, which is for positive numbers."""
    code = code.split(";")[0]
    unit = "".join("".join(parts) for parts in _LITERAL.findall(code)).strip()
    rest = _LITERAL.sub("", code).strip()
    digits = _DIGITS.fullmatch(rest.strip("% "))
    if not (digits or "%" in rest or (unit and rest.lower() == "general")):
        return GENERAL  # also dates, fractions, exponents and numbers shown in thousands
    return NumberFormat("%" if "%" in rest else unit, len(digits[1] or "") if digits else None, "%" in rest)


def format_of_text(value: float, text: str, percent: bool) -> NumberFormat:
    """The format under which a value looks like this text, in any country's notation."""
    runs, size = re.findall(r"\d+", text) or [""], abs(value) * (100 if percent else 1)
    for decimals in (0, len(runs[-1])):
        if f"{_rounded(size, decimals):.{decimals}f}".replace(".", "").lstrip("0") == "".join(runs).lstrip("0"):
            unit = re.sub(r"[\d.,'’\s]*\d|^[-−(]|\)$", "", text).strip()
            return NumberFormat("%" if percent else unit, decimals, percent)
    return NumberFormat("%", None, True) if percent else GENERAL


def shown(value: Any, number_format: NumberFormat = GENERAL) -> str:
    """A spreadsheet shows 15 digits; those beyond are the rounding errors of its formulas."""
    if type(value) in (float, int):
        return Stored(f"{value:.15g}") if number_format is GENERAL else _number(value, number_format)
    if isinstance(value, str):
        return value.replace("\0", "")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value).removesuffix(" 00:00:00")


def _number(value: float, number_format: NumberFormat) -> Stored:
    unit, decimals, percent = number_format
    value = value * 100 if percent else value
    value = value if decimals is None else _rounded(value, decimals)
    before, after = _around(unit)
    return Stored(f"{'-' if value < 0 else ''}{before}{abs(value):.15g}{after}")


@lru_cache(maxsize=1000)
def _around(unit: str) -> tuple[str, str]:
    """What stands before the digits and after them. Text that is no unit is left off."""
    if re.fullmatch(CURRENCY, unit):
        return unit, ""
    return "", " " * (unit != "%") + unit if unit and read_form(f"1 {unit}").kind == "number" else ""


def _rounded(value: float, decimals: int) -> float:
    """Spreadsheets round the digits that they show, and halves away from zero, where Python rounds them to even."""
    if (near := round(value, decimals)) == value:
        return near
    return round(nextafter(float(f"{value:.15g}"), 2 * value), decimals)
