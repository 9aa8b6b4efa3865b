"""Stating a budget, storing it and editing its problem."""

import numpy as np
import pytest

from eitheror import Criterion, Elicitation, Group, InputError, Problem

PLAIN = Problem.from_array([[4, 1], [1, 4], [3, 3], [2, 1], [1, 2]], names=["Ash", "Elm", "Fir", "Oak", "Yew"])
COSTS = [4, 4, 6, 2, 3]


@pytest.mark.parametrize(
    ("limit", "options", "named", "innocent"),
    [
        (1, {}, ["budget of 1", "cheapest costs 2"], []),
        (
            9,
            {"required": [0, 2], "max_count": 3},
            ["budget of 9", "Ash and Fir required, at a cost of 10"],
            ["at most"],
        ),
        (8, {"min_count": 3, "exclusive": [[0, 1]]}, ["budget of 8", "at least 3"], ["Ash"]),
        (99, {"min_count": 3, "max_count": 2}, ["at least 3", "at most 2"], ["budget"]),
        (99, {"min_count": 6}, ["at least 6 of the 5"], ["budget"]),
        (99, {"required": [1, 3], "excluded": [1, 4]}, ["Elm required", "not Elm"], ["Oak", "budget"]),
        (99, {"required": [0, 1], "exclusive": [[3, 4], [0, 1]]}, ["at most one of Ash and Elm"], ["Oak", "budget"]),
        (99, {"min_count": 4, "exclusive": [[0, 1], [2, 3]]}, ["at least 4", "Ash and Elm", "Fir and Oak"], ["budget"]),
    ],
)
def test_an_impossible_set_of_constraints_names_the_conflict(limit, options, named, innocent):
    with pytest.raises(InputError) as error:
        PLAIN.with_budget(COSTS, limit, **options)
    assert [text for text in named + innocent if text in str(error.value)] == named


@pytest.mark.parametrize(
    ("costs", "limit", "options", "cause"),
    [
        ([1, 2], 5, {}, "2 costs for 5"),
        (7, 5, {}, "must be a list"),
        ([1, 2, -3, 4, 5], 5, {}, "A cost must be"),
        ([1, 2, np.nan, 4, 5], 5, {}, "A cost must be"),
        (COSTS, np.inf, {}, "The budget must be"),
        (COSTS, 5, {"required": [5]}, "no row 5"),
        (COSTS, 5, {"exclusive": [0, 1]}, "must be a list"),
        (COSTS, 5, {"max_count": 0}, "max_count"),
        ([1] * 5001, 5, {}, "at most 5,000"),
    ],
)
def test_bad_input_is_refused(costs, limit, options, cause):
    with pytest.raises(InputError, match=cause):
        PLAIN.with_budget(costs, limit, **options)


@pytest.mark.parametrize("settings", [{"shortlist": 2}, {"method": "paper"}])
def test_settings_that_do_not_fit_a_portfolio_are_refused(settings):
    with pytest.raises(InputError, match="portfolio"):
        Elicitation(PLAIN.with_budget(COSTS, 9), **settings)


def test_edits_change_the_portfolio():
    problem = PLAIN.with_budget(COSTS, 8)
    assert Elicitation(problem).result().selection == (0, 1)
    for edited, selection in [
        (problem.without(0), (2, 3)),
        (problem.with_must_have(0, at_least=2), (2, 3)),
        (problem.with_alternative("Box", [9, 9], cost=8), (5,)),
        (problem.edited(costs=[4, 4, 0, 2, 3]), (0, 1, 2)),
    ]:
        assert Elicitation(edited).result().selection == selection
    with pytest.raises(InputError, match="5 costs for 6"):
        problem.with_alternative("Box", [9, 9])
    with pytest.raises(InputError, match=r"out of the running.*Ash required"):
        PLAIN.with_budget(COSTS, 8, required=[0]).without(0)


