"""The API's error codes, which are stable. Their sentences are in the catalogue's `errors.ftl`."""

from pydantic import ValidationError
from redis.exceptions import OutOfMemoryError, RedisError

from eitheror.errors import InputError
from eitheror.language import ENGLISH, has, say
from eitheror_service.messages.base import Notice

STATUSES = {
    "invalid_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "results_hidden": 403,
    "not_found": 404,
    "unknown_join_code": 404,
    "method_not_allowed": 405,
    "stale_question": 409,
    "session_closed": 409,
    "session_full": 409,
    "log_full": 409,
    "conflict": 409,
    "too_large": 413,
    "invalid_problem": 422,
    "invalid_table": 422,
    "rate_limited": 429,
    "computation_failed": 500,
    "internal": 500,
    "unavailable": 503,
    "storage_full": 507,
}
# These name what is wrong with a facilitator's input, which helps more than a translation without the cause.
ABOUT_INPUT = ("invalid_request", "too_large", "invalid_problem", "invalid_table")


class Refusal(Exception):
    """An error that the caller gets to see: in the catalogue's words for its reason or code, or in its own English."""

    def __init__(self, code: str, message: str | None = None, reason: str | None = None) -> None:
        self.status = STATUSES[code]
        self.notice = Notice(code=code, message=message or sentence_for(code, reason), reason=reason or None)
        super().__init__(self.notice.message)

    def notice_in(self, language: str) -> Notice:
        return translated(self.notice, language)


def sentence_for(code: str, reason: str | None = None, language: str = ENGLISH) -> str:
    message = f"error-{reason}"
    return say(language, message if has(message) else f"error-{code.replace('_', '-')}")


def translated(notice: Notice, language: str) -> Notice:
    code, reason = notice.code, notice.reason
    if language == ENGLISH or (code in ABOUT_INPUT and notice.message != sentence_for(code, reason)):
        return notice
    return Notice(code=code, message=sentence_for(code, reason, language), reason=reason)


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
