"""Brings sessions of an earlier format up to date, in Redis and in backups alike.

A step is a function `to_format_N(keys)` in any module of this package. It edits one session's keys, as a line of a
backup holds them. Derived keys are made again, and need no step.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from eitheror_service.store.database import FORMAT


def migrate(keys: dict[str, Any], written_as: int) -> None:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    for number in range(written_as + 1, FORMAT + 1):
        for module in modules:
            if step := getattr(module, f"to_format_{number}", None):
                step(keys)
