"""Reads and checks a session's JSON export."""

from collections import defaultdict
from functools import cache

from msgspec import DecodeError, Raw
from msgspec.json import decode, encode
from pydantic import ValidationError
from pydantic_core import to_json

from eitheror.errors import InputError
from eitheror.problem import Problem
from eitheror_service import limits, problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.archives import Archive
from eitheror_service.messages.participants import AnswerHead, Side
from eitheror_service.messages.results import Result, Verdict
from eitheror_service.store import Store
from eitheror_service.store.imports import OUTCOME_PARTS, ImportedLog, store_import
from eitheror_workers import pictures
from eitheror_workers.scores import read_points


def import_archive(store: Store, body: bytes, session: str, owner: str, request: str) -> None:
    """Participants keep their ids, on which their share of the result's randomness depends, and get new tokens."""
    try:
        # The answers' sides are nearly all of the file, so they are only cut out here, and read one at a time.
        parts = decode(body, type=dict[str, Raw])
        archive = Archive.model_validate_json(encode(parts | {"answers": []}), strict=True)
        stored = problems.prepare(archive)
        logs = _logs(decode(parts["answers"], type=list[dict[str, Raw]]), problems.load(stored), session)
    except (DecodeError, UnicodeDecodeError, RecursionError, ValidationError, KeyError):
        Archive.model_validate_json(body, strict=True)  # which names the fault by its place in the whole file
        raise Refusal("invalid_request") from None
    for rating in archive.ratings:
        logs[rating.participant_id].ratings |= problems.checked_ratings(stored.briefing, [rating])
    _check_people(archive, logs)
    _check_files(archive, stored.pictures)
    store_import(store.database, request, session, owner, archive, stored, logs)


def _logs(answers: list[dict[str, Raw]], problem: Problem, session: str) -> defaultdict[str, ImportedLog]:
    @cache  # a row is shown many times
    def checked(text: bytes) -> bytes:
        side = Side.model_validate_json(text, strict=True)
        problems.check_side(problem, side)
        for detail in side.details:
            problems.check_detail(detail, detail.value, "an answer")
            if detail.kind == "picture":  # its path holds the id of its session
                detail.value = problems.picture_path(detail.value.rpartition("/")[2], session)
        return to_json(side)

    logs = defaultdict[str, ImportedLog](ImportedLog)
    for answer in answers:
        left, right = checked(bytes(answer.pop("left"))), checked(bytes(answer.pop("right")))
        head = AnswerHead.model_validate_json(encode(answer), strict=True)
        logs[head.participant_id].answers.append((head, left, right))
    return logs


def _check_people(archive: Archive, logs: dict[str, ImportedLog]) -> None:
    people = {person.participant_id for person in archive.participants}
    outside = [person.external_id for person in archive.participants if person.external_id is not None]
    invited = sum(person.invited for person in archive.participants)
    answers = [head for log in logs.values() for head, _, _ in log.answers]
    if len(people) < len(archive.participants) or len(set(outside)) < len(outside):
        raise InputError("The export lists a participant twice.")
    if max(invited, len(people) - invited) > limits.PARTICIPANTS:
        raise InputError(f"A session takes at most {limits.PARTICIPANTS:,} participants, and as many by invitation.")
    if not logs.keys() <= people:
        raise InputError("An answer or a rating belongs to a participant whom the export does not list.")
    if len({(answer.participant_id, answer.question_id) for answer in answers}) < len(answers):
        raise InputError("The export lists an answer twice.")
    identifies = any(p.name or p.external_id or p.joined_at or p.weight != 1 for p in archive.participants)
    timed = any(answer.answered_at for answer in answers) or any(change.at for change in archive.changes)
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
    for part in OUTCOME_PARTS if archive.final else ():
        (Verdict if part.endswith("verdict") else Result).model_validate_json(archive.final.get(part, ""))
