"""What a facilitator does with the participants."""

from collections.abc import Iterable
from random import choice

from eitheror_service import limits, problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.changes import Change
from eitheror_service.messages.participants import (
    Invitee,
    Joined,
    Participant,
    ParticipantChange,
    ParticipantFilter,
    Participants,
    Profile,
    Removal,
    Simulation,
)
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases.links import personal_link
from eitheror_service.usecases.merging import until_stored
from eitheror_service.usecases.service import Call


def add_participant(call: Call, body: Invitee) -> Joined:
    """Make a participant and their personal link. A known `external_id` returns the same participant."""
    record = named_session(call, "personal links, member weights or outside ids")
    levels = problems.checked_ratings(record.briefing, body.ratings)
    profile = Profile(**body.model_dump(exclude={"ratings"}), invited=True, joined_at=record.now())
    participant = call.store.participants.join(record.id, profile)
    if levels:
        call.store.answers.rate(record.id, participant, levels, done=True)
    return personal_link(call, record, participant)


def change_participant(call: Call, body: ParticipantChange) -> None:
    """Set a participant's weight in the group, or their tags."""
    record, fields = named_session(call, "member weights or tags"), body.model_dump(exclude_none=True)
    until_stored(lambda: call.store.participants.update(record, call.participant, fields))


def remove_participant(call: Call) -> None:
    """Remove a participant, delete their answers and revoke their token."""
    if not _remove(call, [call.participant]):
        raise Refusal("not_found", reason="no-such-participant")


def remove_participants(call: Call, body: Removal) -> None:
    """Remove many participants in one step. Those who are gone already are passed over."""
    _remove(call, body.participant_ids)


def add_simulated(call: Call, body: Simulation) -> None:
    """Add simulated participants, who answer by hidden tastes and make mistakes."""
    record = call.store.sessions.get(call.session)
    if record.joined - record.invited + body.count > limits.PARTICIPANTS:
        raise Refusal("session_full")
    for number in range(record.simulated + 1, record.simulated + body.count + 1):
        name = "" if record.settings.anonymous else f"Simulated {number}"
        tags = {question.name: choice(question.options) for question in record.briefing.segment_questions}
        call.store.participants.join(record.id, Profile(name=name, tags=tags, simulated=True, joined_at=record.now()))


def remove_simulated(call: Call) -> None:
    """Remove every simulated participant."""
    _remove(call, [who for who, profile in call.store.participants.profiles(call.session).items() if profile.simulated])


def list_participants(call: Call, query: ParticipantFilter) -> Participants:
    """List the participants: in order of joining or, in an anonymous session, of their random ids and without tags."""
    record = call.store.sessions.get(call.session)
    profiles, states = call.store.participants.profiles(call.session), call.store.answers.states(call.session)
    listed = []
    for who, profile in profiles.items():
        if who not in states or (query.unfinished and states[who].progress == 1):
            continue
        link = None if record.settings.anonymous or profile.simulated else personal_link(call, record, who)
        listed.append(
            Participant(
                participant_id=who,
                token=link and link.token,
                url=link and link.url,
                **profile.model_dump(exclude={"tags"} if record.settings.anonymous else None),
                **states[who].model_dump(include={"status", "answered", "progress", "error"}),
            )
        )
    return Participants(participants=listed)


def named_session(call: Call, wish: str) -> SessionRecord:
    record = call.store.sessions.get(call.session)
    if record.settings.anonymous:
        raise Refusal("forbidden", f"An anonymous session has no {wish}.")
    return record


def _remove(call: Call, participants: Iterable[str]) -> int:
    change = Change(kind="removal", at=call.store.sessions.get(call.session).now())
    return call.store.participants.remove(call.session, participants, change)
