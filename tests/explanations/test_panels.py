"""Ratings, uncertain cells and published weights."""

from math import nan

import numpy as np
import pytest

from eitheror import Criterion, Elicitation, Group, Problem
from tests.explanations.people import by_weights, compared

LEVELS = ("1", "2", "3", "4", "5")
NAMES = ["Ana", "Ben", "Cai", "Dev", "Eva"]
PANEL = Problem(
    [Criterion(name, levels=LEVELS, rated=True) for name in ("Skill", "Drive")], NAMES, np.full((5, 2), nan)
)
AGREED = [[4, 0], [0, 4], [2, 2], [3, 1], [1, 2]]


def panel(ratings, weights, count=15):
    people = {f"m{place}": by_weights(np.divide(each, 4)) for place, each in enumerate(weights)}
    group = Group(PANEL, people, table_only=True)
    for name, table in zip(people, ratings, strict=True):
        group.sync(name, [], {cell: int(level) for cell, level in np.ndenumerate(table) if level >= 0})
    return compared(group, people, count)


def test_members_are_counted_as_choosing_by_their_own_ratings():
    """Ana is the best on average, but the favourite of only two."""
    favourites = [0, 0, 1, 2, 3]
    ratings = [[[4, 4] if row == own else [3, 3] if row == 0 else [1, 1] for row in range(5)] for own in favourites]
    why = panel(ratings, [[0.5, 0.5]] * 5).explain()
    assert [member.best for member in why.members] == favourites
    assert (why.full.best, why.full.agreement.choosing, why.full.agreement.support) == (0, 2, 0.4)
    assert "2 of the 5 people would put Ana first" in why.full.agreement.sentence
    assert sum(camp.choosing for camp in why.full.camps.camps if camp.favourite == 0) == 2
    assert [each.winner_value for each in why.full.margin.contributions] == pytest.approx([3.4, 3.4])


@pytest.mark.parametrize(("raters", "shown"), [(1, None), (2, None), (3, 3)])
def test_a_margin_does_not_give_away_the_only_ratings_of_a_cell(raters, shown):
    group = panel([[[3 if place < raters else -1, 4], *[[0, 0]] * 4] for place in range(5)], [[0.5, 0.5]] * 5, 5)
    for margin in (group.explain().aggregate.margin, group.breakdown(1)):
        assert [each.winner_value for each in margin.contributions] == [shown, 4]


def test_a_disagreement_about_the_facts_names_its_cell():
    other = np.array(AGREED)
    other[0, 0] = 0
    ratings = panel([AGREED, AGREED, other, other], [[0.7, 0.3]] * 4).explain().aggregate.ratings
    assert [(each.row, each.column, each.counts) for each in ratings.cells] == [(0, 0, [2, 0, 0, 0, 2])]
    assert ratings.facts > 0.8
    assert ratings.sentence.startswith("People disagree mostly about the facts")
    assert ratings.sentence.endswith("furthest apart for Ana on “Skill”.")


def test_with_the_same_ratings_a_disagreement_is_about_what_matters():
    ratings = panel([AGREED] * 4, [[0.9, 0.1], [0.1, 0.9]] * 2).explain().aggregate.ratings
    assert (ratings.cells, ratings.facts) == ([], pytest.approx(0, abs=1e-6))
    assert "mostly about what matters" in ratings.sentence


def test_a_cell_with_two_ratings_is_shown_to_the_facilitator_alone():
    tables = np.array([AGREED] * 4)
    tables[:, 0, 0] = [4, 0, -1, -1]
    why = panel(tables, [[0.7, 0.3]] * 4, 0).explain()
    assert (len(why.full.ratings.cells), why.aggregate.ratings.cells) == (1, [])
    assert (why.full.inquiry.row, why.full.inquiry.column) == (0, 0)


def test_the_cell_worth_finding_out_is_one_that_can_change_the_choice():
    criteria = [Criterion("Quality", weight=3), Criterion("Speed", weight=1)]
    values, margins = [[8, 8], [7.5, 7.5], [2, nan], [10, 0]], [[0, 0], [2, 2], [2, 0], [0, 0]]
    problem = Problem(criteria, NAMES[:4], values, margins=margins, allow_unknown=True)
    me = Elicitation(problem, fixed_weights=True)
    why, worth = me.explain(), me.result().values
    assert (why.inquiry.row, why.inquiry.column) == (1, 0)
    assert (
        why.inquiry.sentence == "Of all that is uncertain in the table, “Quality” for Ben could change the choice most."
    )
    assert why.margin.lead == pytest.approx(worth[why.margin.winner] - worth[why.margin.runner_up], abs=0.005)
    assert Group(problem, fixed_weights=True).breakdown(2).contributions[1].runner_up_value is None
    hopeless = Problem(criteria, NAMES[:3], [[8, 8], [1, 1], [2, nan]], allow_unknown=True)
    assert Elicitation(hopeless, fixed_weights=True).explain().inquiry is None


@pytest.mark.parametrize(
    ("fixed", "published", "told"), [(True, "fixed", "do not change"), (False, "start", "starting point")]
)
def test_priorities_say_whether_published_weights_were_fixed(fixed, published, told):
    problem = Problem.from_array(AGREED, weights=[3, 1])
    priorities = Elicitation(problem, fixed_weights=fixed).explain().taste.priorities
    assert (priorities.published, [each.published for each in priorities.importances]) == (published, [0.75, 0.25])
    assert told in priorities.sentence
