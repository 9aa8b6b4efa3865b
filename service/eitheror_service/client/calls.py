"""The HTTP calls."""

import secrets
from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

import httpx
from pydantic import ValidationError
from pydantic_core import to_json

from eitheror_service.client.retrying import ApiError, patiently
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.messages.base import ErrorReply
from eitheror_service.messages.participants import Answers, GivenAnswer, Joined, Participant, Participants
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.results import Explanation, Result
from eitheror_service.messages.sessions import Opened, Session, Settings

# Repeating these would add a second copy.
UNREPEATABLE = ("/imports", "/duplicate", "/simulated")


class Client(AbstractContextManager["Client"]):
    """`token` is the admin key or any role's token. A call keeps trying for `patience` seconds."""

    def __init__(self, url: str, token: str = "", patience: float = 60) -> None:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        self._http = httpx.Client(base_url=f"{url.rstrip('/')}/api/v1", headers=headers, timeout=LONGEST_TASK_SECONDS)
        self._patience = patience

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def open_session(
        self, title: str, problem: ProblemSpec | Mapping[str, Any], settings: Settings | Mapping[str, Any] | None = None
    ) -> Opened:
        given = settings.model_dump(exclude_unset=True) if isinstance(settings, Settings) else settings or {}
        return Opened(**self.call("POST", "/sessions", {"title": title, "problem": problem, "settings": given}))

    def join(self, join_code: str, name: str = "") -> Joined:
        return Joined(**self.call("POST", "/join", {"join_code": join_code, "name": name}))

    def add_participant(self, session: str, external_id: str, name: str = "", weight: float = 1) -> Joined:
        body = {"external_id": external_id, "name": name, "weight": weight}
        return Joined(**self.call("POST", f"/sessions/{session}/participants", body))

    def session(self, session: str) -> Session:
        return Session(**self.call("GET", f"/sessions/{session}"))

    def participants(self, session: str) -> list[Participant]:
        return Participants(**self.call("GET", f"/sessions/{session}/participants")).participants

    def answers(self, session: str) -> list[GivenAnswer]:
        return Answers(**self.call("GET", f"/sessions/{session}/answers")).answers

    def result(self, session: str) -> Result:
        return Result(**self.call("GET", f"/sessions/{session}/result"))

    def explanation(self, session: str) -> Explanation:
        return Explanation(**self.call("GET", f"/sessions/{session}/explanation"))

    def call(self, method: str, path: str, body: object = None) -> Any:
        """Any call under /api/v1 that takes and returns JSON."""
        content = None if body is None else to_json(body)
        request = self._http.build_request(
            method, path, content=content, headers={"Idempotency-Key": secrets.token_hex(16)}
        )
        once = method == "POST" and path.endswith(UNREPEATABLE)
        return patiently(lambda: self._send(request), 0 if once else self._patience)

    def _send(self, request: httpx.Request) -> Any:
        try:
            response = self._http.send(request)
        except httpx.TransportError as error:
            raise ApiError("unavailable", f"The server cannot be reached: {error}") from error
        if response.is_success:
            return response.json() if response.content else None
        try:
            raise ApiError(**ErrorReply.model_validate_json(response.content).error.model_dump())
        except ValidationError:  # a proxy's page
            raise ApiError("unavailable", f"The server replied with status {response.status_code}.") from None
