import json
import re
from dataclasses import asdict, replace

import numpy as np
import pytest
from scipy.optimize import linprog

from eitheror import Criterion, Elicitation, Group, Problem, Question
from eitheror.explanations.flip import explain_flip
from eitheror.explanations.margin import explain_margin
from eitheror.explanations.people import alone
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import Wording
from eitheror.models.basis import Linear, pairs
from eitheror.models.candidates import candidates_for
from tests.explanations.people import sentences
from tests.groups.panel import around, front, overhear

PROBLEM = front(0)
MANY, FEW = [0.6, 0.3, 0.05, 0.05], [0.03, 0.03, 0.04, 0.9]


def heard(tastes, count=25, **settings):
    return overhear(Group(PROBLEM, tastes, **settings), tastes, count)


def taught(problem, value, count=60, **settings):
    """A person who has compared random alternatives by this value function, without mistakes."""
    me = Elicitation(problem, **settings)
    for left, right in np.random.default_rng(0).random((count, 2, len(problem.criteria))):
        me.observe(left, right, "left" if value(left) > value(right) else "right")
    return me


def subject_of(candidates, taste, welfare, order):
    """Somebody whose taste is known."""
    result = replace(Elicitation(candidates.problem).result(), ranking=order, selection=(order[0],))
    return Subject(alone(candidates, taste[None]), welfare, result, Wording(candidates))


