"""Reconnects to Redis without Celery's back-off, which grows to 30 s and has no setting."""

from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown

RECONNECT_SECONDS = 0.25


class EagerConsumer(Consumer):  # type: ignore[misc]
    def ensure_connected(self, conn: Any) -> Any:
        return conn.ensure_connection(
            interval_start=RECONNECT_SECONDS, interval_step=0, interval_max=RECONNECT_SECONDS, callback=maybe_shutdown
        )
