"""The Gaussian posterior against brute-force integration over its prior, with the likelihood restated."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import norm, qmc

from eitheror import Answer, Criterion, Problem, Question
from eitheror.inference import gaussian
from eitheror.inference.evidence import Evidence
from eitheror.inference.gaussian import Fit, whitening
from eitheror.inference.population import CountedFit, GroupFit
from eitheror.inference.posterior import MemberPosterior, Posterior
from eitheror.inference.scales import LEAST, NODES, WEIGHTS, Scales
from eitheror.inference.sites import habit_types, normal_cdf
from eitheror.models.gaussian_prior import GaussianPrior, gaussian_prior
from eitheror.models.likelihood import OrdinalScale
from eitheror.models.projection import tastes_of
from eitheror.models.utility import UtilityModel

LIST = Problem.from_names(["a", "b", "c", "d"])
FLATS = Problem(
    [Criterion("Rooms", "any"), Criterion("Area", "any", levels=("N", "S"))], "abcd", [[1, 0], [2, 1], [3, 0], [5, 1]]
)
SIDED = [(0, 1, "left"), (1, 2, "right"), (0, 3, "right"), (2, 3, "left"), (1, 3, "right")]
GRADED = [(0, 1, "left", True), (1, 2, "right"), (0, 2, "equal"), (2, 3, "left")]


def log_of(problem, answers):
    return [Answer(Question(problem.side(left), problem.side(right)), *said) for left, right, *said in answers]


def normals(size):
    return norm.ppf(qmc.Sobol(size, seed=0).random(2**16).clip(1e-9))


def chance_of(log, model, latents):
    """Per row of latents, summed over the types of habit."""
    prior, ordinal = gaussian_prior(model), OrdinalScale.of(log)
    types, log_prior = habit_types(ordinal)
    gaps, chance = model.contrasts(log) @ (prior.mean + latents @ prior.root.T).T, np.exp(log_prior)
    equal, strong = types.equal_below * ordinal.equal, types.strong_above if ordinal.strong else np.inf
    for answer, gap in zip(log, gaps, strict=True):
        low, high = (
            (-equal, equal) if answer.choice == "equal" else (strong, np.inf) if answer.strong else (equal, strong)
        )
        felt = (-gap if answer.choice == "right" else gap)[:, None]
        heeded = norm.cdf(high, felt, types.noise) - norm.cdf(low, felt, types.noise)
        chance = chance * ((1 - types.lapse) * heeded + types.lapse / ordinal.grades)
    return chance.sum(1)


def assert_same_moments(problem, model, sampled, latents, odds):
    """Of the rows' values about their mean, to within what expectation propagation is good for."""
    features = model.features(problem.values, np.arange(4))
    effects = (features - features.mean(0)) @ gaussian_prior(model).root
    ours, exact = effects @ sampled, effects @ latents.T
    mean = exact @ odds / odds.sum()
    deviation = np.sqrt((exact - mean[:, None]) ** 2 @ odds / odds.sum())
    assert_allclose((ours.mean(1) - mean) / deviation, 0, atol=0.2)
    assert_allclose(ours.std(1), deviation, rtol=0.3)


@pytest.mark.parametrize("answers", [SIDED, GRADED], ids=["sided", "graded"])
@pytest.mark.parametrize("problem", [LIST, FLATS], ids=["list", "flats"])
def test_one_persons_posterior_and_evidence(problem, answers):
    model, log = UtilityModel(problem), log_of(problem, answers)
    size = len(gaussian_prior(model).blocks)
    fit, latents = Fit(Evidence.of(model, gaussian_prior(model), [log]), np.ones(size)), normals(size)
    odds = chance_of(log, model, latents)
    assert_same_moments(problem, model, fit.sample(8000, np.random.default_rng(0))[0], latents, odds)
    assert fit.log_evidences()[0] == pytest.approx(np.log(odds.mean()), abs=0.35)


def test_a_groups_posterior_and_evidence(monkeypatch):
    monkeypatch.setattr(gaussian, "LEARNING_SWEEPS", 0)
    model, logs = UtilityModel(LIST), [log_of(LIST, SIDED[:3]), log_of(LIST, SIDED[1:]), []]
    prior, (shared, *own) = gaussian_prior(model), np.split(normals(16), 4, 1)
    latents = [np.sqrt(prior.shared) * shared + np.sqrt(1 - prior.shared) * each for each in own]
    odds = chance_of(logs[0], model, latents[0]) * chance_of(logs[1], model, latents[1])
    fit, rng = GroupFit(Evidence.of(model, prior, logs), prior), np.random.default_rng(0)
    sampled = fit.sample(8000, rng)
    for member, log in enumerate(logs):
        assert_same_moments(LIST, model, sampled[member], latents[member], odds)
        from_summary = CountedFit(Evidence.of(model, prior, [log]), fit.population).sample(8000, rng)[0]
        assert_same_moments(LIST, model, from_summary, latents[member], odds)
    assert_same_moments(LIST, model, sampled.mean(0), np.mean(latents, 0), odds)
    assert fit.log_evidence == pytest.approx(np.log(odds.mean()), abs=0.25)
    given_other = np.log(odds.mean() / chance_of(logs[1], model, latents[1]).mean())
    assert fit.log_evidences_given_others()[0] == pytest.approx(given_other, abs=0.25)


