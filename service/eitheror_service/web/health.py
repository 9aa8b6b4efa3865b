"""Probes and Prometheus metrics."""

from collections.abc import Iterator
from itertools import accumulate

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from redis import RedisError

from eitheror_service.errors import Refusal
from eitheror_service.store.jobs import QUEUES
from eitheror_service.store.steps import STEP_BUCKETS
from eitheror_service.usecases.access import identify
from eitheror_service.usecases.service import Service
from eitheror_service.web.relay import Relay
from eitheror_service.web.route import bearer_token
from eitheror_service.web.sockets import Sockets


class ServiceCollector(Collector):
    """The sockets are this process's. All else is read from Redis, so every web process reports the same."""

    def __init__(self, service: Service, sockets: Sockets) -> None:
        self._store, self._sockets = service.store, sockets

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("eitheror_sockets", "Sockets open in this process", len(self._sockets.connections))
        depth = GaugeMetricFamily("eitheror_queue_depth", "Tasks that wait in the broker", labels=["queue"])
        age = GaugeMetricFamily("eitheror_queue_age_seconds", "How long the oldest task has waited", labels=["queue"])
        for queue in QUEUES:
            for gauge, value in zip((depth, age), self._store.jobs.backlog(queue), strict=True):
                gauge.add_metric([queue], value)
        yield from (depth, age)
        steps = self._store.steps.times()
        counts = accumulate(steps.get(str(bound), 0) for bound in STEP_BUCKETS)
        buckets = list(zip(map(floatToGoString, STEP_BUCKETS), counts, strict=True))
        yield HistogramMetricFamily("eitheror_step_seconds", "Time to choose a question", buckets, steps.get("sum", 0))


def add_health(app: Flask, service: Service, sockets: Sockets, relay: Relay) -> None:
    registry = CollectorRegistry()
    registry.register(ServiceCollector(service, sockets))
    ProcessCollector(registry=registry)

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz")
    def readyz() -> dict[str, str]:
        if service.draining:
            raise Refusal("unavailable", "This process is shutting down.")
        try:
            service.store.database.call("echo")
        except RedisError as error:
            raise Refusal(
                "unavailable", f"Redis does not answer, is read-only or carries no events: {type(error).__name__}."
            ) from error
        if service.store.database.is_full():
            raise Refusal("storage_full", "Redis, or its disk, is full. Exports, backups and deleting still work.")
        if not relay.is_listening:
            raise Refusal("unavailable", "This process cannot subscribe to Redis's channel.")
        if unserved := service.store.jobs.unserved():
            raise Refusal("unavailable", f"No worker answers on these queues: {', '.join(unserved)}.")
        return {"status": "ready"}

    @app.get("/metrics")
    def metrics() -> Response:
        if identify(service, bearer_token()).role != "admin":
            raise Refusal("forbidden")
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
