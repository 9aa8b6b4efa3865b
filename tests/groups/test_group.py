"""Joining, leaving, editing: the result follows the logs and nothing else."""

import json
from dataclasses import replace

import numpy as np
import pytest

from eitheror import Elicitation, Group, InputError, Problem
from eitheror.decision import joint
from eitheror.decision.rules import RULES
from eitheror.groups import Member
from tests.groups.panel import around, front, interview, overhear

PROBLEM = front(0)
TASTES = around([0.5, 0.3, 0.1, 0.1], 4)


def same(first, second):
    return all(np.array_equal(value, getattr(second, field)) for field, value in vars(first).items())


def rebuilt(group, names, problem=None, **settings):
    cold = Group(problem or group.problem.edited(), names, **settings)
    for name in names:
        cold.sync(name, group.answers(name))
    return cold


@pytest.fixture(scope="module")
def answered():
    return interview(Group(PROBLEM, TASTES), TASTES, 6)


@pytest.mark.parametrize("rule", RULES)
def test_the_group_finds_what_its_rule_favours(rule):
    tastes = around([0.7, 0.1, 0.1, 0.1], 3) | around([0.1, 0.1, 0.1, 0.7], 2, prefix="other")
    result = interview(Group(PROBLEM, tastes, rule=rule), tastes, 20).result()
    values = PROBLEM.values @ np.array(list(tastes.values())).T
    loss = RULES[rule](values.max(0) - values, np.full(5, 0.2))
    assert loss[result.best] - loss.min() < 0.03
    assert (result.rule, result.members_counted, result.answers_counted) == (rule, 5, 100)
    assert result.choice_by_rule[rule] == result.best


def test_each_rules_choice_is_what_a_group_under_that_rule_gets(answered):
    for rule, row in answered.result().choice_by_rule.items():
        assert rebuilt(answered, list(TASTES), PROBLEM, rule=rule).result().best == row


def test_a_cold_rebuild_in_another_order_gives_the_same_result(answered):
    cold = rebuilt(answered, list(TASTES)[::-1])
    assert same(cold.result(), answered.result())
    assert same(cold.result("m1"), answered.result("m1"))
    assert cold.summary() == answered.summary()


def test_undoing_and_removing_leave_no_trace(answered):
    group = rebuilt(answered, list(TASTES), PROBLEM)
    group.tell("m0", group.ask("m0"), "left")
    group.join("late")
    overhear(group, {"late": np.array([0, 0, 0, 1])}, 5)
    assert group.result().members_counted == 5
    assert not same(group.result(), answered.result())
    group.undo("m0")
    group.remove("late")
    assert same(group.result(), answered.result())


def test_members_with_no_answers_only_skips_or_no_weight_do_not_count(answered):
    group = rebuilt(answered, list(TASTES), PROBLEM, tolerance=0)  # so that no comparison of the leaders is due
    before = group.result()
    group.join("silent")
    group.join("skipper")
    group.join("guest", weight=0)
    group.tell("skipper", group.ask("skipper"), "skip")
    interview(group, {"guest": np.array([0, 0, 0, 1])}, 8)
    counted = {"answers_counted": 24 + 8, "skipped": 1, "status": "open", "settled": False}
    awaited = {"waiting_for": ("silent", "skipper"), "waiting": 2, "asking": ("silent", "skipper")}
    assert same(group.result(), replace(before, **counted, **awaited))
    assert PROBLEM.values[group.result("guest").best, 3] > 0.8


def test_with_no_answers_the_result_is_the_priors():
    result, alone = Group(PROBLEM, ["a", "b"]).result(), Elicitation(PROBLEM).result()
    assert (result.members_counted, result.settled) == (0, False)
    assert result.expected_loss == pytest.approx(alone.expected_loss, rel=0.25)


def test_a_heavy_member_carries_the_choice():
    tastes = {"a": np.array([0.85, 0.05, 0.05, 0.05]), "b": np.array([0.05, 0.05, 0.05, 0.85])}
    group = overhear(Group(PROBLEM, tastes, weights={"a": 10}), tastes, 20)
    assert PROBLEM.values[group.result().best, 0] > 0.8
    group.join("b", weight=100)
    assert PROBLEM.values[group.result().best, 3] > 0.8


def test_edits_keep_the_answers(answered):
    group = rebuilt(answered, list(TASTES), PROBLEM)
    before = group.result()
    group.edit(PROBLEM.without(before.best))
    assert group.result().ranking[:3] == before.ranking[1:4]
    group.edit(group.problem.with_alternative("Dream", [1, 1, 1, 1]))
    assert group.result().best == 40
    group.edit(group.problem.with_value(40, 0, 0).with_must_have(0, at_least=0.5))
    after = group.result()
    assert (group.problem.values[after.ranking, 0] >= 0.5).all()
    assert after.answers_counted == before.answers_counted
    assert same(after, rebuilt(group, list(TASTES)).result())
    assert group.ask("m0") is not None


