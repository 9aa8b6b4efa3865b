"""The part of `benchmarks.features` that release 0.1.0 does not have: lists, panels, points, keys and the record."""

import io
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image

import eitheror
from benchmarks.features import SEED, STEPS, Size, Timings, timed
from benchmarks.service.neighbours import Api
from eitheror import Criterion, Problem

LEVELS = ("1", "2", "3", "4", "5")


def by_position(question: eitheror.Question) -> Any:
    """A consistent answer on any kind of problem."""
    left, right = (
        np.nansum(side.values) if side.values else side.index or 0 for side in (question.left, question.right)
    )
    return "left" if left > right else "right"


def group_timings(name: str, size: Size, problem: Problem) -> Timings:
    """Everyone gives the answers of one person, who is asked for real."""
    me, seconds = eitheror.Elicitation(problem, max_questions=1000), []
    rng, rated = np.random.default_rng(SEED), [column for column, each in enumerate(problem.criteria) if each.rated]

    def ratings() -> dict[tuple[int, int], int | None]:
        return {(row, column): int(rng.integers(len(LEVELS))) for row in range(len(problem.names)) for column in rated}

    me.sync([], ratings())
    answers = []
    for _ in range(min(size.answers, 25)):
        started = time.perf_counter()
        if question := me.ask():
            me.tell(question, by_position(question))
            answers.append(eitheror.Answer(question, by_position(question)))
        seconds.append(time.perf_counter() - started)
    yield f"{name}: step", float(np.median(seconds[-STEPS:]))
    group = eitheror.Group(problem, size.logs)
    for person in size.logs:
        group.sync(person, answers, ratings())
    yield f"{name}: group result", timed(group.result if problem.names else group.points)
    if problem.names:
        yield f"{name}: explain the group", timed(group.explain)


def library(size: Size) -> Timings:
    table, columns = size.problem(), min(size.criteria, 12)
    scales = [Criterion(f"Scale {column}", levels=LEVELS) for column in range(columns)]
    kinds = {
        "plain list": Problem.from_names(table.names[: size.alternatives // 2]),
        "people differ": Problem(
            [replace(each, direction="any") for each in table.criteria], table.names, table.values
        ),
        "ranges": Problem(table.criteria, table.names, table.values, margins=table.values / 10),
        "panel": Problem(
            [replace(scale, rated=True) for scale in scales],
            table.names[: size.alternatives // 10],
            np.full((size.alternatives // 10, columns), np.nan),
        ),
        "points": Problem.from_criteria(scales),
    }
    for name, problem in kinds.items():
        yield from group_timings(name, size, problem)


def service(size: Size, url: str) -> Iterator[tuple[str, str, float | None]]:
    for name, seconds in _calls(size, Api(url)):
        yield "HTTP", name, seconds


def _calls(size: Size, api: Api) -> Timings:
    yield "issue a key", timed(api, "POST", "/keys", json={"name": "Benchmark"})
    picture = io.BytesIO()
    Image.effect_mandelbrot((8 * size.participants + 400,) * 2, (-2, -1.5, 1, 1.5), 50).save(picture, "JPEG")
    yield "upload a picture", timed(api, "POST", "/pictures", content=picture.getvalue())

    session = api.imported(size.spec, size.participants, min(size.answers, 25))
    for number in range(size.participants):
        api("PATCH", f"{session}/participants/p{number}", json={"tags": {"Site": "AB"[number % 2]}})
    api("GET", f"{session}/result")
    cell = {"op": "replace", "path": "/alternatives/0/values/0", "value": 0.5}
    row = {"op": "add", "path": "/alternatives/-", "value": size.spec["alternatives"][1] | {"name": "New"}}
    for name, step in (("change a cell", cell), ("add a row", row)):
        yield name, timed(api, "PATCH", f"{session}/problem", json={"patch": [step]})
    yield "result after an edit", timed(api, "GET", f"{session}/result")
    for path in ("breakdown?row=2", "segments", "changes", "exports/weights.csv"):
        yield f"get {path.partition('?')[0]}", timed(api, "GET", f"{session}/{path}")
    token = api("GET", f"{session}/participants")["participants"][0]["token"]
    yield "change an answer", timed(api, "PUT", "/me/answers", token, json={"question_id": "q0", "choice": "right"})
    yield "finalise", timed(api, "POST", f"{session}/finalise")

    scales = [{"name": f"Scale {column}", "levels": LEVELS} for column in range(min(size.criteria, 12))]
    names = [f"Row {row}" for row in range(size.alternatives // 10)]
    rows = [{"name": name, "values": [None] * len(scales)} for name in names]
    panel = api.open({"criteria": [scale | {"rated": True} for scale in scales], "alternatives": rows})
    rng = np.random.default_rng(SEED)
    form = [["Rater", "Name", *(str(scale["name"]) for scale in scales)]]
    form += [[rater, name, *rng.choice(LEVELS, len(scales))] for rater in size.logs for name in names]
    yield "panel: read a form", timed(api, "POST", f"{panel}/ratings", content="\n".join(map(",".join, form)))
    yield "panel: result", timed(api, "GET", f"{panel}/result")
    token = api("POST", f"{panel}/participants", json={})["token"]
    yield (
        "panel: rate",
        timed(api, "POST", "/me/ratings", token, json={"ratings": [{"row": 0, "column": 0, "level": 1}]}),
    )

    study = api.open({"criteria": scales}, goal="weights")
    api("POST", f"{study}/simulated", json={"count": 1})
    while not api("GET", f"{study}/result")["answers_counted"]:
        time.sleep(0.1)
    yield "points: freeze", timed(api, "PUT", f"{study}/points")
    values = rng.integers(len(LEVELS), size=(50 * size.alternatives, len(scales))).tolist()
    cases = [{"name": f"Case {number}", "values": each} for number, each in enumerate(values)]
    yield "points: score 50 cases for each row", timed(api, "POST", f"{study}/scores", json={"cases": cases})
