"""What each role sees of a session."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from eitheror.language import say
from eitheror_service.errors import translated
from eitheror_service.messages.base import Notice
from eitheror_service.messages.sessions import Session, SessionUpdate
from eitheror_service.store.sessions import Overview, SessionRecord
from eitheror_service.usecases.links import join_url
from eitheror_service.usecases.service import Call


def watchers_room(call: Call) -> str:
    return f"watchers:{call.session}"


def sees_results(call: Call, record: SessionRecord) -> bool:
    return call.facilitates or call.role == "observer" or record.results_shown


def update_for(call: Call, overview: Overview) -> SessionUpdate:
    record = overview.record
    verdict = overview.verdict if call.facilitates else overview.masked_verdict
    return SessionUpdate(
        **record.model_dump(include={"id", "version", "edition", "status", "results_shown", "finalised", "frozen"}),
        finished=overview.finished,
        turnout=record.turnout,
        result=verdict if sees_results(call, record) else None,
        error=overview.error and translated(overview.error, call.language),
    )


def view_session(call: Call) -> Session:
    """Get the session's settings, turnout, join link and the gist of its result."""
    overview = call.store.sessions.overview(call.session)
    record = overview.record
    invites = call.role != "observer" and not record.settings.personal_links_only
    url = join_url(call, record.join_code)
    return Session(
        **dict(update_for(call, overview)),
        **dict(record.briefing),
        created_at=record.shown_created_at,
        join_code=record.join_code if invites else None,
        join_url=url if invites else None,
        join_qr=_qr_code(url) if invites else None,
        warnings=_warnings(call),
    )


@lru_cache(maxsize=256)
def _qr_code(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(light="white", omitsize=True)


def _warnings(call: Call) -> list[Notice]:
    warnings = []
    if _is_loopback(urlsplit(call.base_url).hostname or ""):
        message = "warning-local-server" if _is_loopback(call.service.settings.host) else "warning-local-address"
        warnings.append(Notice(code="local_only", message=say(call.language, message)))
    if call.facilitates and call.store.database.appends_to_disk() is False:
        warnings.append(Notice(code="no_persistence", message=say(call.language, "warning-no-persistence")))
    return warnings


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
