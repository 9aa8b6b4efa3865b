"""How one HTTP call reaches its use case."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any, get_args, get_type_hints

from flask import Response, request
from pydantic import BaseModel

from eitheror_service.errors import Refusal
from eitheror_service.limits import SMALL_BODY_BYTES
from eitheror_service.usecases.access import count_event, identify
from eitheror_service.usecases.service import Call, Role, Service

JSON = "application/json"
FILE_TYPES = {
    ".csv": "text/csv",
    ".json": JSON,
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
ID = re.compile(r"[0-9a-z-]{1,64}")


@dataclass(frozen=True)
class Route:
    """A use case takes the `Call` and, by these names, a `body`, a `query`, an `upload` or one word of the path.

    `reply` and `upload` name the shapes of JSON that the use case passes on without parsing it.
    """

    method: str
    path: str
    roles: tuple[Role, ...]
    use_case: Callable[..., Any]
    status: int = 200
    reply: type | None = None
    upload: type | None = None
    most_bytes: int = SMALL_BODY_BYTES

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.use_case)

    def serve(self, service: Service, /, **path: str) -> Response:
        call = self._authorise(service, path.pop("id", None), path.pop("participant_id", None))
        reply = self.use_case(call, **self._arguments(path))
        if "name" in path:
            download = {"Content-Disposition": f"attachment; filename={path['name']}"}
            return Response(reply, mimetype=FILE_TYPES[PurePath(path["name"]).suffix], headers=download)
        if isinstance(reply, dict):
            reply = json.dumps(reply)
        return Response(reply.model_dump_json() if isinstance(reply, BaseModel) else reply, self.status, mimetype=JSON)

    def _authorise(self, service: Service, session: str | None, participant: str | None) -> Call:
        call = Call(service, "anyone")
        if "anyone" not in self.roles:
            call = identify(service, bearer_token())
            count_event(call)
        if call.role not in self.roles or (call.role != "admin" and session not in (None, call.session)):
            raise Refusal("forbidden")
        if not all(ID.fullmatch(part) for part in (session, participant) if part is not None):
            raise Refusal("not_found")
        return replace(
            call,
            session=session or call.session,
            participant=participant or call.participant,
            base_url=service.settings.public_url or request.host_url.rstrip("/"),
            address=request.remote_addr or "",
            idempotency_key=request.headers.get("Idempotency-Key", ""),
        )

    def _arguments(self, words: dict[str, str]) -> dict[str, Any]:
        for name, word in words.items():
            if word not in get_args(self.hints[name]):
                raise Refusal("not_found", f"The {name} must be one of {', '.join(get_args(self.hints[name]))}.")
        arguments: dict[str, Any] = dict(words)
        if "query" in self.hints:
            arguments["query"] = self.hints["query"].model_validate(request.args.to_dict())
        if "body" in self.hints:
            arguments["body"] = self.hints["body"].model_validate_json(self._read_body(), strict=True)
        if "upload" in self.hints:
            arguments["upload"] = self._read_body()
        return arguments

    def _read_body(self) -> bytes:
        if (request.content_length or 0) <= self.most_bytes:
            # A chunked body states no length, so it is read to one byte past the limit.
            request.max_content_length = self.most_bytes + 1
            if len(body := request.get_data(cache=False)) <= self.most_bytes:
                return body
        raise Refusal("too_large", f"This is larger than {_size(self.most_bytes)}, which is the limit.")


def _size(count: int) -> str:
    return f"{count >> 20} MB" if count >> 20 else f"{count >> 10} KB"


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
