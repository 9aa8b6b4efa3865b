"""The OpenAPI document, generated from the routes and the message models."""

import re
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any, get_args

from pydantic import TypeAdapter

from eitheror_service.errors import STATUSES, sentence_for
from eitheror_service.messages.base import Credentials, ErrorReply, Notice
from eitheror_service.messages.participants import Answer, Answered, ParticipantFinished, State, Undo
from eitheror_service.messages.sessions import SessionUpdate
from eitheror_service.usecases import facilitating, joining, opening
from eitheror_service.usecases.replies import File
from eitheror_service.web.route import FILE_TYPES, JSON, Route
from eitheror_service.web.routes import ROUTES

Json = dict[str, Any]

# event: direction, roles, payload, acknowledgement
EVENTS: dict[str, tuple[str, str, type | None, type | None]] = {
    "answer": ("from client", "participant", Answer, Answered),
    "replace": ("from client", "participant", Answer, Answered),
    "undo": ("from client", "participant", Undo, Answered),
    "sync": ("from client", "all", None, None),
    "state": ("to client", "participant", State, None),
    "session": ("to client", "facilitator, observer, projector", SessionUpdate, None),
    "participant_finished": ("to client", "facilitator", ParticipantFinished, None),
    "session_finished": ("to client", "facilitator", SessionUpdate, None),
    "revoked": ("to client", "all", Notice, None),
}
IDEMPOTENT = (opening.open_session, joining.join)


class Schemas:
    def __init__(self) -> None:
        self.definitions: Json = {}

    def of(self, shape: type) -> Json:
        # Inside a list, the shape itself becomes a named definition too.
        schema = TypeAdapter(list[shape]).json_schema(ref_template="#/components/schemas/{model}")  # type: ignore[valid-type]
        self.definitions |= schema["$defs"]
        return dict(schema["items"])

    def content(self, shape: type) -> Json:
        return {"content": {JSON: {"schema": self.of(shape)}}}


@cache
def document() -> Json:
    schemas = Schemas()
    paths: Json = {}
    for route in ROUTES:
        paths.setdefault("/api/v1" + route.path, {})[route.method.lower()] = _operation(route, schemas)
    events = {
        name: {"direction": direction, "roles": roles}
        | ({"payload": schemas.of(payload)} if payload else {})
        | ({"acknowledgement": {"oneOf": [schemas.of(reply), schemas.of(ErrorReply)]}} if reply else {})
        for name, (direction, roles, payload, reply) in EVENTS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "eitheror", "version": version("eitheror")},
        "paths": paths,
        "x-socketio": {"transport": "websocket", "auth": schemas.of(Credentials), "events": events},
        "x-error-codes": {code: {"status": status, "meaning": sentence_for(code)} for code, status in STATUSES.items()},
        "components": {
            "schemas": schemas.definitions,
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: Schemas) -> Json:
    operation: Json = {
        "operationId": re.sub(r"\W+", "_", route.method.lower() + route.path).strip("_"),
        "summary": getdoc(route.use_case),
        "description": f"For: {', '.join(route.roles)}.",
        "security": [] if "anyone" in route.roles else [{"bearer": []}],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {"description": "Done."} | _reply(route, schemas),
            "default": {"description": "An error, with one of `x-error-codes`."} | schemas.content(ErrorReply),
        },
    }
    if shape := route.hints.get("body") or route.upload:
        operation["requestBody"] = {"required": True} | schemas.content(shape)
    elif "upload" in route.hints:
        operation["requestBody"] = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}
    return operation


def _reply(route: Route, schemas: Schemas) -> Json:
    if route.hints["return"] is File:
        return {"content": {media_type: {} for media_type in FILE_TYPES.values()}}
    return {} if route.status == 204 else schemas.content(route.reply or route.hints["return"])


def _parameters(route: Route) -> list[Json]:
    parameters: list[Json] = []
    for name in re.findall(r"{(\w+)}", route.path):
        choices = {"enum": list(get_args(route.hints[name]))} if get_args(route.hints.get(name)) else {}
        parameters.append({"name": name, "in": "path", "required": True, "schema": {"type": "string"} | choices})
    if query := route.hints.get("query"):
        shape = query.model_json_schema()
        parameters += [
            {"name": name, "in": "query", "required": name in shape.get("required", ()), "schema": schema}
            for name, schema in shape["properties"].items()
        ]
    if route.use_case is facilitating.edit_problem:
        parameters.append({"name": "If-Match", "in": "header", "schema": {"type": "string"}})
    if route.use_case in IDEMPOTENT:
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}})
    return parameters
