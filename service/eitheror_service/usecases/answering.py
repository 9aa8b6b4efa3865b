"""What a participant does."""

from typing import Any

from eitheror_service import limits, problems
from eitheror_service.messages.participants import Answer, Answered, RatingBatch, Undo, Wait
from eitheror_service.messages.sessions import CurrentBriefing
from eitheror_service.usecases.service import Call


def participant_room(call: Call) -> str:
    return f"participant:{call.session}:{call.participant}"


def answer(call: Call, body: Answer) -> Answered:
    """Answer the open question. The reply comes once the answer is stored; sending it again changes nothing."""
    return Answered(answered=call.store.answers.answer(call.session, call.participant, body))


def replace(call: Call, body: Answer) -> Answered:
    """Change an earlier answer. The new one takes its place; sending it again changes nothing."""
    return Answered(answered=call.store.answers.replace(call.session, call.participant, body))


def undo(call: Call, body: Undo) -> Answered:
    """Retract an answer. Its pair is asked again under a new id, unless the table or your ratings have changed."""
    return Answered(answered=call.store.answers.undo(call.session, call.participant, body.question_id))


def rate(call: Call, body: RatingBatch) -> None:
    """Rate alternatives on the rated criteria, or change your ratings. The reply comes once they are stored."""
    levels = problems.checked_ratings(briefing(call), body.ratings)
    call.store.answers.rate(call.session, call.participant, levels, body.done)


def state(call: Call) -> dict[str, Any]:
    return call.store.answers.state(call.session, call.participant, call.language)


def await_state(call: Call, query: Wait) -> dict[str, Any]:
    """Get your state, once its version is past `after` or the wait is over."""

    def newer() -> dict[str, Any] | None:
        current = state(call)
        return current if current["version"] > query.after or call.service.draining else None

    seconds = min(query.wait, limits.LONGEST_POLL_SECONDS)
    return call.service.waiting.wait_for(participant_room(call), newer, seconds) or state(call)


def briefing(call: Call) -> CurrentBriefing:
    """Get the title, criteria and settings of your session."""
    record = call.store.sessions.get(call.session)
    return CurrentBriefing(**dict(record.briefing), edition=record.edition)
