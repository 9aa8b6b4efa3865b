"""Connected participants who answer every 15 s. Those who finish are replaced.

python -m benchmarks.service.crowd [MINUTES] [PEOPLE]
"""

import asyncio
import gc
import random
import resource
import sys
import time
from itertools import count
from math import ceil
from statistics import median, quantiles

from benchmarks.cluster import Cluster
from benchmarks.service import meters
from benchmarks.service.people import Person, open_session
from benchmarks.service.round_trip import in_one_session, latencies, run

MINUTES, PEOPLE = 10, 2_000
SEATS_EACH, PAUSE_SECONDS, QUESTIONS = 200, 15, 10


class Crowd:
    """A session takes its 200 people, and each who finishes makes way for someone in a new session."""

    def __init__(self, url: str, seconds: float, people: int) -> None:
        self.waits: list[float] = []
        self.errors: list[BaseException] = []
        self._url, self._end = url, time.monotonic() + seconds
        self._arrivals = count()
        sessions = ceil(people / SEATS_EACH) * (2 + int(seconds / (PAUSE_SECONDS * QUESTIONS)))
        self._codes = [open_session(url, seed, QUESTIONS).join_code for seed in range(sessions)]

    async def hold_seat(self, seat: int) -> None:
        rng = random.Random(seat)
        await asyncio.sleep(2 * PAUSE_SECONDS * rng.random())
        while time.monotonic() < self._end:
            arrival = next(self._arrivals)
            try:
                person = await Person(arrival).join(self._url, self._codes[arrival // SEATS_EACH])
                while person.is_asked and time.monotonic() < self._end:
                    await asyncio.sleep(PAUSE_SECONDS * rng.uniform(0.5, 1.5))
                    self.waits.append(await person.answer())
                await person.leave()
            except Exception as error:
                self.errors.append(error)
                return


async def measure(cluster: Cluster, minutes: int = MINUTES, people: int = PEOPLE) -> None:
    url, parts = meters.start_product(cluster)
    recruit = in_one_session(url)
    await latencies(recruit)  # warm-up
    alone = median(await latencies(recruit))
    crowd = Crowd(url, 60 * minutes, people)
    gc.disable()  # a pause of this process's collector would be charged to the server
    seats = asyncio.gather(*map(crowd.hold_seat, range(people)))
    cpu = meters.cpu_seconds(parts)
    for minute in range(minutes + 1):
        memory = await asyncio.to_thread(meters.megabytes, parts)
        print(f"minute {minute}: MB", ", ".join(f"{name} {size:.0f}" for name, size in memory.items()), flush=True)
        if minute < minutes:
            before = len(crowd.waits)
            await asyncio.sleep(60)
            print(f"  99th percentile {1e3 * quantiles(crowd.waits[before:], n=100)[98]:.0f} ms")
    await seats
    worst = quantiles(crowd.waits, n=100)[98]
    print(f"{len(crowd.waits):,} answers, {len(crowd.errors)} errors {crowd.errors[:3]}")
    print(
        f"median {1e3 * median(crowd.waits):.1f} ms, 99th percentile {1e3 * worst:.1f} ms, alone {1e3 * alone:.1f} ms"
    )
    print(f"99th percentile {worst / alone:.1f} times the lone median (goal: under 10)")
    print("CPU ms an answer:", meters.change(cpu, meters.cpu_seconds(parts), len(crowd.waits) / 1e3))


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    run(measure, *map(int, sys.argv[1:]))
