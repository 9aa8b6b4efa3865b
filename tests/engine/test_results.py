import numpy as np
import pytest
from numpy.testing import assert_allclose

from benchmarks.population import Case, Person, weighted_sum
from eitheror import Elicitation, InputError, Problem, Settings, SimulatedParticipant
from eitheror.decision.decision import Decision
from eitheror.decision.policy import Judgement
from eitheror.inference.particles import Particles
from eitheror.models.candidates import candidates_for

PROBLEM = Problem.from_array(Person(Case(weighted_sum, rows=30, columns=4), 0).table)


def finish(me, answer):
    while not me.finished():
        me.tell(me.ask(), *answer(me.ask()))
    return me.result()


@pytest.mark.parametrize("shortlist", [None, 4])
def test_a_result_matches_its_definitions(shortlist):
    values = np.random.default_rng(0).normal(np.linspace(0, 1, 30), np.linspace(2, 0.1, 30), (200, 30))
    values = (values - values.min()) / np.ptp(values)
    decision = Decision.of_values(candidates_for(PROBLEM), values.T, shortlist)
    result = decision.result(Judgement(Settings(), decision.loss), "open", [])
    size, places = shortlist or 1, np.argsort(np.argsort(-values))
    assert result.ranking == np.argsort(-values.mean(0)).tolist()
    assert result.selection == tuple(result.ranking[:size])
    assert result.expected_loss == pytest.approx(values[places < size].mean() - values[:, result.selection].mean())
    assert result.mmer == pytest.approx(np.maximum(values[:, None] - values[:, :, None], 0).mean(0).max(1).min())
    assert_allclose(result.probability_best, (places == 0).mean(0))
    assert_allclose(result.probability_selected, (places < size).mean(0))
    assert_allclose(((result.low <= values) & (values <= result.high)).mean(0), 0.9, atol=0.011)


def test_a_large_table_is_assessed_nearly_as_by_every_draw_on_every_row():
    candidates = candidates_for(Problem.from_array(Person(Case(weighted_sum, rows=8000, columns=6), 0).table))
    draws = Particles(candidates.model, 0).draws().weights
    quick, full = (
        Decision.of_tastes(candidates, draws, None),
        Decision.of_values(candidates, candidates.values(draws), None),
    )
    assert quick.order[0] == full.order[0]
    assert quick.loss == pytest.approx(full.loss, rel=0.05)


@pytest.mark.parametrize("margin", [0.1, 1e-6, 1e-12])
def test_a_dominated_alternative_never_ranks_higher_even_for_a_contrary_person(margin):
    better = PROBLEM.values + margin * np.eye(4)[np.arange(30) % 4]
    for seed in range(8):
        me = Elicitation(Problem.from_array(np.vstack([PROBLEM.values, better])), seed=seed)
        for row in range(10):
            me.observe(PROBLEM.values[row], better[row], "left", strong=True)
            places = np.argsort(me.result().ranking)
            assert (places[30:] < places[:30]).all()


def test_twins_share_their_chance():
    result = Elicitation(Problem.from_array([[1, 1], [1, 1], [0, 0]])).result()
    assert_allclose(result.probability_best, [0.5, 0.5, 0])


def test_a_careful_person_settles_on_a_good_alternative():
    person, me = SimulatedParticipant(PROBLEM, 2, noise=0.02), Elicitation(PROBLEM)
    assert me.progress() == 0
    result, hidden = finish(me, person.answer), person.value(PROBLEM.values)
    assert (result.status, result.settled, me.progress()) == ("settled", True, 1)
    assert hidden.max() - hidden[result.best] < 0.02
    assert me.predict(PROBLEM.values[hidden.argmax()], PROBLEM.values[hidden.argmin()]) > 0.9


def test_an_elicitation_can_end_at_the_question_cap():
    result = finish(Elicitation(PROBLEM, min_questions=0, max_questions=2), SimulatedParticipant(PROBLEM, 0).answer)
    assert (result.status, result.settled, result.answers_counted) == ("question_cap", False, 2)


def test_an_elicitation_can_end_too_close_to_call():
    me = Elicitation(Problem.from_array([[0, 1], [1, 0]]), what_if=False)
    assert finish(me, lambda _: ("equal", False)).status == "too_close"


def test_a_shortlist_of_everything_is_a_ranking():
    person, me = SimulatedParticipant(PROBLEM, 1, noise=0.02), Elicitation(PROBLEM, shortlist=30, tolerance=0.003)
    assert not me.result().settled
    ranking = finish(me, person.answer).selection
    assert np.corrcoef(np.argsort(ranking), np.argsort(np.argsort(-person.value(PROBLEM.values))))[0, 1] > 0.9


def test_an_edit_that_leaves_the_scale_keeps_the_answers_and_the_other_values():
    me = Elicitation(PROBLEM)
    before = finish(me, SimulatedParticipant(PROBLEM, 0).answer)
    gone = next(row for row in before.ranking if not np.isin(PROBLEM.values[row], (0, 1)).any())
    me.edit(PROBLEM.without(gone).with_alternative("far behind", [-50] * 4))
    after, others = me.result(), [row for row in before.ranking if row != gone]
    assert after.ranking == [*others, 30]
    assert_allclose(after.values[others], before.values[others], atol=1e-5)
    assert after.probability_best[gone] == 0


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda me: me.undo(), "no answer to undo"),
        (lambda me: me.tell(me.ask(), "both"), "choice must be one of"),
        (lambda me: me.tell(None, "left"), "needs the question"),
        (lambda me: me.observe([1, 2], [2, 1], "left"), "needs 4 values"),
        (lambda me: me.predict([1, 2, 3, np.nan], [0] * 4), "finite"),
        (lambda me: me.edit(Problem.from_array([[0, 1], [1, 0]])), "columns"),
    ],
)
def test_misuse_is_named_and_changes_nothing(misuse, cause):
    me = Elicitation(PROBLEM)
    first = me.ask()
    with pytest.raises(InputError, match=cause):
        misuse(me)
    assert me.ask() == first
