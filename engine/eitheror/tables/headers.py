"""What a header says about its column."""

import re

from eitheror.tables.records import Direction

_NAME = r"name|nom|nombre|nome|naam|alternatives?|options?|title|label"
_KIND_OF_THING = (
    r"model|modell|product|item|candidate|applicant|project|proposal|plan|idea|supplier|vendor|site"
    r"|country|city|company"
)
_ID = re.compile(
    r"#|№|n[or°º]|nº|num|number|s ?/? ?no?|sr no|serial( no| number)?|row|index|idx|key|ref|reference|unnamed: \d+"
    r"|(.* )?(id|uuid|code|sku|isbn|ean|zip|postcode|phone)( no| number)?"
    r"|(item|row|ref|part|order|set) (no|nr|num|number|#)"
)
_RANK = re.compile(r"(overall |final )?(rank|ranking|rang|position|pos|place)")
_EXTREME = r"(?P<way>min|max)(?P<verb>imi[sz]er?|imieren|imizar)?\.?"
# "Price (min)", and "Price (€, min)", which keeps its unit.
_MIN_OR_MAX = re.compile(rf"(?i)(?:\s*[(\[]|[,;]\s*(?P<inside>)){_EXTREME}(?P<bracket>[)\]])$")
_MONEY = re.compile(r"\b(price|cost|fee|rent|salary|budget|expense)s?\b")
_PROSE = re.compile(r"(.* )?(notes?|comments?|remarks?|description|details|url|link|website|e ?mail|address|source)")
_STATED = re.compile(r"(?i)\s*[(\[]?\b(?:(higher|more|larger|bigger)|lower|less|fewer|smaller) (?:is|=) better[)\]]?")
_LESS = re.compile(
    r"\b(min|price|cost|msrp|rent|fee|salary|expense|risk|defect|error|delay|latency|distance|commute|emission|co2|noise|loss"
    r"|charging|consumption|effort|duration|weight|(lead|delivery|travel|waiting|response) time)s?\b|↓"
)
_MORE = re.compile(
    r"\b(max|score|rating|quality|benefit|profit|revenue|return|saving|capacity|range|speed|battery|memory|storage"
    r"|power|performance|reliability|efficiency|impact|warranty|area|on time|safety|mpg|experience)s?\b|↑"
)


def words(header: str) -> str:
    """A header or a row's label in lower case, with "dealer_cost" and "dealerCost" as two words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]|:$", " ", header[:200]).casefold().split())


def naming_strength(header: str) -> int:
    """3 for "Name", 2 for "Supplier name", 1 for "Supplier", 0 for anything else."""
    patterns = (_NAME, rf".* (?:{_NAME})", _KIND_OF_THING)
    return next((3 - place for place, pattern in enumerate(patterns) if re.fullmatch(pattern, words(header))), 0)


def is_id(header: str) -> bool:
    return bool(_ID.fullmatch(words(header)))


def is_rank(header: str) -> bool:
    return bool(_RANK.fullmatch(words(header)))


def is_prose(header: str) -> bool:
    return bool(_PROSE.fullmatch(words(header)))


def stated_directions(headers: list[str]) -> list[tuple[str, Direction | None]]:
    """Each header without its "(lower is better)", and that direction.

    "(min)" is one beside a "(max)", or after a price. Elsewhere it may be minutes.
    """
    marked = [_MIN_OR_MAX.search(header) for header in headers]
    beside_max = {found["way"].lower() for found in marked if found} == {"min", "max"}
    stated: list[tuple[str, Direction | None]] = []
    for header, mark in zip(headers, marked, strict=True):
        if found := _STATED.search(header):
            stated.append((_STATED.sub("", header).strip(" ,:-") or header, "max" if found[1] else "min"))
        elif mark and (beside_max or mark["verb"] or (mark["way"].lower() == "min" and _MONEY.search(words(header)))):
            title = header[: mark.start()] + mark["bracket"] * (mark["inside"] is not None)
            stated.append((title, "max" if mark["way"].lower() == "max" else "min"))
        else:
            stated.append((header, None))
    return stated


def suggested_direction(header: str) -> Direction | None:
    less, more = _LESS.search(words(header)), _MORE.search(words(header))
    if bool(less) == bool(more):
        return None
    return "min" if less else "max"
