"""Stating a budget, storing it and editing its problem."""

import numpy as np
import pytest

from eitheror import Criterion, Elicitation, InputError, Problem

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


def test_edits_change_the_portfolio_and_keep_the_scale():
    problem = PLAIN.with_budget(COSTS, 8)
    assert Elicitation(problem).result().selection == (0, 1)
    for edited, selection in [
        (problem.without(0), (2, 3)),
        (problem.with_must_have(0, at_least=2), (2, 3)),
        (problem.with_alternative("Box", [9, 9], cost=8), (5,)),
        (problem.edited(costs=[4, 4, 0, 2, 3]), (0, 1, 2)),
    ]:
        assert (edited.scale, Elicitation(edited).result().selection) == (problem.scale, selection)
    with pytest.raises(InputError, match="5 costs for 6"):
        problem.with_alternative("Box", [9, 9])
    with pytest.raises(InputError, match=r"out of the running.*Ash required"):
        PLAIN.with_budget(COSTS, 8, required=[0]).without(0)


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
