"""The solver against brute force, with the value functions written out independently."""

from itertools import combinations

import numpy as np
import pytest

from eitheror import Elicitation, Problem
from eitheror.decision.portfolios.solver import TasteSolver
from eitheror.models.basis import KNOTS, Basis, Linear, Ramps, Tails, pairs, triples

ROWS, COLUMNS = 15, 4
SUBSETS = (np.arange(2**ROWS)[:, None] >> np.arange(ROWS)) & 1
PAIRS = list(combinations(range(COLUMNS), 2))
CHANCES = np.array([0.1, 0.2, 0.3, 0.4])


def choquet(scores, weights):
    terms = [*scores.T, *(extreme(scores[:, pair], 1) for extreme in (np.min, np.max) for pair in PAIRS)]
    return weights @ terms


def owa(scores, weights):
    by_rank = np.cumsum((weights / np.arange(1, COLUMNS + 1))[::-1])[::-1]
    return np.sort(scores) @ by_rank


def wowa(scores, weights):
    """The chances are tenths, so a column can be repeated once for each tenth, and each of those in quarters."""
    outcomes = np.sort(np.repeat(scores, np.rint(40 * CHANCES).astype(int), 1))
    return weights @ [outcomes[:, : 10 * k].mean(1) for k in range(1, COLUMNS + 1)]


def curves(scores, weights):
    heights = np.vstack([np.zeros(COLUMNS), weights.reshape(-1, COLUMNS).cumsum(0)])
    return sum(np.interp(column, KNOTS, height) for column, height in zip(scores.T, heights.T, strict=True))


CHOQUET3 = Basis((Linear(COLUMNS), pairs(COLUMNS), triples(COLUMNS)))
MODELS = {
    "sum": ("criteria", Basis((Linear(COLUMNS),)), np.matmul),
    "choquet": ("criteria", Basis((Linear(COLUMNS), pairs(COLUMNS))), choquet),
    "choquet3": ("criteria", CHOQUET3, lambda scores, weights: CHOQUET3(scores) @ weights),
    "curves": ("criteria", Basis((Ramps(COLUMNS),)), curves),
    "owa": ("stakeholders", Basis((Tails(COLUMNS),)), owa),
    "wowa": ("scenarios", Basis((Tails(COLUMNS, tuple(CHANCES)),)), wowa),
}


@pytest.mark.parametrize("constrained", [False, True])
@pytest.mark.parametrize("model", MODELS)
def test_the_best_portfolio_and_the_scale_equal_brute_force(model, constrained):
    kind, basis, value = MODELS[model]
    rng = np.random.default_rng([len(model), constrained])
    values, costs = rng.uniform(-0.2, 1, (ROWS, COLUMNS)), rng.uniform(1, 10, ROWS)
    directions = ["max", "max", "min" if kind == "criteria" else "max", "max"]
    feasible, options = SUBSETS @ costs <= 0.4 * costs.sum(), {}
    if constrained:
        options = {"min_count": 3, "max_count": 6, "required": [2], "excluded": [5], "exclusive": [[0, 1, 7], [2, 9]]}
        counts, x = SUBSETS.sum(1), SUBSETS.T
        feasible &= (counts >= 3) & (counts <= 6) & (x[2] == 1) & (x[5] + x[9] == 0) & (x[0] + x[1] + x[7] <= 1)
    problem = Problem.from_array(values, kind, directions=directions).with_budget(costs, 0.4 * costs.sum(), **options)

    totals = SUBSETS[feasible] @ values
    axis = 0 if kind == "criteria" else None
    low, high = totals.min(axis), totals.max(axis)
    np.testing.assert_allclose(problem.scale.low, low, atol=1e-9)
    np.testing.assert_allclose(problem.scale.high, high, atol=1e-9)

    rising = (totals - low) / (high - low)
    scores = np.where(np.array(directions) == "max", rising, 1 - rising)
    for weights in rng.dirichlet(np.full(basis.size, 0.4), 4):
        worth, solution = value(scores, weights), TasteSolver(problem, 60).best(basis, weights)
        assert solution.rows == tuple(np.flatnonzero(SUBSETS[feasible][worth.argmax()]))
        assert solution.bound == pytest.approx(worth.max(), abs=1e-5)


