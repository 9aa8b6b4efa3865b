"""One session's question, result and upload: alone, and while other sessions keep the workers busy.

python -m benchmarks.service.neighbours
"""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import httpx

from benchmarks.cluster import ADMIN_KEY, Cluster, eventually
from benchmarks.service import meters
from benchmarks.service.people import random_problem
from eitheror_service.store import Store

SAMPLES, BACKLOG, PROJECTS = 7, 2_000, 5_000
TABLE = b"Name,Price,Range\nA,1,2\nB,2,5\n"


class Api:
    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=f"{url}/api/v1", timeout=150, verify=False)  # plain HTTP

    def __call__(self, method: str, path: str, token: str = ADMIN_KEY, **options: Any) -> Any:
        reply = self._http.request(method, path, headers={"Authorization": f"Bearer {token}"}, **options)
        return reply.raise_for_status().json() if reply.content[:1] == b"{" else None

    def open(self, problem: dict[str, Any], **settings: Any) -> str:
        return f"/sessions/{self('POST', '/sessions', json={'problem': problem, 'settings': settings})['id']}"

    def imported(self, problem: dict[str, Any], people: int, answers_each: int) -> str:
        archive = self("GET", self.open(problem, max_questions=answers_each or 25) + "/exports/session.json")
        sides = [
            {"name": row["name"], "values": row["values"], "index": i} for i, row in enumerate(problem["alternatives"])
        ]
        archive["participants"] = [
            {"participant_id": f"p{number}", "finished": answers_each > 0} for number in range(people)
        ]
        archive["answers"] = [
            {"participant_id": f"p{who}", "question_id": f"q{turn}", "choice": "left", "strong": False}
            | {"left": sides[turn], "right": sides[turn + 1]}
            for who in range(people)
            for turn in range(answers_each)
        ]
        return f"/sessions/{self('POST', '/imports', content=json.dumps(archive))['id']}"


def quick_work(api: Api, still_busy: Callable[[], bool] = lambda: True) -> dict[str, float]:
    session = api.open(random_problem(100, 5), min_questions=50, max_questions=50)
    token = api("POST", f"{session}/participants", json={})["token"]
    state: dict[str, Any] = {"version": -1, "status": "thinking"}

    def question() -> None:
        nonlocal state
        if state["status"] == "asking":
            api("POST", "/me/answers", token, json={"question_id": state["question"]["id"], "choice": "left"})
        while (state := api("GET", "/me", token, params={"after": state["version"], "wait": 30}))["status"] != "asking":
            pass

    actions: dict[str, Callable[[], object]] = {
        "question": question,
        "result": lambda: api("GET", f"{session}/result"),
        "own result": lambda: api("GET", "/me/result", token),
        "upload": lambda: api("POST", "/tables", content=TABLE),
    }
    question()
    seconds: dict[str, list[float]] = {name: [] for name in actions}
    for _ in range(SAMPLES):
        eventually(still_busy)
        for name, action in actions.items():
            started = time.perf_counter()
            action()
            seconds[name].append(time.perf_counter() - started)
    return {name: median(each) for name, each in seconds.items()}


@contextmanager
def repeating(*actions: Callable[[], object]) -> Iterator[None]:
    stop = Event()

    def repeat(action: Callable[[], object]) -> None:
        while not stop.wait(0.05):
            action()

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(repeat, action) for action in actions]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


def measure(cluster: Cluster) -> Iterator[tuple[str, dict[str, float]]]:
    api, jobs = Api(meters.start_product(cluster)[0]), Store(cluster.redis_url).jobs
    quick_work(api)  # warm-up
    yield "alone", quick_work(api)

    crowds: list[str] = []

    def keep_backlog() -> None:
        if jobs.backlog("questions")[0] < 1.25 * BACKLOG:
            crowds.append(api.imported(random_problem(100, 5), 3 * BACKLOG // 2, 0))

    with repeating(keep_backlog):
        eventually(lambda: crowds)
        yield f"{BACKLOG:,} jobs waiting", quick_work(api, lambda: jobs.backlog("questions")[0] >= BACKLOG)
    for crowd in crowds:
        api("DELETE", crowd)
    eventually(lambda: jobs.backlog("questions")[0] == 0)

    answered = api.imported(random_problem(200, 50), 120, 100)
    projects = random_problem(PROJECTS, 5) | {
        "budget": {"costs": [10 + row % 90 for row in range(PROJECTS)], "limit": 5000}
    }
    with repeating(lambda: api.open(projects), lambda: api("GET", f"{answered}/exports/answers.csv")):
        yield "a large portfolio and an export", quick_work(api, lambda: cluster.redis.zcard("eitheror:requests") == 2)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Cluster(Path(folder)) as started_cluster:
        alone: dict[str, float] = {}
        for case, medians in measure(started_cluster):
            alone = alone or medians
            cells = (f"{name} {1e3 * took:.0f} ms ({took / alone[name]:.1f}×)" for name, took in medians.items())
            print(f"{case}: {', '.join(cells)}", flush=True)
        print("Goal: each at most 20 times its time alone")
