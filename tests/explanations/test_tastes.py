"""Plain lists, columns on which people differ, and what the table leaves out."""

from dataclasses import replace

import numpy as np
import pytest

from eitheror import Criterion, Elicitation, Group, InputError, Problem
from tests.explanations.people import asked, by_weights, compared
from tests.groups.panel import overhear

IDEAS = Problem.from_names(["Picnic", "Bowling", "Museum", "Karaoke", "Hike"])


def flats(rooms=None, **others):
    rng = np.random.default_rng(0)
    criteria = [
        Criterion("Rent", "min", "€", group="Money"),
        replace(rooms or Criterion("Rooms"), group="Place"),
        Criterion("District", "any", levels=("North", "Centre", "South"), group="Place"),
    ]
    cells = np.transpose([rng.integers(800, 1801, 24), np.arange(24) % 6 + 1, np.arange(24) // 8])
    return Problem(criteria, [f"Flat {row}" for row in range(24)], cells, **others)


def wanting(rooms):
    """Rent counts for 30%, being this near to so many rooms for 50%, and the centre for 20%."""
    reach = max(rooms - 1, 6 - rooms)
    return lambda side: (
        -0.3 * side.values[0] / 1000 - 0.5 * abs(side.values[1] - rooms) / reach + 0.2 * (side.values[2] == 1)
    )


def hunt(ideals, rooms=None, count=30, **settings):
    people = {f"m{place}": wanting(ideal) for place, ideal in enumerate(ideals)}
    return compared(Group(flats(rooms), people, **settings), people, count)


def test_a_lists_lead_is_all_beyond_the_table_and_a_ranking_is_explained_at_its_top():
    people = dict.fromkeys("abc", lambda side: side.index / 5)
    group = compared(Group(IDEAS, people, shortlist=5), people, 20)
    why, values = group.explain().aggregate, group.result().values
    assert (why.margin.winner_name, why.margin.runner_up_name, why.margin.contributions) == ("Hike", "Karaoke", [])
    assert why.margin.lead == why.margin.unexplained == pytest.approx(values[4] - values[3], abs=1e-3)
    assert why.sentence.startswith("Hike comes first, followed by Karaoke and Museum.")
    assert "3 of the 3 people would put Hike first" in why.agreement.sentence
    assert (why.flip, why.taste.priorities) == (None, None)


def test_a_name_that_lifts_a_dominated_row_is_said_to():
    problem = Problem.from_array([[1, 1], [0.85, 0.85], [0, 0.5], [0.5, 0]], names=["Ash", "Elm", "Fir", "Oak"])
    people = dict.fromkeys("abc", lambda side: np.mean(side.values) + 0.3 * (side.name == "Elm"))
    group = overhear(Group(problem, people, model="sum"), dict.fromkeys(people, np.full(2, 0.5)), 20)
    margin = compared(group, people, 20).explain().full.margin
    assert margin.unexplained > margin.lead > 0
    assert margin.lead == pytest.approx(margin.unexplained + sum(each.amount for each in margin.contributions))
    assert "By the table alone, Ash would be ahead" in margin.sentence


def test_levels_ideals_and_groups_of_criteria_are_recovered():
    taste = hunt([4] * 5, Criterion("Rooms", "any")).explain().full.taste
    (district,), (rooms,), curve = taste.levels, taste.ideals, taste.curves[1]
    assert district.worth == pytest.approx([0, 0.2, 0], abs=0.07)
    assert district.sentence.startswith("On “District”, “Centre” is worth")
    assert (rooms.criterion, rooms.points) == ("Rooms", [1, 2, 3, 4, 5, 6])
    assert rooms.sentence == "For “Rooms”, most people’s ideal seems to be about 4."
    assert (curve.shape, curve.value[-1] < max(curve.value) - 0.2) == ("peaked", True)
    shares = [each.share for each in taste.priorities.importances]
    assert [(each.group, each.share) for each in taste.priorities.groups] == [
        ("Money", pytest.approx(shares[0])),
        ("Place", pytest.approx(shares[1] + shares[2])),
    ]


def test_opposite_tastes_do_not_cancel_a_columns_importance():
    group = hunt([1, 1, 1, 6, 6, 6], Criterion("Rooms", "any"))
    why = group.explain().full
    assert why.taste.priorities.importances[1].share == pytest.approx(0.5, abs=0.1)
    assert group.importance()[0][1] == pytest.approx(why.taste.priorities.importances[1].share)
    assert why.flip.before[1] == pytest.approx(why.taste.priorities.importances[1].share)
    assert min(sum(why.taste.ideals[0].shares[:2]), sum(why.taste.ideals[0].shares[-2:])) > 0.35


def test_ideals_count_people_and_not_their_weights():
    (rooms,) = hunt([1, 1, 1, 6], Criterion("Rooms", "any"), weights={"m3": 6}).explain().full.taste.ideals
    assert sum(rooms.shares[-2:]) == pytest.approx(0.25, abs=0.1)


def test_half_of_the_people_are_not_most_of_them():
    problem = Problem([Criterion("Rooms", "any"), Criterion("Light")], list("ABC"), [[2, 9], [2, 5], [4, 1]])
    people = dict.fromkeys("abc", by_weights([1, 0.1])) | dict.fromkeys("def", by_weights([-0.1, 0.1]))
    (rooms,) = asked(Group(problem, people), people, 3).explain().full.taste.ideals
    assert 0.5 < max(rooms.shares) < 0.6
    assert "do not clearly share one ideal" in rooms.sentence


def test_a_fixed_ideal_is_the_top_of_its_curve():
    curve = Elicitation(flats(Criterion("Rooms", ideal=3)), table_only=True).explain().taste.curves[1]
    assert (curve.points[np.argmax(curve.value)], curve.shape) == (3, "peaked")
    assert curve.sentence == "On “Rooms”, the table sets the ideal at 3."
    beyond = Elicitation(flats(Criterion("Rooms", ideal=9))).explain().taste.curves[1]
    assert beyond.sentence == "On “Rooms”, the table sets the ideal at 9."


def test_the_flip_closes_the_gap_where_a_category_and_names_count():
    group = hunt([4] * 3, Criterion("Rooms", "any"), 15)
    flip = group.explain().full.flip
    margin = group.breakdown(flip.challenger)
    parts = np.array([each.amount for each in margin.contributions])
    assert parts @ np.divide(flip.after, flip.before) + margin.unexplained == pytest.approx(0, abs=2e-3)


@pytest.mark.parametrize("table_only", [False, True])
@pytest.mark.parametrize(
    ("ideals", "count", "disputed"),
    [([4] * 5, 30, ["Rooms"]), ([6, 6, 6, 6, 1, 1], 20, ["Rooms"]), ([6] * 6, 20, []), ([6] * 6, 1, [])],
)
def test_a_direction_that_people_do_not_share_is_named(ideals, count, disputed, table_only):
    found = hunt(ideals, count=count, table_only=table_only).explain().aggregate.disputed
    assert [each.criterion for each in found] == disputed


def test_on_a_wide_table_only_a_column_that_stands_out_from_the_slips_is_fitted_again(monkeypatch):
    def disputed(first):
        people = dict.fromkeys(map(str, range(20)), by_weights([first, *[0.01] * 19]))
        group = Group(Problem.from_array(np.random.default_rng(0).random((60, 20))), people)
        return [each.column for each in compared(group, people, 25).explain().full.disputed]

    assert disputed(-0.05) == [0]
    monkeypatch.delattr("eitheror.explanations.directions.doubting_curves")
    assert disputed(0.01) == []


@pytest.mark.parametrize("seed", range(2))
def test_a_column_that_hardly_matters_is_not_disputed(seed):
    """Its better end always comes at a price, which nobody pays."""
    criteria = [
        Criterion("Pain", levels=tuple("abc")),
        Criterion("Risk", levels=tuple("ab")),
        Criterion("Wait", bounds=(0, 1)),
    ]
    people = {f"m{place}": by_weights(each) for place, each in enumerate([(1.5, 1, 0.05), (0.15, 4, 0.05)] * 3)}
    group = Group(Problem.from_criteria(criteria), people, goal="weights", seed=seed)
    assert asked(group, people, 8, seed).explain().full.disputed == []


def test_any_row_in_the_running_gets_a_breakdown():
    group = hunt([6] * 3, count=15)
    result = group.result()
    last = group.breakdown(result.ranking[-1])
    assert (last.winner, last.runner_up) == (result.best, result.ranking[-1])
    assert last.lead == pytest.approx(result.values[last.winner] - result.values[last.runner_up], abs=0.01)
    assert group.breakdown(result.best) == group.explain().full.margin
    group.edit(group.problem.without(3))
    for row in (3, 24, -1, "3"):
        with pytest.raises(InputError, match="in the running"):
            group.breakdown(row)
