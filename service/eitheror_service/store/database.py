"""The connection to Redis, and the script that makes each change atomic."""

from importlib.resources import files
from typing import Any

from redis import BlockingConnectionPool, Redis, RedisError, ResponseError

from eitheror.errors import InputError
from eitheror_service.errors import Refusal

FORMAT = 1
PREFIX = "eitheror:"
# Each file may use the local functions of those before it.
LUA_FILES = ("keys", "jobs", "states", "answers", "participants", "steps", "sessions", "outcomes")


def session_key(session: str, *parts: str) -> str:
    return ":".join((f"{PREFIX}session", session, *parts))


class Database:
    def __init__(self, url: str) -> None:
        # The default pool raises when it is exhausted; this one waits.
        pool = BlockingConnectionPool.from_url(url, max_connections=64, timeout=10, decode_responses=False)
        self.redis: Any = Redis(connection_pool=pool)
        # Channels ignore the database number, so it is part of the name.
        self.channel = f"{PREFIX}events:{pool.connection_kwargs.get('db', 0)}"
        sources = [(files(__package__) / "lua" / f"{name}.lua").read_text("utf-8") for name in LUA_FILES]
        self._script = self.redis.register_script("\n".join([*sources, "return api[ARGV[2]](unpack(ARGV, 3))"]))

    def call(self, function: str, *arguments: str | bytes | float, pipeline: Any = None) -> Any:
        try:
            return self._script(args=[self.channel, function, *arguments], client=pipeline)
        except ResponseError as error:
            word, _, rest = str(error).partition(" ")
            if word != "REFUSED":
                raise
            code, _, message = rest.partition(" ")
            raise Refusal(code, message) from None

    def append(self, pipeline: Any, function: str, *arguments: str | bytes | float) -> Any:
        """As `call` in a pipeline, without the round trip in which redis-py checks that the script is loaded."""
        return pipeline.evalsha(self._script.sha, 0, self.channel, function, *arguments)

    def check(self) -> None:
        """Refuse a Redis that cannot be reached, may drop keys or holds another format."""
        try:
            self.redis.ping()
        except RedisError as error:
            raise InputError(f"Redis does not answer at EITHEROR_REDIS_URL: {error}") from None
        policy = self._info("memory").get("maxmemory_policy", "noeviction")
        if policy != "noeviction":
            raise InputError(f"This Redis may evict answers ({policy}). Set its maxmemory-policy to noeviction.")
        stored = self.redis.get(f"{PREFIX}format")
        if stored is None:
            self.redis.set(f"{PREFIX}format", FORMAT)
        elif int(stored) != FORMAT:
            raise InputError(f"This Redis holds data of format {int(stored)}, and this release reads format {FORMAT}.")

    def appends_to_disk(self) -> bool:
        """False only where Redis says that it has no append-only file."""
        return bool(self._info("persistence").get("aof_enabled", True))

    def rewrite_if_wanted(self) -> None:
        """Rid the append-only file of deleted sessions."""
        wanted = f"{PREFIX}rewrite_wanted"
        if self.redis.exists(wanted):
            info = self._info("persistence")
            # A rewrite that is under way began before the deletion.
            if not info.get("aof_rewrite_in_progress") and self.redis.delete(wanted) and info.get("aof_enabled"):
                self.redis.bgrewriteaof()

    def _info(self, section: str) -> dict[str, Any]:
        try:
            return dict(self.redis.info(section))
        except ResponseError:  # hosted servers may forbid it
            return {}
