"""How people come to take part by a join code or a ticket."""

from eitheror_service import tokens
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import Invitation, Join, JoinCode, Joined, Profile
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases.links import personal_link
from eitheror_service.usecases.service import GUESS_RATE, Call

SHORTEST_JOIN_KEY = 16


def invitation(call: Call, body: JoinCode) -> Invitation:
    """Look up a join code or a ticket. The reply does not say whether a ticket has been used."""
    record, ticket = _session_for(call, body.join_code)
    if record.settings.personal_links_only and record.status == "open" and not ticket:
        raise Refusal("forbidden", reason="joining-stopped")
    context = record.briefing.model_dump(include=set(Invitation.model_fields))
    return Invitation(**context, id=record.id, status=record.status, anonymous=record.settings.anonymous)


def join(call: Call, body: Join) -> Joined:
    """Join by code or ticket. A random `Idempotency-Key` of 16 characters or more makes a retry join once."""
    key = call.idempotency_key
    if 0 < len(key) < SHORTEST_JOIN_KEY:
        # Whoever repeats the key gets the participant's token.
        raise Refusal("invalid_request", f"Idempotency-Key: needs {SHORTEST_JOIN_KEY} random characters or more.")
    record, ticket = _session_for(call, body.join_code)
    options = {question.name: question.options for question in record.briefing.segment_questions}
    if any(option not in options.get(name, ()) for name, option in body.tags.items()):
        raise Refusal("invalid_request", "tags: each must be an option of one of the session's segment_questions.")
    name = "" if record.settings.anonymous else body.name
    profile = Profile(name=name, tags=body.tags, invited=bool(ticket), joined_at=record.now())
    participant = call.store.participants.join(record.id, profile, "ticket" if ticket else "code", key, ticket)
    return personal_link(call, record, participant)


def _session_for(call: Call, typed: str) -> tuple[SessionRecord, str]:
    """With the digest of the ticket, if it is one."""
    if not call.service.guesses.test(GUESS_RATE, call.address):
        raise Refusal("rate_limited", reason="too-many-guesses")
    code = "".join(filter(str.isalnum, typed.upper()))
    if session := tokens.ticket_session(code):
        record = call.store.sessions.find(session)
        if record and tokens.is_genuine_ticket(record.secret, code):
            return record, tokens.digest(code)
    elif record := call.store.sessions.by_code(code):
        return record, ""
    call.service.guesses.hit(GUESS_RATE, call.address)
    raise Refusal("unknown_join_code")
