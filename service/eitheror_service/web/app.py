"""Wires one web process together."""

import logging
import select
import socket
from functools import partial

import gevent
from flask import Flask, Response, request
from redis import RedisError
from werkzeug.middleware.proxy_fix import ProxyFix

from eitheror_service.logs import warn_seldom
from eitheror_service.settings import load_settings
from eitheror_service.usecases.service import Service
from eitheror_service.web import openapi
from eitheror_service.web.failures import error_response
from eitheror_service.web.health import add_health
from eitheror_service.web.pages import STATIC, add_pages
from eitheror_service.web.relay import Relay
from eitheror_service.web.routes import ROUTES
from eitheror_service.web.sockets import Sockets
from eitheror_service.web.transport import drop_sockets, open_sockets

log = logging.getLogger(__name__)


def caller_is_gone() -> bool:
    """Whether the client of the HTTP call under way has closed its connection."""
    connection, poller = request.environ["gunicorn.socket"], select.poll()
    poller.register(connection, select.POLLIN)
    try:
        return bool(poller.poll(0)) and not connection.recv(1, socket.MSG_PEEK)
    except OSError:
        return True


def logged_error_response(error: Exception) -> Response:
    if isinstance(error, RedisError):
        warn_seldom(log, f"Redis failed during a call: {error}")
    return error_response(error)


def create_app() -> Flask:
    settings = load_settings()
    service = Service(settings, caller_is_gone)
    app = Flask(__name__, static_folder=STATIC, static_url_path="/static")
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, logged_error_response)
    for route in ROUTES:
        rule = "/api/v1" + route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, f"{route.method} {rule}", partial(route.serve, service), methods=[route.method])
    app.add_url_rule("/api/v1/openapi.json", view_func=openapi.document)
    add_pages(app, settings)

    socketio = open_sockets(app, settings)
    sockets = Sockets(service, socketio)
    relay = Relay(service, sockets)
    add_health(app, service, sockets, relay)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    gevent.spawn(relay.run)

    def drain() -> None:
        service.drain()
        drop_sockets(socketio)

    app.extensions["drain"] = drain
    return app
