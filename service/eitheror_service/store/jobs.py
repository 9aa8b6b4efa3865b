"""Durable work for the workers. `lua/jobs.lua` says how it is scheduled."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from socket import gethostname
from typing import Any, Literal, get_args

from eitheror_service.store.database import PREFIX, Database

Queue = Literal["questions", "results", "slow"]
QUEUES: tuple[Queue, ...] = get_args(Queue)
HEARTBEAT_SECONDS = 3
SHIFT_SECONDS = 1  # a task then ends, so that a worker can stop and the time limit is that of one job
LINGER_SECONDS = 0.5


def celery_queue(queue: Queue) -> str:
    """The queue's name in Celery, which is also the key of its list in Redis."""
    return f"eitheror.{queue}"


@dataclass(frozen=True)
class Job:
    queue: Queue
    task: str
    kind: str  # question, result or errand
    session: str
    subject: str  # a question's participant, or an errand's request
    tries: int
    step_input: Any  # of a question, for `StepInput.of`
    closing: Any  # a pipeline that is sent with the next claim, so that both wait for the disk once

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.session}:{self.subject}"


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def shift(self, queue: Queue, task: str) -> Iterator[Job]:
        """Claim jobs in turn, until the shift is over or none has come for a while."""
        end, pipeline = time.monotonic() + SHIFT_SECONDS, self._database.redis.pipeline(transaction=False)

        def claim(lingers: bool) -> Any:
            return self._database.append(pipeline, "claim", queue, task, int(lingers)).execute()[-1]

        def linger() -> Any:
            pipeline.blpop(f"{PREFIX}jobs:{queue}:bell:{task}", LINGER_SECONDS)
            return claim(lingers=False)

        while time.monotonic() < end and (claimed := claim(lingers=True) or linger()):
            name, tries, step_input = claimed
            kind, _, rest = name.decode().partition("-")
            session, _, subject = rest.partition(":")
            yield Job(queue, task, kind, session, subject, tries, step_input, pipeline)
        pipeline.execute()

    def release(self, job: Job) -> None:
        self._database.call("release", job.queue, job.name, job.task)

    def sweep(self, queue: Queue, processes: int, live_tasks: Iterable[str]) -> int:
        """Renew the live tasks' leases, and return how many of the processes to wake."""
        return int(self._database.call("sweep", queue, celery_queue(queue), processes, *live_tasks))

    def backlog(self, queue: Queue) -> tuple[int, float]:
        """How many jobs wait, and for how many seconds the oldest has."""
        depth, milliseconds = self._database.call("backlog", queue)
        return depth, milliseconds / 1000

    def beat(self, queue: Queue) -> None:
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for name in (queue, f"on:{gethostname()}"):
                pipeline.set(f"{PREFIX}alive:{name}", 1, ex=HEARTBEAT_SECONDS)
            pipeline.execute()

    def served_from_here(self) -> bool:
        return bool(self._database.redis.exists(f"{PREFIX}alive:on:{gethostname()}"))

    def unserved(self) -> list[Queue]:
        """The queues that no worker has served lately."""
        beats = self._database.redis.mget([f"{PREFIX}alive:{queue}" for queue in QUEUES])
        return [queue for queue, beat in zip(QUEUES, beats, strict=True) if beat is None]
