"""The API's error codes, which are stable."""

from pydantic import ValidationError
from redis.exceptions import OutOfMemoryError, RedisError

from eitheror.errors import InputError
from eitheror_service.messages.base import Notice

CODES: dict[str, tuple[int, str]] = {
    "invalid_request": (400, "The request is malformed."),
    "unauthorized": (401, "The token is missing, wrong or revoked."),
    "forbidden": (403, "This token may not do that."),
    "results_hidden": (403, "The facilitator has not shown the results yet."),
    "not_found": (404, "There is no such session, participant or answer."),
    "unknown_join_code": (404, "No session admits people with this join code."),
    "method_not_allowed": (405, "This address does not take that method."),
    "stale_question": (409, "This question is no longer open."),
    "session_closed": (409, "The session is closed."),
    "session_full": (409, "The session has as many participants as it can take."),
    "log_full": (409, "This participant has undone as many answers as a session allows."),
    "conflict": (409, "The session changed in the meantime. Try again."),
    "too_large": (413, "The request is too large."),
    "invalid_problem": (422, "The problem or its settings cannot be used."),
    "invalid_table": (422, "The file cannot be read as a table."),
    "rate_limited": (429, "Too many requests. Wait a moment and try again."),
    "computation_failed": (500, "The computation failed on the server. Every answer is kept."),
    "internal": (500, "Something went wrong on the server."),
    "unavailable": (503, "The server cannot reach its storage just now. Try again."),
    "storage_full": (507, "The server's storage is full, so nothing was saved. Its operator has to make room."),
}


class Refusal(Exception):
    """An error that the caller gets to see."""

    def __init__(self, code: str, message: str | None = None) -> None:
        self.status, usual = CODES[code]
        self.notice = Notice(code=code, message=message or usual)
        super().__init__(self.notice.message)


def refusal_for(error: Exception) -> Refusal | None:
    """What to tell the caller, or None where the error is a fault of ours."""
    match error:
        case Refusal():
            return error
        case ValidationError():
            return Refusal("invalid_request", describe(error))
        case InputError():
            return Refusal("invalid_problem", str(error))
        case RedisError():
            # Redis says MISCONF when it cannot write its files.
            full = isinstance(error, OutOfMemoryError) or "MISCONF" in str(error) or "OOM " in str(error)
            return Refusal("storage_full" if full else "unavailable")
    return None


def describe(error: ValidationError) -> str:
    """The first few causes, each with its place in the message and without the caller's values."""
    causes = error.errors(include_url=False, include_input=False)[:3]
    return "; ".join(f"{'.'.join(map(str, cause['loc']))[:200] or 'body'}: {cause['msg']}" for cause in causes)
