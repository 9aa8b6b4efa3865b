"""The Celery app and its one task."""

import gc
import logging

from celery import Task, signals
from redis import RedisError

from eitheror_service.dispatch import TAKE_JOBS, celery_app
from eitheror_service.limits import LONGEST_TASK_SECONDS
from eitheror_service.logs import configure_logging
from eitheror_service.settings import load_settings
from eitheror_service.store import Store
from eitheror_service.store.jobs import Job, Queue
from eitheror_workers.errands import Errands
from eitheror_workers.questions import Questions
from eitheror_workers.results import Results
from eitheror_workers.setups import Setups
from eitheror_workers.sweeper import sweeper_step

log = logging.getLogger(__name__)

MOST_TRIES = 4

settings = load_settings()
store = Store(settings.redis_url)
setups = Setups(store)
results = Results(store, setups)
work_by_kind: dict[str, Questions | Results | Errands] = {
    "question": Questions(store, setups),
    "result": results,
    "errand": Errands(store, setups, results),
}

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
app.steps["consumer"].add(sweeper_step(store, settings.retention_days))


@app.task(name=TAKE_JOBS, bind=True)  # type: ignore[untyped-decorator]
def take_jobs(task: Task, queue: Queue) -> None:
    """A job that raises is not released: its lease runs out, and it is tried again."""
    try:
        for job in store.jobs.shift(queue, task.request.id):
            _do(job)
    except RedisError as error:
        log.warning("Redis failed during a job: %s", error, extra={"queue": queue})


def _do(job: Job) -> None:
    work = work_by_kind[job.kind]
    if job.tries <= MOST_TRIES:
        work.run(job)
    else:
        log.error("A job failed every try", extra={"session": job.session, "queue": job.queue})
        work.give_up(job)


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def _set_up_logging(**_: object) -> None:
    configure_logging()


# Keeps the collector from touching, and so copying, the modules that forked children share.
gc.freeze()
