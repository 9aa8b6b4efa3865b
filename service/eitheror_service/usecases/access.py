"""Who a token stands for, what they may reach, and how often they may call."""

from dataclasses import replace
from hmac import compare_digest
from itertools import count
from typing import cast

from eitheror.language import negotiate
from eitheror_service import limits, tokens
from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Credentials
from eitheror_service.usecases.service import Call, Role, Service


def identify(service: Service, token: str) -> Call:
    if token and compare_digest(token.encode(errors="replace"), service.settings.admin_key.get_secret_value().encode()):
        return Call(service, "admin")
    if owner := service.store.keys.holder(token):
        return Call(service, "key", owner=owner)
    if claims := tokens.claims(token):
        session, role, subject = claims
        secret, standing = service.store.sessions.credentials(session, role, subject)
        if secret and tokens.is_genuine(secret, token):
            if standing == "stands":
                return Call(service, cast(Role, role), session, subject if role == "participant" else "")
            if standing == "removed":
                raise Refusal("unauthorized", reason="removed")
        raise Refusal("unauthorized", reason="link-lapsed")
    raise Refusal("unauthorized")


def enter(call: Call, session: str) -> Call:
    """The call, turned to a session that the caller may reach."""
    if call.role == "key":
        allowed = call.store.sessions.get(session).owner == call.owner
    else:
        allowed = call.role in ("admin", "anyone") or session == call.session
    if not allowed:
        raise Refusal("forbidden")
    return replace(call, session=session)


def admit_socket(service: Service, credentials: Credentials) -> Call:
    """Also tells, when called again, whether a socket may stay: its refusal says why not."""
    call = replace(identify(service, credentials.token), language=negotiate(credentials.language))
    if call.holds_key:
        return enter(call, call.store.sessions.get(credentials.session_id or "-").id)
    return enter(call, credentials.session_id or call.session)


def count_event(call: Call) -> None:
    """Keys are exempt, since an integrator makes all its calls with one."""
    caller = call.session, call.role, call.participant
    if not call.holds_key and next(call.service.events.setdefault(caller, count(1))) > limits.EVENTS:
        raise Refusal("rate_limited")
