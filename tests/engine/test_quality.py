"""Small, seeded runs against simulated people. They catch gross losses; the benchmarks measure the close contests."""

import numpy as np
import pytest

from benchmarks.hard_cases import CONTESTS, share_settled_at_random
from benchmarks.population import CASES, Case, Person, curved
from benchmarks.trials import engine, play, times_fewer


def test_the_default_is_honest_and_after_ten_answers_better_than_the_paper_after_twenty():
    ours = [play(engine(graded=True, what_if=True), case, 20, questions=10) for case in CASES]
    paper = [play(engine(method="paper"), case, 20) for case in CASES]
    assert sum(trial.curve[10] for trial in ours) < sum(trial.curve[20] for trial in paper)
    true, stated = np.mean([(trial.regret[:, 3:], trial.stated_loss[:, 3:]) for trial in ours], (0, 2, 3))
    assert 0.5 < true / stated < 1.25


@pytest.mark.parametrize("name", ["20% random answers, against the paper", "three-way, choquet3 against choquet"])
def test_hard_cases_are_won(name):
    case, *methods = CONTESTS[name]
    ours, theirs = (play(method, case, 60).curve[10:].mean() for method in methods)
    assert ours < theirs


def test_a_shortlist_is_asked_about_when_the_winner_is_plain():
    def regret(method):
        people = [Person(Case(curved), seed) for seed in range(25)]
        for person in people:
            person.table[:3], person.values[:3] = np.linspace(1, 0.98, 3)[:, None], 1
        return np.mean([method(person, 0, 10) for person in people], 0)

    aimed, winner = regret(engine(keep=5, shortlist=5)), regret(engine(keep=5))
    assert winner[0, 1] < 0.001 < 0.03 < aimed[0, 1]
    assert aimed[-1, 0] < aimed[0, 0] / 4


def test_random_answerers_are_rarely_settled():
    assert share_settled_at_random(100, graded=False, what_if=True) < 0.1


def test_the_question_ratio_compares_where_curves_reach_the_same_regret():
    slow = np.linspace(1, 0.5, 21)
    assert times_fewer(np.linspace(1, 0, 21), slow) == pytest.approx(2)
    assert times_fewer(slow, np.linspace(1, 0, 21)) == pytest.approx(0.5)
