"""One session as a JSON file, out and in."""

from collections import defaultdict
from collections.abc import Iterable

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror_service import limits, problems
from eitheror_service.messages.archives import Archive, ArchivedParticipant
from eitheror_service.messages.participants import GivenAnswer, Pair, Profile
from eitheror_service.store import Store


def export_archive(store: Store, session: str, with_answers: bool) -> Archive:
    profiles = store.participants.profiles(session)
    entries = store.participants.answers(session, profiles) if with_answers else []
    return Archive(
        **dict(problems.unpack(store.sessions.problem(session)[1])),
        format=2,
        status=store.sessions.get(session).status,
        participants=[ArchivedParticipant(participant_id=who, **dict(profile)) for who, profile in profiles.items()],
        answers=list(map(GivenAnswer.model_validate_json, entries)),
    )


def import_archive(store: Store, body: bytes) -> str:
    """Participants keep their ids, on which their share of the result's randomness depends, and get new tokens."""
    archive = Archive.model_validate_json(body, strict=True)
    stored = problems.prepare(archive)
    check_answers(problems.load(stored), archive.answers)
    _check_people(archive)
    answers = defaultdict(list)
    for answer in archive.answers:
        answers[answer.participant_id].append(answer)
    # A result for the first few participants would be costly, and of no use.
    record = store.sessions.open(stored, rest_seconds=limits.LONGEST_TASK_SECONDS)
    try:
        for person in archive.participants:
            profile = Profile(**person.model_dump(include=set(Profile.model_fields)))
            store.participants.add_imported(record.id, person.participant_id, profile, answers[person.participant_id])
        store.sessions.change(record, status=archive.status, rest_until=0)
        store.outcomes.hurry(record.id)
    except Exception:
        store.sessions.delete(record.id)
        raise
    return record.id


def check_answers(problem: Problem, answers: Iterable[Pair]) -> None:
    for answer in answers:
        for side in (answer.left, answer.right):
            problem.checked_row(side.values)
            if max([side.index or 0, *(side.rows or ())]) >= len(problem.names):
                raise InputError("An answer names a row that the table does not have.")


def _check_people(archive: Archive) -> None:
    people = {person.participant_id for person in archive.participants}
    outside = [person.external_id for person in archive.participants if person.external_id is not None]
    if len(people) < len(archive.participants) or len(set(outside)) < len(outside):
        raise InputError("The export lists a participant twice.")
    if len(people) > limits.PARTICIPANTS:
        raise InputError(f"A session takes at most {limits.PARTICIPANTS:,} participants.")
    if any(answer.participant_id not in people for answer in archive.answers):
        raise InputError("An answer belongs to a participant whom the export does not list.")
    if len({(answer.participant_id, answer.question_id) for answer in archive.answers}) < len(archive.answers):
        raise InputError("The export lists an answer twice.")
    identifies = any(p.name or p.external_id or p.joined_at or p.weight != 1 for p in archive.participants)
    if archive.settings.anonymous and (identifies or any(answer.answered_at for answer in archive.answers)):
        raise InputError("An anonymous session has no names, outside ids, weights or times.")
