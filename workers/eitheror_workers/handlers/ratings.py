"""Everyone's ratings, out and in."""

from eitheror import tables
from eitheror.errors import InputError
from eitheror_service import limits
from eitheror_service.messages.participants import ImportedRatings, Profile, Ratings
from eitheror_workers.archives import given_ratings
from eitheror_workers.capped import capped
from eitheror_workers.handlers.problems import blaming_the_file
from eitheror_workers.worker import Worker


def list_ratings(worker: Worker, _body: bytes, session: str) -> bytes:
    levels = worker.store.answers.ratings(session, worker.store.participants.profiles(session))
    return Ratings(ratings=given_ratings(levels)).model_dump_json().encode()


def import_ratings(worker: Worker, body: bytes, session: str, filename: str | None, sheet: str | None) -> bytes:
    """The whole file is checked first. A second run finds the same raters, and leaves the same ratings."""
    store, record = worker.store, worker.store.sessions.get(session)
    with blaming_the_file():
        by_rater = capped(tables.read_ratings, body, worker.setups.current(session).problem, filename, sheet)
    if len(by_rater) > limits.PARTICIPANTS:
        raise InputError(f"A session takes at most {limits.PARTICIPANTS:,} raters.")
    profiles = [Profile(name=rater, external_id=rater, invited=True, joined_at=record.now()) for rater in by_rater]
    for profile, levels in zip(profiles, by_rater.values(), strict=True):
        store.answers.rate(session, store.participants.join(session, profile), levels, done=True)
    return ImportedRatings(raters=len(by_rater), ratings=sum(map(len, by_rater.values()))).model_dump_json().encode()


HANDLERS = (list_ratings, import_ratings)
