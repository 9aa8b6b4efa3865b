"""The default method's view of one person at one moment: what to ask next, and what to recommend."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from eitheror.acquisition.questions import Proposal, choose_question
from eitheror.arrays import Floats
from eitheror.decision.results import Assessment, Result, Status, status_of
from eitheror.inference.particles import Posterior
from eitheror.models.candidates import Menu
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Question
from eitheror.settings import Settings

WARY_MARGIN = 1.1
WARY_ODDS = {False: 1.25, True: 2.5}  # by `what_if`: wide made-up differences narrow a random posterior sooner
DUELS_FROM = 9  # answers: before that, broad questions teach more than close rivals do
CHECK_WITHIN = 1.2  # times the tolerance: checks also lower the loss a little, so they start just before it is met
HOPELESS = 0.01  # a question that removes less than this share of the loss is not worth a person's time


def first_loss(menu: Menu, shortlist: int | None) -> float:
    """The expected loss before any answer."""
    if shortlist not in menu.first_losses:
        menu.first_losses[shortlist] = Assessment.of_draws(menu, Posterior(menu.space, 0).draws(), shortlist).loss
    return menu.first_losses[shortlist]


def least_loss(menu: Menu, settings: Settings, credibility: float) -> float:
    """Random picks can look like a taste, so nobody is settled until their answers rule that out.

    Starting from WARY_ODDS on random picks, their chance times the loss before any answer must come within the
    tolerance. Until then, the stated loss stays just above the tolerance.
    """
    wary = first_loss(menu, settings.shortlist) / (1 + exp(min(credibility, 50)) / WARY_ODDS[bool(settings.what_if)])
    return WARY_MARGIN * settings.tolerance if wary > settings.tolerance else 0.0


class Outlook:
    """`credibility` is as in `Posterior`."""

    def __init__(self, menu: Menu, settings: Settings, answers: Sequence[Answer], draws: Draws, credibility: float):
        self._menu, self._settings, self._answers, self._draws = menu, settings, answers, draws
        self._assessment = Assessment.of_draws(menu, draws, settings.shortlist)
        self._least_loss = least_loss(menu, settings, credibility)
        self._checking = self._least_loss > 0 and self._assessment.loss <= CHECK_WITHIN * settings.tolerance
        self._capped = len(answers) >= settings.max_questions

    @property
    def question(self) -> Question | None:
        return None if self._proposal is None else self._proposal.question

    @property
    def state(self) -> tuple[float, Status]:
        """The result's loss and status, without the work of its ranking, intervals and MMER."""
        loss = max(self._assessment.loss, self._least_loss)
        return loss, status_of(loss <= self._settings.tolerance, self._capped, self._stuck)

    @cached_property
    def result(self) -> Result:
        return self._assessment.result(self._settings, len(self._answers), self._capped, self._stuck, self._least_loss)

    def chance_of_left(self, left: Floats, right: Floats) -> float:
        return float(self._draws.chance_of_left(left, right).mean())

    @property
    def _stuck(self) -> bool:
        if self._proposal is None:
            return True
        hopeless = not self._checking and self._proposal.gain < HOPELESS * self._assessment.loss
        return hopeless and len(self._answers) >= self._settings.min_questions

    @cached_property
    def _proposal(self) -> Proposal | None:
        stakes = self._assessment.standings.stakes()
        duelling = len(self._answers) >= DUELS_FROM and self._assessment.standings.size == 1 and not self._checking
        return choose_question(
            self._menu,
            self._draws.take(slice(len(stakes))),
            stakes,
            self._answers,
            what_if=self._settings.what_if,
            seed=self._settings.seed,
            checking=self._checking,
            leader=int(self._assessment.order[0]) if duelling else None,
        )
