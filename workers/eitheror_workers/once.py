"""Answers one request when Redis is too full for Celery: `python -m eitheror_workers.once KIND OPTIONS`."""

import json
import sys

from eitheror_service.logs import configure_logging
from eitheror_service.settings import load_settings
from eitheror_service.store.requests import pack_reply
from eitheror_workers.handlers import all_handlers
from eitheror_workers.worker import Worker

if __name__ == "__main__":
    configure_logging()
    worker, options = Worker(load_settings()), json.loads(sys.argv[2])
    worker.results.catch_up(options["session"])
    sys.stdout.buffer.write(pack_reply(worker.handle(all_handlers()[sys.argv[1]], b"", options)))
