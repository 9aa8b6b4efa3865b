"""Chooses the question whose answer is expected to tell most about what is at stake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from eitheror.acquisition.scores import Score
from eitheror.acquisition.screening import POOL, Finalists, Screen
from eitheror.arrays import Floats
from eitheror.models.candidates import Candidates
from eitheror.models.likelihood import OrdinalScale
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Question, Side
from eitheror.settings import Settings

FINALISTS = 64  # for graded answers; twice as many cost the same where there are only two grades
REPEAT_WORTH = 0.6  # people recall what they said, so a repeated pair tells less than the model expects
NAMED_REPEAT_WORTH, MOST_NAMED_REPEATS = 0.2, 2  # and a pair of names they recall better still
CHECK_WORTH = 3.0  # of one nat of the Bayes factor against random picks, beside the most informative question
ONE = np.ones((1, 1), np.float32)

Pair = frozenset[object]


@dataclass(frozen=True)
class Proposal:
    """`gain` is how far the answer is expected to lower the loss."""

    question: Question
    gain: float


def choose_question(
    candidates: Candidates,
    draws: Draws,
    score: Score,
    answers: Sequence[Answer],
    settings: Settings,
    checking: bool = False,
    leader: int | None = None,
    duel: tuple[int, int] | None = None,
) -> Proposal | None:
    """None if nothing is left to ask.

    When `checking`, questions whose answer can be foreseen are preferred. With the option that is the `leader`, pairs
    of its close rivals are. The rows of a `duel` are asked outright, unless this person has had them.
    """
    rng, history = np.random.default_rng([settings.seed, len(answers), 2]), History(candidates, answers)
    if duel and len(options := candidates.options(np.array(duel))) == 2 and frozenset(duel) not in history.counts:
        return Proposal(Question(*map(candidates.side, rng.permutation(options).tolist())), np.inf)
    screen, ordinal = Screen(candidates, draws, score.outcomes, checking), OrdinalScale.of(answers)
    count, made_up = FINALISTS * (2 if ordinal.grades == 2 else 1), makes_up(candidates, settings)
    real = count // 3 if made_up else count
    finalists = screen.real_pairs(real + len(history.barred), leader, rng)
    if made_up and (len(finalists.contrasts) or not len(candidates)):
        finalists = screen.with_what_ifs(finalists, count - real, score.what_if_trust, rng)
    if not len(finalists.contrasts):
        return None
    quantities = np.vstack([*score.outcomes, ONE.repeat(len(draws), 1)])
    expected = ordinal.expectations(quantities, finalists.contrasts @ draws.weights.T, draws.habits)
    chances = expected[-1]
    gains, worth = score.worth(expected[:-1].reshape(2, -1, *chances.shape), chances)
    worth = np.maximum(worth, 1e-12)
    if checking:
        worth = worth / worth.max() + CHECK_WORTH * np.maximum((chances * np.log(chances * len(chances))).sum(0), 0)
    return _best_allowed(finalists, worth * finalists.ease, gains, history, rng)


def makes_up(candidates: Candidates, settings: Settings) -> bool:
    """Whether questions may show what-if alternatives. A table of points has no others."""
    return candidates.model.for_points or (settings.what_if and bool(candidates.model.criteria))


class History:
    """The pairs that a person has had. The last, the skipped and the too often repeated ones are `barred`."""

    def __init__(self, candidates: Candidates, answers: Sequence[Answer]) -> None:
        pairs = [pair_of(answer.question.left, answer.question.right) for answer in answers]
        self._named, self.counts = not candidates.model.table_only, Counter(pairs)
        self.barred = {pair for pair, answer in zip(pairs, answers, strict=True) if answer.choice == "skip"}
        self.barred.update(pairs[-1:])
        if self._named:
            self.barred.update(pair for pair, count in self.counts.items() if count >= MOST_NAMED_REPEATS)

    def discount(self, pair: Pair) -> float:
        return 0 if pair in self.barred else (NAMED_REPEAT_WORTH if self._named else REPEAT_WORTH) ** self.counts[pair]


def may_be_exhausted(candidates: Candidates, answers: Sequence[Answer]) -> bool:
    """False where a pair is sure to be left."""
    if len(candidates.distinct) > POOL or len(candidates.open_pairs) > len(answers):
        return False
    barred = len(History(candidates, answers).barred)
    return len(candidates.open_pairs) <= barred and len(candidates) + barred > 0


def pair_of(left: Side, right: Side) -> Pair:
    return frozenset(side.values if side.index is None else side.index for side in (left, right))


def _best_allowed(
    finalists: Finalists, worth: Floats, gains: Floats, history: History, rng: np.random.Generator
) -> Proposal | None:
    best, best_worth, order = None, 0.0, 1 if rng.random() < 0.5 else -1
    for finalist in np.argsort(-worth).tolist():
        if worth[finalist] <= best_worth:
            break
        left, right = finalists.sides(finalist)[::order]
        if (discounted := float(worth[finalist]) * history.discount(pair_of(left, right))) > best_worth:
            best, best_worth = Proposal(Question(left, right), float(gains[finalist])), discounted
    return best
