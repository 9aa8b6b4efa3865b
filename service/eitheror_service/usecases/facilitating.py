"""Opening, changing and deleting sessions."""

from typing import get_args

from eitheror.errors import InputError
from eitheror_service import problems, tokens
from eitheror_service.errors import Refusal
from eitheror_service.messages.problems import ProblemEdit, TableOptions
from eitheror_service.messages.sessions import (
    LinkRole,
    Links,
    Listing,
    NewSession,
    Opened,
    Session,
    SessionChange,
    Sessions,
    Settings,
    Trial,
)
from eitheror_service.store.sessions import SessionRecord, StoredProblem
from eitheror_service.usecases import watching
from eitheror_service.usecases.service import Call

FIXED_SETTINGS = ("anonymous", "hide_names")
CELLS_CHECKED_IN_PLACE = 20_000


def read_table(call: Call, query: TableOptions, upload: bytes) -> bytes:
    """Read a CSV, TSV, xlsx or ods file, or pasted cells, and report how each cell was read."""
    return call.service.ask_worker("slow", "read_table", upload, **query.model_dump())


def try_plan(call: Call, body: Trial) -> bytes:
    """Check a problem and try its questions, without opening a session."""
    return call.service.ask_worker("slow", "try_plan", body.model_dump_json(exclude_unset=True).encode())


def open_session(call: Call, body: NewSession) -> Opened:
    """Open a session. For a day, repeating the call with the same `Idempotency-Key` returns the same one."""
    stored = _prepare(call, body)
    key = call.idempotency_key and tokens.digest(call.idempotency_key)
    fingerprint = key and tokens.digest(stored.spec, stored.briefing.model_dump_json())
    record = call.store.sessions.open(stored, key, fingerprint)
    if record.fingerprint != fingerprint:
        raise Refusal("conflict", "This Idempotency-Key was used for another session.")
    return _opened(record)


def import_session(call: Call, upload: bytes) -> Opened:
    """Make a new session from a JSON export."""
    return _opened(call.store.sessions.get(call.service.ask_worker("slow", "import_session", upload).decode()))


def duplicate_session(call: Call) -> Opened:
    """Open a new session with the same problem and settings, and no participants."""
    return _opened(call.store.sessions.open(call.store.sessions.problem(call.session)[1]))


def list_sessions(call: Call) -> Sessions:
    """List the sessions, newest first."""
    return Sessions(
        sessions=[
            Listing(
                id=r.id,
                title=r.briefing.title,
                status=r.status,
                turnout=r.turnout,
                created_at=r.shown_created_at,
                finalised=False,
                owner=None,
            )
            for r in call.store.sessions.all()
        ]
    )


def change_session(call: Call, body: SessionChange) -> Session:
    """Close or reopen the session, show or hide its results, or change its title or settings."""
    record = call.store.sessions.get(call.session)
    briefing = record.briefing.model_copy(update=body.model_dump(include={"title"}, exclude_none=True))
    settings = (body.settings or Settings()).over(record.settings)
    for name in FIXED_SETTINGS:
        if getattr(settings, name) != getattr(record.settings, name):
            raise InputError(f"The setting {name} is a promise to participants, and is fixed once a session is open.")
    stored = None
    if settings != record.settings:
        current = problems.unpack(call.store.sessions.problem(call.session)[1])
        stored = _prepare(call, current.model_copy(update={"title": briefing.title, "settings": settings}))
    fields: dict[str, str | int] = body.model_dump(include={"status"}, exclude_none=True)
    if body.results_shown is not None:
        fields["results_shown"] = int(body.results_shown)
    if body.title is not None:
        fields["briefing"] = briefing.model_dump_json()
    call.store.sessions.change(record, stored, **fields)
    return watching.view_session(call)


def get_problem(call: Call) -> bytes:
    """Get the table as it stands."""
    return call.store.sessions.problem(call.session)[1].spec.encode()


def edit_problem(call: Call, body: ProblemEdit) -> None:
    """Correct, add or withdraw alternatives, or change the must-haves or the budget. Every answer keeps counting."""
    record = call.store.sessions.get(call.session)
    current = problems.unpack(call.store.sessions.problem(call.session)[1])
    if body.alternatives is not None and len(body.alternatives) < len(current.problem.alternatives):
        raise InputError("An edit cannot delete rows: withdraw them instead.")
    if body.budget and not current.problem.budget:
        raise InputError("A budget changes what the answers are about. Open a new session for it.")
    current.problem = current.problem.model_copy(
        update={name: new for name, new in body if new is not None and name != "patch"}
    )
    call.store.sessions.change(record, _prepare(call, current))


def get_links(call: Call) -> Links:
    """Get the tokens of the facilitator, the observers and the projector."""
    record = call.store.sessions.get(call.session)
    tokens = {role: _token(record, role) for role in get_args(LinkRole)}
    urls = {
        f"{role}_url": f"{call.base_url}/{'watch' * (role != 'facilitator')}#token={tokens[role]}" for role in tokens
    }
    return Links(**tokens, **urls, join_code=record.join_code)


def revoke_link(call: Call, role: LinkRole) -> Links:
    """Revoke a role's token, and get its new one."""
    call.store.sessions.revoke(call.session, role)
    return get_links(call)


def retry(call: Call) -> None:
    """Try failed computations again."""
    call.store.sessions.retry(call.session)


def delete_session(call: Call) -> None:
    """Delete the session and its answers for good."""
    call.store.sessions.delete(call.session)


def _prepare(call: Call, session: NewSession) -> StoredProblem:
    spec = session.problem
    if spec.budget is None and len(spec.alternatives) * len(spec.criteria) <= CELLS_CHECKED_IN_PLACE:
        return problems.prepare(session)
    body = session.model_dump_json(exclude_unset=True).encode()
    return StoredProblem.model_validate_json(call.service.ask_worker("slow", "prepare", body))


def _opened(record: SessionRecord) -> Opened:
    return Opened(id=record.id, facilitator_token=_token(record, "facilitator"), join_code=record.join_code)


def _token(record: SessionRecord, role: LinkRole) -> str:
    return tokens.sign(record.secret, record.id, role, getattr(record, f"{role}_generation"))
