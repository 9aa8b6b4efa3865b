"""The websockets under Socket.IO."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from engineio.async_drivers.gevent import WebSocketWSGI
from flask import Flask
from flask_socketio import SocketIO

from eitheror_service.limits import SMALL_BODY_BYTES
from eitheror_service.settings import ServerSettings


class BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    """Engine.IO checks a frame's size only after buffering it, and has no switch for compression."""

    def __call__(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> Any:
        # Compression costs about 90 KB a socket and gains nothing on messages this small.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self.server_args["max_message_size"] = SMALL_BODY_BYTES
        return super().__call__(environ, start_response)


def open_sockets(app: Flask, settings: ServerSettings) -> SocketIO:
    def allows(origin: str | None, environ: dict[str, Any]) -> bool:
        listed = origin in (settings.public_url, *settings.embed_origins.split())
        return listed or urlsplit(origin or "").netloc == environ.get("HTTP_HOST")

    socketio = SocketIO(
        app,
        async_mode="gevent",
        transports=["websocket"],  # so that web processes need no sticky routing
        async_handlers=False,  # one client's events run in order, one at a time
        manage_session=False,
        cors_allowed_origins=allows,
        max_http_buffer_size=SMALL_BODY_BYTES,
    )
    engine = socketio.server.eio
    engine._async = engine._async | {"websocket": BoundedWebSocket}
    return socketio


def drop_sockets(socketio: SocketIO) -> None:
    """Close the transports without Socket.IO's goodbye, after which clients would not reconnect."""
    for socket in list(socketio.server.eio.sockets.values()):
        socket.close(wait=False, abort=True)