def test_the_margin_splits_a_minimum_by_shapleys_formula():
    candidates = candidates_for(Problem.from_array([[1, 0.6], [0, 0.2], [0.5, 0], [0.5, 1]]), "choquet")
    taste = np.zeros(candidates.model.basis.size)
    taste[candidates.model.basis.spans[Linear(2)]], taste[candidates.model.basis.spans[pairs(2)]] = [0.5, 0], [0.5, 0]
    margin = explain_margin(subject_of(candidates, taste, np.array([[1, 0], [1, 0], [1, 0], [0, 1]]), [0, 1]))
    # The minimum goes 0 → 0.2 → 0.6 with the first column first, and 0 → 0 → 0.6 with the second first.
    assert [each.amount for each in margin.contributions] == pytest.approx([0.5 + 0.5 * 0.4, 0.5 * 0.2], abs=1e-6)
    assert (margin.lead, margin.chance) == pytest.approx((0.8, 0.75), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_the_flip_is_the_smallest_that_a_linear_program_finds(seed):
    candidates, taste = candidates_for(front(seed, rows=12), "sum"), np.random.default_rng(seed).dirichlet(np.ones(4))
    worth = candidates.features @ taste
    order = np.argsort(-worth).tolist()
    flip = explain_flip(subject_of(candidates, taste, worth[None], order))

    def least_move(rival):
        lead = candidates.features[order[0]] - candidates.features[rival]
        bounds = [(0, 1)] * 4 + [(0, share) for share in taste]
        found = linprog([1] * 4 + [0] * 4, [[*lead, *-lead]], [-lead @ taste], [[1] * 4 + [-1] * 4], [0], bounds)
        return found.fun if found.success else np.inf

    assert flip.size == pytest.approx(min(map(least_move, order[1:])), abs=1e-5)
    assert candidates.features[flip.challenger] @ flip.after == pytest.approx(
        candidates.features[order[0]] @ flip.after, abs=1e-5
    )


def test_nothing_flips_an_outright_winner():
    flip = Elicitation(Problem.from_array([[1, 1], [0, 0.5], [0.5, 0]])).explain().flip
    assert (flip.challenger, flip.size, flip.after) == (None, 0, flip.before)


def test_the_flip_under_worst_off_does_about_what_it_says():
    tastes = around(MANY, 2) | around(FEW, 2, prefix="other")
    explanation = heard(tastes, 40, rule="worst-off", model="sum").explain()
    flip = explanation.full.flip
    weights = np.array([[each.share for each in member.taste.priorities.importances] for member in explanation.members])

    def lead(move):
        values = PROBLEM.values @ (weights + move * np.subtract(flip.after, flip.before)).T
        loss = (values.max(0) - values).max(1)
        return loss[flip.challenger] - loss[explanation.full.best]

    assert lead(0) > lead(1) > lead(3)
    assert lead(3) < 0


def test_priorities_are_recovered_within_their_intervals():
    truth = np.array([0.5, 0.3, 0.15, 0.05])
    priorities = taught(PROBLEM, lambda x: x @ truth).explain().taste.priorities
    assert sum(each.low <= truth[each.column] <= each.high for each in priorities.importances) >= 3
    assert [each.share for each in priorities.importances] == pytest.approx(truth, abs=0.08)
    assert priorities.sentence.startswith("“Column 1” counts most,")


def test_no_criterion_is_said_to_count_most_while_another_may():
    priorities = taught(PROBLEM, lambda x: x @ [0.45, 0.45, 0.05, 0.05]).explain().taste.priorities
    assert priorities.sentence.startswith("No criterion clearly counts most.")
    assert [f"“Column {column}”" in priorities.sentence for column in (1, 2, 3, 4)] == [True, True, False, False]


def test_no_row_is_said_to_do_better_where_the_table_shows_it_worse():
    vans = Problem.from_array([[9, 8], [7, 4], [3, 5]], names=["Elm", "Oak", "Ash"], directions=["max", "min"])
    me = Elicitation(vans)
    for weeks in range(20):  # whatever the wait, the first column decides
        me.observe([5.2, 8 - weeks % 2], [5, 4 + weeks % 3], "left")
    why = me.explain().margin
    assert (why.winner_name, why.runner_up_name) == ("Elm", "Oak")
    assert "Elm does better on “Column 1”." in why.sentence
    assert why.contributions[1].amount == 0
    assert why.lead == pytest.approx(why.contributions[0].amount + why.unexplained)
    assert why.lead == pytest.approx(np.subtract(*(me.draws().weights @ me.candidates.features[:2].T).mean(0)), 1e-4)


@pytest.mark.parametrize("budget", [False, True])
def test_a_members_own_selection_does_not_read_as_the_groups(budget):
    table = front(0, rows=8)
    problem, settings = (table.with_budget([1] * 8, 3), {}) if budget else (table, {"shortlist": 3})
    tastes = around(MANY, 3)
    group = overhear(Group(problem, tastes, **settings), tastes, 10)
    own = group.explain_member(next(iter(tastes))).sentence
    assert "these answers" in own.partition(". ")[0]
    assert "these answers" not in group.explain().aggregate.sentence


@pytest.mark.parametrize(("combine", "sign", "words"), [(min, 1, "needed together"), (max, -1, "stand in")])
def test_an_interaction_is_found_with_its_sign(combine, sign, words):
    found = (
        taught(front(0, columns=3), lambda x: 0.8 * combine(x[0], x[2]) + 0.2 * x[1]).explain().taste.interactions[0]
    )
    assert (found.first, found.second, np.sign(found.strength)) == (0, 2, sign)
    assert words in found.sentence


def test_a_curve_runs_from_worst_to_best_and_shows_diminishing_returns():
    problem = Problem.from_array(front(0, columns=2).values, directions=["min", "max"])
    curve = taught(problem, lambda x: (1 - x[0]) ** 0.3 + 0.5 * x[1], model="curves").explain().taste.curves[0]
    assert (curve.points[0], curve.points[-1], curve.shape) == (1, 0, "diminishing")
    assert (curve.value[0], curve.value[-1]) == pytest.approx((0, 1), abs=1e-5)


def test_attitude_to_risk_tells_the_cautious_from_the_neutral():
    problem = Problem.from_array(PROBLEM.values, "scenarios")
    cautious, neutral = (taught(problem, value, 40).explain().taste.risk for value in (np.min, np.mean))
    assert neutral.caution < 0.25 < 0.75 < cautious.caution
    assert cautious.rank_weights[0] > 0.75


def test_robustness_of_costs_by_hand():
    costs = Problem.from_array([[10, 50], [30, 32], [20, 40]], "scenarios", directions=["min"] * 2, weights=[0.9, 0.1])
    robustness = Group(costs).explain().aggregate.robustness
    figures = {each.row: (each.worst, round(each.mean, 6), each.greatest_regret) for each in robustness.alternatives}
    assert figures == {0: (50, 14, 18), 1: (32, 30.2, 20), 2: (40, 22, 10)}
    assert (robustness.best_worst_case, robustness.best_mean, robustness.least_regret) == (1, 0, 2)


def test_one_reversed_answer_is_the_conflict():
    me = taught(PROBLEM, lambda x: x @ MANY, 25)
    me.observe([0.9, 0.8, 0.2, 0.2], [0.2, 0.3, 0.6, 0.6], "right")
    consistency = me.explain().consistency
    assert min(consistency.conflicts, key=lambda each: each.chance).position == 25
    assert len(consistency.conflicts) <= 2
    assert not consistency.seems_random


def test_agreement_is_lower_in_a_split_group():
    united, split = heard(around(MANY, 6), 15), heard(around(MANY, 3) | around(FEW, 3, prefix="other"), 15)
    assert united.explain().aggregate.agreement.score > 0.9 > 0.7 > split.explain().aggregate.agreement.score
    assert [camp.size for camp in united.explain().aggregate.camps.camps] == [6]
    assert [camp.size for camp in split.explain().aggregate.camps.camps] == [3, 3]


@pytest.mark.parametrize("seed", range(2))
def test_a_minority_of_two_in_twelve_is_a_camp_and_a_united_group_is_one(seed):
    split, united = around(MANY, 10, seed) | around(FEW, 2, seed, "other"), around(MANY, 12, seed)
    assert [[camp.size for camp in heard(each, 15).explain().full.camps.camps] for each in (split, united)] == [
        [10, 2],
        [12],
    ]


def test_a_members_line_agrees_with_their_own_result():
    tastes = around([0.25] * 4, 5) | around(FEW, 1, prefix="other")
    group = heard(tastes, 4)
    why = group.explain()
    for line in why.members:
        own = group.explain_member(line.member)
        assert (line.best, line.taste.priorities) == (group.result(line.member).best, own.taste.priorities)
        assert line.consistency.chance_random == own.consistency.chance_random
        assert group.importance(line.member)[0] == pytest.approx([x.share for x in own.taste.priorities.importances])
    assert why.full.agreement.choosing == sum(group.result(name).best == why.full.best for name in tastes)


def test_a_members_own_view_follows_every_change():
    group = heard(around(MANY, 3) | around(FEW, 1, prefix="other"), 8)
    before = group.importance("m0")[0]
    group.sync("m0", group.answers("other0"))
    assert (before.argmax(), group.importance("m0")[0].argmax()) == (0, 3)
    group.edit(PROBLEM.without(best := group.result("m0").best))
    assert group.explain().members[0].best == group.result("m0").best != best


def test_a_crowds_members_are_outlined_from_the_joint_draws():
    why = heard(around(MANY, 28) | around(FEW, 3, prefix="other"), 10).explain()
    leading = [max(line.taste.priorities.importances, key=lambda each: each.share).column for line in why.members]
    assert (leading.count(0) > 20, leading[-3:]) == (True, [3] * 3)


def test_an_own_result_claims_nothing_about_everyone():
    group = heard(around(MANY, 3))
    own, shared = (" ".join(sentences(asdict(each))) for each in (group.explain_member("m0"), group.explain().full))
    assert ("really is" in own, "match for these answers" in own) == (False, True)
    assert ("really is" in shared, "match for these answers" in shared) == (True, False)


def test_the_shared_part_does_not_give_a_lone_dissenter_away():
    explanation = heard(around(MANY, 5) | {"lone": np.array(FEW)}).explain()
    assert [camp.size for camp in explanation.full.camps.camps] == [5, 1]
    assert explanation.losers.members[0] == "lone"
    assert explanation.aggregate == replace(explanation.full, camps=None)
    assert not any("lone" in sentence.split() for sentence in sentences(asdict(explanation)))


@pytest.mark.parametrize(("size", "weights"), [(1, {}), (2, {}), (4, {"m0": 10})])
def test_the_shared_part_holds_no_taste_that_is_nearly_one_members(size, weights):
    explanation = heard(around(MANY, size), 5, weights=weights).explain()
    shared = explanation.aggregate
    assert (shared.taste, shared.margin, shared.flip, shared.camps, shared.agreement) == (None,) * 5
    assert explanation.full.taste is not None
    assert re.fullmatch(rf"Alternative {shared.best + 1} (comes first|.* are tied for first place)\.", shared.sentence)


def test_the_shared_part_does_not_hold_a_lone_members_ranking_of_plans():
    why = overhear(Group(Problem.from_array(PROBLEM.values, "scenarios"), ["a"]), {"a": np.array(MANY)}, 5).explain()
    assert (why.aggregate.robustness, len(why.full.robustness.alternatives)) == (None, 40)


@pytest.mark.parametrize("shortlist", [2, 4])
def test_rules_that_agree_on_first_place_alone_do_not_choose_the_same(shortlist):
    problem = Problem.from_array([[1, 1], [0.8, 0], [0.5, 0.5], [0, 0.1]])
    tastes = around([0.97, 0.03], 4) | around([0.03, 0.97], 1, prefix="other")
    rules = overhear(Group(problem, tastes, shortlist=shortlist), tastes, 25).explain().full.rules
    choices = {each.rule: each for each in rules.choices}
    assert [each.row for each in rules.choices] == [0, 0, 0]
    assert (rules.differs, choices["mean"].differs, choices["worst-off"].differs) == (True, False, True)
    assert choices["worst-off"].names[:2] == ["Alternative 1", "Alternative 3"]
    told = "shortlist Alternative 3 in place of" if shortlist == 2 else "rank Alternative 3 above"
    assert rules.sentence.count(f" would {told} Alternative 2.") == 1
    assert rules.sentence.endswith("loses most would do the same.") == choices["fair"].differs


@pytest.mark.parametrize("kind", ["criteria", "scenarios", "stakeholders"])
def test_explanations_are_plain_data_in_plain_words_and_keep_hidden_names(kind):
    tastes = around(MANY, 3)
    group = overhear(Group(Problem.from_array(PROBLEM.values, kind), tastes, rule="fair", what_if=False), tastes, 8)
    group.tell("m0", group.ask("m0"), "equal")
    names = [f"Option {row}" for row in range(40)]
    records = [asdict(group.explain(names)), asdict(group.explain_member("m0", names))]
    assert json.loads(json.dumps(records, allow_nan=False)) == records
    assert group.explain().members[0].best == group.result("m0").best
    text = " ".join(sentences(records))
    assert not any(word in text for word in ("Alternative", "Choquet", "Shapley", "posterior", "OWA"))
    assert f"Option {group.result().best} comes first" in text


def test_a_lead_under_another_rule_is_that_of_the_scores_beside_it():
    group = heard(around(MANY, 3) | around(FEW, 2, prefix="other"), rule="worst-off", model="sum")
    result = group.result()
    margin = group.breakdown(result.ranking[-1])
    scores, average = round(100 * (result.values[result.best] - result.values[margin.runner_up])), 100 * margin.lead
    assert scores > average + 2 > 4
    assert f"by {scores} points out of 100." in margin.sentence
    assert f"On average, the lead is {average:.0f} points." in margin.sentence


def test_no_row_is_said_to_do_better_where_a_cell_is_unknown():
    cells = [[9, np.nan], [1, 0], [0, 9]]
    problem = Problem([Criterion("Size"), Criterion("View")], ["Ash", "Elm", "Fir"], cells, allow_unknown=True)
    assert "Ash does better on “Size”." in Group(problem).breakdown(1).sentence


def test_a_liking_beyond_the_table_is_not_claimed_on_a_guess():
    me = Elicitation(Problem.from_array([[9, 2], [6, 6], [1, 9]], names=["Ash", "Elm", "Fir"]))
    me.tell(Question(me.problem.side(0), me.problem.side(1)), "left")
    margin = me.explain().margin
    assert 0.01 < margin.unexplained < margin.lead
    assert "the table does not show" not in margin.sentence


def test_plans_that_tie_on_a_merit_share_it():
    plans = Problem.from_array([[40, 55], [-30, 160], [20, 90]], "scenarios", names=["Rent", "Build", "Share"])
    assert re.search(
        "least to regret.*: (Build and Share|Share and Build)", Group(plans).explain().full.robustness.sentence
    )


def test_answers_against_fixed_weights_are_not_called_random():
    tender = Problem.from_array([[9, 1], [1, 9], [5, 4]], weights=[0.9, 0.1])
    group = Group(tender, ["ana"], fixed_weights=True, model="sum")
    for gap in range(20):
        group.observe("ana", [1, 9 - gap / 10], [9, 1], "left")
    why = group.explain()
    assert why.random_answerers.members == []
    assert why.members[0].consistency.sentence == "These answers do not follow the fixed weights."


def test_someone_with_few_answers_is_not_told_that_they_may_be_chance():
    me = Elicitation(Problem.from_array([[1, 0.5], [0.5, 1]]))
    me.observe([1, 0.5], [0.8, 1], "left")
    me.observe([1, 0.5], [0.8, 1], "left")
    assert not me.result().credible
    assert me.explain().sentence.endswith("There are not enough clear answers yet to say how sure this is.")


def test_a_change_of_fixed_weights_is_not_said_to_go_against_the_answers():
    tender = Problem.from_array([[1, 0], [0, 1]], weights=[0.9, 0.1])
    me = taught(tender, lambda values: values @ [0.9, 0.1], fixed_weights=True, model="sum")
    assert me.explain().flip.sentence.endswith("instead of 10%, and “Column 1” for less.")
