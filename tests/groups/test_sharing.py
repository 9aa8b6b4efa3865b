"""What members learn from each other, and what the group does for those who differ. All members are simulated."""

import json

import numpy as np
import pytest

from benchmarks.group_panels import Panel, minority, play
from eitheror import Elicitation, Group
from eitheror.decision.rules import RULES
from eitheror.groups import Member
from eitheror.inference import gaussian
from eitheror.inference.hierarchy import Hierarchy
from eitheror.inference.posterior import MemberPosterior
from eitheror.models.gaussian_prior import gaussian_prior
from eitheror.models.utility import UtilityModel
from tests.groups.panel import around, finish_all, front, interview, overhear, preferring

PROBLEM = front(0)
MANY, FEW = [0.6, 0.3, 0.05, 0.05], [0.03, 0.03, 0.04, 0.9]


def test_a_newcomer_starts_from_what_the_others_said():
    tastes = around(MANY, 8)
    group = overhear(Group(PROBLEM, [*tastes, "new"]), tastes, 12)
    pair = [0.8, 0.5, 0.2, 0.2], [0.2, 0.5, 0.6, 0.6]
    assert group.predict("new", *pair) > 0.75 > 0.5 > Elicitation(PROBLEM).predict(*pair)


def test_a_members_own_answers_are_not_counted_twice(monkeypatch):
    """A population that holds them leaves the member where one without them does, if it is known to hold them."""
    monkeypatch.setattr(gaussian, "LEARNING_SWEEPS", 0)
    tastes, model = {"a": np.array(MANY), "b": np.array(MANY)}, UtilityModel(PROBLEM, "sum")
    groups = [overhear(Group(PROBLEM, tastes), tastes, 6, seed) for seed in range(10)]
    gaussian_prior(model).shared[:] = 0.9

    def variance(held, said_to_be):
        total = 0
        for group in groups:
            population = Hierarchy(model, [group.answers("a")[:held], group.answers("b")[:1]]).population
            draws = MemberPosterior(model, population, group.answers("a"), said_to_be, 0).draws(4000)
            total += draws.importance().var(0).sum()
        return total

    once = variance(0, 0)
    assert [variance(3, 3), variance(6, 6)] == pytest.approx([once, once], rel=0.05)
    assert max(variance(3, 0), variance(6, 0)) < 0.94 * once


@pytest.mark.parametrize("size", [11, 200])
def test_a_lone_dissenter_gets_their_own_result(size):
    tastes = around(MANY, size)
    group = overhear(Group(front(1), [*tastes, "lone"], goal="each"), tastes, 10)
    interview(group, {"lone": np.array(FEW)}, 12)
    values = group.problem.values @ FEW
    assert values.max() - values[group.result("lone").best] < 0.05 < 0.3 < values.max() - values[group.result().best]
    assert group.explain().losers.members[0] == "lone"


def test_a_minority_of_two_in_twelve_is_a_camp_and_changes_the_worst_off_choice():
    regrets = []
    for seed in range(4):
        panel = Panel(seed, 12, minority, noise=0.05)
        group = panel.group(rule="worst-off")
        for _ in range(12):
            panel.round(group)
        explanation, choices = group.explain(), group.result().choice_by_rule
        assert {each.member for each in explanation.members if each.standing.camp == 1} == {"10", "11"}
        regrets.append(panel.regrets("worst-off")[[choices["worst-off"], choices["mean"]]])
    under_worst_off, under_mean = np.mean(regrets, 0)
    assert under_worst_off < under_mean / 3
    assert explanation.aggregate.rules.differs
    assert "best on average" in explanation.aggregate.rules.sentence


def test_most_random_answerers_are_flagged_and_few_honest_members():
    rng, flagged = np.random.default_rng(0), []
    for seed in range(8):
        panel = Panel(seed, 12, noise=0.1)
        group, names = panel.group(), list(panel.tastes)
        for _ in range(25):
            panel.round(group, names[3:])
            for name in names[:3]:
                group.tell(name, group.ask(name), "left" if rng.random() < 0.5 else "right")
        flagged.append(np.isin(names, group.explain().random_answerers.members))
    assert np.mean(flagged, 0)[:3].mean() > 0.5
    assert np.mean(flagged, 0)[3:].mean() < 0.05


@pytest.mark.parametrize("rule", RULES)
def test_the_stated_loss_is_near_the_true_one(rule):
    trace = play([Panel(seed, 6) for seed in range(36)], 5, rule=rule)
    assert 0.5 < trace.regret.mean() / trace.stated_loss.mean() < 1.6


def test_members_are_released_between_the_fewest_and_the_most_questions():
    tastes = around(MANY, 12)
    group = interview(Group(PROBLEM, [*tastes, "late"]), tastes, 4)
    assert not any(map(group.finished, tastes))
    interview(group, tastes, 3, seed=1)
    results = (interview(group, tastes, 1, seed).result() for seed in range(2, 8))
    assert any(result.expected_loss <= 0.01 and result.asking == ("late",) for result in results)
    group.edit(PROBLEM)  # renews the summary that releases people, which can be a third of a round behind
    assert all(map(group.finished, tastes))
    assert not group.finished("late")
    strict = Member(PROBLEM, "m0", tolerance=0, max_questions=8)
    assert [strict.step(group.answers("m0")[:count], None, 0).finished for count in (7, 8)] == [False, True]


def test_with_the_goal_each_a_settled_group_releases_nobody_who_is_unsure():
    tastes = around([0.25] * 4, 30)
    groups = [Group(PROBLEM, tastes, goal=goal, tolerance=0.015) for goal in ("group", "each")]
    finish_all(groups[0], {name: preferring(lambda side, w=taste: side.values @ w) for name, taste in tastes.items()})
    assert groups[0].result().settled
    for name in tastes:
        groups[1].sync(name, groups[0].answers(name))
    unsure = [name for name in tastes if groups[1].result(name).status == "open"]
    assert len(unsure) > 15
    assert all(map(groups[0].finished, unsure))
    assert not any(map(groups[1].finished, unsure))


def test_a_member_too_light_to_matter_is_released_while_the_others_go_on():
    tastes = around([0.25] * 4, 3)
    group = overhear(Group(PROBLEM, tastes, weights={"m0": 0.01}, tolerance=0.005), tastes, 5)
    assert [group.finished(name) for name in tastes] == [True, False, False]


def test_the_summary_of_another_release_is_set_aside():
    tastes = around(MANY, 4)
    summary = json.loads(overhear(Group(PROBLEM, tastes), tastes, 5).summary())
    own, foreign = (json.dumps(summary | changes).encode() for changes in ({}, {"prior": "0.0.1", "tilt": [1]}))
    alone, *informed = (Member(PROBLEM, "new").step([], each, 0) for each in (None, own, foreign))
    assert [step == alone for step in informed] == [False, True]
