"""gunicorn reads these names. This module imports little, because gevent has to patch the worker first."""

import gc
import logging
from typing import Any

import gevent

from eitheror_service.logs import configure_logging

wsgi_app = "eitheror_service.web.app:create_app()"
worker_class = "gevent"
workers = 1
worker_connections = 20_000
graceful_timeout = 3  # idle keep-alive connections would hold the process for all of it
keepalive = 75  # longer than a proxy keeps an idle connection
control_socket_disable = True
loglevel = "warning"


def on_starting(_arbiter: object) -> None:
    configure_logging()
    own_log = logging.getLogger("gunicorn.error")
    own_log.handlers.clear()
    own_log.propagate = True


def post_worker_init(worker: Any) -> None:
    """On SIGTERM gunicorn waits for open connections, and websockets do not end by themselves."""

    def drain_when_told() -> None:
        while True:
            gevent.sleep(0.2)
            if not worker.alive:
                worker.wsgi.extensions["drain"]()

    gevent.spawn(drain_when_told)
    gc.freeze()
