"""All that a session holds, for its exports."""

from collections import Counter
from collections.abc import Mapping

from eitheror.explanations.privacy import FEWEST_TO_HIDE_AMONG
from eitheror_service import problems
from eitheror_service.messages.archives import Archive, ArchivedParticipant
from eitheror_service.messages.participants import GivenAnswer, GivenRating
from eitheror_service.store import Store
from eitheror_service.store.database import FORMAT
from eitheror_service.store.log import Levels


def export_archive(store: Store, session: str, with_logs: bool) -> Archive:
    """Without the tags of an anonymous session, and without what only an import has a use for."""
    record, profiles = store.sessions.get(session), store.participants.profiles(session)
    people, comments = list(profiles), store.participants.comments(session)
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
                comment=comments.get(who, ""),
            )
            for who in people
        ],
        answers=[answer for log in logs for answer in log.answers],
        ratings=given_ratings({who: log.ratings for who, log in zip(people, logs, strict=False)}),
        changes=store.records.changes(session),
    )


def archive_json(store: Store, session: str) -> bytes:
    """The file that can be imported again. Its answers are the logs' entries, as they are stored."""
    archive, frozen = export_archive(store, session, with_logs=False), store.records.frozen(session)
    people = [person.participant_id for person in archive.participants]
    logs = dict(zip(people, store.answers.logs(session, people, bytes), strict=True))
    archive.ratings = given_ratings({who: log.ratings for who, log in logs.items()})
    archive.pictures, archive.final = store.pictures.of_session(session), store.records.final_replies(session)
    archive.frozen = frozen.decode() if frozen else None
    finished = {who for who, state in store.answers.states(session).items() if state.progress == 1}
    for person in archive.participants:
        person.finished = person.participant_id in finished
    if archive.settings.anonymous:
        profiles = store.participants.profiles(session)
        tags = _shared({who: profiles[who].tags for who in profiles.keys() & logs if logs[who].answers})
        for person in archive.participants:
            person.tags = tags.get(person.participant_id, {})
    answers = b",".join(entry for log in logs.values() for entry in log.answers)
    return b'%b,"answers":[%b]}' % (archive.model_dump_json(exclude={"answers"}).encode()[:-1], answers)


def _shared(tags: Mapping[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """The tags of those who share all of them with enough others. Those left without must not stand out either."""
    keys = {who: tuple(sorted(own.items())) for who, own in tags.items() if own}
    sizes = sorted((size, key) for key, size in Counter(keys.values()).items() if size >= FEWEST_TO_HIDE_AMONG)
    hidden = len(keys) - sum(size for size, _ in sizes)
    too_few = hidden and hidden + len(tags) - len(keys) < FEWEST_TO_HIDE_AMONG
    kept = {key for _, key in sizes[1 if too_few else 0 :]}
    return {who: tags[who] for who, key in keys.items() if key in kept}


def given_ratings(by_participant: Mapping[str, Levels]) -> list[GivenRating]:
    return [
        GivenRating(participant_id=who, row=row, column=column, level=level)
        for who, levels in by_participant.items()
        for (row, column), level in sorted(levels.items())
    ]
