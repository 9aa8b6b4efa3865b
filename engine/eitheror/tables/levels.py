"""A column of text levels: yes and no, Poor to Excellent, or the user's own."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from eitheror.tables.forms import MISSING
from eitheror.tables.grid import tidy
from eitheror.tables.limits import MAX_LEVELS
from eitheror.tables.numbers import Remark

FEW_LEVELS = 12  # in no usual order; a column with more is likelier to hold names or descriptions

# Lowest first. Words joined by "|" are one level.
_YES_NO = "no|n|false|f|nein|non|nee|nej|não|falsch|faux|✗|✘|❌|☐ < yes|y|true|t|ja|oui|sí|si|sim|wahr|vrai|✓|✔|✅|☑"
_MORE_IS_BETTER = [
    "terrible|awful < very poor|very bad < poor|bad < below average < fair < ok|okay|average|acceptable|adequate"
    "|satisfactory < above average < good < very good < great < excellent < outstanding|exceptional",
    "very dissatisfied < dissatisfied < neutral < satisfied < very satisfied",
    "bronze < silver < gold < platinum",
    "fail < pass < merit < distinction",
    "f < e < d- < d < d+ < c- < c < c+ < b- < b < b+ < a- < a < a+ < a++ < a+++",
    "--- < -- < - < 0|o|+/- < + < ++ < +++",
    " < ".join(f"{'★' * n}|{'★' * n}{'☆' * (5 - n)}|{'*' * n}|{'⭐' * n}" for n in range(1, 6)),
]
_OTHER_SCALES = [
    _YES_NO,
    "no|none < partial|partly|partially|maybe|limited|some < yes|full",
    "none < very low < low|l < medium|med|mid|moderate|average|m < high|h < very high < extreme|critical",
    "xxs < xs|very small < s|small < m|medium < l|large|big < xl|very large|extra large < xxl",
    "never < rarely|seldom < sometimes|occasionally < often|frequently|usually < always",
    "strongly disagree < disagree < neutral < agree < strongly agree",
    "very unlikely < unlikely < possible < likely < very likely < certain",
    "very easy < easy < medium|moderate < hard|difficult < very hard|very difficult",
    "very weak < weak < medium|moderate|average < strong < very strong",
    "very slow < slow < medium|moderate|average < fast < very fast",
    "none < beginner|novice|basic < intermediate < advanced < expert",
    "none < negligible < minor < moderate < major < severe < critical",
    "$ < $$ < $$$ < $$$$",
    "€ < €€ < €€€ < €€€€",
]
_SCALES = {
    scale: {word: rank for rank, words in enumerate(scale.split(" < ")) for word in words.split("|")}
    for scale in _MORE_IS_BETTER + _OTHER_SCALES
}
_MOST_SPELLINGS = 2 * MAX_LEVELS
_NUMBERED = re.compile(r"(\d\d?) ?(?:[-–:=.)] ?|\()[^\W\d]")  # "4 - Good", as forms word their scales


@dataclass(frozen=True)
class Levels:
    levels: list[str]
    values: list[float | None]
    remarks: list[Remark]
    usual: bool  # the order is that of a usual scale
    more_is_better: bool


def read_levels(cells: Sequence[str], *, only_a_few: bool = True) -> Levels | None:
    """None where the column has too many different texts to be levels."""
    spellings = dict.fromkeys(cells)
    if len(spellings) > _MOST_SPELLINGS:
        return None
    keys = {cell: level_key(cell) for cell in spellings}
    dashes_count = any(key.startswith("+") for key in keys.values())
    keys = {cell: key for cell, key in keys.items() if not MISSING.fullmatch(key) or (dashes_count and "-" in key)}
    words = list(dict.fromkeys(keys.values()))
    scale = _YES_NO if words == ["x"] else _usual_scale(words)
    numbers = {word: int(found[1]) for word in words if (found := _NUMBERED.match(word))}
    numbered = len(set(numbers.values())) == len(words)
    many = len(words) > min(FEW_LEVELS, max(5, len(cells) * 2 // 3)) or any(len(word) > 40 for word in words)
    if not 0 < len(words) <= MAX_LEVELS or (many and only_a_few and scale is None and not numbered):
        return None
    places = numbers if numbered else {word: place for place, word in enumerate(words)}
    rank = {"x": 1} | _SCALES[scale] if scale else places
    labels = {rank[key]: _narrow(cell).rstrip("." if scale else "") for cell, key in reversed(keys.items())}
    if scale == _YES_NO:
        labels = {0: "No", 1: "Yes"}
    elif scale and any(label[:1].isupper() and label[1:].islower() for label in labels.values()):
        labels = {place: label.capitalize() if len(label) > 3 else label for place, label in labels.items()}
    order = sorted(labels)
    value_of = {cell: float(order.index(rank[key])) for cell, key in keys.items()}
    values = list(map(value_of.get, cells))
    gaps = [row for row, value in enumerate(values) if value is None] if len(keys) < len(spellings) else []
    remarks = [Remark(row, "missing", "has no value") for row in gaps]
    return Levels(
        [labels[place] for place in order], values, remarks, bool(scale) or numbered, scale in _MORE_IS_BETTER
    )


def _narrow(cell: str) -> str:
    """Full-width letters as ordinary ones."""
    return "".join(unicodedata.normalize("NFKC", sign) if "！" <= sign <= "～" else sign for sign in tidy(cell))


def level_key(cell: str) -> str:
    """The same for all spellings of a level."""
    return unicodedata.normalize("NFKC", tidy(cell)).casefold().replace("_", " ").replace("\ufe0f", "").rstrip(".")


def find_level(text: str, levels: Sequence[str]) -> int | None:
    """The place of the level that is spelled so, or that is another word for it: "TRUE" for "Yes"."""
    keys, key = list(map(level_key, levels)), level_key(text)
    if key in keys:
        return keys.index(key)
    rank = _SCALES[_YES_NO]
    return next((place for place, own in enumerate(keys) if key in rank and rank.get(own) == rank[key]), None)


def _usual_scale(words: list[str]) -> str | None:
    """The first scale with all these words, unless another orders them otherwise, as with "L" and "M"."""
    fitting = [scale for scale, rank in _SCALES.items() if all(word in rank for word in words)]
    orders = {tuple(sorted(words, key=_SCALES[scale].__getitem__)) for scale in fitting}
    return fitting[0] if len(orders) == 1 else None
