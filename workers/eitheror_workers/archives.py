"""One session as a JSON file, out and in."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from pydantic import BaseModel

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror_service import limits, problems
from eitheror_service.messages.archives import Archive, ArchivedParticipant
from eitheror_service.messages.participants import Detail, GivenAnswer, GivenRating, Pair, Profile
from eitheror_service.messages.results import Result, Verdict
from eitheror_service.store import Store
from eitheror_service.store.database import FORMAT
from eitheror_service.store.log import Levels
from eitheror_workers import pictures
from eitheror_workers.scores import read_points

FINAL_SHAPES: dict[str, type[BaseModel]] = {
    "verdict": Verdict, "masked_verdict": Verdict, "result": Result, "masked_result": Result
}  # fmt: skip


def export_archive(store: Store, session: str, with_logs: bool) -> Archive:
    """An anonymous session's tags stay behind: beside the answers, they would give small segments away."""
    record, profiles = store.sessions.get(session), store.participants.profiles(session)
    states, comments = store.answers.states(session), store.participants.comments(session)
    people = [who for who in profiles if who in states]
    if record.settings.anonymous:  # a comment can tell who wrote it, so it must not stand beside their answers
        comments = dict(zip(sorted(people), sorted(comments.values()), strict=False))
    logs = store.answers.logs(session, people, GivenAnswer.model_validate_json) if with_logs else []
    return Archive(
        **dict(problems.unpack(store.sessions.problem(session)[1])),
        format=FORMAT,
        status=record.status,
        results_shown=record.results_shown,
        result_version=record.revision,
        participants=[
            ArchivedParticipant(
                **profiles[who].model_dump(exclude={"tags"} if record.settings.anonymous else None),
                participant_id=who,
                finished=states[who].progress == 1,
                comment=comments.get(who, ""),
            )
            for who in people
        ],
        answers=[answer for log in logs for answer in log.answers],
        ratings=given_ratings({who: log.ratings for who, log in zip(people, logs, strict=False)}),
        changes=store.records.changes(session),
    )


def with_files(store: Store, session: str, archive: Archive) -> Archive:
    """With what only an import has a use for."""
    frozen = store.records.frozen(session)
    archive.pictures, archive.final = store.pictures.of_session(session), store.records.final_replies(session)
    archive.frozen = frozen.decode() if frozen else None
    return archive


def given_ratings(by_participant: Mapping[str, Levels]) -> list[GivenRating]:
    return [
        GivenRating(participant_id=who, row=row, column=column, level=level)
        for who, levels in by_participant.items()
        for (row, column), level in sorted(levels.items())
    ]


def import_archive(store: Store, body: bytes, session: str, owner: str) -> None:
    """Participants keep their ids, on which their share of the result's randomness depends, and get new tokens."""
    archive = Archive.model_validate_json(body, strict=True)
    stored = problems.prepare(archive)
    check_answers(problems.load(stored), archive.answers)
    _check_people(archive)
    _check_files(archive, stored.pictures)
    answers, ratings = defaultdict(list), defaultdict(list)
    for answer in archive.answers:
        answers[answer.participant_id].append(answer)
        for detail in (*answer.left.details, *answer.right.details):
            _move_detail(detail, session)
    for rating in archive.ratings:
        ratings[rating.participant_id].append(rating)
    with store.database.creating(session) as pipeline:
        store.sessions.begin_import(pipeline, session, stored, owner)
        for person in archive.participants:
            who, profile = person.participant_id, Profile(**person.model_dump(include=set(Profile.model_fields)))
            # Format 1 does not say who had finished. Simulated people finish within seconds, and must not go on.
            finished = person.simulated if person.finished is None else person.finished
            store.participants.enrol_imported(pipeline, session, who, profile, person.comment)
            levels = problems.checked_ratings(stored.briefing, ratings[who])
            store.answers.restore(pipeline, session, who, answers[who], levels, finished)
        store.sessions.complete_import(pipeline, session, archive)


def check_answers(problem: Problem, answers: Iterable[Pair]) -> None:
    sides = {problems.engine_side(side) for answer in answers for side in (answer.left, answer.right)}
    for side in sides:
        problem.checked_row(side.values)
        if side.margins is not None:
            problem.checked_row(side.margins)
        if max([-1 if side.index is None else side.index, *(side.rows or ())]) >= len(problem.names):
            raise InputError("An answer names a row that the table does not have.")


def _move_detail(detail: Detail, session: str) -> None:
    """A picture's path holds the id of its session."""
    problems.check_detail(detail, detail.value, "an answer")
    if detail.kind == "picture":
        detail.value = problems.picture_path(detail.value.rpartition("/")[2], session)


def _check_people(archive: Archive) -> None:
    people = {person.participant_id for person in archive.participants}
    outside = [person.external_id for person in archive.participants if person.external_id is not None]
    invited = sum(person.invited for person in archive.participants)
    if len(people) < len(archive.participants) or len(set(outside)) < len(outside):
        raise InputError("The export lists a participant twice.")
    if max(invited, len(people) - invited) > limits.PARTICIPANTS:
        raise InputError(f"A session takes at most {limits.PARTICIPANTS:,} participants, and as many by invitation.")
    if not {given.participant_id for each in (archive.answers, archive.ratings) for given in each} <= people:
        raise InputError("An answer or a rating belongs to a participant whom the export does not list.")
    if len({(answer.participant_id, answer.question_id) for answer in archive.answers}) < len(archive.answers):
        raise InputError("The export lists an answer twice.")
    identifies = any(p.name or p.external_id or p.joined_at or p.weight != 1 for p in archive.participants)
    timed = any(answer.answered_at for answer in archive.answers) or any(change.at for change in archive.changes)
    if archive.settings.anonymous and (identifies or timed):
        raise InputError("An anonymous session has no names, outside ids, weights or times.")


def _check_files(archive: Archive, pictures_used: list[str]) -> None:
    if not set(pictures_used) <= archive.pictures.keys():
        raise InputError("The table shows a picture that the export does not hold.")
    for picture in archive.pictures.values():
        pictures.check_exported(picture)
    if archive.frozen:
        read_points(archive.frozen, len(archive.problem.criteria))
    if archive.final and archive.status != "closed":
        raise InputError("The export is of a finalised session, and yet it is open.")
    for part, shape in FINAL_SHAPES.items() if archive.final else ():
        shape.model_validate_json(archive.final.get(part, ""))
