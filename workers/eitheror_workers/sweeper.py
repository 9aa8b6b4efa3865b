"""Runs in every worker's main process: sends lost jobs again, and does the chores that time brings."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from celery import bootsteps
from celery.worker import state
from redis import RedisError

from eitheror_service.errors import Refusal
from eitheror_service.logs import warn_seldom
from eitheror_service.store import Store
from eitheror_service.store.broker import QUEUES, celery_queue
from eitheror_service.store.rewrites import rewrite_if_wanted

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
BEAT_SECONDS = 1
RETENTION_SECONDS = 600


class Sweeper(bootsteps.StartStopStep):  # type: ignore[misc]
    """A consumer step, so that it starts anew with each connection, and needs no thread beside the forking pool.

    A sweep is one atomic script and a spare task does nothing, so any number of workers may sweep at once.
    """

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timers: tuple[Any, ...] = ()

    def start(self, consumer: Any) -> None:
        self._store: Store = consumer.app.store
        self._pool, self._retention_days = consumer.pool, consumer.app.retention_days
        self._queues = [queue for queue in QUEUES if celery_queue(queue) in consumer.app.amqp.queues.consume_from]
        # The sweep brings back what a worker held. kombu would try to, and dump the ids into a file when it cannot.
        consumer.task_consumer.channel.qos.restore_at_shutdown = False
        chores = [(SWEEP_SECONDS, self.sweep), (BEAT_SECONDS, self.beat)]
        if "slow" in self._queues:
            chores += [(BEAT_SECONDS, self.tidy), (RETENTION_SECONDS, self.expire)]
        self._timers = tuple(consumer.timer.call_repeatedly(every, _attempt, (chore,)) for every, chore in chores)
        for _, chore in chores:
            _attempt(chore)

    def stop(self, _consumer: Any) -> None:
        for timer in self._timers:
            timer.cancel()

    shutdown = stop

    def sweep(self) -> None:
        # Celery takes seconds to report the task of a killed child as lost.
        children = [None, *self._pool.info["processes"]] if state.reserved_requests else []
        held = [
            request.request_dict.get("mark") for request in state.reserved_requests if request.worker_pid in children
        ]
        for queue in self._queues:
            self._store.jobs.sweep(queue, filter(None, held))

    def beat(self) -> None:
        self._store.jobs.beat(self._queues)

    def tidy(self) -> None:
        self._store.requests.drop_abandoned()
        rewrite_if_wanted(self._store.database)
        self._store.database.call("close_due")

    def expire(self) -> None:
        if self._retention_days is None:
            return
        oldest = datetime.now(UTC) - timedelta(days=self._retention_days)
        for record in self._store.sessions.all():
            if record.active_at < oldest:
                self._store.sessions.delete(record.id)
                log.info("Deleted a session past its retention", extra={"session": record.id})


def _attempt(chore: Callable[[], None]) -> None:
    try:
        chore()
    except (RedisError, Refusal) as error:
        warn_seldom(log, f"The sweeper could not {chore.__name__}: {error}")
