"""Changing, finalising and deleting a running session."""

from collections.abc import Iterator
from datetime import UTC, datetime

from pydantic import BaseModel
from pydantic_core import to_json

from eitheror.errors import InputError
from eitheror_service import editing, limits, problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.changes import Change
from eitheror_service.messages.sessions import Briefing, Context, Session, SessionChange, Settings
from eitheror_service.store.jobs import queue_for
from eitheror_service.store.sessions import SessionRecord, StoredProblem
from eitheror_service.usecases import reading, watching
from eitheror_service.usecases.merging import until_stored
from eitheror_service.usecases.opening import check_closing_time
from eitheror_service.usecases.replies import Tagged
from eitheror_service.usecases.service import Call

FIXED_SETTINGS = ("anonymous", "hide_names")
ADMISSION = {"personal_links_only"}  # has no bearing on questions or results


def change_session(call: Call, body: SessionChange) -> Session:
    """Close or reopen the session, show or hide its results, or change its context or settings."""
    until_stored(lambda: _change(call, body))
    return watching.view_session(call)


def get_problem(call: Call) -> Tagged:
    """Get the table as it stands, with an `ETag`."""
    stored = call.store.sessions.problem(call.session)[1]
    return Tagged(stored.etag, stored.spec)


def edit_problem(call: Call, upload: bytes) -> Tagged:
    """Correct, add or withdraw alternatives, or change a criterion, the must-haves or the budget.

    Every answer keeps counting. A stale `If-Match`, or a `test` that fails, gets `conflict`.
    """

    def attempt() -> Tagged | None:
        record = call.store.sessions.get(call.session)
        if record.finalised:
            raise Refusal("conflict", reason="finalised")
        stored = _edited(call, record, upload)
        call.store.pictures.require(stored.pictures, call.session)
        done = not stored.changes or call.store.sessions.change(record, stored.briefing, stored.changes, stored)
        return Tagged(stored.etag) if done else None

    return until_stored(attempt)


def finalise(call: Call) -> Session:
    """Close the session for good, and store its result and explanations, which are never computed again."""

    def attempt() -> bool:
        overview = call.store.sessions.overview(call.session)
        if (record := overview.record).finalised:
            return True
        if record.status == "open":
            _change(call, SessionChange(status="closed"))
            return False
        reading.require_counted(call, overview)
        replies = call.service.workers.ask(record.result_queue, "final_replies", session=call.session)
        change = Change(kind="finalised", at=record.now())
        return call.store.records.finalise(call.session, record.revision, replies, change)

    until_stored(attempt)
    return watching.view_session(call)


def retry(call: Call) -> None:
    """Try failed computations again."""
    call.store.sessions.retry(call.session)


def delete_session(call: Call) -> None:
    """Delete the session and its answers for good."""
    call.store.sessions.delete(call.session)


def _change(call: Call, body: SessionChange) -> bool:
    record = call.store.sessions.get(call.session)
    briefing = _briefing_after(record, body)
    changes = [
        *_differences(Context, record.briefing, briefing),
        *_differences(Settings, record.settings, briefing.settings),
    ]
    if fixed := [change.field for change in changes if change.field in FIXED_SETTINGS]:
        raise InputError(f"The setting {fixed[0]} is a promise to participants, and is fixed once a session is open.")
    if new_setup := any(change.field in Settings.model_fields.keys() - ADMISSION for change in changes):
        _check_settings(call, briefing.settings)
    if body.status not in (None, record.status):
        changes.append(Change(kind="status", old=record.status, new=body.status))
    fields = body.model_dump(include={"status", "results_shown"}, exclude_none=True)
    return call.store.sessions.change(record, briefing, changes, new_setup=new_setup, **fields)


def _briefing_after(record: SessionRecord, body: SessionChange) -> Briefing:
    context = {name: given for name, given in body if name in Context.model_fields and given is not None}
    closes_at = record.briefing.closes_at
    if "closes_at" in body.model_fields_set and body.closes_at != closes_at:
        check_closing_time(closes_at := body.closes_at)
    if body.status == "open" and closes_at and closes_at <= datetime.now(UTC):
        closes_at = None  # or it would close again at once
    settings = (body.settings or Settings()).over(record.settings)
    return record.briefing.model_copy(update=context | {"closes_at": closes_at, "settings": settings})


def _differences(shape: type[BaseModel], old: BaseModel, new: BaseModel) -> Iterator[Change]:
    before, after = (each.model_dump(mode="json", include=set(shape.model_fields)) for each in (old, new))
    for name in before:
        if before[name] != after[name]:
            was, now = (
                to_json(each).decode() if isinstance(each, list) else each for each in (before[name], after[name])
            )
            yield Change(kind="setting", field=name, old=was, new=now)


def _check_settings(call: Call, settings: Settings) -> None:
    if (size := call.store.sessions.problem_bytes(call.session)) <= limits.IN_PLACE_BYTES:
        problems.check_settings(problems.load(call.store.sessions.problem(call.session)[1]), settings)
    else:
        body = settings.model_dump_json().encode()
        call.service.workers.ask(queue_for(size), "check_settings", body, session=call.session)


def _edited(call: Call, record: SessionRecord, edit: bytes) -> StoredProblem:
    size = len(edit) + call.store.sessions.problem_bytes(call.session)
    if size <= limits.IN_PLACE_BYTES and not record.briefing.portfolio:
        return editing.edited(call.store.sessions.problem(call.session)[1], edit, call.if_match)
    lines = call.service.workers.ask(
        queue_for(size), "edit_problem", edit, session=call.session, if_match=call.if_match
    )
    return StoredProblem.from_lines(lines)
