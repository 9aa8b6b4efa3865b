"""What eitheror needs of a Redis, checked before a process starts."""

import logging

from redis import RedisError, ResponseError
from redis.exceptions import ReadOnlyError

from eitheror.errors import InputError
from eitheror_service.store.database import FORMAT, PREFIX, Database

log = logging.getLogger(__name__)

OLDEST_VERSION = 7


def check_readable(database: Database) -> None:
    """Refuse a Redis that cannot be reached, is too old or holds a later format."""
    try:
        database.redis.ping()
        # Scripts have known the version since 7.0, so this needs no INFO.
        version = database.info("server").get("redis_version") or database.redis.eval("return redis.REDIS_VERSION", 0)
        stored = int(database.redis.get(f"{PREFIX}format") or FORMAT)
    except RedisError as error:
        raise InputError(f"Redis does not answer at EITHEROR_REDIS_URL: {error}") from None
    except TypeError as error:  # how redis-py takes an option that it does not know
        raise InputError(f"EITHEROR_REDIS_URL has an option that cannot be used: {error}") from None
    version = version.decode() if isinstance(version, bytes) else str(version or "6 or older")
    if int(version.replace(" ", ".").partition(".")[0]) < OLDEST_VERSION:
        raise InputError(f"This Redis is version {version}, and eitheror needs {OLDEST_VERSION}.0 or later.")
    if stored > FORMAT:
        raise InputError(f"This Redis holds data of format {stored}, and this release reads formats up to {FORMAT}.")


def check_writable(database: Database) -> None:
    """Refuse a Redis that may drop keys or will not carry events, and say what cannot be checked."""
    policy = database.info("memory").get("maxmemory_policy") or database.setting("maxmemory-policy")
    if policy is None:
        log.warning("This Redis forbids INFO and CONFIG GET. Make sure yourself that it evicts nothing (noeviction)")
    elif policy != "noeviction":
        raise InputError(f"This Redis may evict answers ({policy}). Set its maxmemory-policy to noeviction.")
    if (appends := database.appends_to_disk()) is None:
        log.warning("This Redis forbids INFO and CONFIG GET. Make sure yourself that it keeps an append-only file")
    elif not appends:
        log.warning("This Redis keeps no append-only file on disk, so a restart can lose answers")
    try:
        database.call("echo")
        database.redis.publish(f"/{database.number}.celery.check", "")  # named as Celery names its own channels
    except ReadOnlyError:
        raise InputError("This Redis is a read-only replica. Point EITHEROR_REDIS_URL at the primary.") from None
    except ResponseError as error:
        raise InputError(f"This Redis user needs every channel (&*), key and script command: {error}") from None
