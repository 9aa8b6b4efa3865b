"""Real Redis, web and worker processes on loopback, for the benchmarks and the tests."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

import httpx
import psutil
from redis import Redis

from eitheror_service.launcher.data_folder import DataFolder, answers, free_port

T = TypeVar("T")

EITHEROR = str(Path(sys.executable).with_name("eitheror"))
ADMIN_KEY = "an-admin-key-for-loopback"


def eventually(look: Callable[[], T | None], seconds: float = 90) -> T:
    """The first true thing that `look` returns. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Nothing came of {look} in {seconds} s.")
        time.sleep(0.05)
    return found


def status_of(url: str) -> int | None:
    with suppress(httpx.TransportError):
        return httpx.get(url, verify=False).status_code  # plain HTTP: this only skips loading certificates
    return None


def clean_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("EITHEROR_")}


def family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """A process and all that descend from it."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(process.pid)
        return [parent, *parent.children(recursive=True)]
    return []


def kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


class Cluster(AbstractContextManager["Cluster"]):
    """Nothing here restarts a process that ends. All output goes to the file `log`."""

    def __init__(self, folder: Path) -> None:
        self.log = folder / "log"
        self.processes: list[subprocess.Popen[bytes]] = []
        self._redis, self.redis_url = DataFolder(folder).redis_command()
        self.environment = {"EITHEROR_REDIS_URL": self.redis_url, "EITHEROR_ADMIN_KEY": ADMIN_KEY}
        self.redis = Redis.from_url(self.redis_url)

    def __exit__(self, *_: object) -> None:
        for process in reversed(self.processes):
            if process.poll() is None:
                kill(family(process))
            process.wait()

    def start(self, *command: str, folder: Path | None = None, **variables: str) -> subprocess.Popen[bytes]:
        environment = clean_environment() | self.environment | variables
        with self.log.open("ab") as log:
            self.processes.append(subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log))
        return self.processes[-1]

    def start_redis(self, *options: str) -> subprocess.Popen[bytes]:
        process = self.start(*self._redis.words, *options, folder=self._redis.folder)
        eventually(lambda: answers(self.redis_url))
        return process

    def start_web(self, port: int | None = None, **variables: str) -> tuple[subprocess.Popen[bytes], str]:
        port = port or free_port()
        process = self.start(EITHEROR, "web", "--port", str(port), folder=None, **variables)
        url = f"http://127.0.0.1:{port}"
        eventually(lambda: status_of(f"{url}/healthz") == 200)
        return process, url

    def start_worker(self, *options: str) -> subprocess.Popen[bytes]:
        return self.start(EITHEROR, "worker", *options)


def await_ready(url: str) -> None:
    eventually(lambda: status_of(f"{url}/readyz") == 200)
