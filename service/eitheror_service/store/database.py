"""The connection to Redis, and the script that makes each change atomic."""

from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any

from redis import BlockingConnectionPool, Redis, ResponseError
from redis.exceptions import OutOfMemoryError, ReadOnlyError, TimeoutError

from eitheror_service.errors import Refusal
from eitheror_service.store.broker import SOCKET_OPTIONS, Broker

FORMAT = 2
PREFIX = "eitheror:"
# Each file may use the local functions of those before it. Any others follow these, by name, and then `main`.
FIRST_LUA = (
    *("keys", "rewrites", "jobs", "states", "editions", "answers", "steps", "outcomes", "requests", "backups"),
    *("record", "participants", "sessions"),
)


def session_key(session: str, *parts: str) -> str:
    return ":".join((f"{PREFIX}session", session, *parts))


def lua_script() -> str:
    folder = files(__package__) / "lua"
    names = {file.name.removesuffix(".lua") for file in folder.iterdir() if file.name.endswith(".lua")}
    order = [*FIRST_LUA, *sorted(names - {*FIRST_LUA, "main"}), "main"]
    return "\n".join((folder / f"{name}.lua").read_text("utf-8") for name in order)


class Database:
    def __init__(self, url: str) -> None:
        # The default pool raises when it is exhausted; this one waits.
        self._pool = BlockingConnectionPool.from_url(url, max_connections=64, timeout=10, **SOCKET_OPTIONS)
        self.redis: Any = Redis(connection_pool=self._pool)
        self.number = int(self._pool.connection_kwargs.get("db", 0))
        # Channels ignore the database number, so it is part of the name.
        self.channel = f"{PREFIX}events:{self.number}"
        self.broker = Broker(url, self.redis)
        self._script = self.redis.register_script(lua_script())

    def call(self, function: str, *arguments: str | bytes | float) -> Any:
        """Run a function of the script, and send the jobs that it has marked."""
        words = [self.channel, function, *arguments]
        try:
            reply, outbox = self._run(words)
        except ReadOnlyError:  # after a failover. Nothing was written, and a new connection finds the new primary
            reply, outbox = self._run(words)
        if outbox:
            self.broker.send(outbox)
        return reply

    def _run(self, words: list[Any]) -> Any:
        try:
            return self._script(args=words)
        except (ReadOnlyError, TimeoutError):
            self._pool.disconnect(inuse_connections=False)  # the idle ones lead to the same place
            raise
        except ResponseError as error:
            word, _, rest = str(error).partition(" ")
            if word != "REFUSED":
                raise
            code, _, reason = rest.partition(" ")
            raise Refusal(code, reason=reason) from None

    def call_after(self, write: Callable[[Any], None], function: str, session: str, only_new: bool = False) -> bool:
        """Write a session's keys and run a function in one transaction. False if it was to be new, and is there."""

        def transact(pipeline: Any) -> None:
            if not (only_new and pipeline.exists(session_key(session))):
                pipeline.multi()
                write(pipeline)
                self._script(args=[self.channel, function, session], client=pipeline)

        replies = self.redis.transaction(transact, session_key(session))
        if replies and (outbox := replies[-1][1]):
            self.broker.send(outbox)
        return bool(replies)

    def is_full(self) -> bool:
        try:
            self.redis.set(f"{PREFIX}nothing", 1, xx=True)  # never set, so nothing is appended to the file
        except OutOfMemoryError:
            return True
        return False

    def appends_to_disk(self) -> bool | None:
        """None where Redis will not say."""
        if "aof_enabled" in (info := self.info("persistence")):
            return bool(info["aof_enabled"])
        return {"yes": True, "no": False, None: None}[self.setting("appendonly")]

    def info(self, section: str) -> dict[str, Any]:
        with suppress(ResponseError):  # hosted servers may forbid it
            return dict(self.redis.info(section))
        return {}

    def setting(self, name: str) -> str | None:
        with suppress(ResponseError):
            return self.redis.config_get(name).get(name)  # type: ignore[no-any-return]
        return None
