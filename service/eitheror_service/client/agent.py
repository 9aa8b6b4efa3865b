"""Answers one participant's questions over a socket."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import socketio
from socketio.exceptions import SocketIOError

from eitheror_service.client.calls import Client
from eitheror_service.client.retrying import ApiError, patiently
from eitheror_service.messages.participants import Choice, Question, State

Decision = Choice | tuple[Choice, bool]
SYNC_AFTER_SECONDS = 2


class Agent(AbstractContextManager["Agent"]):
    """Reconnects, resyncs and resends by itself, and gives up after `patience` seconds without the server."""

    def __init__(self, url: str, token: str, patience: float = 60) -> None:
        self._url, self._token, self._patience = url, token, patience
        self._socket: socketio.Client | None = None
        self._state: State | None = None
        self._refusal: dict[str, str] | None = None
        self._news = threading.Condition()

    def __exit__(self, *_: object) -> None:
        self._drop_socket()

    def run(self, decide: Callable[[Question], Decision]) -> State:
        """Answer until done or closed. `decide` returns a choice, or a choice and whether it is a strong one.

        Where there are columns to rate, call `Client.rate` first. Otherwise the agent goes on without ratings.
        """
        with self:
            state = self.wait()
            if state.status == "rating":
                with Client(self._url, self._token, self._patience) as client:
                    client.rate({})
                state = self.wait(after=state.version)
            while state.question is not None:
                decision = decide(state.question)
                try:
                    self.answer(state.question.id, *((decision, False) if isinstance(decision, str) else decision))
                except ApiError as error:
                    if error.code != "stale_question":
                        raise
                state = self.wait(after=state.version)
        if state.error:
            raise ApiError(state.error.code, state.error.message)
        return state

    def wait(self, after: int = -1) -> State:
        """The first state past a version in which the server is not thinking."""

        def settled() -> State | None:
            state = self._state
            return state if state and state.version > after and state.status != "thinking" else None

        patiently(self._connected, self._patience)
        while True:
            with self._news:
                if state := self._news.wait_for(settled, SYNC_AFTER_SECONDS):
                    return state
            self._send("sync", None)

    def answer(self, question_id: str, choice: Choice, strong: bool = False) -> int:
        """Returns how many answers count, once this one is stored."""
        return int(self._send("answer", {"question_id": question_id, "choice": choice, "strong": strong})["answered"])

    def replace(self, question_id: str, choice: Choice, strong: bool = False) -> int:
        """Change an earlier answer, which keeps its place."""
        return int(self._send("replace", {"question_id": question_id, "choice": choice, "strong": strong})["answered"])

    def undo(self, question_id: str) -> int:
        return int(self._send("undo", {"question_id": question_id})["answered"])

    def _send(self, event: str, payload: object) -> Any:
        def attempt() -> Any:
            try:
                reply = self._connected().call(event, payload, timeout=SYNC_AFTER_SECONDS)
            except SocketIOError as error:
                self._drop_socket()
                raise ApiError("unavailable", "The server did not reply.") from error
            if reply and "error" in reply:
                raise ApiError(**reply["error"])
            return reply

        return patiently(attempt, self._patience)

    def _connected(self) -> socketio.Client:
        if self._socket is None or not self._socket.connected:
            self._refusal, self._socket = None, socketio.Client(reconnection=False, handle_sigint=False)
            self._socket.on("state", self._on_state)
            self._socket.on("connect_error", self._on_refusal)
            try:
                self._socket.connect(self._url, auth={"token": self._token}, transports=["websocket"], wait_timeout=5)
            except SocketIOError as error:
                notice = self._refusal or {"code": "unavailable", "message": f"The server cannot be reached: {error}"}
                raise ApiError(**notice) from None
        return self._socket

    def _drop_socket(self) -> None:
        if self._socket is not None:
            self._socket.disconnect()
            self._socket = None

    def _on_state(self, payload: object) -> None:
        state = State.model_validate(payload, extra="ignore")
        with self._news:
            if self._state is None or state.version > self._state.version:
                self._state = state
                self._news.notify_all()

    def _on_refusal(self, payload: object = None) -> None:
        self._refusal = payload.get("data") if isinstance(payload, dict) else None
