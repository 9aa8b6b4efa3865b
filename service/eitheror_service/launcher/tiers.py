"""The commands of the web tier and of the workers."""

import errno
import logging
import os
import resource
import socket
from typing import NoReturn

from eitheror.errors import InputError
from eitheror_service.launcher.supervisor import PYTHON_MODULE, Part, Supervisor
from eitheror_service.settings import ServerSettings
from eitheror_service.store.database import Database
from eitheror_service.store.jobs import QUEUES, Queue, celery_queue

log = logging.getLogger(__name__)

# Workers that each start a thread per core slow one another down fifty-fold.
ONE_BLAS_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
OPEN_FILES = 65_536


def listen(settings: ServerSettings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {settings.port} is already in use. Choose another with --port.") from None
        raise InputError(f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}.") from None


def check_redis(settings: ServerSettings) -> Database:
    if not settings.redis_url:
        raise InputError("Set EITHEROR_REDIS_URL, or run `eitheror serve`, which brings its own Redis.")
    try:
        database = Database(settings.redis_url)
    except ValueError as error:
        raise InputError(f"EITHEROR_REDIS_URL cannot be read: {error}") from None
    database.check()
    if not database.appends_to_disk():
        log.warning("This Redis keeps no append-only file on disk, so a restart can lose answers")
    return database


def web_part(settings: ServerSettings, listener: socket.socket) -> Part:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < OPEN_FILES:  # a socket is a file, and the usual limit is 1,024
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    options = ["--config", "python:eitheror_service.web.gunicorn_settings", "--bind", f"fd://{listener.fileno()}"]
    command = [*PYTHON_MODULE, "gunicorn", *options]
    return Part("web", command, settings.environment() | ONE_BLAS_THREAD, shared_files=(listener.fileno(),))


def worker_part(settings: ServerSettings, queue: Queue) -> Part:
    processes = settings.workers if queue == "questions" else 1
    options = [f"--queues={celery_queue(queue)}", f"--concurrency={processes}", f"--hostname={queue}@%h"]
    options += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    command = [*PYTHON_MODULE, "celery", "--quiet", "--app=eitheror_workers.app", "worker", *options]
    # Celery warns about running as root because of pickle, which these workers do not accept.
    quiet = {"PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
    return Part(queue, command, settings.environment() | ONE_BLAS_THREAD | quiet, gives_way=queue != "questions")


def run_web(settings: ServerSettings) -> NoReturn:
    if not settings.admin_key.get_secret_value():
        raise InputError("Set EITHEROR_ADMIN_KEY: it guards the creation of sessions.")
    check_redis(settings)
    listener = listen(settings)
    listener.set_inheritable(True)
    part = web_part(settings, listener)
    os.execve(part.command[0], list(part.command), os.environ | part.environment)


def run_workers(settings: ServerSettings, queues: list[Queue]) -> None:
    """One Celery worker a queue, so that a question never waits behind a result or an import."""
    check_redis(settings)
    with Supervisor() as supervisor:
        for queue in dict.fromkeys(queues or QUEUES):
            supervisor.start(worker_part(settings, queue))
        supervisor.watch()
