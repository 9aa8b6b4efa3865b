"""Kills each kind of part under 20 agents, and times from its return until every agent has a new question.

python -m benchmarks.service.recovery
"""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.cluster import Cluster, eventually, family, kill
from benchmarks.service import meters
from benchmarks.service.people import open_session
from eitheror_service.client import Agent, Client

AGENTS, OUTAGE_SECONDS, PAUSE_SECONDS = 20, 17, 0.1


def keep_answering(url: str, token: str, asked_at: dict[str, float], stop: Event) -> None:
    with Agent(url, token) as agent:
        state = agent.wait()
        while state.question and not stop.wait(PAUSE_SECONDS):
            agent.answer(
                state.question.id, "left" if state.question.left.values > state.question.right.values else "right"
            )
            state = agent.wait(after=state.version)
            asked_at[token] = time.monotonic()


def measure(cluster: Cluster, victim: str) -> float:
    url, parts = meters.start_product(cluster)
    code, stop = open_session(url, 0, questions=200).join_code, Event()
    with Client(url) as client:
        asked_at = {client.join(code).token: 0.0 for _ in range(AGENTS)}
    with ThreadPoolExecutor(AGENTS) as pool:
        agents = [pool.submit(keep_answering, url, token, asked_at, stop) for token in asked_at]
        try:
            eventually(lambda: all(asked_at.values()))
            if victim == "a worker's child":
                kill(family(parts["questions"])[-1:])
            else:
                kill(family(parts[victim]))
                time.sleep(OUTAGE_SECONDS)
            # The two servers count as back once they answer. A worker counts from its launch.
            if victim == "redis":
                cluster.start_redis()
            elif victim == "web":
                cluster.start_web(int(url.rpartition(":")[2]))
            elif victim == "questions":
                cluster.start_worker("--queue", "questions")
            returned = time.monotonic()
            eventually(lambda: min(asked_at.values()) > returned)
            return time.monotonic() - returned
        finally:
            stop.set()
            for agent in agents:
                agent.result()


if __name__ == "__main__":
    for part in ("a worker's child", "questions", "web", "redis"):
        with TemporaryDirectory() as folder, Cluster(Path(folder)) as cluster:
            print(f"{part}: {measure(cluster, part):.1f} s (goal: at most 5)", flush=True)
