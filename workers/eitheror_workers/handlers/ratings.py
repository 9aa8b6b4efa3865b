"""Everyone's ratings, out and in."""

from pydantic_core import to_json

from eitheror import tables
from eitheror.errors import InputError
from eitheror_service import limits
from eitheror_service.messages.participants import Ratings
from eitheror_service.store.log import ratings_entry
from eitheror_workers.archives import given_ratings
from eitheror_workers.capped import capped
from eitheror_workers.handlers.problems import blaming_the_file
from eitheror_workers.worker import Worker


def list_ratings(worker: Worker, _body: bytes, session: str) -> bytes:
    levels = worker.store.answers.ratings(session, worker.store.participants.profiles(session))
    return Ratings(ratings=given_ratings(levels)).model_dump_json().encode()


def read_ratings(worker: Worker, body: bytes, session: str, filename: str | None, sheet: str | None) -> bytes:
    """Each rater's entry for their log, and how many ratings there are. Stores nothing, so it may run twice."""
    with blaming_the_file():
        by_rater = capped(tables.read_ratings, body, worker.setups.current(session).problem, filename, sheet)
    if len(by_rater) > limits.PARTICIPANTS:
        raise InputError(f"A session takes at most {limits.PARTICIPANTS:,} raters.")
    return to_json([{who: ratings_entry(levels) for who, levels in by_rater.items()}, sum(map(len, by_rater.values()))])


HANDLERS = (list_ratings, read_ratings)
