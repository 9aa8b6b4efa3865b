"""Times each feature through each interface, on a usual input and on one ten times larger in every way.

python -m benchmarks.features [--part PART]... [--size usual|large] [--against CHECKOUT]

`--against` is a checkout of another release, as from `git worktree add ../0.1.0 e52e9ff`. Each part then also runs on
that release, by its own copy of this file, straight after ours.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import numpy as np

import eitheror
from benchmarks import pages
from benchmarks.cluster import ADMIN_KEY, EITHEROR
from benchmarks.service.people import random_problem
from eitheror.decision.rules import RULES
from eitheror.errors import InputError
from eitheror.problem import Answer, Question, Side
from eitheror.simulation import SimulatedParticipant
from eitheror_service.client import Agent, Client

Timings = Iterator[tuple[str, float | None]]

SEED, STEPS = 20270, 5
MODELS = {"criteria": ("auto", "sum", "curves", "choquet", "choquet3"), "scenarios": ("auto", "owa", "wowa")}


@dataclass(frozen=True)
class Size:
    alternatives: int
    criteria: int
    participants: int
    answers: int

    def __str__(self) -> str:
        return f"{self.alternatives:,} × {self.criteria}, {self.participants} people, {self.answers} answers each"

    @cached_property
    def spec(self) -> dict[str, Any]:
        return random_problem(self.alternatives, self.criteria, SEED)

    @cached_property
    def csv(self) -> bytes:
        rows = [["Name", *(column["name"] for column in self.spec["criteria"])]]
        rows += [[row["name"], *(f"{value:.4f}" for value in row["values"])] for row in self.spec["alternatives"]]
        return "\n".join(map(",".join, rows)).encode()

    @cached_property
    def costs(self) -> list[float]:
        return list(np.random.default_rng(SEED).uniform(10, 100, self.alternatives).round().tolist())

    def problem(self, kind: Any = "criteria") -> eitheror.Problem:
        return eitheror.Problem.from_array([row["values"] for row in self.spec["alternatives"]], kind)

    @cached_property
    def logs(self) -> dict[str, list[Answer]]:
        """Two camps of simulated people, who were shown random pairs."""
        problem, rng = self.problem(), np.random.default_rng(SEED)
        sides = [Side(tuple(values), row, problem.names[row]) for row, values in enumerate(problem.values.tolist())]
        logs = {}
        for number in range(self.participants):
            person = SimulatedParticipant(problem, number, camp=number % 3 // 2)
            pairs = (rng.choice(len(sides), 2, replace=False) for _ in range(self.answers))
            questions = [Question(sides[left], sides[right]) for left, right in pairs]
            logs[f"p{number}"] = [Answer(question, *person.answer(question)) for question in questions]
        return logs


SIZES = Size(100, 5, 12, 10), Size(1_000, 50, 120, 100)
SIZE_NAMES = "usual", "large"
OLD_PARTS, NEW_PARTS = ("library", "command", "service"), ("new-library", "new-service")


def timed(action: Callable[..., object], *arguments: Any, **options: Any) -> float:
    started = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - started


def step_seconds(size: Size, problem: eitheror.Problem, **settings: Any) -> float | None:
    """Tell, ask and result at the end of a log. None where the model does not take so many columns."""
    try:
        me = eitheror.Elicitation(problem, **settings)
    except InputError:
        return None
    me.sync(size.logs["p0"])
    person = SimulatedParticipant(problem, 0, camp=0)

    def step() -> None:
        if question := me.ask():
            choice, strong = person.answer(question)
            me.tell(question, choice, strong=strong)
        me.result()

    return median(timed(step) for _ in range(STEPS))


def library(size: Size) -> Timings:
    yield "import", timed(subprocess.run, [sys.executable, "-c", "import eitheror; eitheror.Group"], check=True)
    yield "read a table", timed(eitheror.read_table, size.csv)
    for kind, models in MODELS.items():
        for model in models:
            yield f"step, {kind}, {model}", step_seconds(size, size.problem(kind), model=model)
    yield "step, the paper's method", step_seconds(size, size.problem("scenarios"), method="paper")
    yield "step, shortlist of 5", step_seconds(size, size.problem(), shortlist=5)
    for rule in RULES:
        group = eitheror.Group(size.problem(), size.logs, rule=rule, max_questions=1000)
        for name, log in size.logs.items():
            group.sync(name, log[:-1] if name == "p0" else log)
        cold = timed(group.result)
        if rule == "mean":
            yield "group result from all logs", cold
        group.sync("p0", size.logs["p0"])
        yield f"group result after an answer, {rule}", timed(group.result)
    yield "explain the group", timed(group.explain)
    yield "edit, then result", timed(group.edit, group.problem.without(group.result().best)) + timed(group.result)
    started = time.perf_counter()
    me = eitheror.Elicitation(size.problem().with_budget(size.costs, 500))
    yield "portfolio: set up", time.perf_counter() - started
    person = SimulatedParticipant(me.problem, 0)
    for _ in range(STEPS):
        asking = timed(me.ask)
        if question := me.ask():
            me.tell(question, person.answer(question)[0])
    yield "portfolio: question", asking
    yield "portfolio: result", timed(me.result)


def command_line(size: Size, folder: Path) -> Timings:
    run = partial(timed, subprocess.run, check=True, capture_output=True)
    table = folder / "table.csv"
    table.write_bytes(size.csv)
    yield "--help", run([EITHEROR, "--help"])
    yield "inspect", run([EITHEROR, "inspect", table])
    directions = [word for column in size.spec["criteria"] for word in ("--max", column["name"])]
    yield "ask, 5 answers and the explanation", run([EITHEROR, "ask", table, *directions], input=b"12121q")
    command = [EITHEROR, "serve", "--port", "0", "--data-dir", str(folder / "data")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        yield "serve, until ready", timed(next, server.stdout)
        server.terminate()


def service(size: Size, url: str) -> Iterator[tuple[str, str, float | None]]:
    with Client(url, ADMIN_KEY) as admin:
        fetch = partial(
            httpx.Client(base_url=f"{url}/api/v1", timeout=300).request,
            headers={"Authorization": f"Bearer {ADMIN_KEY}"},
        )

        def call(method: str, path: str, **options: Any) -> float:
            return timed(lambda: fetch(method, path, **options).raise_for_status())

        yield "HTTP", "read a table", call("POST", "/tables", content=size.csv)
        yield "HTTP", "open a session", call("POST", "/sessions", json={"problem": size.spec})
        archive = json.dumps(_archive(size, admin))
        started = time.perf_counter()
        session = fetch("POST", "/imports", content=archive).json()["id"]
        path = f"/sessions/{session}"
        yield "HTTP", "import", time.perf_counter() - started
        yield "HTTP", "result of the import", timed(_current_result, admin, session)
        for name in ("result", "explanation", "answers", "participants/p0/result"):
            yield "HTTP", f"get {name.replace('participants/p0/', 'own ')}", call("GET", f"{path}/{name}")
        for name in ("results.csv", "answers.csv", "session.xlsx", "session.json"):
            yield "HTTP", f"export {name}", call("GET", f"{path}/exports/{name}")
        edits = {
            "must-have": ("/problem", {"must_haves": [{"column": 0, "at_least": 0.05}]}),
            "other rule": ("", {"settings": {"rule": "fair"}}),
            "shortlist": ("", {"settings": {"shortlist": 5}}),
        }
        for name, (part, edit) in edits.items():
            yield (
                "HTTP",
                f"{name}, then result",
                call("PATCH", path + part, json=edit) + timed(_current_result, admin, session),
            )
        yield "socket", "answer to next question", _answer_seconds(url, admin.add_participant(session, "agent").token)
        for name, seconds in pages.time_pages(url, ADMIN_KEY, session).items():
            yield "page", name, seconds

        started = time.perf_counter()
        budgeted = admin.open_session("Portfolio", size.spec | {"budget": {"costs": size.costs, "limit": 500}}).id
        yield "HTTP", "portfolio: open", time.perf_counter() - started
        yield (
            "socket",
            "portfolio: answer to next question",
            _answer_seconds(url, admin.add_participant(budgeted, "agent").token),
        )
        yield "HTTP", "portfolio: result", timed(_current_result, admin, budgeted)


def _archive(size: Size, admin: Client) -> dict[str, Any]:
    empty = admin.open_session("Features", size.spec, {"max_questions": size.answers}).id
    answers = [
        {"participant_id": name, "question_id": f"q{number}", "choice": answer.choice, "strong": answer.strong}
        | {
            label: {"name": side.name, "values": side.values, "index": side.index}
            for label, side in (("left", answer.question.left), ("right", answer.question.right))
        }
        for name, log in size.logs.items()
        for number, answer in enumerate(log)
    ]
    people = [{"participant_id": name, "name": name} for name in size.logs]
    return dict(admin.call("GET", f"/sessions/{empty}/exports/session.json"), participants=people, answers=answers)


def _current_result(admin: Client, session: str) -> None:
    while not admin.result(session).up_to_date:
        pass


def _answer_seconds(url: str, token: str) -> float:
    seconds = []
    with Agent(url, token) as agent:
        state = agent.wait()
        while state.question and state.answered < STEPS:
            started = time.perf_counter()
            agent.answer(state.question.id, "left")
            state = agent.wait(after=state.version)
            seconds.append(time.perf_counter() - started)
    return median(seconds)


def time_part(checkout: Path, part: str, size: int) -> dict[tuple[str, str], float | None]:
    """In a process of its own, on the code of that checkout."""
    packages = [checkout / folder for folder in ("engine", "service", "workers", "webclient", "")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, packages)), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", str(Path(__file__).with_name("feature_part.py")), part, str(size)]
    lines = subprocess.check_output(command, cwd=checkout, env=environment, text=True).splitlines()
    return {(interface, feature): seconds for interface, feature, seconds in map(json.loads, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--part", action="append", choices=OLD_PARTS + NEW_PARTS)
    parser.add_argument("--size", choices=SIZE_NAMES)
    parser.add_argument("--against", type=Path)
    options = parser.parse_args()
    sizes = [SIZE_NAMES.index(options.size)] if options.size else range(len(SIZES))
    headers = [f"ms at {SIZES[size]}" + " | × the other release" * bool(options.against) for size in sizes]
    print("| Interface | Feature |", " | ".join(headers), "|")
    print("|---|---|" + "--:|" * len(sizes) * (2 if options.against else 1))
    for part in options.part or OLD_PARTS + NEW_PARTS:
        runs = []
        for size in sizes:
            ours = time_part(Path(__file__).parents[1], part, size)
            theirs = time_part(options.against.resolve(), part, size) if options.against and part in OLD_PARTS else {}
            runs.append((ours, theirs))
        for row in runs[0][0]:
            cells = [*row]
            for ours, theirs in runs:
                seconds, before = ours[row], theirs.get(row)
                cells.append("not offered" if seconds is None else f"{1e3 * seconds:,.{int(seconds < 0.01)}f}")
                cells += [f"{seconds / before:.2f}" if seconds and before else ""] * bool(options.against)
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
