"""From a file, a problem or an export to an open session."""

from datetime import UTC, datetime

from eitheror.errors import InputError
from eitheror_service import limits, problems, tokens
from eitheror_service.errors import Refusal
from eitheror_service.messages.problems import Picture, TableOptions
from eitheror_service.messages.sessions import Listing, NewSession, Opened, Sessions
from eitheror_service.store.jobs import queue_for
from eitheror_service.store.sessions import SessionRecord, StoredProblem, new_id
from eitheror_service.usecases.asking import queue_for_file
from eitheror_service.usecases.links import role_token
from eitheror_service.usecases.replies import File
from eitheror_service.usecases.service import Call


def read_table(call: Call, query: TableOptions, upload: bytes) -> bytes:
    """Read a CSV, TSV, xlsx or ods file, or pasted cells, and report how each cell was read."""
    return call.service.workers.ask(queue_for_file(upload), "read_table", upload, **query.model_dump())


def try_plan(call: Call, upload: bytes) -> bytes:
    """Check a problem and try its questions, without opening a session."""
    return call.service.workers.ask(queue_for(len(upload)), "try_plan", upload)


def add_picture(call: Call, upload: bytes) -> Picture:
    """Upload a JPEG, PNG, WebP or GIF picture for an alternative's `details`. It is scaled down and encoded anew."""
    picture = call.store.pictures.add_draft(call.service.workers.ask("requests", "encode_picture", upload))
    return Picture(id=picture, url=problems.picture_path(picture))


def get_picture(call: Call, picture: str) -> File:
    """Get a picture. Its id is all that it takes, so that a page can show it."""
    if content := call.store.pictures.get(picture, call.session):
        return File("picture.webp", content)
    raise Refusal("not_found", "There is no such picture.")


def open_session(call: Call, upload: bytes) -> Opened:
    """Open a session. For a day, repeating the call with the same `Idempotency-Key` returns the same one."""
    stored = _prepared(call, upload)
    check_closing_time(stored.briefing.closes_at)
    call.store.pictures.require(stored.pictures)
    key = call.idempotency_key and tokens.digest(call.owner, call.idempotency_key)
    fingerprint = key and tokens.digest(stored.etag, stored.briefing.model_dump_json())
    record = call.store.sessions.open(stored, call.owner, key, fingerprint)
    if (record.fingerprint, record.owner) != (fingerprint, call.owner):
        raise Refusal("conflict", "This Idempotency-Key was used for another session.")
    return _opened(record)


def import_session(call: Call, upload: bytes) -> Opened:
    """Make a new session from a JSON export."""
    session = new_id()
    options = {"session": session, "owner": call.owner, "request": new_id()}
    call.service.workers.ask(queue_for(len(upload)), "import_session", upload, **options)
    return _opened(call.store.sessions.get(session))


def duplicate_session(call: Call) -> Opened:
    """Open a new session with the same problem and settings, and no participants or closing time."""
    stored = call.store.sessions.problem(call.session)[1]
    stored.briefing.closes_at = None
    return _opened(call.store.sessions.open(stored, call.owner, copy_of=call.session))


def list_sessions(call: Call) -> Sessions:
    """List the sessions, newest first: all for the admin, and its own for a facilitator's key."""
    names = call.store.keys.names()
    return Sessions(
        sessions=[
            Listing(
                id=record.id,
                title=record.briefing.title,
                status=record.status,
                turnout=record.turnout,
                created_at=record.shown_created_at,
                finalised=record.finalised,
                owner=names.get(record.owner),
            )
            for record in call.store.sessions.all()
            if call.role == "admin" or record.owner == call.owner
        ]
    )


def check_closing_time(closes_at: datetime | None) -> None:
    if closes_at and closes_at <= datetime.now(UTC):
        raise InputError("The closing time has passed. Choose a later one, or none.")


def _prepared(call: Call, upload: bytes) -> StoredProblem:
    if len(upload) <= limits.IN_PLACE_BYTES:
        session = NewSession.model_validate_json(upload, strict=True)
        if session.problem.budget is None:
            return problems.prepare(session)
    return StoredProblem.from_lines(call.service.workers.ask(queue_for(len(upload)), "prepare", upload))


def _opened(record: SessionRecord) -> Opened:
    return Opened(id=record.id, facilitator_token=role_token(record, "facilitator"), join_code=record.join_code)
