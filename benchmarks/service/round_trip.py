"""From an answer to the next question, against an empty Celery task and the engine's own step, in one run.

python -m benchmarks.service.round_trip [QUESTION PROCESSES]...
"""

import asyncio
import os
import sys
import time
from collections.abc import Awaitable, Callable
from itertools import chain
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks.cluster import Cluster, eventually, status_of
from benchmarks.service import meters
from benchmarks.service.people import Person, open_session, random_problem
from eitheror import Answer, Group, Problem, SimulatedParticipant
from eitheror.groups import Member
from eitheror_service.launcher.data_folder import free_port

ROUNDS = 3  # floor and product take turns, so that both meet the same noise
LONE_PEOPLE, GROUP, AT_ONCE = 3, 32, 16

Recruit = Callable[[int], Awaitable[list[Person]]]


def start_floor(cluster: Cluster, processes: int) -> str:
    port, floor = free_port(), "benchmarks.service.floor"
    for command in (
        f"celery --app={floor}:celery worker --concurrency={processes} --without-gossip --without-mingle",
        f"gunicorn -k gevent -b 127.0.0.1:{port} {floor}:create_app()",
    ):
        cluster.start(sys.executable, "-m", *command.split())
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


def engine_steps(summary: bytes | None, problem: Problem, seed: int) -> tuple[list[float], list[Answer]]:
    member, person = Member(problem, str(seed), min_questions=25), SimulatedParticipant(problem, seed)
    answers: list[Answer] = []
    seconds = []
    while True:
        started = time.perf_counter()
        question = member.step(answers, summary, 0).question
        seconds.append(time.perf_counter() - started)
        if question is None:
            return seconds[1:], answers
        answers.append(Answer(question, *person.answer(question)))


def engine_seconds() -> tuple[float, float]:
    """The median step of someone alone, and the mean step of someone in a group, on the benchmark's problem."""
    rows = random_problem(100, 5)["alternatives"]
    table = Problem.from_array([row["values"] for row in rows])
    problem = Problem(table.criteria, [row["name"] for row in rows], table.values)
    group, alone = Group(problem, map(str, range(4)), min_questions=25), []
    with threadpool_limits(1):
        for seed in range(4):
            seconds, answers = engine_steps(None, problem, seed)
            group.sync(str(seed), answers)
            alone += seconds
        return median(alone), mean(chain(*(engine_steps(group.summary(), problem, seed)[0] for seed in range(4, 8))))


async def against_floor(cluster: Cluster, processes: int) -> None:
    url, parts = meters.start_product(cluster, processes)
    stacks = {"floor": on_floor(start_floor(cluster, processes)), "product": in_one_session(url)}
    seconds: dict[str, list[float]] = {name: [] for name in stacks}
    rates: dict[str, list[float]] = {name: [] for name in stacks}
    for recruit in stacks.values():
        await throughput(await recruit(2 * processes))  # warm-up
    steps = []
    for _ in range(ROUNDS):
        steps.append(engine_seconds())
        for name, recruit in stacks.items():
            seconds[name] += await latencies(recruit)
            rates[name].append(await throughput(await recruit(GROUP)))
    lone_step, group_step = map(median, zip(*steps, strict=True))
    print(f"{processes} question processes. Step: {1e3 * lone_step:.2f} ms alone, {1e3 * group_step:.2f} ms in a group")
    for name in stacks:
        print(f"  {name}: median {1e3 * median(seconds[name]):.2f} ms, {median(rates[name]):.0f} answers a second")
    ratio = median(seconds["product"]) / (median(seconds["floor"]) + lone_step)
    allowed = 1 / (1 / median(rates["floor"]) + group_step / min(processes, os.cpu_count() or 1))
    print(f"  round trip {ratio:.2f} times the empty task's plus the step (goal: at most 1.5)")
    print(f"  throughput {median(rates['product']) / allowed:.0%} of the {allowed:.0f} that they allow (goal: 70%)")

    cluster.redis.config_set("auto-aof-rewrite-percentage", 0)
    eventually(lambda: not cluster.redis.info("persistence")["aof_rewrite_in_progress"])
    people = await stacks["product"](GROUP)
    cpu, redis = meters.cpu_seconds(parts), meters.redis_figures(cluster)
    await throughput(people)
    print("  CPU ms an answer:", meters.change(cpu, meters.cpu_seconds(parts), GROUP * 25 / 1e3))
    print("  Redis KB an answer:", meters.change(redis, meters.redis_figures(cluster), GROUP * 25 * 1e3))


def run(measure: Callable[..., Awaitable[None]], *arguments: int) -> None:
    with TemporaryDirectory() as folder, Cluster(Path(folder)) as cluster, asyncio.Runner() as runner:
        runner.get_loop().run_until_complete(measure(cluster, *arguments))


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or (1, 2, 4)):
        run(against_floor, count)
