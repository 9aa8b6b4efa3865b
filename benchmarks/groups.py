"""Measures groups of simulated members: python -m benchmarks.groups MEASURE [--members N] [--groups N]"""

import argparse
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.group_panels import POPULATIONS, Panel, minority, play
from eitheror import Group
from eitheror.groups import Member
from eitheror.inference import hierarchy
from eitheror.models.gaussian_prior import GaussianPrior, gaussian_prior
from eitheror.models.utility import UtilityModel

Panels = Callable[[], list[Panel]]


def unshared(model: UtilityModel) -> GaussianPrior:
    prior = gaussian_prior(model)
    return replace(prior, shared=prior.shared * 1e-6)


def paper(panels: Panels, rounds: int) -> None:
    """Each member is asked alone by the paper's method, with the weighted sum that their true taste is."""
    regret = play(panels(), rounds, method="paper", model="sum").regret.mean(0)
    print("mean regret × 1000 after each round:", *(f"{1e3 * each:.1f}" for each in regret))


def gains(panels: Panels, rounds: int) -> None:
    """What aiming and sharing each gain."""
    print("mean regret × 1000 after each round")
    for label, goal, sharing in (("neither", "each", False), ("sharing", "each", True), ("and aiming", "group", True)):
        with nullcontext() if sharing else patch.object(hierarchy, "gaussian_prior", unshared):
            trace = play(panels(), rounds, goal=goal)
        overall = trace.regret.mean(1)
        print(
            f"{label:16}",
            *(f"{1e3 * each:6.1f}" for each in trace.regret.mean(0)),
            f"  mean {1e3 * overall.mean():.1f} ± {1e3 * overall.std() / len(overall) ** 0.5:.1f}",
            f"  true/stated {trace.regret[:, 2:].mean() / trace.stated_loss[:, 2:].mean():.2f}",
            flush=True,
        )


def camps(panels: Panels, rounds: int) -> None:
    """How many camps are reported, and how often a planted minority of two is one of them."""
    counts, found = [], []
    for panel in panels():
        planted = Panel(panel.seed, len(panel.tastes), minority)
        plain, split = (
            {each.member: each.standing.camp for each in _after(p, rounds).explain().members if each.standing}
            for p in (panel, planted)
        )
        counts.append(len(set(plain.values())))
        last = list(planted.tastes)[-1]
        found.append({name for name in split if split[name] == split[last]} == set(list(planted.tastes)[-2:]))
    print("groups with 1, 2, ... camps:", *np.bincount(counts)[1:], f"; minority found in {np.mean(found):.0%}")


def random_answerers(panels: Panels, rounds: int) -> None:
    """Two members toss a coin, and the others answer with noise 0.10, for 25 rounds."""
    rng, flagged = np.random.default_rng(0), []
    for panel in panels():
        panel.noise, group, names = 0.1, panel.group(), list(panel.tastes)
        for _ in range(25):
            panel.round(group, names[2:])
            for name in names[:2]:
                if (question := group.ask(name)) is not None:
                    group.tell(name, question, "left" if rng.random() < 0.5 else "right")
        flagged.append(np.isin(names, group.explain().random_answerers.members))
    shares = np.mean(flagged, 0)
    print(f"flagged: {shares[:2].mean():.0%} of random answerers, {shares[2:].mean():.1%} of honest members")


def cost(panels: Panels, rounds: int) -> None:
    """CPU time of a member's step and of the group's update. Members share a few logs, to spare the set-up."""
    panel = panels()[0]
    source = _after(panel, rounds)
    logs = [source.answers(name) for name in panel.tastes]
    for size in (10, 100, 1000, 5000):
        group = Group(panel.problem, map(str, range(size)), what_if=False)
        for number in range(size):
            group.sync(str(number), logs[number % len(logs)][:-1])
        cold = _cpu_ms(group.summary)
        summary, steps = group.summary(), []
        for log in logs * 10:
            member = Member(panel.problem, "0", what_if=False)
            member.step(log[:-1], summary, rounds - 1)
            steps.append(_cpu_ms(member.step, log, summary, rounds - 1))
        for number in range(10):
            group.sync(str(number), logs[number % len(logs)])
        update = _cpu_ms(group.summary) + _cpu_ms(group.result)
        print(
            f"{size:5} members: step {np.median(steps):.1f} ms, update after 10 answers {update:.0f} ms,",
            f"cold rebuild {cold:.0f} ms, explanation {_cpu_ms(group.explain):.0f} ms, summary {len(summary)} bytes",
        )


def _after(panel: Panel, rounds: int) -> Group:
    group = panel.group()
    for _ in range(rounds):
        panel.round(group)
    return group


def _cpu_ms(work: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    work(*arguments)
    return 1e3 * (time.process_time() - started)


MEASURES = {each.__name__: each for each in (paper, gains, camps, random_answerers, cost)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--population", choices=POPULATIONS, default="two_camps")
    parser.add_argument("--members", type=int, default=12)
    parser.add_argument("--groups", type=int, default=150)
    parser.add_argument("--rounds", type=int, default=8)
    given = parser.parse_args()
    with threadpool_limits(1):
        MEASURES[given.measure](
            lambda: [Panel(seed, given.members, POPULATIONS[given.population]) for seed in range(given.groups)],
            given.rounds,
        )
