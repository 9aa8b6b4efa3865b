"""From an answer to the next question, against the floor, in one run.

python -m benchmarks.service.round_trip
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.cluster import Cluster, eventually, status_of
from benchmarks.service import meters
from benchmarks.service.people import Person, open_session
from eitheror_service.launcher.data_folder import free_port

ROUNDS = 3  # floor and product take turns, so that both meet the same noise
LONE_PEOPLE, GROUP, AT_ONCE = 8, 64, 16

Recruit = Callable[[int], Awaitable[list[Person]]]


def start_floor(cluster: Cluster) -> str:
    port, python = free_port(), (sys.executable, "-m")
    worker = (
        "--app=benchmarks.service.floor:celery",
        "worker",
        "--concurrency=1",
        "--without-gossip",
        "--without-mingle",
    )
    cluster.start(*python, "celery", *worker, "--without-heartbeat")
    cluster.start(
        *python, "gunicorn", "-k", "gevent", "-b", f"127.0.0.1:{port}", "benchmarks.service.floor:create_app()"
    )
    eventually(lambda: status_of(f"http://127.0.0.1:{port}"))
    return f"http://127.0.0.1:{port}"


def on_floor(url: str) -> Recruit:
    async def recruit(count: int) -> list[Person]:
        return [await Person(seed).connect(url) for seed in range(count)]

    return recruit


def in_one_session(url: str) -> Recruit:
    seeds = iter(range(0, 10**9, 1000))

    async def recruit(count: int) -> list[Person]:
        first = next(seeds)
        code = open_session(url, first).join_code
        return [await Person(first + number).join(url, code) for number in range(count)]

    return recruit


async def latencies(recruit: Recruit) -> list[float]:
    """One person at a time."""
    seconds: list[float] = []
    for _ in range(LONE_PEOPLE):
        [person] = await recruit(1)
        seconds += await person.answer_all()
        await person.leave()
    return seconds


async def throughput(people: list[Person]) -> float:
    """Answers a second, with so many people at once who answer without a pause."""
    seats = asyncio.Semaphore(AT_ONCE)

    async def take_part(person: Person) -> list[float]:
        async with seats:
            return await person.answer_all()

    started = time.perf_counter()
    answers = len(list(chain(*await asyncio.gather(*map(take_part, people)))))
    rate = answers / (time.perf_counter() - started)
    await asyncio.gather(*(person.leave() for person in people))
    return rate


async def against_floor(cluster: Cluster) -> None:
    url, parts = meters.start_product(cluster)
    stacks = {"floor": on_floor(start_floor(cluster)), "product": in_one_session(url)}
    seconds: dict[str, list[float]] = {name: [] for name in stacks}
    rates: dict[str, list[float]] = {name: [] for name in stacks}
    for recruit in stacks.values():
        await throughput(await recruit(2))  # warm-up
    for _ in range(ROUNDS):
        for name, recruit in stacks.items():
            seconds[name] += await latencies(recruit)
            rates[name].append(await throughput(await recruit(GROUP)))
    for name in stacks:
        print(f"{name}: median {1e3 * median(seconds[name]):.2f} ms, {median(rates[name]):.0f} answers a second")
    print(f"latency {median(seconds['product']) / median(seconds['floor']):.2f} times the floor's (goal: at most 2.5)")
    print(f"throughput {median(rates['product']) / median(rates['floor']):.0%} of the floor's (goal: at least 40%)")

    cluster.redis.config_set("auto-aof-rewrite-percentage", 0)
    eventually(lambda: not cluster.redis.info("persistence")["aof_rewrite_in_progress"])
    people = await stacks["product"](GROUP)
    cpu, redis = meters.cpu_seconds(parts), meters.redis_figures(cluster)
    await throughput(people)
    print("CPU ms an answer:", meters.change(cpu, meters.cpu_seconds(parts), GROUP * 25 / 1e3))
    print("Redis KB an answer:", meters.change(redis, meters.redis_figures(cluster), GROUP * 25 * 1e3))


async def with_workers(cluster: Cluster, count: int) -> None:
    url, _ = meters.start_product(cluster, count)
    recruit = in_one_session(url)
    await throughput(await recruit(2 * count))
    cluster.redis.delete("eitheror:metrics:steps")
    await latencies(recruit)
    steps = {name: float(value) for name, value in cluster.redis.hgetall("eitheror:metrics:steps").items()}
    step_ms = 1e3 * steps.pop(b"sum") / sum(steps.values())
    rate = median([await throughput(await recruit(GROUP)) for _ in range(ROUNDS)])
    print(f"{count} question processes: {step_ms:.2f} ms a step with its loading, {rate:.0f} answers a second")


def run(measure: Callable[..., Awaitable[None]], *arguments: int) -> None:
    with TemporaryDirectory() as folder, Cluster(Path(folder)) as cluster, asyncio.Runner() as runner:
        runner.get_loop().run_until_complete(measure(cluster, *arguments))


if __name__ == "__main__":
    run(against_floor)
    for processes in (1, 2, 4):
        run(with_workers, processes)
