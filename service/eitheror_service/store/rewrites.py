"""Rids Redis's append-only file of what must be forgotten. `lua/rewrites.lua` says what that is."""

import logging

from redis import ResponseError

from eitheror_service.logs import warn_seldom
from eitheror_service.store.database import Database

log = logging.getLogger(__name__)

# These keep rewrites to about a twentieth of Redis's time, however much it holds.
LEAST_REST_SECONDS, REST_FACTOR, PEOPLE_A_SECOND = 2, 20, 1000


def rewrite_if_wanted(database: Database, at_once: bool = False) -> bool:
    """Returns whether a rewrite is still wanted, because one that began earlier is under way."""
    if (due := database.call("prepare_rewrite", int(at_once))) is None:
        return False
    wanted, people = due
    try:
        if database.appends_to_disk() is not False:
            database.redis.bgrewriteaof()
    except ResponseError as error:
        if "in progress" in str(error):
            return True
        warn_seldom(log, f"Deleted data stays in Redis's append-only file, which cannot be rewritten: {error}")
    seconds = max(database.info("persistence").get("aof_last_rewrite_time_sec", 0), 0)
    database.call("rewrite_started", wanted, LEAST_REST_SECONDS + REST_FACTOR * seconds + people // PEOPLE_A_SECOND)
    return False
