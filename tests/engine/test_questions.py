import numpy as np
import pytest

from benchmarks.population import Case, Person, weighted_sum
from eitheror import Criterion, Elicitation, Problem, SimulatedParticipant


def laptops(rows):
    rng = np.random.default_rng(rows)
    criteria = [
        Criterion("price", "min"),
        Criterion("weight", "min"),
        Criterion("battery"),
        Criterion("screen", levels=("poor", "fair", "good", "excellent")),
        Criterion("touch", levels=("no", "yes")),
    ]
    columns = rng.integers(617, 2483, rows), rng.uniform(0.93, 2.41, rows), rng.uniform(5.2, 19.7, rows)
    table = np.transpose([*columns, rng.integers(4, size=rows), rng.integers(2, size=rows)])
    return Problem(criteria, map(str, range(rows)), table)


def interview(problem, count, skip_every=0, **settings):
    me, person = Elicitation(problem, **settings), SimulatedParticipant(problem, 0)
    while len(me.answers) < count and (asked := me.ask()):
        skips = skip_every and len(me.answers) % skip_every == 0
        me.tell(asked, *(("skip", False) if skips else person.answer(asked)))
    return me.answers


@pytest.mark.parametrize("rows", [4, 40, 1500])
@pytest.mark.parametrize("what_if", [False, True])
def test_no_pair_is_dominated_repeated_at_once_or_asked_after_a_skip(rows, what_if):
    answers = interview(laptops(rows), 25, skip_every=9, what_if=what_if, table_only=True)
    pairs = [{answer.question.left.values, answer.question.right.values} for answer in answers]
    assert len(answers) >= 10
    for place, answer in enumerate(answers):
        ahead = np.subtract(answer.question.left.values, answer.question.right.values) * [-1, -1, 1, 1, 1]
        assert ahead.min() < 0 < ahead.max()
        assert pairs[place] not in (pairs[place + 1 :] if answer.choice == "skip" else pairs[place + 1 : place + 2])
        assert what_if or answer.question.left.index is not None


def test_what_ifs_are_round_in_range_and_differ_in_fewer_criteria():
    problem = laptops(40).with_must_have(0, at_most=2000)
    answers = [answer for seed in range(4) for answer in interview(problem, 12, seed=seed, table_only=True)]
    asked = [answer.question for answer in answers if answer.question.left.index is None]
    shown, table = (
        np.array([[each.left.values, each.right.values] for each in asked]),
        problem.values[problem.candidates],
    )
    assert len(asked) >= 10
    assert ((table.min(0) <= shown) & (shown <= table.max(0))).all()
    assert (shown[..., 0] % 50 == 0).all()
    assert (shown[..., 1:3] == shown[..., 1:3].round(1)).all()
    assert (shown[..., 3:] == shown[..., 3:].round()).all()
    assert (shown[:, 0] != shown[:, 1]).sum(1).mean() < 4


def test_sides_are_shuffled():
    problem = Problem.from_array([[0, 1], [1, 0]])
    lefts = [Elicitation(problem, what_if=False, seed=seed).ask().left.index for seed in range(100)]
    assert 35 < sum(lefts) < 65


def test_nothing_is_asked_where_one_alternative_beats_all():
    me = Elicitation(Problem.from_array([[1, 1], [2, 2], [3, 3]]))
    assert me.ask() is None
    assert me.finished()
    assert (me.result().best, me.result().status) == (2, "settled")


def test_twins_do_not_crowd_out_the_other_pairs():
    problem = Problem.from_array(np.repeat([[0, 1], [1, 0], [0.55, 0.55]], 200, axis=0))
    assert len(interview(problem, 10, what_if=False)) == 10


def test_skipping_everything_uses_up_every_pair():
    problem = Problem.from_array(Person(Case(weighted_sum, rows=12), 0).table)
    assert len(interview(problem, 100, skip_every=1, what_if=False)) == 12 * 11 // 2
