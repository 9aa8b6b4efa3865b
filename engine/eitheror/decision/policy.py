"""The one policy for status, stopping and release, for a lone person and for a group alike.

A decision is clear when its stated loss is within the tolerance and, where names can count, its leaders have been
compared directly. It is settled when it is clear and nobody is waited for. While it is open, somebody has a question.

There is one model of random answering. With the prior chance RANDOM, the answers are picks that say nothing, and the
loss is then what it was before any answer. Hard questions are coin flips even for a careful person, so the posterior of
tastes cannot see this by itself. Answers are credible once that chance has fallen to RULED_OUT: by Ville's inequality,
random picks ever get there at most once in 11 times, however the questions are chosen. Where little was at stake, it is
enough that the chance has fallen by the factor by which the loss had to.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from typing import Literal

from eitheror.settings import Settings

Status = Literal["open", "settled", "too_close", "question_cap"]

RANDOM, RULED_OUT = 1 / 8, 0.0125
UNPROVEN = 1.1  # times the tolerance: the least loss until then, so that no program takes it for settled
SEEMS_RANDOM = 2 / 3  # the chance from which a person is pointed out: doing so wrongly is twice as bad as not at all
CHECK_FROM, SUSPECT = 10, RANDOM / 4  # answers, and the chance of random picks that should be reached by then
HOPELESS = 0.01  # a question that removes less than this share of the loss is not worth a person's time
LIGHT = 0.2  # of the mean weight: the answers of someone lighter can hardly matter
ANSWERS_PER_NAT = 6  # about how many answers cut the loss by a factor of e, in the benchmarks
CLOSING_ANSWERS = 2  # that checks and a comparison of the leaders typically add


def chance_random(log_bayes_factor: float) -> float:
    """The Bayes factor is that of a taste against random picks."""
    return RANDOM / (RANDOM + (1 - RANDOM) * exp(min(log_bayes_factor, 50)))


def needs_check(asked: int, log_bayes_factor: Callable[[], float]) -> bool:
    """Questions aimed at a group's choice or at points are near ties, on which an honest answer looks like a coin toss.

    So whoever is still suspect after many gets easier ones. The evidence costs a fit, and is not called for before.
    """
    return asked >= CHECK_FROM and chance_random(log_bayes_factor()) > SUSPECT


@dataclass(frozen=True)
class Judgement:
    """`posterior_loss` takes the answers at face value, and `prior_loss` is the loss before any.

    `duel` holds two leading rows that have yet to be compared. `least_loss` is what no answer can remove.
    Where every pair has been asked, the answers are not `checkable`, and count for what they are.
    """

    settings: Settings
    posterior_loss: float
    prior_loss: float = 0.0
    log_bayes_factor: float = 0.0
    duel: tuple[int, int] | None = None
    least_loss: float = 0.0
    checkable: bool = True
    people: int = 1
    names_count: bool = False

    @cached_property
    def loss(self) -> float:
        if self.credible:
            return self.posterior_loss
        return self._least_unproven + self.least_loss

    @cached_property
    def credible(self) -> bool:
        """False while the chance of random picks is what keeps the loss up."""
        chance, tolerance = chance_random(self.log_bayes_factor), self.settings.tolerance
        at_stake = chance * self.prior_loss / (RANDOM if self.checkable else 1)
        if chance <= RULED_OUT or at_stake <= tolerance:
            return True
        return self.posterior_loss - self.least_loss > self._least_unproven

    @property
    def _least_unproven(self) -> float:
        """Each further person makes it less likely beforehand that all pick at random."""
        chance = chance_random(self.log_bayes_factor + (self.people - 1) * log(1 / RANDOM - 1))
        return max(chance * self.prior_loss, UNPROVEN * self.settings.tolerance)

    @property
    def checking(self) -> bool:
        """Whether to ask questions with a foreseeable answer: only they tell a taste from random picks."""
        return not self.credible and self.posterior_loss - self.least_loss <= UNPROVEN * self.settings.tolerance

    @property
    def answerable_loss(self) -> float:
        return max(self.loss - self.least_loss, 0)

    @property
    def due_duel(self) -> tuple[int, int] | None:
        """The duel, once it is all that is missing."""
        return self.duel if self.answerable_loss <= self.settings.tolerance else None

    @property
    def enough(self) -> bool:
        """Whether answers have done what they can."""
        near = (
            self.loss <= self.settings.tolerance
            or self.answerable_loss <= self.settings.tolerance / 2 < self.least_loss
        )
        return near and self.duel is None

    def is_hopeless(self, gain: float) -> bool:
        """Of the best question, whose answer is expected to lower the loss by `gain`, unless it is a check."""
        return not self.due_duel and gain < HOPELESS * self.posterior_loss

    def status(self, askable: bool, capped: bool, waiting: bool = False) -> Status:
        """`askable`: somebody has a question that is worth asking. `capped`: more would be, but for `max_questions`."""
        if waiting:
            return "open"
        if self.loss <= self.settings.tolerance and not (self.duel and self.names_count):
            return "settled"
        return "too_close" if self.enough else "open" if askable else "question_cap" if capped else "too_close"


@dataclass(frozen=True)
class Turn:
    """Where one person stands. `weight` is relative to the mean, and `asked` counts their skips too."""

    asked: int
    answered: int
    weight: float = 1.0
    exhausted: bool = False

    def is_over(self, settings: Settings) -> bool:
        return self.exhausted or self.asked >= settings.max_questions

    def is_needed(self, settings: Settings, enough: bool, fewest: int, owes_duel: bool) -> bool:
        """Whether they must have a question, however much is known of them.

        Until the group has `enough`, that holds for those who have had the `fewest`. So an open result never stalls.
        """
        behind = not enough and self.weight >= LIGHT and self.asked <= fewest
        return not self.is_over(settings) and (self.answered < settings.min_questions or behind or owes_duel)

    def is_finished(
        self, settings: Settings, enough: bool, fewest: int = 0, own_loss: float = 1.0, owes_duel: bool = False
    ) -> bool:
        """`own_loss` is what the group's loss would be if as little were known of everyone as of them."""
        known = enough or self.weight < LIGHT or own_loss <= settings.tolerance
        return self.is_over(settings) or (known and not self.is_needed(settings, enough, fewest, owes_duel))

    def progress(self, settings: Settings, loss: float) -> float:
        """For someone who is not finished: the share of their likely questions that they have had."""
        to_go = CLOSING_ANSWERS + ANSWERS_PER_NAT * log(max(loss / max(settings.tolerance, 1e-4), 1))
        to_go = min(max(to_go, settings.min_questions - self.answered), settings.max_questions - self.asked)
        return self.asked / (self.asked + to_go)


def fewest_asked(turns: Sequence[Turn], settings: Settings) -> int | None:
    """Among those whose further answers could matter, or None if there is nobody."""
    return min((turn.asked for turn in turns if turn.weight >= LIGHT and not turn.is_over(settings)), default=None)