def test_a_corrected_table_gives_what_it_would_if_typed_right():
    mistyped = Problem.from_array([[400, 1], *PLAIN.values[1:]], names=PLAIN.names).with_budget([40, *COSTS[1:]], 45)
    me, right = Elicitation(mistyped), Elicitation(PLAIN.with_budget([40, *COSTS[1:]], 45))
    me.edit(mistyped.with_value(0, 0, 4))
    assert (me.problem.scale, me.problem.portfolios) == (right.problem.scale, right.problem.portfolios)
    assert (me.ask(), me.result().values.tolist()) == (right.ask(), right.result().values.tolist())


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("absurd", [1e3, 1e30])
def test_an_absurd_but_affordable_project_hardly_stretches_the_scale(absurd, sign):
    values, directions = np.array([[2, -absurd], *PLAIN.values]) * [1, sign], ["max", "max" if sign > 0 else "min"]
    problem = Problem.from_array(values, directions=directions).with_budget([1, *COSTS], 8)
    usual = problem.without(0)
    assert problem.scale.high[1] - problem.scale.low[1] < 1.5 * (usual.scale.high[1] - usual.scale.low[1]) < 10
    result = Elicitation(problem).result()
    assert (result.selection, result.optimality_gap) == ((1, 2), pytest.approx(0, abs=1e-5))


def test_a_project_that_is_merely_large_is_on_the_scale():
    problem = Problem.from_array([[1, 1], [1.1, 1], [1.2, 1]] * 5 + [[12, 20]], directions=["min", "max"])
    assert problem.with_budget([1] * 15 + [10], 10).scale.high == (12, 20)


@pytest.mark.parametrize("chooser", [Elicitation, Group])
@pytest.mark.parametrize(
    ("costs", "options", "chances"),
    [
        ([5, 5, 5], {}, [0.5, 0.5, 0]),
        ([5, 4, 5], {}, [0.5, 0.5, 0]),
        ([5, 6, 5], {}, [1, 0, 0]),
        ([1, 1, 5], {"exclusive": [[0, 1]]}, [0.5, 0.5, 0]),
        ([5, 5, 5], {"excluded": [1]}, [1, 0, 0]),
    ],
)
def test_identical_projects_share_their_chance_where_either_fits(chooser, costs, options, chances):
    problem = Problem.from_array([[3, 3], [3, 3], [1, 1]], names=["Ash", "Elm", "Fir"]).with_budget(costs, 5, **options)
    choosing = chooser(problem)
    result, why = choosing.result(), choosing.explain()
    assert result.probability_selected.tolist() == pytest.approx(chances)
    assert sorted(result.selection + result.tied) == np.flatnonzero(chances).tolist()
    assert ("There is a tie" in getattr(why, "full", why).sentence) == bool(result.tied)


@pytest.mark.parametrize("copies", [2, 12])
def test_a_cent_over_the_budget_leaves_no_gap(copies):
    values, costs = [[9]] * copies + [[6], [6]], [50_000.005] * copies + [60_000, 40_000]
    result = Elicitation(Problem.from_array(values).with_budget(costs, 100_000)).result()
    assert (sum(values[row][0] for row in result.selection), result.optimality_gap) == (15, 0)


def test_overspending_by_a_cent_does_not_hide_an_exact_fit():
    problem = Problem.from_array([[9], [9], [12], [5]]).with_budget([50_000, 50_000.01, 70_000, 30_000], 100_000)
    assert (problem.scale.high, Elicitation(problem).result().selection) == ((17,), (2, 3))


def test_a_low_level_is_the_better_one_where_less_is():
    criteria = [Criterion("Risk", "min", levels=("Low", "Medium", "High")), Criterion("Reach")]
    problem = Problem(criteria, "ABC", [[2, 5], [0, 5], [1, 5]]).with_budget([1] * 3, 1, min_count=1)
    why = Group(problem, ["a"]).breakdown(0)
    assert (why.winner_name, why.runner_up_name) == ("B", "A")
    assert (why.contributions[0].winner_value, why.contributions[0].runner_up_value) == (0, 2)
    assert "The chosen combination does better on “Risk”." in why.sentence


def test_with_one_possible_portfolio_it_is_certain():
    me = Elicitation(PLAIN.with_budget(COSTS, 8, required=[2, 3]))
    result = me.result()
    assert (result.selection, result.probability_selected.tolist()) == ((2, 3), [0, 0, 1, 1, 0])
    assert (result.settled, me.explain().margin) == (True, None)


def test_levels_add_up_to_counts():
    criteria = [Criterion("Local", levels=("No", "Yes")), Criterion("Reach")]
    problem = Problem(criteria, "ABCD", [[1, 1], [1, 2], [0, 9], [0, 8]]).with_budget([1] * 4, 2)
    me = Elicitation(problem)
    assert problem.scale.high == (2, 17)
    assert me.ask() is not None
    assert me.explain().margin.sentence
