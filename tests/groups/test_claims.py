"""No result claims more than the answers show, and every question can be answered. All people are simulated."""

import numpy as np
import pytest

from benchmarks.calibration import calibrate, share_of_tossers_settled
from benchmarks.meetings import Kind, Meeting, two_that_matter
from eitheror import Criterion, Elicitation, Group, Problem, SimulatedParticipant
from eitheror.decision.rules import RULES
from tests.groups.panel import around, finish, finish_all, front, interview, preferring

LAPTOPS = [[900, 8], [1000, 12], [1200, 14]]
COMMUTES = [[20, 45, 35, 30], [40, 15, 30, 45], [30, 30, 28, 32], [45, 40, 15, 25], [25, 35, 45, 18], [34, 26, 22, 40]]
BAKERY = [[160, 180, 200], [60, 250, 420], [-120, 300, 900], [110, 210, 300], [-40, 280, 650]]


def laptops(*last, named=True):
    return Problem.from_array(
        [*LAPTOPS, *last], names="ABCD"[: 3 + len(last)] if named else None, directions=["min", "max"]
    )


def by_weights(weights):
    return preferring(lambda side: np.dot(side.values, weights))


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("far", [[12500, 7], [12500, 15]], ids=["dominated", "not dominated"])
def test_a_far_out_row_does_not_decide_the_winner(far, named):
    for seed in range(3):
        result = finish(Elicitation(laptops(far, named=named), seed=seed), by_weights([-1, 0]))
        assert result.best == 0
        assert 0 <= result.low.min() <= result.high.max() <= 1


def test_a_corrected_withdrawn_or_excluded_row_leaves_what_a_table_typed_right_gives():
    wrong, hourly = laptops([125000, 7]), by_weights([-1, 80])
    right, corrected = (
        finish(Elicitation(each), hourly) for each in (laptops([1250, 7]), wrong.with_value(3, 0, 1250))
    )
    assert (corrected.best, corrected.values.tolist()) == (1, right.values.tolist())
    for problem in (wrong, wrong.without(3), wrong.with_must_have(0, at_most=2000)):
        assert problem.scale == laptops().scale
        assert finish(Elicitation(problem), hourly).best == 1


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("team", range(4))
def test_stakeholders_who_answer_for_their_own_team_get_its_best_site(team, named):
    sites = Problem.from_array(COMMUTES, "stakeholders", names="abcdef" if named else None, directions=["min"] * 4)
    partisan, best = by_weights(-np.eye(4)[team]), np.argmin(COMMUTES, 0)[team]
    assert [finish(Elicitation(sites, seed=seed), partisan).best for seed in range(3)] == [best] * 3
    assert finish_all(Group(sites, [*"abcde"]), dict.fromkeys("abcde", partisan)).best == best


def test_groups_of_coin_tossers_seldom_settle():
    assert share_of_tossers_settled(Kind(10, 4, 3), 24, max_questions=12) < 0.1


def test_a_loss_that_only_guards_against_random_picks_is_marked():
    me, rng = Elicitation(front(0, rows=10)), np.random.default_rng(0)
    assert me.result().credible
    result = finish(me, lambda _: rng.choice(["left", "right"]))
    assert not result.credible
    assert result.expected_loss > 0.02


def test_someone_alone_who_seeks_points_is_told_from_a_coin_tosser_within_the_questions_allowed():
    levels = [Criterion("Need", levels=("Low", "Medium", "High")), Criterion("Garden", levels=("Yes", "No"))]
    problem, rng = Problem.from_criteria([*levels, Criterion("Wait", bounds=(0, 48))]), np.random.default_rng(0)
    careful, tossing = (
        np.mean([finish(Elicitation(problem, seed=seed), person).credible for seed in range(15)])
        for person in (by_weights([20, 15, 0.5]), lambda _: rng.choice(["left", "right"]))
    )
    assert careful > 0.9
    assert tossing < 0.3


def test_on_a_wide_table_the_criteria_that_matter_are_found_before_anyone_is_released():
    held, heaviest, answers = [], [], []
    for seed in range(6):
        meeting = Meeting(Kind(12, 18, 4, shapes=(two_that_matter,)), seed)
        group = meeting.group()
        while meeting.round(group):
            pass
        (shares, low, high), truth = group.importance(), meeting.importance
        held.append((low <= truth) & (truth <= high))
        heaviest.append(shares[:2])
        answers.append(group.result().answers_counted / 4)
    assert np.mean(held) >= 0.8
    assert np.mean(heaviest, 0) == pytest.approx([0.3, 0.2], abs=0.07)
    assert np.mean(answers) > 8


