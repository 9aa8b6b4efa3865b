"""Chooses the question whose answer is expected to tell most about what is at stake."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.acquisition.screening import Finalists, Screen
from eitheror.arrays import Floats
from eitheror.models.candidates import Menu
from eitheror.models.likelihood import Vocabulary
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Question

FINALISTS = 64  # for graded answers; twice as many cost the same where there are only two grades
REPEAT_WORTH = 0.6  # people recall what they said, so a repeated pair tells less than the model expects
CHECK_WORTH = 3.0  # of one nat of credibility, against the most informative question


@dataclass(frozen=True)
class Proposal:
    """`gain` is how far the answer is expected to lower the loss of the decision of a random draw."""

    question: Question
    gain: float


def choose_question(
    menu: Menu,
    draws: Draws,
    stakes: Floats,
    answers: Sequence[Answer],
    *,
    what_if: bool,
    seed: int,
    checking: bool = False,
    leader: int | None = None,
) -> Proposal | None:
    """`stakes` is draws × decisions: how good each decision is if that draw is the truth. None if nothing is left.

    When `checking`, questions whose answer can be foreseen are preferred: only they tell a taste from random picks.
    With the option that is the `leader`, pairs of its close rivals are preferred.
    """
    rng = np.random.default_rng([seed, len(answers), 2])
    regrets = stakes.T - stakes.T.max(0)
    outcomes = np.array([regrets * (1 - draws.habits.lapse), regrets == 0], np.float32)
    screen = Screen(menu, draws, outcomes, checking)
    vocabulary = Vocabulary.of(answers)
    count = FINALISTS * (2 if vocabulary.grades == 2 else 1)
    real = count // 3 if what_if else count
    finalists = screen.real_pairs(real + sum(answer.choice == "skip" for answer in answers), leader, rng)
    if not len(finalists.contrasts):
        return None
    if what_if:
        finalists = screen.with_what_ifs(finalists, count - real, rng)
    gaps = finalists.contrasts @ draws.weights.T
    joint = vocabulary.expectations(outcomes.reshape(-1, len(draws)), gaps, draws.habits)
    regret, won = joint.reshape(2, len(regrets), vocabulary.grades, len(gaps))
    gains, worth = _worth_of_answers(regret, won)
    if checking:
        worth = worth / worth.max() + CHECK_WORTH * _expected_credibility(won.sum(0) / won.sum((0, 1)))
    return _best_allowed(finalists, worth * finalists.appeal, gains, answers, rng)


def _worth_of_answers(regret: Floats, won: Floats) -> tuple[Floats, Floats]:
    """Per question: the gain, and the gain plus half the value of information.

    The value of information alone is zero wherever one answer cannot turn the decision. The gain still sees progress.
    Both arrays are decisions × grades × questions: the expectation of an outcome together with that answer.
    """
    regret_now, won_now = regret[..., 0].sum(1), won[..., 0].sum(1)
    gains = ((regret * won).sum(0) / won.sum(0)).sum(0) - regret_now @ won_now / won_now.sum()
    information = regret.max(0).sum(0) - regret_now.max()
    return gains, np.maximum(gains + information / 2, 1e-12)


def _expected_credibility(chances: Floats) -> Floats:
    return np.asarray(np.maximum((chances * np.log(chances * len(chances))).sum(0), 0))


def _best_allowed(
    finalists: Finalists, worth: Floats, gains: Floats, answers: Sequence[Answer], rng: np.random.Generator
) -> Proposal | None:
    """Never the last pair again, nor one that was skipped."""
    asked = [{answer.question.left.values, answer.question.right.values} for answer in answers]
    barred = asked[-1:] + [pair for pair, answer in zip(asked, answers, strict=True) if answer.choice == "skip"]
    best, best_worth, order = None, 0.0, 1 if rng.random() < 0.5 else -1
    for finalist in np.argsort(-worth).tolist():
        if worth[finalist] <= best_worth:
            break
        left, right = finalists.sides(finalist)[::order]
        pair = {left.values, right.values}
        discounted = float(worth[finalist]) * REPEAT_WORTH ** asked.count(pair)
        if discounted > best_worth and pair not in barred:
            best, best_worth = Proposal(Question(left, right), float(gains[finalist])), discounted
    return best
