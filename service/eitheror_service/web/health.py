"""Probes and Prometheus metrics."""

from collections.abc import Iterator
from itertools import accumulate

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from eitheror_service.errors import Refusal
from eitheror_service.store.jobs import QUEUES
from eitheror_service.store.steps import STEP_BUCKETS
from eitheror_service.usecases.access import identify
from eitheror_service.usecases.service import Service
from eitheror_service.web.route import bearer_token
from eitheror_service.web.sockets import Sockets


class ServiceCollector(Collector):
    """The sockets are this process's. All else is read from Redis, so every web process reports the same."""

    def __init__(self, service: Service, sockets: Sockets) -> None:
        self._store, self._sockets = service.store, sockets

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("eitheror_sockets", "Sockets open in this process", len(self._sockets.connections))
        depth = GaugeMetricFamily("eitheror_queue_depth", "Jobs that wait for a worker", labels=["queue"])
        age = GaugeMetricFamily("eitheror_queue_age_seconds", "How long the oldest job has waited", labels=["queue"])
        for queue in QUEUES:
            for gauge, value in zip((depth, age), self._store.jobs.backlog(queue), strict=True):
                gauge.add_metric([queue], value)
        yield from (depth, age)
        steps = self._store.steps.times()
        counts = accumulate(steps.get(str(bound), 0) for bound in STEP_BUCKETS)
        buckets = list(zip(map(floatToGoString, STEP_BUCKETS), counts, strict=True))
        yield HistogramMetricFamily("eitheror_step_seconds", "Time to choose a question", buckets, steps.get("sum", 0))


def add_health(app: Flask, service: Service, sockets: Sockets) -> None:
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
        if unserved := service.store.jobs.unserved():
            raise Refusal("unavailable", f"No worker answers on these queues: {', '.join(unserved)}.")
        return {"status": "ready"}

    @app.get("/metrics")
    def metrics() -> Response:
        if identify(service, bearer_token()).role != "admin":
            raise Refusal("forbidden")
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
