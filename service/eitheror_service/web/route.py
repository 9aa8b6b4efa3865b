"""How one HTTP call reaches its use case."""

import gzip
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from io import BytesIO
from pathlib import PurePath
from shutil import copyfileobj
from typing import Any, get_args, get_type_hints

import brotli
import gevent
from flask import Response, request
from pydantic import BaseModel
from werkzeug.exceptions import RequestEntityTooLarge

from eitheror_service.errors import Refusal
from eitheror_service.limits import SMALL_BODY_BYTES
from eitheror_service.messages.base import ID_PATTERN
from eitheror_service.usecases.access import count_event, enter, identify
from eitheror_service.usecases.replies import File, Tagged
from eitheror_service.usecases.service import Call, Role, Service
from eitheror_service.web.failures import request_language

JSON = "application/json"
FILE_TYPES = {
    ".csv": "text/csv",
    ".json": JSON,
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".webp": "image/webp",
}
ID = re.compile(ID_PATTERN)
LARGE_REPLY_BYTES = 512 * 1024  # a smaller one is compressed within milliseconds
# Quality 4 is the first at which Brotli finds the rows that a list of answers repeats, which makes it the quickest.
COMPRESSORS = {"br": partial(brotli.compress, quality=4), "gzip": partial(gzip.compress, compresslevel=1)}
PICTURE_CACHING = "private, max-age=86400, immutable"  # an id never comes to mean another picture


@dataclass(frozen=True)
class Route:
    """A use case takes the `Call` and, by these names, a `body`, a `query`, an `upload` or words of the path.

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
        return _compressed_aside(self._respond(self.use_case(call, **self._arguments(path))))

    def _authorise(self, service: Service, session: str | None, participant: str | None) -> Call:
        call = Call(service, "anyone")
        if "anyone" not in self.roles:
            call = identify(service, bearer_token())
            count_event(call)
        if call.role not in self.roles:
            raise Refusal("forbidden")
        if not all(ID.fullmatch(part) for part in (session, participant) if part is not None):
            raise Refusal("not_found")
        return replace(
            enter(call, session) if session else call,
            participant=participant or call.participant,
            base_url=service.settings.public_url or request.host_url.rstrip("/"),
            address=request.remote_addr or "",
            language=request_language(),
            idempotency_key=request.headers.get("Idempotency-Key", ""),
            if_match=_awaited_versions(),
        )

    def _arguments(self, words: dict[str, str]) -> dict[str, Any]:
        for name, word in words.items():
            if (choices := get_args(self.hints[name])) and word not in choices:
                raise Refusal("not_found", f"The {name} must be one of {', '.join(choices)}.")
            if not choices and not ID.fullmatch(word):
                raise Refusal("not_found")
        arguments: dict[str, Any] = dict(words)
        if "query" in self.hints:
            arguments["query"] = self.hints["query"].model_validate(request.args.to_dict())
        if "body" in self.hints:
            arguments["body"] = self.hints["body"].model_validate_json(self._read_body(), strict=True)
        if "upload" in self.hints:
            arguments["upload"] = self._read_body()
        return arguments

    def _read_body(self) -> bytes:
        # A chunked body states no length, so it is read to one byte past the limit.
        request.max_content_length = self.most_bytes + 1
        with suppress(RequestEntityTooLarge):
            copyfileobj(request.stream, body := BytesIO())
            if body.tell() <= self.most_bytes:
                return body.getvalue()
        raise Refusal("too_large", f"This is larger than {_size(self.most_bytes)}, which is the limit.")

    def _respond(self, reply: Any) -> Response:
        headers = {}
        match reply:
            case File(name, content):
                suffix = PurePath(name).suffix
                download = {"Content-Disposition": f"attachment; filename={name}"}
                headers = {"Cache-Control": PICTURE_CACHING} if suffix == ".webp" else download
                return Response(content, mimetype=FILE_TYPES[suffix], headers=headers)
            case Tagged(etag, reply):
                headers = {"ETag": f'"{etag}"'}
            case BaseModel():
                reply = reply.model_dump_json()
            case dict():
                reply = json.dumps(reply)
        return Response(reply, self.status, headers, mimetype=JSON)


def _compressed_aside(response: Response) -> Response:
    """Flask-Compress would stall every socket over a large reply. These libraries let them run beside a thread."""
    is_text = response.mimetype in (JSON, FILE_TYPES[".csv"])
    is_large = (response.content_length or 0) > LARGE_REPLY_BYTES
    if is_text and is_large and (encoding := request.accept_encodings.best_match(COMPRESSORS)):
        response.data = gevent.get_hub().threadpool.apply(COMPRESSORS[encoding], (response.data,))
        response.content_encoding = encoding
    return response


def _awaited_versions() -> tuple[str, ...] | None:
    """Compression adds ":gzip" or ":br" to an ETag, and a proxy that compresses makes it weak."""
    if "If-Match" not in request.headers or request.if_match.star_tag:
        return None
    return tuple(tag.partition(":")[0] for tag in request.if_match.as_set(include_weak=True) if tag)


def _size(count: int) -> str:
    return f"{count >> 20} MB" if count >> 20 else f"{count >> 10} KB"


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
