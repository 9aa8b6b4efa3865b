"""The one error that bad input raises."""

from collections.abc import Collection


class InputError(ValueError):
    """Bad input. The message names the cause in plain words and can be shown to users."""


def require_one_of(what: str, value: object, allowed: Collection[str]) -> None:
    if not isinstance(value, str) or value not in allowed:
        raise InputError(f"The {what} must be one of {', '.join(allowed)}, not {value!r}.")
