"""Turns any exception into the API's error."""

import logging

from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from eitheror.language import negotiate
from eitheror_service.errors import Refusal, refusal_for
from eitheror_service.messages.base import ErrorReply

log = logging.getLogger(__name__)

HTTP_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}
RETRY_AFTER_SECONDS = {429: "10", 503: "1"}


def request_language() -> str:
    return negotiate(request.headers.get("Accept-Language", ""))


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, HTTPException):
        return Refusal(HTTP_CODES.get(error.code or 0, "invalid_request"), error.description)
    refusal = refusal_for(error)
    if refusal is None:
        log.error("A call failed", exc_info=error)
    return refusal or Refusal("internal")


def error_response(error: Exception) -> Response:
    refusal = as_refusal(error)
    reply = ErrorReply(error=refusal.notice_in(request_language()))
    response = Response(reply.model_dump_json(), refusal.status, mimetype="application/json")
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if refusal.status in RETRY_AFTER_SECONDS:
        response.headers["Retry-After"] = RETRY_AFTER_SECONDS[refusal.status]
    return response
