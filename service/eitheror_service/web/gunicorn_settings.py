"""gunicorn reads these names. This module imports little, because gevent has to patch the worker first."""

import gc
import logging
import sys
from typing import Any

import gevent

from eitheror_service.logs import configure_logging

wsgi_app = "eitheror_service.web.app:create_app()"
worker_class = "gevent"
workers = 1
worker_connections = 20_000
graceful_timeout = 9
keepalive = 75  # longer than a proxy keeps an idle connection
control_socket_disable = True
loglevel = "warning"

FULL_COLLECTION_SECONDS = 120

_under_way: set[object] = set()


def on_starting(_arbiter: object) -> None:
    configure_logging()
    own_log = logging.getLogger("gunicorn.error")
    own_log.handlers.clear()
    own_log.propagate = True


def pre_request(_worker: object, request: object) -> None:
    _under_way.add(request)


def post_request(_worker: object, request: object, _environ: object, _response: object) -> None:
    _under_way.discard(request)


def post_worker_init(worker: Any) -> None:
    gevent.spawn(_drain_when_told, worker)
    gevent.spawn(_collect_seldom)


def _collect_seldom() -> None:
    """With 2,000 sockets a full collection stalls them all for 0.2 s, and Python would run one every 15 s."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 10**9)
    while True:
        gevent.sleep(FULL_COLLECTION_SECONDS)
        gc.collect()


def _drain_when_told(worker: Any) -> None:
    """On SIGTERM gunicorn waits for every connection, but websockets and idle ones do not end by themselves."""
    while worker.alive or _under_way:
        gevent.sleep(0.2)
        if not worker.alive:
            worker.wsgi.extensions["drain"]()
    sys.exit(0)
