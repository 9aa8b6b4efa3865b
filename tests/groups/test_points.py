"""A table of points from criteria alone. All people are simulated."""

from dataclasses import asdict

import numpy as np
import pytest

from benchmarks.points import at_the_end
from eitheror import Criterion, Elicitation, Group, InputError, Problem
from eitheror.decision.points import Points
from tests.groups.panel import finish, finish_all, front, preferring

THREE = ("low", "medium", "high")
CRITERIA = [
    Criterion("Pain", levels=THREE),
    Criterion("Risk", "min", levels=THREE),
    Criterion("Wait", bounds=(0, 40)),
    Criterion("Carer", levels=("no", "yes")),
]
TRIAGE = Problem.from_criteria(CRITERIA, impossible=[{0: 0, 1: 2}])


def worth(side):
    pain, risk, wait, carer = side.values
    return (0, 30, 45)[int(pain)] + (25, 20, 0)[int(risk)] + wait / 2 + 10 * carer


def test_ten_people_find_their_points_within_honest_ranges():
    error, held, _, additive = at_the_end(3)
    assert (error < 1.2, held >= 0.8, additive) == (True, True, 1)


def test_questions_differ_in_two_or_three_criteria_and_show_nothing_impossible():
    me = Elicitation(TRIAGE, what_if=False)
    finish(me, preferring(worth))
    shown = np.array([[each.question.left.values, each.question.right.values] for each in me.answers])
    assert len(shown) >= 10
    assert {*(shown[:, 0] != shown[:, 1]).sum(1)} <= {2, 3}
    assert not ((shown[..., 0] == 0) & (shown[..., 1] == 2)).any()
    assert me.points().score([2, 0, 40, 1]) == pytest.approx(100)


def test_the_table_runs_from_zero_to_a_hundred_and_scores_cases():
    group = Group(TRIAGE, [*"abc"], goal="weights", tolerance=0.02)
    assert finish_all(group, dict.fromkeys("abc", preferring(worth))).settled
    points = Points(**asdict(group.points()))
    assert [points.table[0][0], points.table[1][2], sum(map(max, points.table))] == pytest.approx([0, 0, 100])
    assert points.table[0] == pytest.approx([0, 30, 45], abs=6)
    halfway = (points.table[2][1] + points.table[2][2]) / 2
    assert points.score([[0, 2, 15, 0], [1, 1, 99, 0]]) == pytest.approx(
        [halfway, points.table[0][1] + points.table[1][1] + points.table[2][-1]]
    )
    better, worse = points.score_draws([[2, 2, 0, 0], [0, 2, 0, 1]]).T
    assert np.mean(better > worse) > 0.95
    assert sum(map(max, group.points("a").table)) == pytest.approx(100)


def test_answers_in_which_criteria_need_each_other_do_not_fit_an_additive_table():
    problem = Problem.from_criteria([Criterion(name, bounds=(0, 1)) for name in "xyz"])
    group = Group(problem, [*"abcd"], goal="weights")
    finish_all(group, dict.fromkeys("abcd", preferring(lambda side: min(side.values[:2]) + side.values[2] / 3)))
    assert not group.points().additive


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Group(front(0), goal="weights"), "without alternatives"),
        (lambda: Elicitation(TRIAGE).points().score([1, 2]), "4 finite values"),
        (lambda: Problem.from_criteria(CRITERIA, impossible=[{0: 3, 1: 0}]), "Pain"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()
