import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from eitheror import Criterion, Elicitation, InputError, MustHave, Problem

SMALL = Problem.from_array([[10, 1], [20, 3], [40, 2]], directions=["min", "max"])
SIZES = Problem([Criterion("Size", levels=("S", "L"))], "ab", [[0], [1]])


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Problem.from_array([[1, 2]]), "from 2 to 50,000 alternatives, not 1"),
        (lambda: Problem.from_array([[1, 2], [3]]), "ragged"),
        (lambda: Problem.from_array([[1, 2], [3, np.nan]]), "'Column 2' of 'Alternative 2' is NaN"),
        (lambda: Problem.from_array([[1, "a"], [3, 4]]), "must be numbers"),
        (lambda: Problem.from_array([1, 2]), "form a table"),
        (lambda: Problem.from_array(np.zeros((2, 51))), "1 to 50 columns"),
        (lambda: Problem.from_array(np.eye(2), "plans"), "kind must be one of"),
        (lambda: Problem.from_array(np.eye(2), "scenarios", directions=["min", "max"]), "same direction"),
        (lambda: Problem.from_array(np.eye(2), "scenarios", weights=[0, 0]), "above zero"),
        (lambda: Problem.from_array(np.eye(2), names=["only"]), "1 names for 2"),
        (lambda: Problem([Criterion("size", levels=("S", "L"))], "ab", [[0], [2]]), "a level from 0 to 1"),
        (lambda: Problem.from_names(map(str, range(501))), "at most 500 names"),
        (lambda: Criterion("Rooms", "any", ideal=3), "one ideal for everyone"),
        (lambda: Criterion("Skill", rated=True), "two levels or more"),
        (lambda: Problem.from_criteria([Criterion("Age")]), "levels or bounds"),
        (lambda: Problem.from_array(np.eye(2), "scenarios", directions=["any"] * 2), "more or less is better"),
        (lambda: Problem.from_array(np.eye(2), directions=["any", "max"]).with_budget([1, 1], 1), "people differ"),
        (lambda: Problem.from_names(["a", "b"]).with_budget([1, 1], 1), "adds up columns"),
        (lambda: Elicitation(Problem.from_names(["a", "b"]), table_only=True), "only its names"),
        (lambda: Elicitation(Problem.from_names(["a", "b"]), method="paper"), "needs a full table"),
        (lambda: Elicitation(SMALL, fixed_weights=True), "published weight on every criterion"),
        (lambda: SMALL.without(3), "no row 3"),
        (lambda: SMALL.with_must_have(0, at_most=5), "No alternative is left"),
        (lambda: SMALL.with_must_have(0, at_most="5"), "finite lower or upper bound"),
        (lambda: SMALL.edited(must_haves=[MustHave(1, allowed=(1, 2))]), "'Column 2' has no levels"),
        (lambda: SIZES.edited(must_haves=[MustHave(0, allowed=(0, 2))]), "no level of 'Size' numbered 2"),
        (lambda: SIZES.edited(must_haves=[MustHave(0, allowed=(0, "L"))]), "no level of 'Size' numbered 'L'"),
        (lambda: SMALL.edited(names="ab", values=np.eye(2)), "cannot delete rows"),
        (lambda: Elicitation(SMALL, model="magic"), "model must be one of"),
        (lambda: Elicitation(SMALL, shortlist=4), "from 1 to 3"),
        (lambda: Elicitation(SMALL, min_questions=30), "above max_questions"),
        (lambda: Elicitation(SMALL, tolerance=float("nan")), "tolerance"),
        (lambda: Elicitation(Problem.from_array(np.eye(9)), model="choquet3"), "at most 8 columns"),
    ],
)
def test_bad_input_is_refused_with_its_cause(build, cause):
    with pytest.raises(InputError, match=cause):
        build()


def test_criteria_have_a_scale_each_and_scenarios_share_one():
    assert_allclose(SMALL.scale.scores(SMALL.values), [[1, 0], [2 / 3, 1], [0, 0.5]], atol=1e-12)
    costs = Problem.from_array([[0, 5], [10, 20]], "scenarios", directions=["min", "min"])
    assert_allclose(costs.scale.scores(costs.values), [[1, 0.75], [0.5, 0]])


def test_outliers_do_not_flatten_the_other_differences():
    prices = np.append(np.linspace(10, 40, 97), [400, 900, 2000])[:, None]
    scores = Problem.from_array(prices).scale.scores(prices).ravel()
    assert scores[96] - scores[0] > 0.5
    assert (np.diff(scores) > 0).all()
    assert_allclose(scores[[0, -1]], [0, 1])


def test_an_edited_problem_has_the_scale_of_the_rows_in_the_running():
    edited = SMALL.with_alternative("cheap", [-20, 5]).with_value(1, 0, 25).without(0).with_must_have(0, at_most=30)
    assert edited.scale == Problem.from_array([[25, 3], [-20, 5]], directions=["min", "max"]).scale
    assert_array_equal(edited.candidates, [1, 3])
    assert_allclose(edited.scale.scores(edited.values[edited.candidates]), [[0, 0], [1, 1]])


@pytest.mark.parametrize("rows", [[[1, 1], [0.95, 0], [0.5, 0.5], [0, 0.1]], [[-999, 5], [-1000, 6], [-1500, 4]]])
def test_two_cells_that_happen_to_be_close_do_not_make_outliers_of_the_rest(rows):
    assert Problem.from_array(rows).scale.low == tuple(np.min(rows, 0))


def test_closeness_to_an_ideal_scores_from_the_farthest_value_to_the_nearest():
    inside, beyond = (Problem([Criterion("Floor", ideal=ideal)], "abcd", [[0], [1], [3], [6]]) for ideal in (2, 10))
    assert_allclose(inside.scale.scores(inside.values).ravel(), [0.5, 0.75, 0.75, 0])
    assert_allclose(beyond.scale.scores(beyond.values).ravel(), [0, 1 / 6, 0.5, 1])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize(
    "problem",
    [
        Problem.from_array([[1], [2]]),
        Problem.from_array(np.ones((3, 3))),
        Problem.from_array([[1, 7, 0], [0, 7, 1]]),
        Problem.from_array([[1e-300, 1e99], [2e-300, -1e99], [0, 1e100]]),
        Problem.from_array([[1e15, 1], [1e15 + 1, 0]], "stakeholders", weights=[0, 1]),
        SMALL.without(0).without(1),
        SMALL.with_alternative("far out", [1e50, 1e50]),
    ],
)
def test_odd_tables_give_finite_results(problem, method):
    me = Elicitation(problem, method=method)
    while len(me.answers) < 3 and (asked := me.ask()):
        me.tell(asked, "right")
    result = me.result()
    assert np.isfinite([*result.values, *result.low, *result.high, result.mmer, result.expected_loss]).all()
    assert result.probability_best.sum() == pytest.approx(1)


def test_the_light_modules_load_no_scipy():
    code = "import sys, eitheror.problem, eitheror.settings, eitheror.elicitation; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_answers_about_another_problem_are_refused():
    wide, narrow = (Elicitation(Problem.from_array(np.eye(columns))) for columns in (4, 2))
    wide.tell(wide.ask(), "left")
    narrow.sync(wide.answers)
    with pytest.raises(InputError, match="another problem"):
        narrow.result()
