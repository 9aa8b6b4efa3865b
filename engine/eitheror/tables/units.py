"""Which units mean the same, and which convert into each other."""

import re
import unicodedata
from typing import NamedTuple

CURRENCY = (
    r"(?:(?:US|CA|AU|NZ|HK|MX|[ACRS])?\$|[€£¥₹₩₽₺₪₫₴₦฿₱￥]|(?i:USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|NZD|SEK|NOK|DKK"
    r"|PLN|CZK|HUF|BRL|MXN|ZAR|SGD|HKD|KRW|TRY|RUB|AED|ILS|kr\.?|zł|Kč|Rs\.?|Fr\.))"
)
_SAME_CURRENCY = {"usd": "$", "us$": "$", "eur": "€", "gbp": "£", "inr": "₹"}
_MAGNITUDES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "b": 1e9, "bn": 1e9, "billion": 1e9}
_MONEY = re.compile(rf"({CURRENCY})?({'|'.join(_MAGNITUDES)})?({CURRENCY})?(/\w+)?", re.IGNORECASE)

# Without "M" and "B", which are as often metres and bytes, and "K", which is also kelvin and a screen's resolution.
_PLAIN_MAGNITUDES = {"k": 1e3, "thousand": 1e3, "million": 1e6, "mn": 1e6, "billion": 1e9, "bn": 1e9}
_SIZES: dict[str, dict[str, float]] = {
    "data": {"kB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12},
    "mass": {"mg": 1e-3, "g": 1, "kg": 1e3, "t": 1e6, "oz": 28.349523125, "lb lbs": 453.59237},
    "length": {"mm": 1e-3, "cm": 1e-2, "m": 1, "km": 1e3, 'in inch inches "': 0.0254, "ft": 0.3048, "mi": 1609.344},
    "time": {
        "ms": 1e-3,
        "s sec second seconds": 1,
        "min mins minute minutes": 60,
        "h hr hrs hour hours": 3600,
        "d day days": 86400,
        "wk week weeks": 604800,
    },
    "calendar": {"mo month months": 1, "y yr yrs year years": 12},
    "power": {"W": 1, "kW": 1e3, "MW": 1e6},
    "energy": {"Wh": 1, "kWh": 1e3, "MWh": 1e6},
    "charge": {"mAh": 1, "Ah": 1e3},
    "frequency": {"Hz": 1, "kHz": 1e3, "MHz": 1e6, "GHz": 1e9},
    "volume": {"ml": 1, "cl": 10, "l L": 1e3},
    "%": {"%": 1},
}


class Unit(NamedTuple):
    text: str  # as it is shown
    family: str  # units of one family convert into each other; "" for a bare number
    size: float = 1.0
    known: bool = True


_KNOWN = {
    name: (family, size) for family, sizes in _SIZES.items() for names, size in sizes.items() for name in names.split()
}
# People are careless with capitals ("16gb", "2 Kg"), except where a capital changes the meaning ("mW", "3M").
_KNOWN_IN_ANY_CASE = {name.lower(): known for name, known in _KNOWN.items() if len(name) > 1 and name[:2] != "MW"}


def read_unit(before: str, after: str) -> Unit:
    """The unit written around a number."""
    compact = unicodedata.normalize("NFKC", before + after).replace(" ", "")
    if not compact:
        return Unit("", "")
    money = _MONEY.fullmatch(compact)
    if money and (currency := money[1] or money[3]):
        key, period = currency.lower(), money[4] or ""
        size = _MAGNITUDES.get((money[2] or "").lower(), 1)
        return Unit(currency + period, "money " + _SAME_CURRENCY.get(key, key).rstrip(".") + period.lower(), size)
    if compact in _PLAIN_MAGNITUDES:
        return Unit("", "", _PLAIN_MAGNITUDES[compact])
    text = f"{before} {after}".strip()
    if known := _KNOWN.get(compact) or _KNOWN_IN_ANY_CASE.get(compact.lower()):
        return Unit(text, *known)
    return Unit(text, "other " + compact.lower().removesuffix("s"), known=bool(before))


def is_unit(text: str) -> bool:
    unit = read_unit("", text.strip("()[]"))
    return bool(unit.family) and unit.known


def is_multiple(unit: Unit) -> bool:
    """Whether `size` is a magnitude ("$1.2M", "40k") that belongs to the number rather than to its unit."""
    return not unit.family or unit.family.startswith("money")


def amount(value: float, unit: str = "") -> str:
    """As people write it: "€70,000" or "1.5 kg"."""
    digits = f"{abs(value):,.2f}".removesuffix(".00") if abs(value) >= 1000 else f"{abs(value):.6g}"
    sign = "-" if value < 0 else ""
    if unit in ("$", "£", "€", "¥", "₹"):
        return sign + unit + (f"{abs(value):,.2f}" if "." in digits[-2:] else digits)
    return f"{sign}{digits}{'' if unit == '%' else ' '}{unit}".strip()


def split_header(header: str) -> tuple[str, str]:
    """ "Weight (kg)" as its words and its unit."""
    found = re.fullmatch(r"(.*\S)\s*[(（\[](?:in )?([^()（）\[\]]{1,10})[)）\]]", header)
    if not found or re.fullmatch(r"(?i)max|cost|benefit|[\d\s.–-]+|[↑↓+]|y(es)?/no?", found[2]):
        return header, ""
    return found[1], found[2]