@pytest.mark.parametrize("later", [SIDED[2:], [*SIDED[2:], SIDED[2]]], ids=["new pairs", "a repeated pair"])
def test_answers_that_the_group_has_not_heard_yet(later):
    model, heard = UtilityModel(FLATS), log_of(FLATS, SIDED[:2])
    prior, log, rng = gaussian_prior(model), heard + log_of(FLATS, later), np.random.default_rng(0)
    population = GroupFit(Evidence.of(model, prior, [heard, log_of(FLATS, GRADED)]), prior).population
    before = MemberPosterior(model, population, heard, 2, 0).sample(2**16, rng).T
    odds = chance_of(log, model, before) / chance_of(heard, model, before)
    assert_same_moments(FLATS, model, MemberPosterior(model, population, log, 2, 0).sample(8000, rng), before, odds)


@pytest.mark.parametrize("size", [5, 33, 150])
def test_whitening_is_the_inverse_of_choleskys_factor(size):
    roots = np.random.default_rng(0).standard_normal((2, size, 2 * size))
    assert_allclose(whitening(roots @ roots.mT), np.linalg.inv(np.linalg.cholesky(roots @ roots.mT)), atol=1e-12)


def test_the_normal_distribution_function():
    z = np.append(np.linspace(-9, 9, 1001, dtype=np.float32), np.float32([-1e8, 1e8]))
    assert_allclose(normal_cdf(z), norm.cdf(z), atol=2e-4)


@pytest.mark.parametrize("reading", [0.1, 1.5, 6.0])
def test_a_learned_variance_gives_a_latent_the_second_moment_of_its_heavy_tailed_posterior(reading):
    """One latent, read with a noise variance of 1/2."""
    scales = Scales(GaussianPrior(np.zeros(1), np.eye(1), np.zeros(1, int), np.array([2.2]), np.zeros(1)), np.ones(1))
    scales.learn(np.array([[reading / 1.5]]), np.array([[1 / 1.5]]))
    grid, factors = np.linspace(-20, 20, 8001), np.exp(2.2 * NODES)
    spreads = np.sqrt(np.maximum(factors / (WEIGHTS @ factors), LEAST))
    density = WEIGHTS @ norm.pdf(grid, 0, spreads[:, None]) * norm.pdf(reading, grid, np.sqrt(0.5))
    shrink = scales.variances[0] / (scales.variances[0] + 0.5)
    assert (shrink * reading) ** 2 + shrink / 2 == pytest.approx(grid**2 @ density / density.sum(), rel=1e-3)


@pytest.mark.parametrize(
    ("kind", "name", "rows"),
    [
        *(("criteria", name, 8) for name in ("auto", "sum", "choquet3", "owa")),
        ("criteria", "auto", 80),
        ("stakeholders", "auto", 8),
    ],
)
def test_where_only_the_table_counts_any_latents_give_a_monotone_taste_from_zero_to_one(kind, name, rows):
    rng = np.random.default_rng(0)
    table = np.vstack([np.zeros(4), np.ones(4), rng.random((rows, 4))])
    model = UtilityModel(Problem.from_array(table, kind, weights=None if kind == "criteria" else [1, 2, 3, 4]), name)
    weights, _ = tastes_of(model, 3 * rng.standard_normal((len(gaussian_prior(model).blocks), 200)))
    worse = rng.uniform(-0.3, 1.2, (300, 4))
    better = worse + 0.1 * np.eye(4)[np.arange(300) % 4]
    assert ((model.features(better) - model.features(worse)) @ weights > -1e-5).all()
    assert_allclose(model.features(table[:2]) @ weights, [[0] * 200, [1] * 200], atol=1e-4)


def test_a_lone_persons_draws_keep_to_their_side_of_an_answer(monkeypatch):
    monkeypatch.setattr(gaussian, "LEARNING_SWEEPS", 0)
    model, log, latents = UtilityModel(LIST), log_of(LIST, SIDED[:1] * 2), normals(4)
    odds = chance_of(log, model, latents)
    reversed_ = []
    for seed in range(8):
        posterior = Posterior(model, seed)
        posterior.sync(log)
        reversed_.append(np.mean(np.diff(posterior.draws().appeal()[:, :2]) > 0))
    assert np.mean(reversed_) == pytest.approx(odds[latents[:, 0] < latents[:, 1]].sum() / odds.sum(), abs=0.015)
