"""Sends Celery tasks by name. The service never imports the workers."""

from celery import Celery

from eitheror_service.store.jobs import Queue, celery_queue

TAKE_JOBS = "eitheror.take_jobs"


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


def wake(app: Celery, queue: Queue) -> None:
    """Have a worker take the queue's jobs."""
    app.send_task(TAKE_JOBS, (queue,), queue=celery_queue(queue), ignore_result=True, argsrepr="", kwargsrepr="")
