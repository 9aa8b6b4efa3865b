"""Who a token stands for, and how often they may call."""

from hmac import compare_digest
from itertools import count
from typing import cast

from eitheror_service import limits, tokens
from eitheror_service.errors import Refusal
from eitheror_service.usecases.service import Call, Role, Service


def identify(service: Service, token: str) -> Call:
    if token and compare_digest(token.encode(errors="replace"), service.settings.admin_key.get_secret_value().encode()):
        return Call(service, "admin")
    if claims := tokens.claims(token):
        session, role, subject = claims
        secret = service.store.sessions.credentials(session, role, subject)
        if secret and tokens.is_genuine(secret, token):
            return Call(service, cast(Role, role), session, subject if role == "participant" else "")
    raise Refusal("unauthorized")


def count_event(call: Call) -> None:
    """The admin key is exempt, since an integrator makes all its calls with it."""
    caller = call.session, call.role, call.participant
    if call.role != "admin" and next(call.service.events.setdefault(caller, count(1))) > limits.EVENTS:
        raise Refusal("rate_limited")
