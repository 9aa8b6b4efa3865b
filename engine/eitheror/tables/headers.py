"""What a header says about its column."""

import re

from eitheror.tables.records import Direction

_NAME = r"name|nom|nombre|nome|naam|alternatives?|options?|title|label"
_KIND_OF_THING = (
    r"model|modell|product|item|candidate|applicant|project|proposal|plan|supplier|vendor|site|country|city|company"
)
_ID = re.compile(
    r"#|№|n[or°º]|nº|num|number|s ?/? ?no?|sr no|serial( no| number)?|row|index|idx|key|ref|reference|unnamed: \d+"
    r"|(.* )?(id|uuid|code|sku|isbn|ean|zip|postcode|phone)( no| number)?|(item|row|ref|part|order) (no|nr|number|#)"
    r"|(overall |final )?(rank|ranking|rang|position|pos|place)"
)
_PROSE = re.compile(r"(.* )?(notes?|comments?|remarks?|description|details|url|link|website|e ?mail|address|source)")
_STATED = re.compile(r"(?i)\s*[(\[]?\b(?:(higher|more|larger|bigger)|lower|less|fewer|smaller) (?:is|=) better[)\]]?")
_LESS = re.compile(
    r"\b(min|price|cost|msrp|rent|fee|expense|risk|defect|error|delay|latency|distance|commute|emission|co2|noise|loss"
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


def is_prose(header: str) -> bool:
    return bool(_PROSE.fullmatch(words(header)))


def stated_direction(header: str) -> tuple[str, Direction | None]:
    """The header without its "(lower is better)", and that direction. "(min)" is not one: it may be minutes."""
    found = _STATED.search(header)
    if not found:
        return header, None
    return _STATED.sub("", header).strip(" ,:-") or header, "max" if found[1] else "min"


def suggested_direction(header: str) -> Direction | None:
    less, more = _LESS.search(words(header)), _MORE.search(words(header))
    if bool(less) == bool(more):
        return None
    return "min" if less else "max"
