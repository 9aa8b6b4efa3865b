"""Which errors pass, and how long to keep trying."""

from collections.abc import Callable
from typing import TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_random_exponential

T = TypeVar("T")


class ApiError(Exception):
    """The server's refusal, or `unavailable` where it could not be reached."""

    def __init__(self, code: str, message: str, reason: str | None = None) -> None:
        super().__init__(f"{message} ({code})")
        self.code, self.message, self.reason = code, message, reason


def patiently(attempt: Callable[[], T], seconds: float) -> T:
    return Retrying(
        retry=retry_if_exception(lambda error: getattr(error, "code", None) in ("unavailable", "rate_limited")),
        wait=wait_random_exponential(multiplier=0.05, max=1),
        stop=stop_after_delay(seconds),
        reraise=True,
    )(attempt)
