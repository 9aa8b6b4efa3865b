"""Changes that are made at the same time."""

from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryError, Retrying, retry_if_not_result, stop_after_delay, wait_random_exponential

from eitheror_service.errors import Refusal

T = TypeVar("T")
PATIENCE_SECONDS = 20  # some change wins each round, so only a flood of them takes this long


def until_stored(attempt: Callable[[], T | None]) -> T:
    """An attempt reads, works out its change, and has it stored only if nothing has changed since it read."""
    retrying = Retrying(
        retry=retry_if_not_result(bool),
        wait=wait_random_exponential(multiplier=0.005, max=0.2),
        stop=stop_after_delay(PATIENCE_SECONDS),
    )
    try:
        return retrying(attempt)  # type: ignore[return-value]
    except RetryError:
        raise Refusal("conflict") from None
