"""Ratings, uncertain cells and published weights. All people are simulated."""

import numpy as np
import pytest

from benchmarks.panels import panel_regrets
from eitheror import Criterion, Elicitation, Group, InputError, Problem
from tests.groups.panel import finish, finish_all, preferring

SCALE = ("1", "2", "3", "4", "5")
HIRING = Problem(
    [Criterion(name, levels=SCALE, rated=True) for name in ("Skill", "Fit")], "abc", np.full((3, 2), np.nan)
)
SUMMING = preferring(lambda side: np.nansum(side.values))


def rated(ratings, **settings):
    group = Group(HIRING, ratings, **settings)
    for name, table in ratings.items():
        for (row, column), level in np.ndenumerate(table):
            group.rate(name, row, column, int(level))
    return group


def test_each_member_is_shown_and_judged_by_their_own_ratings():
    ratings = {"ana": [[4, 4], [3, 3], [0, 1]], "ben": [[0, 1], [3, 3], [4, 4]], "cai": [[2, 1], [4, 3], [1, 1]]}
    group = rated(ratings, what_if=False)
    for name, table in ratings.items():
        assert list(group.ask(name).left.values) == table[group.ask(name).left.index]
    assert finish_all(group, dict.fromkeys(ratings, SUMMING)).best == 1
    assert [group.result(name).best for name in ratings] == [0, 2, 1]


def test_a_rating_can_be_changed_and_taken_back():
    group = rated({"ana": [[4, 4], [3, 3], [0, 0]]}, table_only=True)
    assert (group.result().best, group.result().expected_loss) == (0, 0)
    group.rate("ana", 0, 0, 0)
    assert group.result().best == 1
    group.rate("ana", 0, 0, None)
    assert (0, 0) not in group.ratings("ana")
    assert 0.1 < group.result().probability_best[0] < 0.9


def test_a_missing_rating_leans_on_the_others():
    chances = []
    for level in (0, 4):
        group = rated(
            dict.fromkeys("abc", ((level, 2), (2, 2), (0, 0))) | {"heavy": [[2, 2], [2, 2], [0, 0]]}, table_only=True
        )
        group.join("heavy", 1000)
        group.rate("heavy", 0, 0, None)
        chances.append(group.result().probability_best[0])
    assert chances[0] < 0.2 < 0.8 < chances[1]


@pytest.mark.parametrize(
    ("cell", "cause"), [((3, 0, 1), "no row 3"), ((0, 2, 1), "not one that"), ((0, 0, 5), "from 0 to 4")]
)
def test_a_bad_rating_names_its_cause(cell, cause):
    with pytest.raises(InputError, match=cause):
        Group(HIRING, ["ana"]).rate("ana", *cell)


def test_a_panel_of_five_ends_with_little_regret():
    of_group, own = panel_regrets(36)
    assert of_group < 0.01
    assert own < 0.03


@pytest.mark.parametrize("size", [0, 3])
def test_a_range_gives_the_chance_and_the_loss_of_a_uniform_cell(size):
    """80 to 120 against 110, on a scale from 80 to 120: it is higher one time in four, and then by 5 on average."""
    problem = Problem([Criterion("Saving")], "ab", [[100], [110]], margins=[[20], [0]], named=False)
    assert problem.side(0).margins == (20,)
    group = Group(problem, map(str, range(size)), model="sum")
    for name in map(str, range(size)):
        group.observe(name, [120], [80], "left")
    result = group.result() if size else Elicitation(problem, model="sum").result()
    assert (result.probability_best[0], result.expected_loss) == pytest.approx((0.25, 0.25 * 5 / 40), abs=0.003)


def test_doubt_in_the_cells_ends_as_too_close_to_call_and_not_at_the_cap():
    table = [[0.9, np.nan], [0.9, 0.5], [0, 1], [1, 0]]
    me = Elicitation(Problem([Criterion("x"), Criterion("y")], "abcd", table, allow_unknown=True, named=False))
    result = finish(me, preferring(lambda side: np.nan_to_num(side.values, nan=0.5).sum()))
    assert (result.status, result.expected_loss > 0.03) == ("too_close", True)
    assert len(me.answers) < 20


def test_answers_cannot_get_round_fixed_weights_by_bending_a_number():
    bids, quality = [[100, 0], [150, 4], [125, 2], [160, 1]], Criterion("Quality", levels=SCALE, weight=40)
    tender = Problem([Criterion("Price", "min", weight=60), quality], "ABCD", bids)
    lavish = dict.fromkeys("abc", preferring(lambda side: 160 * min(side.values[1], 1) - side.values[0]))
    fixed, curved = (Group(tender, lavish, fixed_weights=True, model=model) for model in ("auto", "curves"))
    assert finish_all(fixed, lavish).values[:2] == pytest.approx([0.6, 0.6 / 6 + 0.4], abs=1e-3)
    assert fixed.result().values[3] > 0.4 / 4 + 0.1  # what a level is worth is still learnt
    assert finish_all(curved, lavish).values[1] != pytest.approx(0.5, abs=0.02)


def test_published_weights_are_a_start_or_else_fixed():
    problem = Problem.from_array([[1, 0], [0, 1], [0.4, 0.4]], weights=[80, 20])
    assert Elicitation(problem).draws().importance().mean(0) == pytest.approx([0.8, 0.2], abs=0.03)
    contrary = dict.fromkeys("abc", preferring(lambda side: side.values[1]))
    for fixed, winner in ((False, 1), (True, 0)):
        group = Group(problem, contrary, fixed_weights=fixed)
        for name in contrary:
            for low in np.linspace(0, 0.5, 8):
                group.observe(name, [0, low + 0.5], [1, low], "left")
        assert group.result().best == winner
    assert np.transpose(group.importance()) == pytest.approx(np.array([[0.8] * 3, [0.2] * 3]), abs=1e-4)
