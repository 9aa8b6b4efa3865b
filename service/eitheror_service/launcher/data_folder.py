"""The folder in which `eitheror serve` keeps its admin key and its private Redis."""

import fcntl
import logging
import secrets
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

from redis import Redis, RedisError

from eitheror.errors import InputError
from eitheror_service.launcher.repair import cut_off_zeros
from eitheror_service.launcher.supervisor import Command
from eitheror_service.launcher.valkey import server_program

log = logging.getLogger(__name__)

LOCK_WAIT_SECONDS = 1.0  # for the parts of a killed server to be gone
PORTS = range(20_000, 32_000)  # below those of outgoing connections, one of which could take it during a restart
SPARE_DISK_BYTES = 64 * 1024 * 1024

# Without the binary preamble, the files stay readable by any later Redis or Valkey.
CONFIGURATION = """bind 127.0.0.1
port {port}
requirepass {password}
appendonly yes
appendfsync always
aof-use-rdb-preamble no
save ""
maxmemory-policy noeviction
logfile redis.log
loglevel warning
"""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._url_file = self.path / "redis-url"
        self._short_of_space = False

    def lock(self) -> int:
        """Take the folder, for as long as the returned file stays open."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("w")
        except OSError as error:
            raise InputError(f"The data folder {self.path} cannot be used: {error.strerror}.") from None
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return self._lock.fileno()
            time.sleep(0.05)
        raise InputError(f"The data folder {self.path} is in use by another eitheror. Stop it, or pass --data-dir.")

    def admin_key(self) -> str:
        file = self.path / "admin-key"
        if not (file.exists() and file.read_text().strip()):
            _write_secret(file, secrets.token_urlsafe(24))
        return file.read_text().strip()

    def running_redis(self) -> str | None:
        """The URL of this folder's Redis, if it is up."""
        url = self._url_file.read_text() if self._url_file.exists() else None
        return url if url and answers(url) else None

    def redis_command(self) -> tuple[Command, str]:
        """The private Redis and its URL, with a new port and password. The caller holds the lock."""
        if orphan := self.running_redis():
            Redis.from_url(orphan).shutdown()
        folder = self.path / "redis"
        folder.mkdir(mode=0o700, exist_ok=True)
        cut_off_zeros(folder / "appendonlydir", self.path / "damaged")
        program, port, password = server_program(), free_port(), secrets.token_hex(24)
        url = f"redis://:{password}@127.0.0.1:{port}/0"
        _write_secret(folder / "redis.conf", CONFIGURATION.format(port=port, password=password))
        _write_secret(self._url_file, url)
        return Command([program, "redis.conf"], folder), url

    def copy_to(self, path: Path) -> "DataFolder":
        files, copy = self.path / "redis" / "appendonlydir", path / "redis" / "appendonlydir"
        copy.mkdir(mode=0o700, parents=True)
        for file in files.glob("*"):
            shutil.copyfile(file, copy / file.name)  # without its mode, which may be read-only
        return DataFolder(path)

    def last_complaint(self) -> str:
        file = self.path / "redis" / "redis.log"
        lines = file.read_text(errors="replace").splitlines() if file.exists() else []
        return f"{file} ends: {lines[-1].partition(' # ')[2] or lines[-1]}" if lines else ""

    def guard_disk(self, redis: Redis) -> None:
        """A Redis that cannot append to its file exits. So, shortly before that, have it refuse writes instead."""
        short = shutil.disk_usage(self.path).free < SPARE_DISK_BYTES
        if short or self._short_of_space:
            with suppress(RedisError):
                redis.config_set("maxmemory", int(short))
                if short != self._short_of_space:
                    log.warning("The disk is full: refusing answers" if short else "The disk has room again")
                self._short_of_space = short


def answers(url: str) -> bool:
    with suppress(RedisError), Redis.from_url(url) as redis:
        return bool(redis.ping())
    return False


def _write_secret(file: Path, text: str) -> None:
    file.touch(mode=0o600)
    file.write_text(text)


def free_port() -> int:
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", secrets.choice(PORTS))) as probe:
            return int(probe.getsockname()[1])
