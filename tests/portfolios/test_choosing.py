"""Eliciting a portfolio, alone and as a group."""

import re

import numpy as np
import pytest

from eitheror import Elicitation, Group, InputError, Problem, SimulatedParticipant
from eitheror.groups import Member
from eitheror.problem.portfolios.program import Program

RNG = np.random.default_rng(3)
VALUES, COSTS = RNG.dirichlet(np.full(3, 0.5), 14) * RNG.uniform(0.8, 1.2, (14, 1)), RNG.uniform(2, 4, 14)
SUBSETS = (np.arange(2**14)[:, None] >> np.arange(14)) & 1
TOTALS = SUBSETS[SUBSETS @ COSTS <= 14] @ VALUES


@pytest.fixture(scope="module")
def problem():
    return Problem.from_array(VALUES, names=[f"Project {row}" for row in range(14)]).with_budget(COSTS, 14)


def answered(problem, person, count, **settings):
    me = Elicitation(problem, **settings)
    while len(me.answers) < count and (question := me.ask()):
        me.tell(question, *person.answer(question))
    return me


def regret(person, selection):
    return person.value(TOTALS).max() - person.value(VALUES[list(selection)].sum(0))


@pytest.mark.parametrize("what_if", [True, False])
def test_answers_lead_to_a_better_portfolio(problem, what_if):
    people = [SimulatedParticipant(problem, seed, noise=0.02) for seed in range(5)]
    before = Elicitation(problem).result().selection
    after = [regret(each, answered(problem, each, 15, what_if=what_if).result().selection) for each in people]
    assert np.mean(after) < np.mean([regret(each, before) for each in people]) / 3


def test_a_side_holds_the_sums_of_its_rows(problem):
    for answer in answered(problem, SimulatedParticipant(problem, 0), 4, what_if=False).answers:
        for side in (answer.question.left, answer.question.right):
            assert side.index is None
            assert COSTS[list(side.rows)].sum() <= 14
            assert side.values == pytest.approx(VALUES[list(side.rows)].sum(0))


def test_the_result_is_about_rows_and_is_the_best_for_the_posterior(problem):
    me = answered(problem, SimulatedParticipant(problem, 1), 3, tolerance=0)
    result, draws = me.result(), me.draws()
    worth = draws.values(TOTALS)
    assert draws.values(VALUES[list(result.selection)].sum(0)).mean() == pytest.approx(worth.mean(0).max(), abs=1e-5)
    assert result.optimality_gap == pytest.approx(0, abs=1e-5)
    assert result.expected_loss == pytest.approx(worth.max(1).mean() - worth.mean(0).max(), rel=0.15)
    belonging = SUBSETS[SUBSETS @ COSTS <= 14][worth.argmax(1)].mean(0)
    np.testing.assert_allclose(result.probability_selected, belonging, atol=0.1)
    assert sorted(result.ranking[: len(result.selection)]) == list(result.selection)


def test_a_result_does_not_depend_on_the_candidates_that_questions_used(problem):
    me = answered(problem, SimulatedParticipant(problem, 2), 5)
    before = me.result()
    me.edit(problem.with_portfolios(me.portfolios()))
    assert before.selection in me.problem.portfolios
    assert (me.result().selection, me.result().expected_loss) == (before.selection, before.expected_loss)


def test_random_picks_seldom_settle_a_portfolio_and_honest_answers_do(problem):
    def settles(answer):
        me = Elicitation(problem, max_questions=12)
        while not me.finished():
            question = me.ask()
            me.tell(question, *answer(question))
        return me.result().settled

    coin = np.random.default_rng(0)
    assert sum(settles(lambda _: [("left", "right")[coin.integers(2)]]) for _ in range(12)) <= 3
    assert sum(settles(SimulatedParticipant(problem, seed, noise=0.02).answer) for seed in range(6)) >= 4


