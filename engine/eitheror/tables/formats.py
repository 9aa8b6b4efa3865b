"""A workbook's value as its sheet shows it: with its unit, and rounded as it is there."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from eitheror.tables.forms import read_form
from eitheror.tables.grid import Stored
from eitheror.tables.units import CURRENCY

# The parts of a number format that are not digits (ECMA-376, 18.8.31): [$€-407], "text", \x, and padding or [Red].
_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|([$€£¥₹])|[_*].|\[[^\]]*\]')
_DIGITS = re.compile(r"[#0?,]*[#0?](?:\.([#0?]*))?")
_SHOWN_DIGITS = 15  # a spreadsheet shows no more; those beyond are the rounding errors of its formulas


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
    digits = re.sub(r"\D", "", text).lstrip("0")
    size = abs(value) * (100 if percent else 1)
    for decimals in range(_SHOWN_DIGITS):
        if re.sub(r"\D", "", f"{_rounded(size, decimals):.{decimals}f}").lstrip("0") == digits:
            unit = re.sub(r"[\d.,'’\s]*\d|^[-−(]|\)$", "", text).strip()
            return NumberFormat("%" if percent else unit, decimals, percent)
    return NumberFormat("%", None, True) if percent else GENERAL


def shown(value: object, number_format: NumberFormat = GENERAL) -> str:
    if type(value) is float and number_format is GENERAL:
        return Stored(f"{value:.15g}")
    if isinstance(value, str):
        return value.replace("\0", "")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value).removesuffix(" 00:00:00")


def _number(value: float, number_format: NumberFormat) -> Stored:
    unit, decimals, percent = number_format
    value = value * 100 if percent else value
    digits = f"{value if decimals is None else _rounded(value, decimals):.15g}"
    return Stored(_pattern(unit).format("-" * digits.startswith("-"), digits.lstrip("-")))


@lru_cache(maxsize=1000)
def _pattern(unit: str) -> str:
    """Where the sign, the digits and the unit stand. Text that is no unit is left off."""
    if re.fullmatch(CURRENCY, unit):
        return "{}" + unit + "{}"
    if unit and read_form(f"1 {unit}").kind == "number":
        return "{}{}" + " " * (unit != "%") + unit
    return "{}{}"


def _rounded(value: float, decimals: int) -> float:
    """Spreadsheets round halves up, where Python rounds them to even."""
    if not abs(value) < 10.0 ** (_SHOWN_DIGITS - decimals):
        return value
    return float(Decimal(f"{value:.15g}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)) + 0.0
