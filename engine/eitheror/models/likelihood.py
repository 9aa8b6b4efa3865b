"""How a difference in value turns into an answer.

A person feels the difference plus logistic noise. They say "equal" below one threshold and "strongly" above
another, and with some chance (the lapse) they answer at random. A threshold only counts once the log shows that the
person uses that word, so someone who never does loses nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lgamma, log
from typing import NamedTuple

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.problem import Answer

LATENTS = 4
# Log-normal priors on the noise, the lapse, the threshold of "equal", and the further step to "strongly".
# `benchmarks.priors` fits the first two to real people's choices in two studies. The spreads are the mean of both fits.
# The median noise is that of the study whose pairs span its table, as ours do. Neither offered the optional words, so
# the thresholds are by judgement, and wide enough for people whose ratings often tie.
LOG_MEDIANS = np.log(np.array([[0.04], [0.01], [0.025], [0.11]], np.float32))
SPREADS = np.array([[0.75], [1.5], [0.8], [0.7]], np.float32)
LEAST_LAPSE = 0.015  # anyone can mis-tap, and no single answer may rule a taste out
HALF_SLOPE = 0.85  # (1 + tanh(0.85 z)) / 2 is within 0.01 of the normal distribution function
NEVER = 1e6  # a cut that no felt difference reaches
# A random picker is expected to use the words about as often as anyone, so that using one is no sign of random picks.
PLAIN_WEIGHT, EQUAL_WEIGHT, STRONG_WEIGHT = 2.0, 0.4, 1.0
NEIGHBOURS = np.array([[0], [1]])


class Habits(NamedTuple):
    """One entry per draw. `noise` is a standard deviation, and it and the thresholds are on the value scale."""

    noise: Floats
    lapse: Floats
    equal_below: Floats
    strong_above: Floats

    @classmethod
    def from_latents(cls, latents: Floats) -> "Habits":
        noise, lapse, equal_below, firmer = np.exp(SPREADS * latents + LOG_MEDIANS)
        return cls(noise, np.minimum(LEAST_LAPSE + lapse, 1), equal_below, equal_below + firmer)

    def take(self, indexes: Ints | slice) -> "Habits":
        return Habits(*(habit[indexes] for habit in self))


@dataclass(frozen=True)
class OrdinalScale:
    """Which of the optional words a person has used. Their answers are grades, counted from the firmest "right"."""

    equal: bool = False
    strong: bool = False

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "OrdinalScale":
        return cls(
            any(answer.choice == "equal" for answer in answers),
            any(answer.strong and answer.choice in ("left", "right") for answer in answers),
        )

    @property
    def grades(self) -> int:
        return 2 + self.equal + 2 * self.strong

    def grades_of(self, answers: Sequence[Answer]) -> Ints:
        """A skip counts as "equal"."""
        top, mild = self.grades - 1, int(self.strong)
        grades = {("right", True): 0, ("right", False): mild, ("left", False): top - mild, ("left", True): top}
        return np.array([grades.get((answer.choice, answer.strong), top // 2) for answer in answers], int)

    def cuts(self, habits: Habits) -> Floats:
        """(Grades + 1) × draws: grade g is a felt difference between cuts g and g + 1."""
        cuts = np.zeros((self.grades + 1, len(habits.noise)), np.float32)
        cuts[0], cuts[-1] = -NEVER, NEVER
        if self.strong:
            cuts[1], cuts[-2] = -habits.strong_above, habits.strong_above
        if self.equal:
            cuts[self.grades // 2], cuts[self.grades // 2 + 1] = -habits.equal_below, habits.equal_below
        return cuts

    def likelihood(self, gaps: Floats, grades: Ints, habits: Habits) -> Floats:
        """Answers × draws, for the gaps f(left) − f(right) in the same shape."""
        low, high = _below(self.cuts(habits).take(grades + NEIGHBOURS, 0), gaps, habits)
        return np.asarray((high - low) * (0.5 - 0.5 * habits.lapse) + habits.lapse / self.grades)

    def expectations(self, quantities: Floats, gaps: Floats, habits: Habits) -> Floats:
        """Quantities × grades × questions: the mean over draws of a quantity times the chance of that answer.

        `quantities` and the questions' `gaps` have one column per draw.
        """
        below, draws = _below(self.cuts(habits)[1:-1, None], gaps, habits), gaps.shape[1]
        heeded = quantities * ((0.5 - 0.5 * habits.lapse) / draws)
        reached = np.empty((len(quantities), self.grades + 1, len(gaps)), np.float32)
        reached[:, 1:-1] = (heeded @ below.reshape(-1, draws).T).reshape(len(quantities), -1, len(gaps))
        reached[:, -1] = heeded.sum(1, keepdims=True)
        reached[:, 0] = -reached[:, -1]
        at_random = quantities @ habits.lapse / (self.grades * draws)
        return np.asarray(reached[:, 1:] - reached[:, :-1] + at_random[:, None, None])


def log_chance_at_random(answers: Sequence[Answer]) -> float:
    """For someone who picks sides by coin flip, and words at rates of their own: a Dirichlet-multinomial. No skips."""
    sided = [answer.strong for answer in answers if answer.choice != "equal"]
    optional = (EQUAL_WEIGHT, len(answers) - len(sided)), (STRONG_WEIGHT, sum(sided))
    words = [(PLAIN_WEIGHT, len(sided) - sum(sided)), *(word for word in optional if word[1])]
    rates, total = sum(lgamma(weight + count) - lgamma(weight) for weight, count in words), sum(w for w, _ in words)
    return rates + lgamma(total) - lgamma(total + len(answers)) - len(sided) * log(2)


def _below(cuts: Floats, gaps: Floats, habits: Habits) -> Floats:
    """The chance that a gap is felt below a cut, stretched to run from −1 to 1."""
    distances = cuts - gaps
    distances *= HALF_SLOPE / habits.noise
    return np.tanh(distances, out=distances)