def test_questions_never_call_the_solver(problem, monkeypatch):
    group, person = Group(problem, ["a", "b", "c"]), SimulatedParticipant(problem, 0)
    group.sync("a", answered(problem, person, 2).answers)
    summary = group.summary()
    monkeypatch.delattr(Program, "solve")
    me = answered(problem, person, 6)
    assert me.finished() == (me.progress() == 1)
    for name in "abcabc":
        question = group.ask(name)
        group.tell(name, question, *person.answer(question))
        assert not group.finished(name)
    assert Member(problem, "b").step(group.answers("b"), summary, 0).question is not None
    with pytest.raises(AttributeError):
        me.result()


def devoted_group(problem, rule):
    """Three members care for the first column alone, and one for the second."""
    group, top = Group(problem, list("abcd"), rule=rule), np.diag(problem.scale.high)
    for name, column in zip("abcd", (0, 0, 0, 1), strict=True):
        for other in {0, 1, 2} - {column}:
            for share in (0.6, 0.4, 0.3, 0.2, 0.1):
                group.observe(
                    name, 0.3 * top.sum(0) + 0.7 * share * top[column], 0.3 * top.sum(0) + 0.7 * top[other], "left"
                )
    return group


def test_each_rule_gets_its_own_portfolio(problem):
    by_mean, by_worst = (devoted_group(problem, rule) for rule in ("mean", "worst-off"))
    majority, balanced = (VALUES[list(group.result().selection)].sum(0) for group in (by_mean, by_worst))
    assert majority[0] > balanced[0]
    assert balanced[1] > majority[1]
    assert VALUES[list(by_mean.result("d").selection), 1].sum() > balanced[1]
    assert by_mean.result().optimality_gap == pytest.approx(0, abs=1e-5)
    assert by_mean.explain().full.rules.differs
    assert by_worst.result().selection in by_worst.portfolios()


def test_explanations_tell_portfolios_apart_by_their_rows_under_the_names_given(problem):
    group, hidden = devoted_group(problem, "fair"), [f"Option {row}" for row in range(14)]
    alone = answered(problem, SimulatedParticipant(problem, 1), 5)
    for explanation in (group.explain(hidden).full, group.explain_member("d", hidden), alone.explain(hidden)):
        assert "the combination with Option" in explanation.margin.sentence
        assert "Project" not in repr(explanation)
        assert sum(part.amount for part in explanation.margin.contributions) == pytest.approx(
            explanation.margin.lead, abs=1e-5
        )


def test_sentences_and_rules_name_the_projects(problem):
    group = devoted_group(problem, "mean")
    why, result = group.explain(), group.result()
    assert "Portfolio" not in repr([why, group.explain_member("d")])
    assert f"Project {group.result('d').selection[0]}," in group.explain_member("d").sentence
    assert result.selection_by_rule["mean"] == result.selection_if_equal == result.selection
    for choice in why.full.rules.choices:
        assert choice.names == [f"Project {row}" for row in result.selection_by_rule[choice.rule]]


def test_any_project_gets_a_breakdown(problem):
    group = devoted_group(problem, "mean")
    inside, outside = group.result().ranking[0], group.result().ranking[-1]
    assert f"Project {inside}" in re.split(", | and ", group.breakdown(inside).winner_name)
    assert f"Project {outside}" in re.split(", | and ", group.breakdown(outside).runner_up_name)
    assert group.breakdown(outside).lead >= group.explain().full.margin.lead - 1e-6
    with pytest.raises(InputError, match="the other way"):
        Group(problem.with_budget(COSTS, 14, required=[0])).breakdown(0)


@pytest.mark.parametrize("others", [[], ["b", "c"]])
def test_an_own_result_takes_one_solve_and_is_as_good_as_a_full_search(problem, others, monkeypatch):
    group, solves, solve = Group(problem, ["a", *others]), [], Program.solve
    for seed, name in enumerate(["a", *others]):
        group.sync(name, answered(problem, SimulatedParticipant(problem, seed), 8).answers)
    if others:
        group.result()
    monkeypatch.setattr(Program, "solve", lambda *given: solves.append(1) or solve(*given))
    result, why = group.result("a"), group.explain_member("a")
    assert (len(solves), why.standing.camp >= 0) == (1, True)
    draws = group._current("a").draws
    short = draws.values(TOTALS).mean(0).max() - draws.values(VALUES[list(result.selection)].sum(0)).mean()
    assert short <= min(result.optimality_gap + 1e-5, 0.002)
