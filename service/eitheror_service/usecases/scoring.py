"""Using a table of points."""

from eitheror.errors import InputError
from eitheror_service.errors import Refusal
from eitheror_service.messages.changes import Change
from eitheror_service.messages.points import GuardedPoints, PointsInUse
from eitheror_service.messages.problems import FileOptions
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases import reading
from eitheror_service.usecases.asking import queue_for_file
from eitheror_service.usecases.service import Call


def get_points(call: Call) -> PointsInUse:
    """Get the points by which cases are scored: the frozen ones, or else those of the answers so far."""
    reading.require_shown(call, record := _weights_session(call))
    points = GuardedPoints.model_validate_json(reading.points_in_use(call, record), extra="ignore")
    if not (call.facilitates or points.hides_members):
        raise Refusal("results_hidden", reason="too-few")
    return PointsInUse(**points.model_dump(exclude={"hides_members"}), frozen=record.frozen)


def freeze(call: Call) -> PointsInUse:
    """Freeze the points as they stand, so that later answers change no case's score."""
    record = _weights_session(call)
    if not record.answers:
        raise InputError("Nobody has answered yet, so there are no points to freeze.")
    change = Change(kind="frozen", at=record.now(), old=record.frozen, new=True)
    call.store.records.freeze(call.session, reading.ask_group(call, record, "points"), change)
    return get_points(call)


def unfreeze(call: Call) -> None:
    """Let the points follow the answers again."""
    record = _weights_session(call)
    if record.frozen:
        call.store.records.freeze(call.session, b"", Change(kind="frozen", at=record.now(), old=True, new=False))


def score(call: Call, upload: bytes) -> bytes:
    """Score and rank cases."""
    return _ask(call, "score_cases", upload)


def score_file(call: Call, query: FileOptions, upload: bytes) -> bytes:
    """Score and rank the cases of a file, whose headers are the criteria's names."""
    return _ask(call, "score_file", upload, **query.model_dump())


def _ask(call: Call, kind: str, upload: bytes, **options: str | None) -> bytes:
    record = _weights_session(call)
    given = {"session": call.session, "points": reading.points_in_use(call, record).decode(), "frozen": record.frozen}
    return call.service.workers.ask(queue_for_file(upload), kind, upload, **given, **options)


def _weights_session(call: Call) -> SessionRecord:
    record = call.store.sessions.get(call.session)
    if record.settings.goal != "weights":
        raise Refusal("not_found", "Only a session with the goal weights has points.")
    return record
