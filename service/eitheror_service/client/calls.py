"""The HTTP calls."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

import httpx
from pydantic import ValidationError
from pydantic_core import to_json

from eitheror_service.client.retrying import ApiError, patiently
from eitheror_service.limits import LONGEST_TASK_SECONDS, RATINGS_A_CALL
from eitheror_service.messages.archives import ExportName
from eitheror_service.messages.base import ErrorReply
from eitheror_service.messages.changes import Change, Changes
from eitheror_service.messages.keys import IssuedKey
from eitheror_service.messages.participants import (
    Answers,
    GivenAnswer,
    ImportedRatings,
    Joined,
    Participant,
    Participants,
    Rating,
    RatingSheet,
    Tickets,
)
from eitheror_service.messages.points import PointsInUse, Scores
from eitheror_service.messages.problems import Picture, ProblemSpec
from eitheror_service.messages.results import Breakdown, Explanation, Result, Segments
from eitheror_service.messages.sessions import Opened, Session, Settings

# Repeating these would add a second copy.
UNREPEATABLE = ("/imports", "/duplicate", "/simulated", "/keys", "/tickets")


class Client(AbstractContextManager["Client"]):
    """`token` is a key or any role's token. A call keeps trying for `patience` seconds.

    `language` is that of explanations and errors.
    """

    def __init__(self, url: str, token: str = "", patience: float = 60, language: str = "en") -> None:
        headers = {"Content-Type": "application/json", "Accept-Language": language}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self._http = httpx.Client(base_url=f"{url.rstrip('/')}/api/v1", headers=headers, timeout=LONGEST_TASK_SECONDS)
        self._patience = patience

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def open_session(
        self,
        title: str,
        problem: ProblemSpec | Mapping[str, Any],
        settings: Settings | Mapping[str, Any] | None = None,
        **context: Any,
    ) -> Opened:
        """`context` may hold an `introduction`, a `question`, `closes_at` and `segment_questions`."""
        given = settings.model_dump(exclude_unset=True) if isinstance(settings, Settings) else settings or {}
        return Opened(
            **self.call("POST", "/sessions", {"title": title, "problem": problem, "settings": given} | context)
        )

    def join(self, join_code: str, name: str = "", tags: Mapping[str, str] | None = None) -> Joined:
        return Joined(**self.call("POST", "/join", {"join_code": join_code, "name": name, "tags": tags or {}}))

    def merge(self, guest_token: str) -> None:
        """With a participant's token: take over what the same person gave after joining by the code."""
        self.call("POST", "/me/merge", {"token": guest_token})

    def add_participant(
        self, session: str, external_id: str, name: str = "", weight: float = 1, tags: Mapping[str, str] | None = None
    ) -> Joined:
        body = {"external_id": external_id, "name": name, "weight": weight, "tags": tags or {}}
        return Joined(**self.call("POST", f"/sessions/{session}/participants", body))

    def remove_participants(self, session: str, participant_ids: Iterable[str]) -> None:
        self.call("POST", f"/sessions/{session}/removals", {"participant_ids": list(participant_ids)})

    def issue_tickets(self, session: str, count: int) -> Tickets:
        return Tickets(**self.call("POST", f"/sessions/{session}/tickets", {"count": count}))

    def issue_key(self, name: str) -> IssuedKey:
        return IssuedKey(**self.call("POST", "/keys", {"name": name}))

    def add_picture(self, file: bytes) -> Picture:
        return Picture(**self.call("POST", "/pictures", file))

    def problem(self, session: str) -> ProblemSpec:
        return ProblemSpec(**self.call("GET", f"/sessions/{session}/problem"))

    def set_cell(self, session: str, row: int, column: int, value: float | None) -> None:
        self.patch_problem(session, [{"op": "replace", "path": f"/alternatives/{row}/values/{column}", "value": value}])

    def add_alternative(
        self, session: str, name: str, values: Sequence[float | None] = (), cost: float | None = None
    ) -> None:
        patch: list[dict[str, Any]] = [
            {"op": "add", "path": "/alternatives/-", "value": {"name": name, "values": values}}
        ]
        self.patch_problem(
            session, patch if cost is None else [*patch, {"op": "add", "path": "/budget/costs/-", "value": cost}]
        )

    def let_people_differ(self, session: str, column: int) -> None:
        changes = {"direction": "any", "ideal": None}.items()
        self.patch_problem(
            session, [{"op": "replace", "path": f"/criteria/{column}/{name}", "value": new} for name, new in changes]
        )

    def patch_problem(self, session: str, patch: Sequence[Mapping[str, Any]]) -> None:
        """Apply a JSON Patch. One that adds something is sent only once."""
        once = any(step["op"] == "add" for step in patch)
        self._request("PATCH", f"/sessions/{session}/problem", {"patch": patch}, once)

    def rating_sheet(self) -> RatingSheet:
        """With a participant's token, like `rate`."""
        return RatingSheet(**self.call("GET", "/me/ratings"))

    def rate(self, levels: Mapping[tuple[int, int], int | None], done: bool = True) -> None:
        """`levels` are by row and column, and None is "don't know". With `done`, the questions begin."""
        ratings = [Rating(row=row, column=column, level=level) for (row, column), level in levels.items()]
        for start in range(0, len(ratings), RATINGS_A_CALL):
            self.call("POST", "/me/ratings", {"ratings": ratings[start : start + RATINGS_A_CALL]})
        self.call("POST", "/me/ratings", {"done": done})

    def import_ratings(self, session: str, file: bytes) -> ImportedRatings:
        return ImportedRatings(**self.call("POST", f"/sessions/{session}/ratings", file))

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

    def breakdown(self, session: str, row: int) -> Breakdown:
        return Breakdown(**self.call("GET", f"/sessions/{session}/breakdown?row={row}"))

    def segments(self, session: str) -> Segments:
        return Segments(**self.call("GET", f"/sessions/{session}/segments"))

    def changes(self, session: str) -> list[Change]:
        return Changes(**self.call("GET", f"/sessions/{session}/changes")).changes

    def finalise(self, session: str) -> Session:
        return Session(**self.call("POST", f"/sessions/{session}/finalise"))

    def points(self, session: str) -> PointsInUse:
        return PointsInUse(**self.call("GET", f"/sessions/{session}/points"))

    def freeze_points(self, session: str) -> PointsInUse:
        return PointsInUse(**self.call("PUT", f"/sessions/{session}/points"))

    def score(self, session: str, cases: Mapping[str, Sequence[float]] | bytes) -> Scores:
        """`cases` are values by name, or a file."""
        if isinstance(cases, bytes):
            return Scores(**self.call("POST", f"/sessions/{session}/scores/upload", cases))
        listed = [{"name": name, "values": values} for name, values in cases.items()]
        return Scores(**self.call("POST", f"/sessions/{session}/scores", {"cases": listed}))

    def export(self, session: str, name: ExportName) -> bytes:
        return self._request("GET", f"/sessions/{session}/exports/{name}").content

    def call(self, method: str, path: str, body: object = None) -> Any:
        """Any call under /api/v1 that returns JSON. A body of bytes is sent as it is, and any other as JSON."""
        response = self._request(method, path, body, once=method == "POST" and path.endswith(UNREPEATABLE))
        return response.json() if response.content else None

    def _request(self, method: str, path: str, body: object = None, once: bool = False) -> httpx.Response:
        content = body if body is None or isinstance(body, bytes) else to_json(body)
        request = self._http.build_request(
            method, path, content=content, headers={"Idempotency-Key": secrets.token_hex(16)}
        )
        return patiently(lambda: self._send(request), 0 if once else self._patience)

    def _send(self, request: httpx.Request) -> httpx.Response:
        try:
            response = self._http.send(request)
        except httpx.TransportError as error:
            raise ApiError("unavailable", f"The server cannot be reached: {error}") from error
        if response.is_success:
            return response
        try:
            raise ApiError(**ErrorReply.model_validate_json(response.content).error.model_dump())
        except ValidationError:  # a proxy's page
            raise ApiError("unavailable", f"The server replied with status {response.status_code}.") from None
