"""The Celery app and its tasks. A task's arguments are ids, and each task can run twice."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from celery import Task, signals
from redis import RedisError

from eitheror_service.errors import Refusal
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.logs import configure_logging, warn_seldom
from eitheror_service.settings import load_settings
from eitheror_service.store.broker import celery_app, celery_task
from eitheror_workers import webhooks
from eitheror_workers.handlers import Handler, all_handlers
from eitheror_workers.questions import Questions
from eitheror_workers.sweeper import Sweeper
from eitheror_workers.worker import Worker

log = logging.getLogger(__name__)

RETRY_SECONDS = (0.2, 0.5, 1)  # someone is looking at a spinner

settings = load_settings()
worker = Worker(settings)
store = worker.store

app = celery_app(settings.redis_url)
app.conf.update(
    task_time_limit=LONGEST_TASK_SECONDS,
    worker_consumer="eitheror_workers.consumer:EagerConsumer",
    worker_prefetch_multiplier=1,
    worker_lost_wait=1,
    worker_enable_prefetch_count_reduction=False,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    broker_channel_error_retry=True,
)
app.store, app.retention_days = store, settings.retention_days  # for the sweeper
app.steps["consumer"].add(Sweeper)


def add_task(
    name: str, run: Callable[..., None], give_up: Callable[..., None], retry_seconds: Sequence[float] = RETRY_SECONDS
) -> None:
    """`run` and `give_up` both end the job by taking its mark away. A task that was lost counts as a try."""

    def attempt(task: Task, session: str, *ids: Any) -> None:
        tries, extra = task.request.retries, {"session": session}
        try:
            if tries > len(retry_seconds):
                log.error("A job failed every try", extra=extra)
                return give_up(session, *ids)
            try:
                return run(session, *ids)
            except RedisError:
                raise
            except Exception as error:
                log.exception("The task %s failed", name, extra=extra)
                countdown = (*retry_seconds, 0)[tries]
                store.jobs.postpone(task.request.mark, ids[-1], countdown)
                raise task.retry(exc=error, countdown=countdown) from None
        except RedisError as error:
            return warn_seldom(log, f"Redis failed during a job, which is left to the sweep: {error}")

    app.task(attempt, name=celery_task(name), bind=True, max_retries=None, typing=False)


def answer_request(handler: Handler, _session: str, _participant: str, request: str) -> None:
    if found := store.requests.read(request):
        store.requests.reply(request, worker.handle(handler, *found))


def fail_request(_session: str, _participant: str, request: str) -> None:
    store.requests.reply(request, Refusal("computation_failed"))


questions, announcer = Questions(store, worker.setups), webhooks.Webhooks(store, settings)
add_task("next_question", questions.next_question, partial(questions.give_up, "next_question"))
add_task("simulate_answer", questions.simulate_answer, partial(questions.give_up, "simulate_answer"))
add_task("update_result", worker.results.run, worker.results.give_up)
add_task("send_webhook", announcer.send, announcer.end, webhooks.RETRY_SECONDS)
for kind, handler in all_handlers().items():
    add_task(kind, partial(answer_request, handler), fail_request)


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def _set_up_logging(**_: object) -> None:
    configure_logging()
