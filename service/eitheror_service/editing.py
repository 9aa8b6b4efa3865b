"""What an edit may do to a running session's problem, and what it did."""

from collections.abc import Iterator, Sequence
from itertools import islice, repeat, zip_longest

from jsonpatch import JsonPatchException, JsonPatchTestFailed, apply_patch
from jsonpointer import JsonPointerException
from pydantic_core import to_json

from eitheror.errors import InputError
from eitheror_service import problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.changes import Change, ChangeKind, Scalar
from eitheror_service.messages.participants import Side
from eitheror_service.messages.problems import Alternative, Budget, Criterion, Operation, ProblemEdit, ProblemSpec
from eitheror_service.store.sessions import StoredProblem

MOST_CHANGES = 1_000  # listed for one edit: a whole new table has millions


def edited(stored: StoredProblem, edit: bytes, if_match: Sequence[str] | None) -> StoredProblem:
    """`edit` is a `ProblemEdit` as JSON. `if_match` are the ETags on which it may be made."""
    body = ProblemEdit.model_validate_json(edit, strict=True)
    if if_match is not None and stored.etag not in if_match:
        raise Refusal("conflict", reason="edited-meanwhile")
    session = problems.unpack(stored)
    old = session.problem
    new = old.model_copy(update={name: given for name, given in body if given is not None and name != "patch"})
    session.problem = new = _patched(new, body.patch) if body.patch else new
    _check_kept(old, new)
    result = problems.prepare(session)
    changes = _differences(old, new)
    result.changes = list(islice(changes, MOST_CHANGES))
    if more := sum(1 for _ in changes):
        result.changes.append(Change(kind="more", new=more))
    return result if result.changes else stored


def _patched(spec: ProblemSpec, patch: list[Operation]) -> ProblemSpec:
    if any(step.op == "add" and step.path.rpartition("/")[2].isdigit() for step in patch):
        raise InputError("Answers refer to rows by their position, so add at the end of a list, with a path in /-.")
    try:
        document = apply_patch(spec.model_dump(), [step.model_dump() for step in patch], in_place=True)
    except JsonPatchTestFailed:
        raise Refusal("conflict", reason="edited-meanwhile") from None
    except (JsonPatchException, JsonPointerException, TypeError):
        raise InputError("A path of the patch leads to nothing in the problem.") from None
    return ProblemSpec.model_validate_json(to_json(document), strict=True)


def _check_kept(old: ProblemSpec, new: ProblemSpec) -> None:
    """The answers given so far must keep their meaning."""
    if len(new.alternatives) < len(old.alternatives):
        raise InputError("An edit cannot delete rows: withdraw them instead.")
    if (new.budget is None) != (old.budget is None):
        raise InputError("A budget changes what the answers are about. Open a new session for it.")
    if (new.kind, len(new.criteria), new.details, new.impossible) != (
        old.kind,
        len(old.criteria),
        old.details,
        old.impossible,
    ):
        raise InputError(
            "An edit cannot change the kind, the columns or the combinations ruled out. Open a new session."
        )
    for before, after in zip(old.criteria, new.criteria, strict=True):
        moved = any(a != b and b in before.levels for a, b in zip(before.levels, after.levels, strict=False))
        if moved or (len(before.levels), before.rated) != (len(after.levels), after.rated):
            raise InputError(
                f"The levels of {before.name!r} can be reworded, but not moved, added or opened to rating."
            )


def _differences(old: ProblemSpec, new: ProblemSpec) -> Iterator[Change]:
    for before, after in zip(old.criteria, new.criteria, strict=True):
        for name, was in before:
            if was != (now := getattr(after, name)):
                yield Change(kind="criterion", subject=after.name, field=name, old=_plain(was), new=_plain(now))
    for row, (earlier, later) in enumerate(zip_longest(old.alternatives, new.alternatives)):
        if earlier is None:
            yield Change(kind="added", subject=later.name, row=row)
        elif earlier != later:
            yield from _row_differences(new, row, earlier, later)
    if old.must_haves != new.must_haves:
        yield Change(kind="must_haves", old=_must_haves(old), new=_must_haves(new))
    if old.budget and new.budget and old.budget != new.budget:
        yield from _budget_differences(new, old.budget, new.budget)


def _row_differences(spec: ProblemSpec, row: int, old: Alternative, new: Alternative) -> Iterator[Change]:
    for (kind, field, was), (_, _, now) in zip(_entries(spec, old), _entries(spec, new), strict=True):
        if was != now:
            yield Change(kind=kind, subject=new.name, row=row, field=field, old=was, new=now)


def _entries(spec: ProblemSpec, row: Alternative) -> Iterator[tuple[ChangeKind, str, Scalar]]:
    yield "name", "", row.name
    yield "withdrawn", "", row.withdrawn
    for criterion, cell in zip(spec.criteria, shown_cells(spec.criteria, row), strict=True):
        yield "cell", criterion.name, cell
    for column, detail in zip(spec.details, row.details or repeat(""), strict=False):
        yield "detail", column.name, detail


def _budget_differences(spec: ProblemSpec, old: Budget, new: Budget) -> Iterator[Change]:
    def of_row(field: str, row: int, was: Scalar, now: Scalar) -> Change:
        return Change(kind="budget", subject=spec.alternatives[row].name, row=row, field=field, old=was, new=now)

    for name in ("limit", "unit", "min_count", "max_count"):
        if getattr(old, name) != getattr(new, name):
            yield Change(kind="budget", field=name, old=getattr(old, name), new=getattr(new, name))
    for row, (was, now) in enumerate(zip(old.costs, new.costs, strict=False)):
        if was != now:
            yield of_row("cost", row, was, now)
    for name, before, after in (("required", old.required, new.required), ("excluded", old.excluded, new.excluded)):
        for row in sorted({*before} ^ {*after}):
            yield of_row(name, row, row in before, row in after)
    if old.exclusive != new.exclusive:
        sets = [
            "; ".join(", ".join(f"#{row + 1}" for row in rows) for rows in budget.exclusive) for budget in (old, new)
        ]
        yield Change(kind="budget", field="exclusive", old=sets[0], new=sets[1])


def _must_haves(spec: ProblemSpec) -> str:
    """In signs, which need no translation."""
    texts = []
    for must in spec.must_haves:
        column = spec.criteria[must.column]
        for sign, bound in (("≥", must.at_least), ("≤", must.at_most)):
            if bound is not None:
                texts.append(f"{column.name} {sign} {_text(shown_cell(column, bound))}")
        if must.allowed is not None:
            texts.append(f"{column.name} = {' / '.join(_text(shown_cell(column, level)) for level in must.allowed)}")
    return "; ".join(texts)


def shown_cells(criteria: Sequence[Criterion], row: Alternative | Side) -> list[Scalar]:
    return list(map(shown_cell, criteria, row.values, row.margins or [0] * len(criteria)))


def shown_cell(criterion: Criterion, value: float | None, margin: float = 0) -> Scalar:
    """A level's text, a number, or a range."""
    if value is not None and margin:
        return " – ".join(_text(shown_cell(criterion, end)) for end in (value - margin, value + margin))
    if value is not None and value in range(len(criterion.levels)):
        return criterion.levels[int(value)]
    return value


def _text(value: Scalar) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _plain(value: Scalar | list[Scalar]) -> Scalar:
    return ", ".join(map(_text, value)) if isinstance(value, list) else value
