"""Wires one web process together."""

from functools import partial

import gevent
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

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


def create_app() -> Flask:
    settings = load_settings()
    service = Service(settings)
    app = Flask(__name__, static_folder=STATIC, static_url_path="/static")
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, error_response)
    for route in ROUTES:
        rule = "/api/v1" + route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, f"{route.method} {rule}", partial(route.serve, service), methods=[route.method])
    app.add_url_rule("/api/v1/openapi.json", view_func=openapi.document)
    add_pages(app, settings)

    socketio = open_sockets(app, settings)
    sockets = Sockets(service, socketio)
    add_health(app, service, sockets)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    gevent.spawn(Relay(service, sockets).run)

    def drain() -> None:
        service.drain()
        drop_sockets(socketio)

    app.extensions["drain"] = drain
    return app
