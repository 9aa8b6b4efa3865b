"""Unusual tables and settings give finite results and explanations, without a warning."""

import json
from dataclasses import asdict
from itertools import combinations, cycle, islice

import numpy as np
import pytest

from eitheror import Answer, Criterion, Group, Problem, Question, SimulatedParticipant
from eitheror.groups import Member
from tests.groups.panel import front

RNG = np.random.default_rng(0)
LEVELS = [Criterion("Price", "min"), Criterion("Quality", levels=("Poor", "Fair", "Good"))]
CASES = {
    "two rows": (Problem.from_array([[1, 0], [0, 1]]), {}),
    "one column": (Problem.from_array([[1], [2], [3]]), {"rule": "fair"}),
    "one scenario": (Problem.from_array([[1], [2], [3]], "scenarios"), {}),
    "all alike": (Problem.from_array(np.ones((4, 3))), {"rule": "worst-off"}),
    "levels": (Problem(LEVELS, "abc", [[10, 0], [20, 1], [40, 2]]), {"goal": "each"}),
    "one level": (
        Problem([Criterion("Size", levels=("L",)), Criterion("Kind", "any", levels=("A",))], "ab", [[0, 0]] * 2),
        {},
    ),
    "two names": (Problem.from_names(["a", "b"]), {"rule": "fair"}),
    "a long list": (Problem.from_names(map(str, range(200))), {"shortlist": 200}),
    "people differ, table only": (Problem.from_array(RNG.random((5, 3)), directions=["any", "min", "any"]), {}),
    "a sum on which people differ": (Problem.from_array(RNG.random((5, 2)), directions=["any"] * 2), {"model": "sum"}),
    "a fixed sum": (Problem.from_array(RNG.random((5, 2)), weights=[3, 1]), {"model": "sum", "fixed_weights": True}),
    "gaps": (Problem(LEVELS, "abc", [[np.nan, 0], [20, np.nan], [40, 2]], allow_unknown=True), {"rule": "worst-off"}),
    "fifty columns": (Problem.from_array(RNG.random((6, 50))), {"rule": "worst-off"}),
    "weighted stakeholders": (Problem.from_array(RNG.random((8, 3)), "stakeholders", weights=[5, 1, 0]), {}),
    "owa on criteria": (front(0, rows=8), {"model": "owa"}),
    "sum on scenarios": (Problem.from_array(RNG.random((8, 3)), "scenarios"), {"model": "sum"}),
    "choquet3": (front(0, rows=8), {"model": "choquet3"}),
    "full ranking": (front(0, rows=30), {"shortlist": 30, "rule": "fair"}),
    "long shortlist": (front(0, rows=30), {"shortlist": 29}),
    "far edit": (front(0, rows=8).with_alternative("Far", [1e9, -1e9, 0, 0]), {"rule": "worst-off"}),
    "uneven weights": (front(0, rows=8), {"weights": {"a": 1e-300, "b": 1e12}, "rule": "fair"}),
    "paper on scenarios": (Problem.from_array(RNG.random((8, 3)), "scenarios"), {"method": "paper", "rule": "fair"}),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", CASES)
def test_a_session_runs_through(case):
    problem, settings = CASES[case]
    group = Group(problem, ["a", "b", "c"], **settings)
    for seed, name in enumerate("abcabc"):
        if question := group.ask(name):
            group.tell(name, question, *SimulatedParticipant(problem, seed % 3).answer(question))
        else:
            group.observe(name, problem.values[0], problem.values[1], "right")
    for result in (group.result(), group.result("a")):
        assert sorted(result.ranking) == list(range(len(problem.names)))
        assert result.probability_best.sum() == pytest.approx(1)
        assert np.isfinite([result.values, result.low, result.high]).all()
    json.dumps(
        [asdict(group.explain()), asdict(group.explain_member("c")), json.loads(group.summary())], allow_nan=False
    )
    assert group.explain().aggregate.best == group.result().best


@pytest.mark.parametrize(
    ("rows", "columns", "members", "answers"), [(200, 0, 120, 25), (3, 0, 2, 600), (4, 2, 3000, 6)]
)
def test_many_answers_that_say_the_same_keep_the_posterior_sound(rows, columns, members, answers):
    """Their covariances are singular but for the noise, which single precision must not lose."""
    names = [f"Row {row}" for row in range(rows)]
    table = np.random.default_rng(0).random((rows, columns))
    problem = Problem.from_array(table, names=names) if columns else Problem.from_names(names)
    pairs = cycle(combinations(range(min(rows, 8)), 2))
    log = [Answer(Question(*map(problem.side, pair)), "left", True) for pair in islice(pairs, answers)]
    group = Group(problem, map(str, range(members)), max_questions=1000)
    for name in map(str, range(members)):
        group.sync(name, log)
    assert group.result().best == group.result("0").best == 0
    assert Member(problem, "late", max_questions=1000).view(log, group.summary(), 0, 1).own.result.best == 0
