"""Keeps a few child processes running, and leaves none behind."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from eitheror.errors import InputError

log = logging.getLogger(__name__)

TICK_SECONDS = 0.05
RESTART_SECONDS = 1.0  # the least time between two starts of one part
STOP_SECONDS = 10
PYTHON_MODULE = (sys.executable, "-P", "-m")  # -P: a file in the current folder never shadows a library


@dataclass
class Part:
    name: str
    command: Sequence[str]
    environment: dict[str, str] = field(default_factory=dict)
    folder: Path | None = None
    shared_files: tuple[int, ...] = ()
    stops_last: bool = False


class Stopped(Exception):
    """A signal asked the supervisor to stop."""


class Supervisor:
    """Each part leads a process group, so that its children go with it and Ctrl-C reaches only the supervisor."""

    def __init__(self, held_files: tuple[int, ...] = ()) -> None:
        """The reaper holds these files, such as a lock, until every part is gone."""
        self._held_files = held_files
        self._running: dict[str, tuple[Part, subprocess.Popen[bytes], float]] = {}
        self._told_to_stop = False
        self.before_last_stops: Callable[[], None] = lambda: None

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # nohup ignores SIGHUP
                signal.signal(number, self._note_signal)
        self._reaper = subprocess.Popen(
            [*PYTHON_MODULE, f"{__package__}.reaper"],
            stdin=subprocess.PIPE,
            pass_fds=self._held_files,
            start_new_session=True,
            text=True,
        )
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        _stop([process for part, process, _ in self._running.values() if not part.stops_last])
        self.before_last_stops()
        _stop([process for part, process, _ in self._running.values() if part.stops_last])
        self._reaper.communicate("\n")
        return kind is Stopped

    def start(self, part: Part) -> None:
        process = subprocess.Popen(
            part.command,
            env=os.environ | part.environment,
            cwd=part.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,  # banners; the logs are on standard error
            pass_fds=part.shared_files,
            process_group=0,  # not a session of its own, among which Linux shares the processor whatever their niceness
        )
        self._running[part.name] = part, process, time.monotonic()
        with suppress(BrokenPipeError):
            print(*(process.pid for _, process, _ in self._running.values()), file=self._reaper.stdin, flush=True)

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        """While starting, a part that ends is an error: it would only end again."""
        while not is_ready():
            for name, (_, process, _) in self._running.items():
                if process.poll() is not None:
                    raise InputError(f"The part {name!r} ended while starting, with status {process.returncode}.")
            self._pause(TICK_SECONDS)

    def watch(self, chore: Callable[[], None] = lambda: None) -> None:
        """Restart each part that ends, until a signal comes."""
        while True:
            for part, process, started in list(self._running.values()):
                if process.poll() is not None and time.monotonic() - started > RESTART_SECONDS:
                    log.warning("Restarting a part that ended", extra={"part": part.name, "status": process.returncode})
                    _kill_group(process)
                    self.start(part)
            chore()
            self._pause(4 * TICK_SECONDS)

    def _pause(self, seconds: float) -> None:
        if self._told_to_stop:
            raise Stopped
        time.sleep(seconds)

    def _note_signal(self, *_: object) -> None:
        self._told_to_stop = True


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    for process in processes:
        process.terminate()
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline - time.monotonic(), 0))
        _kill_group(process)


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group of zombies
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
