"""Which queue a job goes to, its mark, and the workers' heartbeats. `lua/jobs.lua` says how no job is lost."""

import json
from collections.abc import Iterable
from socket import gethostname

from eitheror_service.messages.sessions import Briefing
from eitheror_service.store.broker import QUEUES as QUEUES
from eitheror_service.store.broker import Queue as Queue
from eitheror_service.store.database import PREFIX, Database

# No session can do without these. Webhooks are the operator's choice.
NEEDED_QUEUES: tuple[Queue, ...] = ("questions", "requests", "results", "slow")
HEARTBEAT_SECONDS = 3
# Work below these sizes takes well under a second.
QUICK_BYTES, QUICK_CELLS, QUICK_PROJECTS = 256 * 1024, 10_000, 50


def queue_for(size: int) -> Queue:
    """For a request that reads or writes so many bytes of text. A workbook holds about four times its size."""
    return "requests" if size <= QUICK_BYTES else "slow"


def result_queue(briefing: Briefing) -> Queue:
    """For a session's results, and for the requests that need its group."""
    cells = briefing.alternatives * max(len(briefing.criteria), 1)
    return (
        "slow" if cells > QUICK_CELLS or (briefing.portfolio and briefing.alternatives > QUICK_PROJECTS) else "results"
    )


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def finish(self, mark: str, last_argument: str) -> None:
        self._database.call("finish_job", mark, last_argument)

    def postpone(self, mark: str, last_argument: str, seconds: float) -> None:
        self._database.call("postpone_job", mark, last_argument, round(1000 * seconds))

    def sweep(self, queue: Queue, held_marks: Iterable[str]) -> None:
        """Say which tasks this worker holds, and send again those that nobody does."""
        _, oldest = self._database.broker.waiting(queue)
        self._database.call("sweep", queue, json.dumps(list(held_marks)), json.dumps(oldest))

    def backlog(self, queue: Queue) -> tuple[int, float]:
        """How many tasks wait in the broker, and for how many seconds the oldest has."""
        depth, oldest = self._database.broker.waiting(queue)
        seconds, microseconds = self._database.redis.time()
        return depth, max((seconds + microseconds / 1e6 - sent / 1000 for sent in oldest.values()), default=0)

    def beat(self, queues: Iterable[Queue]) -> None:
        self._database.call("beat", HEARTBEAT_SECONDS, *queues, f"on:{gethostname()}")

    def served_from_here(self) -> bool:
        return bool(self._database.redis.exists(f"{PREFIX}alive:on:{gethostname()}"))

    def unserved(self) -> list[Queue]:
        """The needed queues that no worker has served lately."""
        beats = self._database.redis.mget([f"{PREFIX}alive:{queue}" for queue in NEEDED_QUEUES])
        return [queue for queue, beat in zip(NEEDED_QUEUES, beats, strict=True) if beat is None]
