"""What every job works with."""

import logging
from typing import Any

from redis import RedisError

from eitheror_service.errors import Refusal, refusal_for
from eitheror_service.settings import ServerSettings
from eitheror_service.store import Store
from eitheror_workers.handlers import Handler
from eitheror_workers.results import Results
from eitheror_workers.setups import Setups

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, settings: ServerSettings) -> None:
        self.store = Store(settings.redis_url, with_webhooks=bool(settings.webhook_url))
        self.setups = Setups(self.store)
        self.results = Results(self.store, self.setups)

    def handle(self, handler: Handler, body: bytes, options: dict[str, Any]) -> bytes | Refusal:
        """A request is tried again only after an outage: someone is waiting, and can repeat it."""
        try:
            return handler(self, body, **options)
        except Exception as error:
            refusal = refusal_for(error)
            if refusal is None:
                log.exception("The request %s failed", handler.__name__, extra={"session": options.get("session")})
            elif isinstance(error, RedisError) and refusal.notice.code != "storage_full":
                raise
            return refusal or Refusal("computation_failed")
