"""The Celery worker of one queue, which runs in a fork of the launcher."""

import os
import sys
import warnings
from socket import gethostname

from eitheror_service.store.broker import Queue, celery_queue
from eitheror_workers.app import app

QUICK_QUEUES = "questions", "requests"
NICENESS = 10  # of the others, which leaves them a tenth of a core that is also wanted for questions


def work(queue: Queue, processes: int) -> None:
    if queue not in QUICK_QUEUES:
        os.nice(NICENESS)
    # Celery warns about running as root because of pickle, which these workers do not accept.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    sys.argv = ["eitheror"]  # Celery shows these in its title, where a Redis URL must not be
    # A task that a busy worker takes ahead waits, though another worker is idle. Questions are too quick to mind.
    app.conf.worker_disable_prefetch = queue != "questions"
    worker = app.Worker(
        hostname=f"{queue}-{os.getppid()}@{gethostname()}",
        queues=[celery_queue(queue)],
        concurrency=processes,
        without_gossip=True,
        without_mingle=True,
        quiet=True,
    )
    worker.start()
    sys.exit(worker.exitcode)
