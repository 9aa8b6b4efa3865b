"""Plain lists, tastes that differ in kind, and appeal beyond the table. All people are simulated."""

import numpy as np
import pytest

from benchmarks.meetings import Kind, Meeting
from eitheror import Criterion, Elicitation, Group, Problem, SimulatedParticipant
from tests.groups.panel import finish, finish_all, preferring

IDEAS = Problem.from_names(["Picnic", "Bowling", "Museum", "Hike", "Cinema", "Quiz", "Boat", "Cooking"])
LIKING = [3, 7, 1, 6, 0, 5, 2, 4]
FLATS = [[rooms, (rooms + shift) % 3, 700 + 60 * rooms + 40 * shift] for rooms in range(1, 7) for shift in range(2)]
CARS = Problem.from_array([[9, 9], [8, 8], [3, 5], [5, 2]], names=["Better on paper", "Loved", "Third", "Fourth"])


def flats(rooms):
    criteria = [rooms, Criterion("District", "any", levels=("North", "Centre", "South")), Criterion("Rent", "min")]
    return Problem(criteria, [f"Flat {row}" for row in range(len(FLATS))], FLATS)


def wanting(rooms, district=None):
    return preferring(
        lambda side: -abs(side.values[0] - rooms) + (side.values[1] == district) / 2 - side.values[2] / 1000
    )


@pytest.mark.parametrize(("shortlist", "wanted"), [(None, [1]), (3, [1, 3, 5]), (8, [1, 3, 5, 7, 0, 6, 2, 4])])
def test_a_plain_list_gives_a_winner_a_shortlist_or_a_ranking(shortlist, wanted):
    me = Elicitation(IDEAS, shortlist=shortlist, tolerance=0.002)
    assert me.ask().left.values == ()
    selection = list(finish(me, preferring(lambda side: LIKING[side.index])).selection)
    assert (selection if shortlist == 8 else sorted(selection)) == wanted


@pytest.mark.parametrize("rooms", [1, 4, 6])
def test_one_wants_less_another_more_and_a_third_something_between(rooms):
    result = finish(Elicitation(flats(Criterion("Rooms", "any"))), wanting(rooms, district=rooms % 3))
    assert FLATS[result.best][:2] == [rooms, rooms % 3]


def test_a_fixed_ideal_is_best_before_any_answer():
    assert FLATS[Elicitation(flats(Criterion("Rooms", ideal=4)), table_only=True).result().best][0] == 4


def test_a_group_that_wants_four_rooms_gets_them_though_more_was_declared_better():
    result = finish_all(Group(flats(Criterion("Rooms")), [*"abcde"]), dict.fromkeys("abcde", wanting(4)))
    assert FLATS[result.best][0] == 4


@pytest.mark.parametrize(("table_only", "winner"), [(False, 1), (True, 0)])
def test_answers_can_lift_a_dominated_row_unless_only_the_table_counts(table_only, winner):
    loving = preferring(lambda side: sum(side.values) + 10 * (side.index == 1))
    assert finish(Elicitation(CARS, table_only=table_only), loving).best == winner
    result = finish_all(Group(CARS, [*"abc"], table_only=table_only), dict.fromkeys("abc", loving))
    assert (result.best, result.probability_best[1] > 0) == (winner, not table_only)


def test_nothing_is_settled_before_the_named_leaders_have_met():
    me = Elicitation(Problem.from_array([[9, 9], [2, 3], [0, 0]], names="abc"))
    for step in range(1, 9):
        me.observe([step, 5], [step - 1, 1], "left")
    assert me.result().expected_loss < 0.01
    assert not me.finished()
    assert {me.ask().left.index, me.ask().right.index} == {0, 1}
    me.tell(me.ask(), "left" if me.ask().left.index == 0 else "right")
    assert me.result().settled


def test_a_newcomer_inherits_the_levels_ideals_and_appeal_that_the_others_share():
    problem = flats(Criterion("Rooms", "any"))
    group = Group(problem, [*"abcde"], min_questions=12)
    finish_all(group, dict.fromkeys("abcde", wanting(3, district=0)))
    group.join("new")
    assert FLATS[group.result("new").best][:2] == [3, 0]
    assert (
        group.predict("new", [3, 0, 900], [3, 1, 900]) > 0.58 > Elicitation(problem).predict([3, 0, 900], [3, 1, 900])
    )
    listed = Group(IDEAS, [*"abcde"])
    finish_all(listed, dict.fromkeys("abcde", preferring(lambda side: LIKING[side.index])))
    listed.join("new")
    assert listed.result("new").best == 1


def test_thirty_flats_with_personal_ideals_end_with_little_regret():
    regrets = []
    for seed in range(0, 80, 2):
        meeting = Meeting(Kind(30, 4, of="flats", named=True, noise=0.03), seed)
        result = finish(
            Elicitation(meeting.problem, seed=seed), lambda question, m=meeting: m.answer("Member 0", question)
        )
        regrets.append(meeting.welfare.max() - meeting.welfare[result.best])
    assert np.mean(regrets) < 0.01


@pytest.mark.parametrize("problem", [IDEAS, flats(Criterion("Rooms", "any"))], ids=["list", "flats"])
def test_simulated_members_of_one_camp_agree_more_than_those_of_two(problem):
    pairs = [Elicitation(problem, seed=seed, what_if=False).ask() for seed in range(40)]
    said = np.array(
        [
            [SimulatedParticipant(problem, seed, 0, camp=seed // 4).answer(pair)[0] for pair in pairs]
            for seed in range(12)
        ]
    )
    assert np.mean(said[::2] == said[1::2]) > np.mean(said[:8] == said[4:]) + 0.1
