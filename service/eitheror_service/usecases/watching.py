"""What each role may see of a session and its result. The privacy rules are here."""

from functools import lru_cache
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno

from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Notice
from eitheror_service.messages.results import Result, Verdict
from eitheror_service.messages.sessions import Session, SessionUpdate
from eitheror_service.store.sessions import Overview, SessionRecord
from eitheror_service.usecases.service import Call

ExportName = Literal["results.csv", "answers.csv", "session.xlsx", "session.json"]
RESULT_WAIT_SECONDS = 15
NO_RESULT = "No worker has computed a result yet. Try again."


def watchers_room(call: Call) -> str:
    return f"watchers:{call.session}"


def update_for(call: Call, overview: Overview) -> SessionUpdate:
    record = overview.record
    verdict = overview.masked_verdict if _masks_names(call, record) else overview.verdict
    return SessionUpdate(
        **record.model_dump(include={"id", "version", "edition", "status", "results_shown"}),
        finalised=False,
        frozen=False,
        finished=overview.finished,
        turnout=record.turnout,
        result=verdict if _sees_results(call, record) else None,
        error=overview.error,
    )


def view_session(call: Call) -> Session:
    """Get the session's settings, turnout, join link and the gist of its result."""
    overview = call.store.sessions.overview(call.session)
    record = overview.record
    invites = call.role != "observer" and not record.settings.personal_links_only
    join_url = f"{call.base_url}/join#code={record.join_code}"
    return Session(
        **dict(update_for(call, overview)),
        **dict(record.briefing),
        created_at=record.shown_created_at,
        join_code=record.join_code if invites else None,
        join_url=join_url if invites else None,
        join_qr=_qr_code(join_url) if invites else None,
        warnings=_warnings(call),
    )


def get_result(call: Call) -> bytes:
    """Get the group's result. It waits a little for the changes made before the call to be counted."""
    record = _record_with_results(call)
    up_to_date = _await_result(call, record)
    result = call.store.outcomes.result(call.session, _masks_names(call, record))
    if result is None:
        raise Refusal("unavailable", NO_RESULT)
    if up_to_date:
        return result
    return Result.model_validate_json(result).model_copy(update={"up_to_date": False}).model_dump_json().encode()


def get_verdict(call: Call) -> Verdict:
    """Get the gist of the latest result, at a size that does not grow with the table."""
    _record_with_results(call)
    verdict = update_for(call, call.store.sessions.overview(call.session)).result
    if verdict is None:
        raise Refusal("unavailable", NO_RESULT)
    return verdict


def get_explanation(call: Call) -> bytes:
    """Get the reasons for the group's result. Only the facilitator gets anything about single members."""
    record = _record_with_results(call)
    options = {"masked": _masks_names(call, record), "in_full": call.facilitates}
    return call.service.ask_worker(record.result_queue, "explain", session=call.session, **options)


def get_own_result(call: Call) -> bytes:
    """Get one participant's own result and priorities."""
    record = call.store.sessions.get(call.session)
    call.store.participants.profile(call.session, call.participant)
    # What the group adds to someone's prior would give its result away.
    alone = not _sees_results(call, record) and record.settings.goal == "group"
    options = {"participant": call.participant, "masked": _masks_names(call, record), "alone": alone}
    return call.service.ask_worker(record.result_queue, "explain_member", session=call.session, **options)


def get_answers(call: Call) -> bytes:
    """List the answers that count: a participant's own, or everyone's for the facilitator."""
    call.store.sessions.get(call.session)
    participants = [call.participant] if call.participant else call.store.participants.profiles(call.session)
    return b'{"answers":[%b]}' % b",".join(call.store.participants.answers(call.session, participants))


def export(call: Call, name: ExportName) -> bytes:
    """Download the results or the answers. `session.json` can be imported again."""
    if name in ("results.csv", "session.xlsx") and not _await_result(call, call.store.sessions.get(call.session)):
        raise Refusal("unavailable", "The result does not count every answer yet. Try again.")
    return call.service.ask_worker("slow", "export", session=call.session, name=name)


def _sees_results(call: Call, record: SessionRecord) -> bool:
    return call.facilitates or call.role == "observer" or record.results_shown


def _masks_names(call: Call, record: SessionRecord) -> bool:
    return record.settings.hide_names and not call.facilitates


def _record_with_results(call: Call) -> SessionRecord:
    record = call.store.sessions.get(call.session)
    if not _sees_results(call, record):
        raise Refusal("results_hidden")
    return record


def _await_result(call: Call, record: SessionRecord) -> bool:
    """Whether the stored result has come to count all that the record does."""

    def counted() -> bool | None:
        overview = call.store.sessions.overview(call.session)
        if overview.counted_revision >= record.revision:
            return True
        if overview.error:
            raise Refusal(**overview.error.model_dump())
        if record.result_queue in call.store.jobs.unserved():
            return False
        if call.facilitates and (queue := call.store.outcomes.hurry(call.session)):
            call.service.wake_worker(queue)
        return None

    return bool(call.service.wait_for(watchers_room(call), counted, RESULT_WAIT_SECONDS))


@lru_cache(maxsize=256)
def _qr_code(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(light="white", omitsize=True)


def _warnings(call: Call) -> list[Notice]:
    warnings = []
    if _is_loopback(urlsplit(call.base_url).hostname or ""):
        way_out = (
            "Start the server with --host 0.0.0.0 to let in devices on your network."
            if _is_loopback(call.service.settings.host)
            else "Open this page at the computer's network address, or set EITHEROR_PUBLIC_URL."
        )
        message = f"Phones cannot reach this link, which works on this computer only. {way_out}"
        warnings.append(Notice(code="local_only", message=message))
    if call.facilitates and not call.store.database.appends_to_disk():
        message = "This server's Redis keeps no append-only file, so a restart can lose answers."
        warnings.append(Notice(code="no_persistence", message=message))
    return warnings


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
