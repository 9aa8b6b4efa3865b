"""The websockets under Socket.IO."""

from typing import Any, NoReturn
from urllib.parse import urlsplit

import gevent
import simple_websocket
from engineio.async_drivers.gevent import WebSocketWSGI
from flask import Flask
from flask_socketio import SocketIO

from eitheror_service.limits import SMALL_BODY_BYTES
from eitheror_service.settings import ServerSettings

BURST_FRAMES, FRAMES_A_SECOND = 20, 1000
CLIENT_PACKETS = ("1", "2", "3", "4")  # close, ping, pong, message


class PacedServer(simple_websocket.Server):
    """Reads a flood slowly. Its base reads for as long as there is data, and lets no other socket have a turn."""

    def _handle_events(self) -> bool:
        is_open = bool(super()._handle_events())
        if len(self.input_buffer) > BURST_FRAMES:
            gevent.sleep(len(self.input_buffer) / FRAMES_A_SECOND)
        return is_open


class BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    """Engine.IO checks a frame's size only after buffering it, and has no switch for compression."""

    def __call__(self, environ: dict[str, Any], _start_response: object) -> NoReturn:
        # Compression costs about 90 KB a socket and gains nothing on messages this small.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self.ws = PacedServer(environ, max_message_size=SMALL_BODY_BYTES, **self.server_args)
        self.app(self)
        raise StopIteration  # tells gunicorn that the connection is spent

    def wait(self) -> str | bytes | None:
        """None ends the connection, here also for a frame that is no Engine.IO packet."""
        frame: str | bytes | None = super().wait()
        return None if isinstance(frame, str) and not frame.startswith(CLIENT_PACKETS) else frame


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
    handle_packet = engine.handlers["message"]

    def handle_or_hang_up(connection: str, packet: object) -> None:
        """Our handlers catch their own errors, so these come from a packet that is not Socket.IO's."""
        try:
            handle_packet(connection, packet)
        except Exception:
            engine.sockets[connection].close(wait=False)

    engine.on("message", handle_or_hang_up)
    return socketio


def drop_sockets(socketio: SocketIO) -> None:
    """Close the transports without Socket.IO's goodbye, after which clients would not reconnect."""
    for socket in list(socketio.server.eio.sockets.values()):
        socket.close(wait=False, abort=True)
