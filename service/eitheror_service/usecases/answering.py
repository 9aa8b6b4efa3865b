"""What a participant does."""

from typing import Any

from eitheror_service import limits
from eitheror_service.messages.participants import Answer, Answered, Undo, Wait
from eitheror_service.messages.sessions import Briefing
from eitheror_service.usecases.service import Call


def participant_room(call: Call) -> str:
    return f"participant:{call.session}:{call.participant}"


def answer(call: Call, body: Answer) -> Answered:
    """Answer the open question. The reply comes once the answer is stored; sending it again changes nothing."""
    answered, wake = call.store.participants.answer(call.session, call.participant, body)
    if wake:
        call.service.wake_worker("questions")
    return Answered(answered=answered)


def undo(call: Call, body: Undo) -> Answered:
    """Retract an answer. Its pair is asked again under a new id."""
    return Answered(answered=call.store.participants.undo(call.session, call.participant, body.question_id))


def state(call: Call) -> dict[str, Any]:
    return call.store.participants.state(call.session, call.participant)


def await_state(call: Call, query: Wait) -> dict[str, Any]:
    """Get your state, once its version is past `after` or the wait is over."""

    def newer() -> dict[str, Any] | None:
        current = state(call)
        return current if current["version"] > query.after or call.service.draining else None

    seconds = min(query.wait, limits.LONGEST_POLL_SECONDS)
    return call.service.wait_for(participant_room(call), newer, seconds) or state(call)


def briefing(call: Call) -> Briefing:
    """Get the title, criteria and settings of your session."""
    return call.store.sessions.get(call.session).briefing
