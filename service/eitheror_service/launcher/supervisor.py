"""Keeps a few child processes running, and leaves none behind."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.context import ForkProcess
from pathlib import Path
from typing import NoReturn, Self

from eitheror.errors import InputError

log = logging.getLogger(__name__)

TICK_SECONDS = 0.05
RESTART_SECONDS = 1.0  # the least time between two starts of one part
STOP_SECONDS = 10
PYTHON_MODULE = (sys.executable, "-P", "-m")  # -P: a file in the current folder never shadows a library
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


@dataclass
class Command:
    words: Sequence[str]
    folder: Path = Path()
    shared_files: tuple[int, ...] = ()

    def __call__(self) -> NoReturn:
        """Take the place of this process."""
        for file in self.shared_files:
            os.set_inheritable(file, True)
        os.chdir(self.folder)
        os.execv(self.words[0], list(self.words))


@dataclass
class Part:
    name: str
    run: Callable[[], object]  # in a fork of the supervisor
    stops_last: bool = False


class Stopped(Exception):
    """A signal asked the supervisor to stop."""


class Supervisor:
    """Each part leads a process group, so that its children go with it and Ctrl-C reaches only the supervisor."""

    def __init__(self, held_files: tuple[int, ...] = ()) -> None:
        """The reaper holds these files, such as a lock, until every part is gone."""
        self._held_files = held_files
        self._running: dict[str, tuple[Part, ForkProcess, float]] = {}
        self._told_to_stop = False
        self.before_last_stops: Callable[[], None] = lambda: None

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS:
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
        # A signal that came before the child has dropped our handlers would be lost.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        process = ForkProcess(target=self._become, args=(part,), name=part.name)
        process.start()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        self._running[part.name] = part, process, time.monotonic()
        with suppress(BrokenPipeError):
            print(*(process.pid for _, process, _ in self._running.values()), file=self._reaper.stdin, flush=True)

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        """While starting, a part that ends is an error: it would only end again."""
        while not is_ready():
            for name, (_, process, _) in self._running.items():
                if not process.is_alive():
                    raise InputError(f"The part {name!r} ended while starting, with status {process.exitcode}.")
            self._pause(TICK_SECONDS)

    def watch(self, chore: Callable[[], None] = lambda: None) -> None:
        """Restart each part that ends, until a signal comes."""
        while True:
            for part, process, started in list(self._running.values()):
                if not process.is_alive() and time.monotonic() - started > RESTART_SECONDS:
                    log.warning("Restarting a part that ended", extra={"part": part.name, "status": process.exitcode})
                    _kill_group(process)
                    self.start(part)
            chore()
            self._pause(4 * TICK_SECONDS)

    def _become(self, part: Part) -> None:
        os.setpgrp()  # not a session of its own, among which Linux shares the processor whatever their niceness
        assert self._reaper.stdin
        self._reaper.stdin.close()
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # banners; the logs are on standard error
        part.run()

    def _pause(self, seconds: float) -> None:
        time.sleep(seconds)
        if self._told_to_stop:
            raise Stopped

    def _note_signal(self, *_: object) -> None:
        self._told_to_stop = True


def _stop(processes: list[ForkProcess]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    for process in processes:
        process.terminate()
    for process in processes:
        while process.is_alive() and time.monotonic() < deadline:  # after an exec, `join` ignores its timeout
            time.sleep(TICK_SECONDS)
        _kill_group(process)


def _kill_group(process: ForkProcess) -> None:
    assert process.pid
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group of zombies
        os.killpg(process.pid, signal.SIGKILL)
    process.join()
