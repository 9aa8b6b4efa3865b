"""`eitheror serve`: Redis, the web tier and the workers on one machine."""

import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlencode

import psutil
from pydantic import SecretStr
from redis import RedisError

from eitheror.errors import InputError
from eitheror_service.launcher import tiers
from eitheror_service.launcher.data_folder import DataFolder, answers
from eitheror_service.launcher.supervisor import STOP_SECONDS, TICK_SECONDS, Part, Supervisor
from eitheror_service.settings import ServerSettings
from eitheror_service.store.database import Database
from eitheror_service.store.rewrites import rewrite_if_wanted

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(settings: ServerSettings) -> None:
    listener = tiers.listen(settings)
    folder, private = DataFolder(settings.data_dir), not settings.redis_url
    given_key = settings.admin_key.get_secret_value()
    with Supervisor(held_files=(folder.lock(),)) as supervisor:
        key, port = given_key or folder.admin_key(), listener.getsockname()[1]
        url = _start_redis(supervisor, folder) if private else settings.redis_url
        settings = settings.model_copy(update={"redis_url": url, "admin_key": SecretStr(key), "port": port})
        database = tiers.check_redis(settings)
        os.environ |= settings.environment()
        supervisor.start(Part("web", tiers.web_command(listener)))
        for part in tiers.worker_parts(settings):
            supervisor.start(part)
        supervisor.before_last_stops = lambda: _rewrite_now(database)
        supervisor.wait_until(lambda: _is_ready(settings))
        # A key that the operator set is theirs to keep out of logs.
        link = f"{_address(settings)}/" + ("" if given_key else "#" + urlencode({"key": key}))
        where = folder.path if private else "your Redis"
        print(f"eitheror is ready. Open {link}\nSessions are kept in {where}. Ctrl-C stops.", flush=True)
        supervisor.watch(lambda: folder.guard_disk(database.redis) if private else None)


@contextmanager
def opened_database(
    settings: ServerSettings, connect: Callable[[ServerSettings], Database], scratch: Path | None = None
) -> Iterator[Database]:
    """The configured Redis, or the data folder's, which is started for the while if no server runs.

    Given a scratch folder, it is started on a copy there, and the data folder is only read.
    """
    folder = DataFolder(settings.data_dir)
    if url := settings.redis_url or folder.running_redis():
        yield connect(settings.model_copy(update={"redis_url": url}))
        return
    folder = folder.copy_to(scratch) if scratch else folder
    with Supervisor(held_files=(folder.lock(),)) as supervisor:
        yield connect(settings.model_copy(update={"redis_url": _start_redis(supervisor, folder)}))


def _start_redis(supervisor: Supervisor, folder: DataFolder) -> str:
    command, url = folder.redis_command()
    supervisor.start(Part("redis", command, stops_last=True))
    try:
        supervisor.wait_until(lambda: answers(url))
    except InputError as error:
        raise InputError(f"{error} {folder.last_complaint()}") from None
    return url


def _rewrite_now(database: Database) -> None:
    """So that a stopped server's files hold nothing that was to be forgotten."""
    deadline = time.monotonic() + STOP_SECONDS

    def is_busy() -> bool:
        info = database.info("persistence")
        return bool(info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled"))

    with suppress(RedisError):
        while (is_busy() or rewrite_if_wanted(database, at_once=True) or is_busy()) and time.monotonic() < deadline:
            time.sleep(TICK_SECONDS)


def _is_ready(settings: ServerSettings) -> bool:
    connection = HTTPConnection(EVERY_ADDRESS.get(settings.host, settings.host), settings.port, timeout=1)
    with suppress(OSError, HTTPException):
        connection.request("GET", "/readyz", headers={"Connection": "close"})
        return connection.getresponse().status in (200, 507)  # full, it still serves exports
    return False


def _address(settings: ServerSettings) -> str:
    """Join links follow the address in the facilitator's browser, so prefer one that phones can reach."""
    if settings.public_url:
        return settings.public_url
    host = settings.host
    if host in EVERY_ADDRESS:
        host = next(_network_addresses(), EVERY_ADDRESS[host]) if host == "0.0.0.0" else socket.gethostname()
    return f"http://[{host}]:{settings.port}" if ":" in host else f"http://{host}:{settings.port}"


def _network_addresses() -> Iterator[str]:
    for entries in psutil.net_if_addrs().values():
        for entry in entries:
            if entry.family == socket.AF_INET and not ip_address(entry.address).is_loopback:
                yield entry.address
