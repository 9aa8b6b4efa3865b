"""Socket.IO events, and the sockets that this process holds."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import request
from flask_socketio import ConnectionRefusedError, SocketIO
from redis import RedisError

from eitheror.language import ENGLISH, negotiate
from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Credentials, ErrorReply
from eitheror_service.messages.participants import Answer, Undo
from eitheror_service.store.sessions import Overview
from eitheror_service.store.states import read_state
from eitheror_service.usecases import answering, watching
from eitheror_service.usecases.access import admit_socket, count_event
from eitheror_service.usecases.service import Call, Service
from eitheror_service.web.failures import as_refusal

PARTICIPANT_EVENTS: dict[str, tuple[type[Answer | Undo], Callable[..., Any]]] = {
    "answer": (Answer, answering.answer),
    "replace": (Answer, answering.replace),
    "undo": (Undo, answering.undo),
}
LAPSED = Refusal("unauthorized", reason="link-lapsed")


@dataclass(frozen=True)
class Connection:
    credentials: Credentials
    call: Call

    @property
    def rooms(self) -> list[str]:
        if self.call.participant:
            return [answering.participant_room(self.call)]
        return [watching.watchers_room(self.call)] + [f"facilitator:{self.call.session}"] * self.call.facilitates


class Sockets:
    def __init__(self, service: Service, socketio: SocketIO) -> None:
        self.connections: dict[str, Connection] = {}
        self._service, self._socketio = service, socketio
        socketio.on_event("connect", self._on_connect)
        socketio.on_event("disconnect", self._on_disconnect)
        for event in (*PARTICIPANT_EVENTS, "sync"):
            # Straight on the server, which spares each of them a Flask request context.
            socketio.server.on(event, partial(self._on_event, event))
        socketio.on_event("*", lambda *_: self._on_event("", _sid()))

    def in_room(self, room: str) -> list[str]:
        return [sid for sid, _ in self._socketio.server.manager.get_participants("/", room)]

    def emit(self, sid: str, event: str, data: object) -> None:
        self._socketio.server.emit(event, data, to=sid)

    def pass_on(self, sid: str, event: str, content: str) -> None:
        """Send a socket what the store has published."""
        if connection := self.connections.get(sid):
            self.emit(
                sid, event, read_state(content, connection.call.language) if event == "state" else json.loads(content)
            )

    def sync(self, sid: str, overview: Overview | None = None, finished: bool = False) -> None:
        """Send a socket its current state, or its notice if its token has lapsed."""
        if (connection := self.connections.get(sid)) is None:
            return
        try:
            if connection.call.role == "participant":
                self.emit(sid, "state", answering.state(connection.call))
            else:
                self._update_watcher(sid, connection, overview, finished)
        except Refusal:
            self.emit(sid, "revoked", self._why_lapsed(connection).notice_in(connection.call.language).model_dump())
            self._socketio.server.disconnect(sid)
        except RedisError:
            pass  # the relay syncs every socket when Redis is back

    def _why_lapsed(self, connection: Connection) -> Refusal:
        try:
            admit_socket(self._service, connection.credentials)
        except Refusal as refusal:
            return refusal if refusal.notice.reason == "removed" else LAPSED
        return LAPSED

    def _update_watcher(self, sid: str, connection: Connection, overview: Overview | None, finished: bool) -> None:
        call = connection.call
        admit_socket(self._service, connection.credentials)
        update = watching.update_for(call, overview or call.store.sessions.overview(call.session)).model_dump()
        self.emit(sid, "session", update)
        if finished and call.facilitates:
            self.emit(sid, "session_finished", update)

    def _on_connect(self, auth: object = None) -> None:
        # A client can also send events named connect and disconnect, so neither may leave it in its old rooms.
        self._on_disconnect()
        language = ENGLISH
        try:
            credentials = Credentials.model_validate(auth or {"token": ""})
            language = negotiate(credentials.language)
            connection = Connection(credentials, admit_socket(self._service, credentials))
            count_event(connection.call)
        except Exception as error:
            notice = as_refusal(error).notice_in(language)
            raise ConnectionRefusedError(notice.message, notice.model_dump()) from None
        sid = _sid()
        self.connections[sid] = connection
        for room in connection.rooms:
            self._socketio.server.enter_room(sid, room)
        # An emit from here would overtake the packet that accepts the connection.
        self._socketio.start_background_task(self.sync, sid)

    def _on_disconnect(self, _reason: object = None) -> None:
        sid = _sid()
        if connection := self.connections.pop(sid, None):
            for room in connection.rooms:
                self._socketio.server.leave_room(sid, room)

    def _on_event(self, event: str, sid: str, payload: object = None, *_: object) -> object:
        try:
            return self._handle(sid, event, payload)
        except Exception as error:
            language = self.connections[sid].call.language if sid in self.connections else ENGLISH
            return ErrorReply(error=as_refusal(error).notice_in(language)).model_dump()

    def _handle(self, sid: str, event: str, payload: object) -> object:
        if sid not in self.connections:
            raise Refusal("unauthorized")
        call = self.connections[sid].call
        count_event(call)
        if event == "sync":
            self.sync(sid)
            return None
        if event not in PARTICIPANT_EVENTS:
            raise Refusal("invalid_request", "There is no such event. Send answer, replace, undo or sync.")
        if call.role != "participant":
            raise Refusal("forbidden")
        model, use_case = PARTICIPANT_EVENTS[event]
        return use_case(call, model.model_validate(payload, strict=True)).model_dump()


def _sid() -> str:
    return request.sid  # type: ignore[attr-defined, no-any-return]