def test_a_large_portfolio_is_within_its_stated_gap_of_the_best():
    """With equal costs and a weighted sum, the best portfolio is simply the best rows."""
    values = np.random.default_rng(0).random((400, 3))
    me = Elicitation(Problem.from_array(values).with_budget(np.ones(400), 100.5), model="sum")
    result, draws = me.result(), me.draws()
    worth = draws.values(values).mean(0, dtype=float)
    assert np.sort(worth)[-100:].sum() - worth[list(result.selection)].sum() <= result.optimality_gap < 0.01


@pytest.mark.parametrize("model", ["sum", "curves", "owa"])
def test_on_a_long_table_the_bound_holds_and_the_portfolio_is_nearly_the_best(model):
    """Only 15 of the 300 rows are in the running, so that brute force still tells the best."""
    kind, basis, value = MODELS[model]
    rng = np.random.default_rng(len(model))
    values, costs, running = rng.random((300, COLUMNS)), rng.uniform(1, 10, 300), np.arange(0, 300, 20)
    limit, others = 0.4 * costs[running].sum(), np.setdiff1d(range(300), running)
    problem = Problem.from_array(values, kind).with_budget(costs, limit, min_count=4, excluded=others)
    totals = SUBSETS[(SUBSETS @ costs[running] <= limit) & (SUBSETS.sum(1) >= 4)] @ values[running]
    for weights in rng.dirichlet(np.full(basis.size, 0.4), 4):
        best, solution = (
            value(problem.scale.min_max(totals), weights).max(),
            TasteSolver(problem, 60).best(basis, weights),
        )
        found = value(problem.scale.min_max(values[list(solution.rows)].sum(0, keepdims=True)), weights)[0]
        assert 0.997 * best <= found <= best + 1e-9 <= solution.bound + 1e-5


def test_a_scenario_of_zeros_does_not_trouble_the_solver():
    problem = Problem.from_array([[0, -0.3, 2.4, -0.1], [0, 2.6, 2.8, 2.8]], "scenarios").with_budget([0, 1], 0.3)
    basis = Basis((Tails(COLUMNS), Linear(COLUMNS)))
    for weights in np.random.default_rng(0).dirichlet(np.full(basis.size, 0.5), 40):
        worth = basis(problem.scale.min_max(np.array([np.zeros(COLUMNS), problem.values[0]]))) @ weights
        assert TasteSolver(problem, 60).best(basis, weights).bound == pytest.approx(worth.max(), abs=1e-5)


def test_a_large_budget_is_not_overspent_by_one():
    problem = Problem.from_array([[5], [5], [1]]).with_budget([600_000_000, 400_000_001, 5], 1e9)
    assert TasteSolver(problem, 60).best(Basis((Linear(1),)), np.ones(1)).rows in [(0, 2), (1, 2)]


def test_rounding_does_not_forbid_an_exact_fit():
    assert Elicitation(Problem.from_array([[1], [1]]).with_budget([0.1, 0.2], 0.3)).result().selection == (0, 1)


def test_past_the_most_switches_the_bound_still_holds_and_is_no_longer_reached():
    """Twenty convex curves need 160 switches."""
    rng, basis = np.random.default_rng(0), Basis((Ramps(20),))
    problem = Problem.from_array(rng.random((8, 20))).with_budget(np.ones(8), 3)
    weights = np.repeat(np.diff(KNOTS**3), 20) / 20
    totals = [problem.values[list(rows)].sum(0) for rows in combinations(range(8), 3)]
    best = (basis(problem.scale.min_max(np.array(totals))) @ weights).max()
    assert TasteSolver(problem, 60).best(basis, weights).bound > best + 0.01
