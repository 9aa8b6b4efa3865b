"""Durations and dates as numbers that can be compared."""

import re
from collections.abc import Sequence
from datetime import datetime

from dateutil import parser

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
DATE = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d\d?\b.*|\d\d?([-/.])\d\d?\1(\d\d|\d{4})\b.*"
    rf"|\d\d?\.?[ -]{_MONTH}[ -]\d{{2,4}}|{_MONTH} \d\d?, \d{{4}}"
)
_DAY_AND_MONTH = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]")
_CLOCK = re.compile(r"(?i)(\d{1,4}):(\d\d)(?::(\d\d))? ?(h|hrs?|min|am|pm)?")
_PARTS = re.compile(
    r"(?i)(?:(\d+) ?d(?:ays?)?,? ?)?(?:(\d+) ?h(?:rs?|ours?)?,? ?)?"
    r"(?:(\d+) ?(?:m(?:ins?|inutes?)?,? ?|$))?(?:(\d+) ?s(?:ecs?|econds?)?)?"
)
_MINUTES_IN = (1440, 60, 1, 1 / 60)  # a day, an hour, a minute, a second


def is_duration(cell: str) -> bool:
    """ "1:45" and "2h 30m", but not "2h", which is a number with a unit."""
    parts = _PARTS.fullmatch(cell)
    return bool(_CLOCK.fullmatch(cell) or (parts and sum(map(bool, parts.groups())) > 1))


def minutes(cell: str, unit: str) -> float | None:
    """A cell among durations, where "45m" is no length. Under a header in minutes or seconds, "1:45" is 1.75."""
    if clock := _CLOCK.fullmatch(cell):
        first, second, third = (int(part or 0) for part in clock.groups()[:3])
        suffix = (clock[4] or "").lower()
        if clock[3] is None and (suffix or unit) in ("min", "mins", "s", "sec", "m:ss", "mm:ss"):
            return first + second / 60
        hours = first % 12 + 12 * (suffix == "pm") if suffix in ("am", "pm") else first
        return 60 * hours + second + third / 60
    parts = _PARTS.fullmatch(cell)
    if not parts or not cell or cell.isdigit():
        return None
    return sum(int(part or 0) * size for part, size in zip(parts.groups(), _MINUTES_IN, strict=True))


def days_after_first(cells: Sequence[str]) -> tuple[list[float | None], str]:
    """Dates as days after the earliest, and that unit. The day comes first, unless some cell shows otherwise."""
    distinct = {cell: cell.strip() for cell in cells if DATE.fullmatch(cell.strip())}
    month_first = any((found := _DAY_AND_MONTH.match(cell)) and int(found[2]) > 12 for cell in distinct.values())
    dates = {cell: date for cell, text in distinct.items() if (date := _date(text, month_first))}
    if not dates:
        return [None] * len(cells), ""
    first = min(dates.values())
    days = {cell: float((date.date() - first.date()).days) for cell, date in dates.items()}
    return list(map(days.get, cells)), f"days after {first.day} {first:%b %Y}"


def _date(text: str, month_first: bool) -> datetime | None:
    try:
        if text[:4].isdigit():
            return datetime(*map(int, re.findall(r"\d+", text)[:3]))  # type: ignore[arg-type]
        return parser.parse(text[:40], dayfirst=not month_first, ignoretz=True)
    except (ValueError, OverflowError):
        return None
