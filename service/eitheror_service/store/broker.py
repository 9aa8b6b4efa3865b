"""Sends Celery tasks by name, and looks into the broker's queues. The service never imports the workers."""

import json
import logging
import os
from types import SimpleNamespace
from typing import Any, Literal, get_args
from urllib.parse import quote

from celery import Celery
from kombu.exceptions import OperationalError
from kombu.messaging import Producer
from kombu.transport.redis import PRIORITY_STEPS, Channel
from redis import RedisError
from redis.connection import parse_url

from eitheror_service.logs import warn_seldom

log = logging.getLogger(__name__)

Queue = Literal["questions", "requests", "results", "slow", "webhooks"]
QUEUES: tuple[Queue, ...] = get_args(Queue)

# Without these, a connection that was silently dropped is waited on for ever.
SOCKET_OPTIONS = {"socket_timeout": 5, "socket_connect_timeout": 5, "socket_keepalive": True}
HEALTH_CHECK_SECONDS = 3


def celery_queue(queue: Queue) -> str:
    return f"eitheror.{queue}"


def celery_task(name: str) -> str:
    return f"eitheror.{name}"


def celery_app(redis_url: str) -> Celery:
    """kombu fails on most of the options that redis-py takes in a URL, so it gets only those that it knows."""
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]  # these would win over any setting, here and in the processes that this one starts
    options: dict[str, Any] = parse_url(redis_url)  # type: ignore[no-untyped-call]
    host = options.get("host", "localhost")
    user, password = (quote(options.get(name, ""), safe="") for name in ("username", "password"))
    address = f"{f'[{host}]' if ':' in host else host}:{options.get('port', 6379)}/{options.get('db', 0)}"
    sockets = {name: options.get(name, usual) for name, usual in SOCKET_OPTIONS.items()}
    app = Celery("eitheror", broker=f"redis://{user}:{password}@{address}", set_as_current=False)
    app.conf.update(
        accept_content=["json"],
        task_ignore_result=True,
        task_publish_retry=False,  # kombu's retry can leave a closed channel in its pool, and the sweep does as well
        broker_connection_max_retries=None,
        # The marks bring back a lost task in seconds, where kombu's acknowledgements take minutes.
        broker_transport_options={"ack_emulation": False, "max_retries": 0, **sockets}
        | {"health_check_interval": HEALTH_CHECK_SECONDS},
    )
    if redis_url.startswith("rediss://"):
        # Left to itself, kombu does not verify the server's certificate.
        tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
        app.conf.broker_use_ssl = {"ssl_cert_reqs": "required"} | tls
    return app


class Broker:
    def __init__(self, redis_url: str, redis: Any) -> None:
        self._app, self._redis = celery_app(redis_url), redis
        self._idle = [self._producer()]

    def send(self, outbox: bytes) -> None:
        """Send the jobs that a script has marked. Their marks are stored, so the sweep makes up for a failure."""
        producer = self._idle.pop() if self._idle else self._producer()
        try:
            for job in json.loads(outbox):
                self._app.send_task(
                    celery_task(job["task"]),
                    job["args"],
                    queue=celery_queue(job["queue"]),
                    priority=job["priority"],
                    countdown=job["delay_ms"] / 1000 or None,
                    retries=job["tries"],
                    headers={"mark": job["mark"], "queued_at": job["queued_at"]},
                    ignore_result=True,
                    result_cls=lambda _: SimpleNamespace(),  # Celery's own would build a backend in every greenlet
                    add_to_parent=False,
                    producer=producer,
                    declare=[],  # a queue is only a list on Redis
                )
        except (OperationalError, RedisError) as error:
            warn_seldom(log, f"A task could not be sent, and is left to the sweep: {error}")
            failed, self._idle = [producer, *self._idle], []  # they all lead to the same place
            for each in failed:
                each.connection.collect()
        else:
            self._idle.append(producer)

    def _producer(self) -> Any:
        """It connects on first use."""
        return Producer(self._app.connection_for_write(), auto_declare=False)  # type: ignore[no-untyped-call]

    def waiting(self, queue: Queue) -> tuple[int, dict[int, int]]:
        """How many tasks wait and, by priority, when the first of them was sent, in milliseconds on Redis's clock."""
        with self._redis.pipeline(transaction=False) as pipeline:
            for priority in PRIORITY_STEPS:
                key = celery_queue(queue) + (f"{Channel.sep}{priority}" if priority else "")
                pipeline.llen(key).lindex(key, -1)
            found = pipeline.execute()
        heads = {
            step: json.loads(head)["headers"] for step, head in zip(PRIORITY_STEPS, found[1::2], strict=True) if head
        }
        return sum(found[::2]), {step: head["queued_at"] for step, head in heads.items() if "queued_at" in head}
