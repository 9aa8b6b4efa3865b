import tracemalloc
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.integrate import quad
from scipy.stats import norm

from benchmarks.population import CASES, Case, Person, weighted_sum
from eitheror import Elicitation, Problem
from eitheror.paper import exact_moments, gibbs_moments


class Dense:
    """The slides' algorithm, written out with a full matrix of regrets."""

    def __init__(self, table, kind):
        pairs = [table[:, pair] for pair in combinations(range(table.shape[1]), 2)]
        if kind == "criteria":
            terms = [*table.T, *(pair.min(1) for pair in pairs), *(pair.max(1) for pair in pairs)]
        else:
            terms = [np.sort(table)[:, : k + 1].mean(1) for k in range(table.shape[1])]
        rows = np.transpose(terms)
        self.gaps = rows[None] - rows[:, None]
        self.mean, self.covariance = np.full(len(terms), 20 / len(terms)), np.eye(len(terms)) * 80 / len(terms)

    def minimax(self):
        mean, spread = self.gaps @ self.mean, np.sqrt((self.gaps @ self.covariance * self.gaps).sum(2)) + 1e-12
        regrets = mean * norm.cdf(mean / spread) + spread * norm.pdf(mean / spread)
        best = regrets.max(1).argmin()
        return best, regrets[best].argmax(), regrets[best].max() / np.abs(self.mean).sum()

    def update(self, winner, loser):
        pull = self.covariance @ self.gaps[loser, winner]
        spread = np.sqrt(1 + pull @ self.gaps[loser, winner])
        z = self.mean @ self.gaps[loser, winner] / spread
        ratio = norm.pdf(z) / norm.cdf(z)
        self.mean = self.mean + pull * ratio / spread
        self.covariance = self.covariance - np.outer(pull, pull) * ratio * (ratio + z) / spread**2


@pytest.mark.parametrize("case", CASES[::2])
def test_the_paper_asks_what_a_dense_implementation_asks(case):
    person = Person(case, 3)
    me = Elicitation(Problem.from_array(100 * person.table - 7, case.kind), method="paper")
    dense = Dense(person.table, case.kind)
    for _ in range(15):
        best, rival, mmer = dense.minimax()
        question, result = me.ask(), me.result()
        assert (question.left.index, question.right.index, result.best) == (best, rival, best)
        assert result.mmer == pytest.approx(mmer, abs=1e-9)
        assert result.settled == (mmer <= 0.01)
        choice, strong = person.answer(person.table[best], person.table[rival], graded=False)
        me.tell(question, choice, strong)
        dense.update(*((best, rival) if choice == "left" else (rival, best)))


@pytest.mark.parametrize(("mean", "variance"), [(0, 1), (1.5, 4), (-3, 2), (0.5, 12)])
def test_the_closed_form_and_the_gibbs_sampler_agree_with_integration(mean, variance):
    def moment(power):
        return quad(lambda d: d**power * norm.pdf(d, mean, variance**0.5) * norm.cdf(d), -40, 40, points=[0])[0]

    expected = moment(1) / moment(0), moment(2) / moment(0) - (moment(1) / moment(0)) ** 2
    assert_allclose(exact_moments(mean, variance, np.random.default_rng(0)), expected, rtol=1e-6)
    assert_allclose(gibbs_moments(mean, variance, np.random.default_rng(0)), expected, rtol=0.06, atol=0.02)


def test_the_gibbs_option_reaches_the_same_beliefs():
    person = Person(Case(weighted_sum), 0)
    exact, sampled = (Elicitation(Problem.from_array(person.table), method=m) for m in ("paper", "paper-gibbs"))
    for _ in range(8):
        asked = exact.ask()
        exact.tell(asked, *person.answer(np.array(asked.left.values), np.array(asked.right.values), False))
    sampled.sync(exact.answers)
    assert 0 < np.abs(sampled.result().values - exact.result().values).max() < 0.01


@pytest.mark.parametrize("choice", ["equal", "skip"])
def test_equal_and_skip_only_rule_the_pair_out(choice):
    me = Elicitation(Problem.from_array([[0, 1], [1, 0], [0.6, 0.6]]), method="paper")
    before, first = me.result(), me.ask()
    me.tell(first, choice)
    assert_allclose(me.result().values, before.values)
    assert me.ask().left == first.left
    assert me.ask().right != first.right
    me.tell(me.ask(), choice)
    assert me.ask() is None
    me.undo()
    me.undo()
    assert me.ask() == first


@pytest.mark.parametrize("method", ["paper", "default"])
def test_a_large_table_needs_no_matrix_of_pairs(method):
    problem = Problem.from_array(Person(Case(weighted_sum, rows=10_000, columns=10), 0).table)
    tracemalloc.start()
    me = Elicitation(problem, method=method)
    me.tell(me.ask(), "left")
    me.result()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6
