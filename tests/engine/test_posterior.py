import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit
from scipy.stats import norm, qmc

from benchmarks.population import Case, Person, interacting, three_way, weighted_sum
from eitheror import Answer, Elicitation, Problem, Question, Side
from eitheror.inference.particles import Particles
from eitheror.models.basis import KNOTS
from eitheror.models.families import MODELS
from eitheror.models.likelihood import LATENTS, Habits, log_chance_at_random
from eitheror.models.utility import UtilityModel

UNIT_CUBE = [[0, 0, 0], [1, 1, 1]]


def compared(person, count, graded):
    """Answers about random pairs of rows."""
    pairs = np.random.default_rng(0).random((count, 2, person.table.shape[1]))
    questions = [Question(*(Side(tuple(side), None) for side in pair.tolist())) for pair in pairs]
    return [Answer(asked, *person.answer(*pair, graded)) for asked, pair in zip(questions, pairs, strict=True)]


def chance_of(answer, gap, habits, graded):
    """The likelihood, restated from its definition."""
    equal, strong = (habits.equal_below, habits.strong_above) if graded else (0, np.inf)
    low, high = (-equal, equal) if answer.choice == "equal" else (strong, np.inf) if answer.strong else (equal, strong)
    felt = -gap if answer.choice == "right" else gap
    heeded = expit(1.7 * (high - felt) / habits.noise) - expit(1.7 * (low - felt) / habits.noise)
    return (1 - habits.lapse) * heeded + habits.lapse / (5 if graded else 2)


def integrated(utility, answers, rows, graded):
    """Per family, by quasi-Monte Carlo over the prior: the integrals of 1, noise, lapse, and the rows' values."""
    totals = []
    for family, terms in zip(utility.families, utility.terms, strict=True):
        latents = norm.ppf(qmc.Sobol(LATENTS + family.latents, seed=0).random(2**18).clip(1e-9)).T
        habits, masses = Habits.from_latents(latents[:LATENTS]), family.masses(latents[LATENTS:])
        weights = masses / masses.sum(0)
        gaps = utility.contrasts(answers)[:, terms] @ weights
        density = np.prod([chance_of(*each, habits, graded) for each in zip(answers, gaps, strict=True)], 0)
        values = utility.features(rows)[:, terms] @ weights
        moments = np.vstack([np.ones(len(density)), habits.noise, habits.lapse, values, values**2])
        totals.append(family.share * (moments * density).mean(1))
    return np.array(totals) / sum(family.share for family in utility.families)


@pytest.mark.parametrize(
    ("kind", "model", "graded"),
    [("criteria", "sum", False), ("criteria", "auto", False), ("criteria", "auto", True), ("scenarios", "auto", True)],
)
def test_the_posterior_agrees_with_brute_force_integration(kind, model, graded):
    person = Person(Case(interacting, columns=3, rows=6), 4)
    answers = compared(person, 9, graded)
    if graded:
        answers.append(Answer(Question(Side((0.5, 0.4, 0.5), None), Side((0.4, 0.5, 0.5), None)), "equal"))
    utility = UtilityModel(Problem.from_array(UNIT_CUBE, kind), model)
    totals = integrated(utility, answers, person.table, graded)
    evidence = totals[:, 0].sum()
    noise, lapse, *moments = totals[:, 1:].sum(0) / evidence
    mean, square = np.reshape(moments, (2, -1))

    posterior = Particles(utility, seed=0, particles=2**16)
    posterior.sync(answers)
    draws = posterior.draws()
    assert_allclose(draws.values(person.table).mean(0), mean, atol=0.008)
    assert_allclose(draws.values(person.table).std(0), np.sqrt(square - mean**2), atol=0.008)
    assert_allclose([draws.habits.noise.mean(), draws.habits.lapse.mean()], [noise, lapse], rtol=0.1)
    assert_allclose(np.bincount(draws.family) / len(draws), totals[:, 0] / evidence, atol=0.04)
    assert posterior.log_bayes_factor == pytest.approx(np.log(evidence) - log_chance_at_random(answers), abs=0.15)

    usual = [Particles(utility, seed) for seed in range(10)]
    for each in usual:
        each.sync(answers)
    errors = np.array([each.draws().values(person.table).mean(0) for each in usual]) - mean
    assert np.sqrt((errors**2).mean()) < 0.03


def test_a_habit_of_words_is_no_sign_of_a_taste():
    def chance(*said):
        question = Question(Side((0.0,), 0), Side((1.0,), 1))
        return np.exp(log_chance_at_random([Answer(question, choice, strong) for choice, strong in said]))

    assert chance(("right", False), ("left", False), ("left", False)) == pytest.approx(1 / 8)
    # Pólya's urn, with weights 2 for plain, 0.4 for equal and 1 for strong, and a coin flip for each side.
    mixed = chance(("right", True), ("right", False), ("equal", True))
    assert mixed == pytest.approx(1 / 3.4 * 2 / 4.4 * 0.4 / 5.4 / 4)
    assert chance(("right", True), ("left", True), ("left", True)) == pytest.approx(1 / 3 * 2 / 4 * 3 / 5 / 8)