@pytest.mark.parametrize(
    "changes", [{"rule": "fair", "goal": "each"}, {"shortlist": 3}, {"model": "sum"}, {"seed": 1}, {"method": "paper"}]
)
def test_changed_settings_give_what_a_new_group_with_them_gets(answered, changes):
    group, cold = rebuilt(answered, list(TASTES), PROBLEM), rebuilt(answered, list(TASTES), PROBLEM, **changes)
    before = group.result()
    with pytest.raises(InputError, match="tolerance"):
        group.edit(PROBLEM, tolerance=2, **changes)
    assert same(group.result(), before)
    group.edit(PROBLEM, **changes)
    assert same(group.result(), cold.result())
    assert group.ask("m0") == cold.ask("m0")


def test_one_alternative_left_is_settled_and_explained(answered):
    group = rebuilt(answered, list(TASTES), PROBLEM.edited(withdrawn=range(1, 40)), rule="fair")
    assert (group.result().best, group.result().settled) == (0, True)
    assert group.ask("m0") is None
    assert group.finished("m0")
    assert group.explain().full.margin is None


def test_a_worker_with_only_the_summary_asks_the_same_question(answered):
    group = rebuilt(answered, list(TASTES), PROBLEM)
    step = Member(PROBLEM.edited(), "m2").step(group.answers("m2"), group.summary(), 6)
    assert (step.question, step.finished) == (group.ask("m2"), group.finished("m2"))


@pytest.mark.parametrize("counted", [0, 3, 9])
def test_a_step_copes_with_a_stale_summary_and_an_edit(answered, counted):
    edited = PROBLEM.without(answered.result().best)
    step = Member(edited, "m2", what_if=False).step(answered.answers("m2"), answered.summary(), counted)
    assert {step.question.left.index, step.question.right.index} <= set(edited.candidates)
    assert 0 < step.progress <= 1


def test_a_crowd_has_a_summary_of_the_same_size_and_rebuilds_exactly(answered):
    tastes = around([0.1, 0.2, 0.6, 0.1], 150)
    crowd = overhear(Group(PROBLEM, tastes), dict(list(tastes.items())[:3]), 3)
    crowd.result()
    overhear(crowd, tastes, 4, seed=1)
    values = PROBLEM.values @ np.mean(list(tastes.values()), 0)
    assert values.max() - values[crowd.result().best] < 0.01
    assert same(crowd.result(), rebuilt(crowd, list(tastes)[::-1]).result())
    assert len(crowd.summary()) < 1.2 * len(answered.summary())
    assert json.loads(crowd.summary())["members"] == 150


def test_a_shortlist_holds_the_best_few():
    result = interview(Group(PROBLEM, TASTES, shortlist=5), TASTES, 8).result()
    values = PROBLEM.values @ np.mean(list(TASTES.values()), 0)
    assert len(result.selection) == 5
    assert np.sort(values)[-5:].mean() - values[list(result.selection)].mean() < 0.015
    assert result.probability_selected.sum() == pytest.approx(5)


@pytest.mark.parametrize("rule", ["fair", "worst-off"])
def test_screening_a_large_table_keeps_the_choice_and_dominance(answered, rule, monkeypatch):
    good = front(1, rows=150).values
    problem = Problem.from_array(np.vstack([good, good * 0.999]))
    exact = rebuilt(answered, list(TASTES), problem, rule=rule).result()
    monkeypatch.setattr(joint, "MOST_REGRETS", 60_000)
    screened = rebuilt(answered, list(TASTES), problem, rule=rule).result()
    place = np.argsort(screened.ranking)
    assert screened.best == exact.best
    assert screened.expected_loss == pytest.approx(exact.expected_loss, rel=0.2)
    assert (place[:150] < place[150:]).all()


def test_with_the_papers_method_each_member_is_asked_as_if_alone():
    group, rng = Group(PROBLEM, TASTES, method="paper"), np.random.default_rng(0)
    alone = {name: Elicitation(PROBLEM, method="paper") for name in TASTES}
    for _ in range(12):
        for name, taste in TASTES.items():
            question = group.ask(name)
            assert question == alone[name].ask()
            felt = np.subtract(question.left.values, question.right.values) @ taste + 0.02 * rng.normal()
            group.tell(name, question, "left" if felt > 0 else "right")
            alone[name].tell(question, "left" if felt > 0 else "right")
    values = PROBLEM.values @ np.mean(list(TASTES.values()), 0)
    assert values.max() - values[group.result().best] < 0.03
    assert group.result("m0").best == alone["m0"].result().best
    assert group.explain().full.taste.priorities.importances[0].share > 0.3


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Group(PROBLEM, rule="vote"), "rule must be one of"),
        (lambda: Group(PROBLEM, goal="all"), "goal must be one of"),
        (lambda: Group(PROBLEM, ["a", "a"]), "Two participants"),
        (lambda: Group(PROBLEM, "ann"), "list of names"),
        (lambda: Group(PROBLEM, ["a"], weights={"b": 1}), "no participant called 'b'"),
        (lambda: Group(PROBLEM, ["a"], weights={"a": float("nan")}), "weight of 'a'"),
        (lambda: Group(PROBLEM, ["a"]).undo("a"), "no answer to undo"),
        (lambda: Group(PROBLEM, ["a"]).observe("a", [1], [0], "left"), "values"),
        (lambda: Group(PROBLEM).edit(front(0, columns=3)), "keep the problem's columns"),
        (lambda: Group(PROBLEM).explain(["only one"]), "1 names for 40"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()
