"""How workers come by their jobs, on a Redis with no workers of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.cluster import eventually
from eitheror_service.store import Store, jobs

IDLE = "eitheror:jobs:slow:idle"


@pytest.fixture
def store(cluster):
    cluster.start_redis()
    store = Store(cluster.redis_url)
    store.jobs.backlog("slow")  # loads the script, as whoever wakes a worker has done
    return store


def test_the_worker_that_lingered_last_gets_the_next_job_without_a_task(store, cluster, monkeypatch):
    monkeypatch.setattr(jobs, "LINGER_SECONDS", 4)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(next, store.jobs.shift("slow", "first"))
        eventually(lambda: cluster.redis.llen(IDLE) == 1)
        second = pool.submit(next, store.jobs.shift("slow", "second"))
        eventually(lambda: cluster.redis.llen(IDLE) == 2)
        request = store.requests.send("slow", "read_table", b"", {})
        assert (second.result().subject, cluster.redis.lrange(IDLE, 0, -1)) == (request, [b"first"])
        assert store.requests.send("slow", "read_table", b"", {}) == first.result().subject


def test_a_shift_with_nothing_to_do_ends_and_leaves_nothing_behind(store, cluster):
    assert list(store.jobs.shift("slow", "task")) == []
    assert cluster.redis.keys("eitheror:jobs:*") == []


def test_a_job_meant_for_a_worker_that_died_while_lingering_wakes_another(store, cluster):
    cluster.redis.rpush(IDLE, "dead")
    request = store.requests.send("slow", "read_table", b"", {})
    assert store.jobs.sweep("slow", 1, []) == 1
    assert next(store.jobs.shift("slow", "woken")).subject == request