def test_the_same_log_gives_the_same_result_however_it_was_reached():
    person = Person(Case(weighted_sum), 0)
    problem = Problem.from_array(person.table)
    stepwise, at_once, wandering = (Elicitation(problem) for _ in range(3))
    for _ in range(12):
        asked = stepwise.ask()
        stepwise.tell(asked, *person.answer(np.array(asked.left.values), np.array(asked.right.values), True))
    at_once.sync(stepwise.answers)
    wandering.sync(stepwise.answers[:5])
    wandering.tell(wandering.ask(), "equal")
    wandering.result()
    wandering.undo()
    wandering.result()
    wandering.compact()
    wandering.sync(stepwise.answers)
    for other in (at_once, wandering):
        assert other.ask() == stepwise.ask()
        assert_array_equal(other.draws().weights, stepwise.draws().weights)
        assert other.result().expected_loss == stepwise.result().expected_loss


@pytest.mark.parametrize("model", ["auto", *MODELS])
@pytest.mark.parametrize("columns", [1, 2, 4])
def test_every_taste_is_monotone_and_runs_from_zero_to_one(model, columns):
    rng = np.random.default_rng(0)
    me = Elicitation(Problem.from_array([[0] * columns, [1] * columns]), model=model)
    me.observe([0] * columns, [1] * columns, "left")
    worse, draws = rng.uniform(-0.5, 1.5, (50, columns)), me.draws()
    assert (draws.values(worse + rng.random(worse.shape) * (worse > 0.5)) >= draws.values(worse) - 1e-5).all()
    assert_allclose(draws.values(me.problem.values), [[0, 1]] * len(draws), atol=1e-5)


def draws_after(case, count, model="auto", seed=1):
    me = Elicitation(Problem.from_array([np.zeros(case.columns), np.ones(case.columns)]), model=model)
    me.sync(compared(Person(case, seed), count, graded=True))
    return me.draws()


def test_noise_and_lapses_are_learned():
    careful, noisy, careless = (
        draws_after(Case(weighted_sum, noise, careless, columns=3), 80).habits
        for noise, careless in ((0.01, 0), (0.15, 0), (0.01, 0.4))
    )
    assert careful.noise.mean() < 0.035 < 0.07 < noisy.noise.mean()
    assert careful.lapse.mean() < 0.06 < 0.15 < careless.lapse.mean()


def one_step(rng, columns):
    return lambda x: 0.5 * x.mean(1) + 0.5 * (x[:, 0] > 0.5)


@pytest.mark.parametrize(("taste", "family"), [(three_way, "choquet"), (one_step, "curves")])
def test_auto_finds_the_family_that_fits(taste, family):
    draws = draws_after(Case(taste, noise=0.02, columns=3), 80)
    assert draws.model.families[np.bincount(draws.family).argmax()].name == family


def test_a_curve_finds_where_its_step_is():
    case = Case(one_step, noise=0.01, columns=2)
    curve = np.mean([draws_after(case, 60, seed=seed).curve(0, KNOTS) for seed in range(6)], (0, 1))
    steepest = (np.diff(curve) / np.diff(KNOTS)).argmax()
    assert KNOTS[steepest] < 0.5 < KNOTS[steepest + 1]


def test_the_top_of_the_criterion_that_matters_most_can_be_flat():
    me = Elicitation(Problem.from_array([[0, 0], [1, 1], [1, 0.5], [0.92, 0.7], [0.5, 0.2]]))
    for _ in range(3):
        me.observe([0.9, 0], [0.7, 0.8], "left")
        me.observe([0.7, 0], [0.5, 0.8], "left")
    assert me.predict([1, 0.5], [0.92, 0.7]) > 0.5
    for _ in range(4):
        me.observe([1, 0.3], [0.92, 0.6], "right")
    assert me.predict([1, 0.5], [0.92, 0.7]) < 0.5 < me.predict([0.9, 0], [0.7, 0.8])


def test_choquet3_keeps_only_the_interactions_that_the_answers_support():
    def three_way_share(taste):
        draws = draws_after(Case(taste, noise=0.02, columns=4), 60, "choquet3")
        return draws.weights[:, 4**2 :].sum(1).mean()

    assert 3 * three_way_share(weighted_sum) < 0.4 < three_way_share(three_way)


def test_auto_can_take_outliers_at_face_value():
    sizes = np.append(np.linspace(0, 10, 20), 100)
    me = Elicitation(Problem.from_array(np.transpose([sizes, np.linspace(1, 0, 21)])))
    for _ in range(3):
        me.observe([10, 0.4], [0, 0.6], "right")
        me.observe([100, 0.3], [10, 0.9], "left")
    plain = np.array([family.name == "plain sum" for family in me.draws().model.families])
    assert plain[me.draws().family].mean() > 0.4


def test_stated_probabilities_weigh_the_scenarios():
    bets = [[10, 0], [0, 10]]
    assert Elicitation(Problem.from_array(bets, "scenarios", weights=[0.8, 0.2])).result().best == 0
    assert Elicitation(Problem.from_array(bets, "scenarios", weights=[0.2, 0.8])).result().best == 1
