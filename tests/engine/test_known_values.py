"""Published values, each with its source. Set functions are indexed by bitmask, and OWA weights come worst first."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import nnls

from eitheror import Problem, capacities
from eitheror.models.basis import Tails
from eitheror.models.utility import UtilityModel

SLIDE_11 = [0, 0.1, 0.2, 0.5, 0.3, 0.5, 0.6, 1]
STUDENTS = [0, 0.45, 0.45, 0.5, 0.3, 0.9, 0.9, 1]

# fmt: off
CAPACITIES = {
    "the mcda package's tests, after kappalab": (
        np.array([0, 1, 2, 5, 3, 6, 8, 11, 4, 7, 9, 12, 10, 13, 13, 13]) / 13,
        {
            "choquet": ([[0.1, 0.9, 0.3, 0.8]], [0.6615385]),
            "mobius": [0, 0.07692308, 0.15384615, 0.15384615, 0.23076923, 0.15384615, 0.23076923, -0.15384615,
                       0.30769231, 0.15384615, 0.23076923, -0.15384615, 0.23076923, -0.15384615, -0.38461538,
                       -0.07692308],
            "shapley": [0.1346154, 0.2115385, 0.2884615, 0.3653846],
            "interactions": [-0.02564103] * 3 + [-0.06410256] * 3,
        },
    ),
    "the tests of glenbreaks/choquet-classifier": (
        [0, 0.32621127, 0.10967783, 0.65398925, 0.14071449, 0.52913070, 0.35754303, 1],
        {
            "choquet": ([[0.1, 0.2, 0.3], [0.2, 0.3, 0.4], [0.3, 0.4, 0.5], [0.4, 0.5, 0.6]],
                        [0.149826, 0.249826, 0.349826, 0.449826]),
            "mobius": [0, 0.32621127, 0.10967783, 0.21810015, 0.14071449, 0.06220494, 0.10715071, 0.03594061],
        },
    ),
    "the tests of ikercb2000/capacities_ml_fin, two criteria": (
        [0, 0.2, 0.5, 1], {"choquet": ([[3, 1]], [1.4]), "mobius": [0, 0.2, 0.5, 0.3]},
    ),
    "the tests of ikercb2000/capacities_ml_fin, 2-additive": (
        [0, 0.3, 0.3, 0.8, 0.2, 0.5, 0.5, 1],
        {"mobius": [0, 0.3, 0.3, 0.2, 0.2, 0, 0, 0], "shapley": [0.4, 0.4, 0.2], "interactions": [0.2, 0, 0]},
    ),
    "Rfmtool's manual, with outputs from pyfmtools 5.4.1": (
        [0, 0.3, 0.5, 0.6, 0.4, 0.8, 0.7, 1],
        {
            "choquet": ([[0.6, 0.3, 0.8]], [0.62]), "mobius": [0, 0.3, 0.5, -0.2, 0.4, 0.1, -0.2, 0.1],
            "shapley": [0.2833333, 0.3333333, 0.3833333], "interactions": [-0.15, 0.15, -0.15], "orness": 0.55,
        },
    ),
    "the classic students example, with outputs from pyfmtools 5.4.1": (
        STUDENTS,
        {
            "choquet": ([[18, 16, 10], [10, 12, 18], [14, 15, 15]], [13.9, 13.6, 14.9]),
            "mobius": [0, 0.45, 0.45, -0.4, 0.3, 0.15, 0.15, -0.1],
            "shapley": [0.2916667, 0.2916667, 0.4166667], "interactions": [-0.45, 0.1, 0.1], "orness": 0.5833333,
        },
    ),
    "CoopGame's manual, after Aumann 2010": (
        [0, 120, 60, 120, 40, 120, 60, 120, 30, 120, 60, 120, 40, 120, 60, 120],
        {"shapley": [80.83333, 20.83333, 10.83333, 7.5]},
    ),
    "CoopGame's tests, after Wiese": ([0, 0, 0, 60, 0, 48, 30, 72], {"mobius": [0, 0, 0, 60, 0, 48, 30, -66]}),
    "CoopGame's tests, 2-additive": ([0, 3, 4, 8, 1, 4, 6, 10], {"mobius": [0, 3, 4, 1, 1, 0, 1, 0]}),
    "slide 11 of Bourdache et al., with outputs from pyfmtools 5.4.1": (
        SLIDE_11,
        {
            "choquet": ([[0.6, 0.3, 0.8], [0.2, 0.9, 0.5]], [0.51, 0.46]),
            "mobius": [0, 0.1, 0.2, 0.2, 0.3, 0.1, 0.1, 0],
            "shapley": [0.25, 0.35, 0.4], "interactions": [0.2, 0.1, 0.1], "orness": 0.3666667,
        },
    ),
}
# fmt: on


def basis_for(model, columns):
    return UtilityModel(Problem.from_array([np.zeros(columns), np.ones(columns)]), model).basis


@pytest.mark.parametrize("source", CAPACITIES)
def test_a_capacity_gives_the_published_values(source):
    capacity, published = np.array(CAPACITIES[source][0], float), dict(CAPACITIES[source][1])
    matrix = capacities.interactions(capacity)
    ours = {
        "mobius": capacities.to_mobius(capacity),
        "shapley": capacities.shapley(capacity),
        "interactions": matrix[np.triu_indices(len(matrix), 1)],
        "orness": capacities.orness(capacity),
    }
    if "choquet" in published:
        rows, published["choquet"] = published["choquet"]
        ours["choquet"] = capacities.choquet(capacity, np.array(rows))
    for name, expected in published.items():
        assert_allclose(ours[name], expected, atol=1e-6, rtol=2e-7 if max(capacity) <= 1 else 1e-6, err_msg=name)
    assert_allclose(capacities.from_mobius(ours["mobius"]), capacity, atol=1e-12)


def test_slide_11_lists_our_basis_and_two_weightings_give_its_capacity():
    basis = basis_for("choquet", 3)
    games = basis(capacities.members(3))
    listed = "01010101 00110011 00001111 00010001 00000101 00000011 01110111 01011111 00111111"
    assert ["".join(map(str, game)) for game in games.T.astype(int)] == listed.split()
    weightings = np.array([[0, 0.1, 0.3, 0.3, 0.1, 0.1, 0.1, 0, 0], [0.1, 0.2, 0.3, 0.2, 0.1, 0.1, 0, 0, 0]])
    assert_allclose(weightings @ games.T, [SLIDE_11] * 2)
    assert_allclose(weightings @ basis.importance, [[0.25, 0.35, 0.4]] * 2)
    assert_allclose(weightings @ basis.orness, 11 / 30)


def test_choquet3_holds_the_students_example_and_choquet_does_not():
    corners, marks = capacities.members(3), np.array([[18.0, 16, 10], [10, 12, 18], [14, 15, 15]])
    basis = basis_for("choquet3", 3)
    weights, miss = nnls(basis(corners), np.array(STUDENTS))
    assert miss < 1e-12
    assert weights.sum() == pytest.approx(1)
    assert_allclose(basis(marks) @ weights, [13.9, 13.6, 14.9])
    assert nnls(basis_for("choquet", 3)(corners), np.array(STUDENTS))[1] > 0.01


def test_choquet3_holds_every_capacity_on_three_criteria():
    corners, rng = capacities.members(3), np.random.default_rng(0)
    contains = (corners[:, None] >= corners).all(2)
    for _ in range(100):
        capacity = (contains * np.append(0, rng.random(7))).max(1)
        assert nnls(basis_for("choquet3", 3)(corners), capacity / capacity[-1])[1] < 1e-12


@pytest.mark.parametrize("model", ["sum", "owa", "choquet", "choquet3"])
def test_a_basis_agrees_with_the_capacity_of_its_weights(model):
    basis, rng = basis_for(model, 5), np.random.default_rng(1)
    weights, rows = rng.dirichlet(np.ones(basis.size)), rng.random((20, 5))
    capacity = basis(capacities.members(5)) @ weights
    assert_allclose(basis(rows) @ weights, capacities.choquet(capacity, rows))
    assert_allclose(weights @ basis.importance, capacities.shapley(capacity))
    assert_allclose(weights @ basis.orness, capacities.orness(capacity))
    if model != "owa":
        assert_allclose(basis.interactions(weights[None])[0], capacities.interactions(capacity), atol=1e-12)


def test_owa_gives_the_values_in_the_tests_of_mcda_and_java_aggregation():
    assert capacities.owa(np.array([0.4, 0.1, 0.3, 0.2]), np.array([0.6, 1, 0.3, 0.5])) == pytest.approx(0.55)
    assert capacities.owa(np.array([0, 0.1, 0.3, 0.4, 0.2]), np.array([1, 0.8, 0.6, 0.2, 0.2])) == pytest.approx(0.72)
    ornesses = [capacities.owa_orness(np.array(weights)) for weights in ([0, 0, 0, 0, 1], [1, 0, 0, 0], [0.25] * 4)]
    assert_allclose(ornesses, [1, 0, 0.5])


def test_wowa_gives_the_limits_in_the_tests_of_java_aggregation():
    values, even = np.array([0.4, 0.2, 0.3, 0.1, 0]), np.full(5, 0.2)
    assert capacities.wowa(even, np.eye(5)[1], values) == pytest.approx(0.2)
    assert capacities.wowa(np.eye(5)[3], even, values) == pytest.approx(0.3)


def test_weights_on_the_tails_are_an_owa_or_a_wowa():
    rng = np.random.default_rng(2)
    on_tails, importance, rows = rng.dirichlet(np.ones(6)), rng.dirichlet(np.ones(6)), rng.random((20, 6))
    weights = capacities.owa_weights(on_tails)
    assert_allclose(Tails(6)(rows) @ on_tails, capacities.owa(weights, rows))
    assert_allclose(Tails(6, tuple(importance))(rows) @ on_tails, capacities.wowa(weights, importance, rows))
