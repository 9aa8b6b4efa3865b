"""Sends Celery tasks by name. The service never imports the workers."""

from typing import Any

from celery import Celery

from eitheror_service.store.jobs import Queue, celery_queue

TAKE_JOB = "eitheror.take_job"
RUN_ERRAND = "eitheror.run_errand"


def celery_app(redis_url: str) -> Celery:
    app = Celery("eitheror", broker=redis_url, set_as_current=False)
    app.conf.update(
        accept_content=["json"],
        task_ignore_result=True,
        # Jobs are durable in the store and the sweeper wakes workers for them, so a lost task costs only a moment.
        task_publish_retry=False,
        broker_transport_options={"ack_emulation": False, "priority_steps": [0], "max_retries": 0},
        broker_connection_max_retries=None,
        worker_enable_remote_control=False,
    )
    if redis_url.startswith("rediss://") and "ssl_cert_reqs" not in redis_url:
        # Left to itself, kombu does not verify the server's certificate.
        app.conf.broker_url = redis_url + ("&" if "?" in redis_url else "?") + "ssl_cert_reqs=required"
    return app


class Dispatcher:
    def __init__(self, app: Celery) -> None:
        self._app = app

    def wake(self, queue: Queue, times: int = 1) -> None:
        """Have workers take this many jobs from the queue."""
        for _ in range(times):
            self._send(TAKE_JOB, queue, queue)

    def send_errand(self, queue: Queue, errand: str, request: str, options: dict[str, Any]) -> None:
        self._send(RUN_ERRAND, queue, errand, request, options)

    def _send(self, task: str, queue: Queue, *arguments: object) -> None:
        self._app.send_task(task, arguments, queue=celery_queue(queue), ignore_result=True, argsrepr="", kwargsrepr="")
