"""How people come to take part by a join code or a ticket."""

from eitheror_service import tokens
from eitheror_service.errors import Refusal
from eitheror_service.limits import TAGS
from eitheror_service.messages.changes import Change
from eitheror_service.messages.participants import Guest, Invitation, Join, JoinCode, Joined, Profile
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases.links import personal_link
from eitheror_service.usecases.merging import until_stored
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


def merge(call: Call, body: Guest) -> None:
    """Take over what you gave after joining by the code, so that you count once. That other token then lapses."""
    record, people = call.store.sessions.get(call.session), call.store.participants
    _, role, guest = tokens.claims(body.token) or ("", "", "")
    if role != "participant" or guest == call.participant or not tokens.is_genuine(record.secret, body.token):
        raise Refusal("forbidden", "The token must be another participant's of this session.")
    other, own = people.find(record.id, guest), people.find(record.id, call.participant)
    if other and other.invited:
        raise Refusal("forbidden", "Only someone who came by the join code can be merged.")
    people.merge(record.id, call.participant, guest, Change(kind="removal", field="merged", at=record.now()))
    if other and own and other.tags.keys() - own.tags.keys():
        tags = dict([*own.tags.items(), *(tag for tag in other.tags.items() if tag[0] not in own.tags)][:TAGS])
        until_stored(lambda: people.update(record, call.participant, {"tags": tags}))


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
