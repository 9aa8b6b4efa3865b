"""Reads a file in a forked process, under caps on memory and time. A few kilobytes can unpack to gigabytes."""

import logging
import os
import resource
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any, TypeVar

import psutil

from eitheror.errors import InputError
from eitheror_service.errors import Refusal
from eitheror_service.limits import LONGEST_TASK_SECONDS

log = logging.getLogger(__name__)

T = TypeVar("T")

MEGABYTE = 2**20
# Each cap is its least, what each megabyte of the file adds, and its most. They leave honest workbooks room to spare.
SECONDS = 4, 30, LONGEST_TASK_SECONDS - 20
MEGABYTES = 400, 200, 2000


def capped(read: Callable[..., T], file: bytes, /, *arguments: Any, **options: Any) -> T:
    """`read(file, …)`. Its result comes back through a pipe, so return bytes where you can."""
    seconds, megabytes = (min(least + each * len(file) // MEGABYTE, most) for least, each, most in (SECONDS, MEGABYTES))
    receiver, sender = Pipe(duplex=False)
    if (child := os.fork()) == 0:
        try:
            _limit(seconds, megabytes)
            sender.send(_outcome(lambda: read(file, *arguments, **options)))
        finally:
            os._exit(0)
    sender.close()
    outcome = None
    try:
        with receiver, suppress(EOFError):
            outcome = receiver.recv() if receiver.poll(SECONDS[-1]) else None
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    if outcome is None:
        raise InputError(
            f"Reading this file takes more than {seconds} s or {megabytes} MB, far more than is usual for its size. "
            "Copy its content into a new file."
        )
    kind, content = outcome
    if kind is None:
        return content  # type: ignore[no-any-return]
    raise kind(*content)


def _limit(seconds: int, megabytes: int) -> None:
    """Processor time, so that a busy machine refuses no more files than an idle one."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + megabytes * MEGABYTE,) * 2)


def _outcome(read: Callable[[], object]) -> tuple[type[Exception] | None, Any] | None:
    """The result, or an error's class and arguments, or None for want of memory."""
    try:
        return None, read()
    except MemoryError:
        return None
    except Refusal as refusal:
        return Refusal, (refusal.notice.code, refusal.notice.message, refusal.notice.reason)
    except InputError as error:
        return InputError, (str(error),)
    except Exception:
        log.exception("A file could not be read")
        return Refusal, ("computation_failed",)