@pytest.mark.parametrize(
    ("kind", "meetings"), [(Kind(12, 6, of="levels"), 120), (Kind(8, 4, 3, named=True), 40)], ids=str
)
def test_stated_figures_agree_with_the_truth(kind, meetings):
    found = calibrate(kind, meetings)
    assert 0.5 < found.true_loss / found.stated_loss < 1.3
    assert found.stated_chance < found.was_best + 0.1
    assert min(found.scores_held, found.importance_held) >= 0.8


def test_a_tie_is_called_a_tie():
    twins = Problem.from_array([[1, 1], [1, 1], [0, 0]])
    assert Elicitation(twins).result().tied == Group(twins, ["a"]).result().tied == (1,)
    assert Elicitation(twins, shortlist=2).result().tied == ()
    assert len(Elicitation(Problem.from_names(["a", "b", "c"])).result().tied) == 2


def test_each_rule_names_its_whole_shortlist():
    tastes = around([0.85, 0.05, 0.05, 0.05], 3) | around([0.05, 0.05, 0.05, 0.85], 1, prefix="other")
    group = interview(Group(front(0), tastes, shortlist=4), tastes, 8)
    by_rule = group.result().selection_by_rule
    assert {*by_rule["mean"]} != {*by_rule["worst-off"]}
    group.edit(group.problem, rule="worst-off")
    assert group.result().selection == by_rule["worst-off"]


def test_skips_are_not_answers():
    result = finish(Elicitation(front(0)), lambda _: "skip")
    assert (result.answers_counted, result.skipped, result.status) == (0, 25, "question_cap")


def test_a_result_waits_for_those_who_have_not_answered_until_it_is_closed():
    group = Group(front(0, rows=8), ["ana", "ben", "cai"], expected=4)
    result = finish_all(group, {"ana": by_weights([0.7, 0.1, 0.1, 0.1])})
    assert result.expected_loss <= 0.01
    assert (result.status, result.settled, result.waiting_for, result.waiting) == ("open", False, ("ben", "cai"), 3)
    group.edit(group.problem, closed=True)
    assert (group.result().status, group.result().waiting, group.result().asking) == ("settled", 0, ())


@pytest.mark.parametrize("goal", ["group", "each"])
@pytest.mark.parametrize("rule", RULES)
def test_whenever_a_result_is_open_somebody_has_a_question(rule, goal):
    for seed, kind in enumerate((Kind(6, 3, 3, rule=rule), Kind(3, 0, 3, "list", rule=rule))):
        meeting = Meeting(kind, seed)
        group = meeting.group(goal=goal, max_questions=12)
        for weight in (1, 6):
            group.join("Member 0", weight)
            while meeting.round(group):
                assert not any(map(group.finished, group.result().asking))
            assert group.result().status != "open"


def test_a_group_can_be_too_close_to_call():
    split = {"a": preferring(lambda side: side.index), "b": preferring(lambda side: -side.index)}
    assert finish_all(Group(Problem.from_names(["Tea", "Coffee"]), split), split).status == "too_close"


def questions_on(problem, seeds):
    for seed in seeds:
        me, person = Elicitation(problem, seed=seed), SimulatedParticipant(problem, seed)
        for _ in range(10):
            yield (question := me.ask())
            me.tell(question, *person.answer(question))


def test_on_a_wide_table_questions_differ_in_few_criteria():
    wide = Problem.from_array(np.random.default_rng(0).random((12, 22)), names="abcdefghijkl")
    asked = list(questions_on(wide, range(3)))
    made_up = [np.not_equal(each.left.values, each.right.values).sum() for each in asked if each.left.index is None]
    assert len(made_up) >= 0.8 * len(asked)
    assert max(made_up) <= 4
    assert np.mean(np.less_equal(made_up, 3)) > 0.5


def test_made_up_scenarios_keep_their_own_ranges_and_their_order():
    asked = [
        each for each in questions_on(Problem.from_array(BAKERY, "scenarios"), range(4)) if each.left.index is None
    ]
    shown = np.array([side.values for each in asked for side in (each.left, each.right)])
    assert len(asked) >= 10
    assert ((np.min(BAKERY, 0) <= shown) & (shown <= np.max(BAKERY, 0))).all()
    assert (np.diff(shown) >= 0).all()


def test_progress_does_not_stand_near_the_end_for_long():
    for seed in range(5):
        me, person, shown = Elicitation(front(seed, rows=8)), SimulatedParticipant(front(seed, rows=8), seed), []
        while not me.finished():
            shown.append(me.progress())
            me.tell(me.ask(), *person.answer(me.ask()))
        assert np.sum(np.greater(shown, 0.9)) <= 2
