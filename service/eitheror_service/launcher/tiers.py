"""How the web tier and the workers are started."""

import errno
import os
import resource
import socket
from collections.abc import Sequence
from functools import partial
from pkgutil import resolve_name
from typing import NoReturn

from redis import RedisError

from eitheror.errors import InputError
from eitheror_service.launcher.supervisor import PYTHON_MODULE, Command, Part, Supervisor
from eitheror_service.settings import ServerSettings
from eitheror_service.store.backup import upgrade
from eitheror_service.store.broker import Queue
from eitheror_service.store.checks import check_readable, check_writable
from eitheror_service.store.database import Database
from eitheror_service.store.jobs import NEEDED_QUEUES

OPEN_FILES = 65_536


def listen(settings: ServerSettings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {settings.port} is already in use. Choose another with --port.") from None
        raise InputError(f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}.") from None


def connect(settings: ServerSettings) -> Database:
    """For reading only, so this is also right for a replica and for data of an earlier format."""
    if not settings.redis_url:
        raise InputError("Set EITHEROR_REDIS_URL, or run `eitheror serve`, which brings its own Redis.")
    try:
        database = Database(settings.redis_url)
    except ValueError as error:
        raise InputError(f"EITHEROR_REDIS_URL cannot be read: {error}") from None
    check_readable(database)
    return database


def check_redis(settings: ServerSettings) -> Database:
    database = connect(settings)
    check_writable(database)
    try:
        upgrade(database)
    except RedisError as error:
        raise InputError(f"The data cannot be brought to this release's format: {error}") from None
    database.call("forget")  # a crash may have cut the last rewrite short
    return database


def web_command(listener: socket.socket) -> Command:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < OPEN_FILES:  # a socket is a file, and the usual limit is 1,024
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    options = ["--config", "python:eitheror_service.web.gunicorn_settings", "--bind", f"fd://{listener.fileno()}"]
    return Command([*PYTHON_MODULE, "gunicorn", *options], shared_files=(listener.fileno(),))


def worker_parts(settings: ServerSettings, named: Sequence[Queue] = ()) -> list[Part]:
    """One Celery worker a queue, so that quick work never waits behind slow work.

    The named queues get `settings.workers` processes each. Without names, every queue is served and questions get them.
    """
    if "webhooks" in named and not settings.webhook_url:
        raise InputError("Set EITHEROR_WEBHOOK_URL: the queue 'webhooks' has nowhere to send to.")
    # Naming `slow` brings the small queues along, so that `questions`, `results` and `slow` make a whole server.
    small: list[Queue] = ["requests", "webhooks"] if settings.webhook_url else ["requests"]
    queues = [*named, *small * ("slow" in named)] if named else [*NEEDED_QUEUES, *small]
    scaled = named or ["questions"]
    # Loaded and warmed once, here. Each worker is a fork, and so is one that replaces it.
    work = resolve_name("eitheror_workers.main:work")
    resolve_name("eitheror_workers.warming:warm_up")()
    counts = {queue: settings.workers if queue in scaled else 1 for queue in queues}
    return [Part(queue, partial(work, queue, count)) for queue, count in counts.items()]


def run_web(settings: ServerSettings) -> NoReturn:
    if not settings.admin_key.get_secret_value():
        raise InputError("Set EITHEROR_ADMIN_KEY: it guards the creation of sessions.")
    check_redis(settings)
    os.environ |= settings.environment()
    listener = listen(settings)
    web_command(listener)()


def run_workers(settings: ServerSettings, queues: list[Queue]) -> None:
    check_redis(settings)
    os.environ |= settings.environment()
    parts = worker_parts(settings, queues)
    with Supervisor() as supervisor:
        for part in parts:
            supervisor.start(part)
        supervisor.watch()
