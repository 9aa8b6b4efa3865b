"""Panels that rate the alternatives themselves. All people are simulated: python -m benchmarks.panels"""

import time

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.meetings import Kind, Meeting, curved, straight
from eitheror import Group


def panel_regrets(panels: int) -> tuple[float, float]:
    """The group's and a member's own mean regret, for five panellists, eight candidates and four rated criteria."""
    regrets = []
    for seed in range(0, 2 * panels, 2):
        meeting = Meeting(Kind(8, 4, 5, "rated", (straight, curved), named=True, noise=0.03), seed)
        group = meeting.group(unrated=0)
        while meeting.round(group):
            pass
        own = [
            values.max() - values[group.result(name).best]
            for name, values in zip(meeting.names, meeting.values, strict=True)
        ]
        regrets.append((meeting.welfare.max() - meeting.welfare[group.result().best], np.mean(own)))
    of_group, of_member = np.mean(regrets, 0)
    return float(of_group), float(of_member)


def result_seconds(kind: Kind, rounds: int = 3) -> float:
    """A result from the logs alone, the least of three."""
    meeting = Meeting(kind, 0)
    source, times = meeting.group(min_questions=rounds), []
    for _ in range(rounds):
        meeting.round(source)
    for _ in range(3):
        started, group = time.process_time(), Group(meeting.problem.edited(), meeting.names)
        for name in meeting.names:
            group.sync(name, source.answers(name), source.ratings(name))
        group.result()
        times.append(time.process_time() - started)
    return min(times)


if __name__ == "__main__":
    with threadpool_limits(1):
        print("Mean regret of the group {:.4f}, and of a member's own result {:.4f}".format(*panel_regrets(60)))
        shared, rated = (result_seconds(Kind(100, 4, 50, of, named=True)) for of in ("levels", "rated"))
        print(f"50 members, 100 rows: {1e3 * shared:.0f} ms with a shared table, {1e3 * rated:.0f} ms rated")
