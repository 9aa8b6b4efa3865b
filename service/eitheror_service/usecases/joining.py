"""How people and agents come to take part, and cease to."""

from datetime import UTC, datetime

from eitheror_service import limits, tokens
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import (
    Invitation,
    Join,
    JoinCode,
    Joined,
    NewParticipant,
    Participant,
    ParticipantChange,
    Participants,
    Profile,
    Simulation,
)
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases.service import GUESS_RATE, Call

SHORTEST_JOIN_KEY = 16


def invitation(call: Call, body: JoinCode) -> Invitation:
    """Look up a join code."""
    record = _session_for(call, body.join_code)
    return Invitation(
        **record.briefing.model_dump(include=set(Invitation.model_fields)),
        id=record.id,
        status=record.status,
        anonymous=record.settings.anonymous,
    )


def join(call: Call, body: Join) -> Joined:
    """Join by code. A random `Idempotency-Key` of 16 characters or more makes a retry join once."""
    key = call.idempotency_key
    if 0 < len(key) < SHORTEST_JOIN_KEY:
        # Whoever repeats the key gets the participant's token.
        raise Refusal("invalid_request", f"Idempotency-Key: needs {SHORTEST_JOIN_KEY} random characters or more.")
    record = _session_for(call, body.join_code)
    profile = Profile(name="" if record.settings.anonymous else body.name)
    return _admit(call, record, profile, key)


def add_participant(call: Call, body: NewParticipant) -> Joined:
    """Make a participant and their personal token. A known `external_id` returns the same participant."""
    record = _named_session(call, "personal links, member weights or outside ids")
    return _admit(call, record, Profile(**body.model_dump()))


def change_participant(call: Call, body: ParticipantChange) -> None:
    """Set a participant's weight in the group."""
    _named_session(call, "member weights")
    profile = call.store.participants.profile(call.session, call.participant)
    call.store.participants.set_profile(
        call.session, call.participant, profile.model_copy(update=body.model_dump(exclude_none=True))
    )


def remove_participant(call: Call) -> None:
    """Remove a participant, delete their answers and revoke their token."""
    call.store.participants.remove(call.session, call.participant)


def add_simulated(call: Call, body: Simulation) -> None:
    """Add simulated participants, who answer by hidden tastes and make mistakes."""
    record = call.store.sessions.get(call.session)
    if record.joined + body.count > limits.PARTICIPANTS:
        raise Refusal("session_full")
    for number in range(record.simulated + 1, record.simulated + body.count + 1):
        name = "" if record.settings.anonymous else f"Simulated {number}"
        _admit(call, record, Profile(name=name, simulated=True))


def remove_simulated(call: Call) -> None:
    """Remove every simulated participant."""
    call.store.sessions.get(call.session)
    for participant, profile in call.store.participants.profiles(call.session).items():
        if profile.simulated:
            call.store.participants.remove(call.session, participant)


def list_participants(call: Call) -> Participants:
    """List the participants: in order of joining or, in an anonymous session, of their random ids."""
    record = call.store.sessions.get(call.session)
    profiles, states = call.store.participants.profiles(call.session), call.store.participants.states(call.session)
    return Participants(
        participants=[
            Participant(
                participant_id=who,
                token=None if record.settings.anonymous or profile.simulated else _token(record, who),
                url=None if record.settings.anonymous or profile.simulated else _url(call, record, who),
                **profile.model_dump(),
                **states[who].model_dump(include={"status", "answered", "progress", "error"}),
            )
            for who, profile in profiles.items()
            if who in states
        ]
    )


def _session_for(call: Call, code: str) -> SessionRecord:
    if not call.service.guesses.test(GUESS_RATE, call.address):
        raise Refusal("rate_limited", "Too many wrong join codes came from this address. Wait a minute.")
    record = call.store.sessions.by_code(code)
    if record is None:
        call.service.guesses.hit(GUESS_RATE, call.address)
        raise Refusal("unknown_join_code")
    if record.settings.personal_links_only:
        raise Refusal("forbidden", "This session admits people by personal link only.")
    return record


def _named_session(call: Call, wish: str) -> SessionRecord:
    record = call.store.sessions.get(call.session)
    if record.settings.anonymous:
        raise Refusal("forbidden", f"An anonymous session has no {wish}.")
    return record


def _admit(call: Call, record: SessionRecord, profile: Profile, key: str = "") -> Joined:
    profile.joined_at = None if record.settings.anonymous else datetime.now(UTC)
    participant = call.store.participants.join(record.id, profile, key)
    call.service.wake_worker("questions")
    return Joined(participant_id=participant, token=_token(record, participant), url=_url(call, record, participant))


def _url(call: Call, record: SessionRecord, participant: str) -> str:
    return f"{call.base_url}/join#token={_token(record, participant)}"


def _token(record: SessionRecord, participant: str) -> str:
    return tokens.sign(record.secret, record.id, "participant", participant)
