"""Reading a session's result, its reasons and its record, each as far as the caller's role allows."""

from typing import Any

from eitheror_service import problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.archives import WITH_FIGURES, ExportName
from eitheror_service.messages.changes import Change, Changes
from eitheror_service.messages.results import Audience, Challenger, Verdict, View
from eitheror_service.store.jobs import Queue, queue_for
from eitheror_service.store.records import reply_name
from eitheror_service.store.sessions import Overview, SessionRecord
from eitheror_service.usecases.replies import File
from eitheror_service.usecases.service import Call
from eitheror_service.usecases.watching import sees_results, update_for, watchers_room

RESULT_WAIT_SECONDS = 15
ANSWER_BYTES = 700  # of a typical answer as JSON, to judge an export's size


def get_result(call: Call) -> bytes:
    """Get the group's result. It waits a little for the changes made before the call to be counted."""
    overview = call.store.sessions.overview(call.session)
    require_shown(call, overview.record)
    up_to_date = _await_result(call, overview)
    result = call.store.outcomes.result(call.session, masked=not call.facilitates)
    if result is None:
        raise Refusal("unavailable", reason="no-result")
    # It is the last field, and a large result is too slow to parse here.
    return result if up_to_date else b'"up_to_date":false'.join(result.rsplit(b'"up_to_date":true', 1))


def get_verdict(call: Call) -> Verdict:
    """Get the gist of the latest result, at a size that does not grow with the table."""
    overview = call.store.sessions.overview(call.session)
    require_shown(call, overview.record)
    if (verdict := update_for(call, overview).result) is None:
        raise Refusal("unavailable", reason="no-result")
    return verdict


def get_explanation(call: Call, query: Audience) -> bytes:
    """Get the reasons for the group's result. Only the facilitator gets anything about single members."""
    return _explain(call, query, "explain")


def get_breakdown(call: Call, query: Challenger) -> bytes:
    """Compare any alternative with the winner, column by column."""
    return _explain(call, query, "breakdown", row=query.row)


def get_segments(call: Call, query: Audience) -> bytes:
    """Split the result by each tag. A segment of fewer than three is shown only to a named session's facilitator."""
    return _explain(call, query, "segments")


def get_own_result(call: Call) -> bytes:
    """Get one participant's own result and priorities."""
    record = call.store.sessions.get(call.session)
    call.store.participants.profile(call.session, call.participant)
    options = {"participant": call.participant, "masked": not call.facilitates, "language": call.language}
    # What the group adds to someone's prior would give its result away.
    if sees_results(call, record) or record.settings.goal == "each":
        return ask_group(call, record, "explain_member", **options)
    stamp = record.setup, call.store.answers.log_length(call.session, call.participant)
    queue: Queue = "slow" if record.briefing.portfolio else "requests"
    return call.service.workers.ask(queue, "explain_alone", stamp=stamp, session=call.session, **options)


def get_answers(call: Call) -> bytes:
    """List the answers that count: a participant's own, or everyone's for the facilitator."""
    participants = [call.participant] if call.participant else call.store.participants.profiles(call.session)
    if not participants:
        call.store.sessions.get(call.session)
    return b'{"answers":[%b]}' % b",".join(call.store.answers.answers(call.session, participants))


def get_changes(call: Call, query: Audience) -> Changes:
    """List what was changed after the session opened, with the old and the new values."""
    record, view = call.store.sessions.get(call.session), _view(call, query)
    changes = call.store.records.changes(call.session)
    people = call.store.participants.profiles(call.session) if view == "full" else {}
    for change in changes:
        if change.kind == "weight":
            change.subject = people[change.subject].name if change.subject in people else ""
    if view == "public" and record.settings.hide_names:
        changes = [_masked(change, call.language) for change in changes]
    return Changes(changes=changes)


def export(call: Call, name: ExportName) -> File:
    """Download the results, the answers, each person's weights or the record. `session.json` can be imported again."""
    overview = call.store.sessions.overview(call.session)
    record, figures = overview.record, b""
    if call.store.database.is_full():
        return File(name, call.service.workers.ask_without_celery("export", session=call.session, name=name))
    if name in WITH_FIGURES:
        require_counted(call, overview)
        weights = b"{}" if name == "results.csv" else ask_group(call, record, "weights")
        figures = b"%b\n%b" % (weights, points_in_use(call, record) if record.settings.goal == "weights" else b"")
    size = ANSWER_BYTES * record.answers + call.store.sessions.problem_bytes(call.session)
    return File(name, call.service.workers.ask(queue_for(size), "export", figures, session=call.session, name=name))


def points_in_use(call: Call, record: SessionRecord) -> bytes:
    return call.store.records.frozen(call.session) or ask_group(call, record, "points")


def ask_group(call: Call, record: SessionRecord, kind: str, **options: Any) -> bytes:
    """The reply that finalising stored, or else that of a worker who has the group in memory."""
    if record.finalised and (stored := call.store.records.final_reply(call.session, reply_name(kind, options))):
        return stored
    return call.service.workers.ask(record.result_queue, kind, stamp=record.revision, session=call.session, **options)


def require_counted(call: Call, overview: Overview) -> None:
    if not _await_result(call, overview):
        raise Refusal("unavailable", reason="no-result")


def require_shown(call: Call, record: SessionRecord) -> None:
    if not sees_results(call, record):
        raise Refusal("results_hidden")


def _explain(call: Call, query: Audience, kind: str, **options: int) -> bytes:
    require_shown(call, record := call.store.sessions.get(call.session))
    return ask_group(call, record, kind, view=_view(call, query), language=call.language, **options)


def _view(call: Call, query: Audience) -> View:
    return "public" if not call.facilitates else "report" if query.public else "full"


def _masked(change: Change, language: str) -> Change:
    if change.row is not None:
        change.subject = problems.stand_in(change.row, language)
    if change.kind in ("name", "detail"):
        change.old = change.new = None
    return change


def _await_result(call: Call, before: Overview) -> bool:
    """Whether the stored result has come to count all that the session held before."""
    record = before.record
    if before.counted_revision >= record.revision:
        return True

    def counted() -> bool | None:
        overview = call.store.sessions.overview(call.session)
        if overview.counted_revision >= record.revision:
            return True
        if overview.error:
            raise Refusal(**overview.error.model_dump())
        if record.result_queue in call.store.jobs.unserved():
            return False
        if call.facilitates:
            call.store.outcomes.hurry(call.session)
        return None

    return bool(call.service.waiting.wait_for(watchers_room(call), counted, RESULT_WAIT_SECONDS))
