"""One member of a group: their own log, read in the light of the group's summary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from eitheror.acquisition.questions import choose_question
from eitheror.arrays import Floats, Ints
from eitheror.decision.results import Result, progress_of
from eitheror.decision.rules import GOALS, RULES
from eitheror.elicitation import Elicitation
from eitheror.errors import require_one_of
from eitheror.groups.aiming import Aim, aim_at_group
from eitheror.groups.atlas import atlas_for, with_freedom
from eitheror.groups.portraits import Portrait, portray
from eitheror.groups.summary import Summary, read_summary
from eitheror.inference.particles import resample
from eitheror.models.candidates import menu_for
from eitheror.models.utility import Draws
from eitheror.outlook import Outlook, first_loss
from eitheror.problem import Answer, Problem, Question
from eitheror.settings import Settings

if TYPE_CHECKING:
    from eitheror.paper import Paper

# Aimed questions are near ties, on which an honest answer looks like a coin toss. So someone who has answered this
# many, and whose answers do not yet favour a taste over random picks by this log of odds, gets easier ones.
CHECK_FROM = 10
CREDIBLE = 2.0


@dataclass(frozen=True)
class Step:
    """`question` is None at `max_questions` and when nothing is left to ask. A released member still gets one."""

    question: Question | None
    finished: bool
    progress: float


def seed_of(seed: int, name: str) -> int:
    """Members must not share random numbers, or their sampling errors would add up instead of cancelling."""
    return int.from_bytes(blake2b(f"{seed} {name!a}".encode(), digest_size=6).digest())


def has_spoken(answers: Sequence[Answer]) -> bool:
    return any(answer.choice != "skip" for answer in answers)


class Member:
    """Keeps only this member's posterior between steps, so a step costs the same in a group of any size."""

    def __init__(self, problem: Problem, name: str, rule: str = "mean", goal: str = "group", **settings: Any) -> None:
        require_one_of("rule", rule, RULES)
        require_one_of("goal", goal, GOALS)
        shared = Settings(**settings)
        self.goal, self.settings = goal, replace(shared, seed=seed_of(shared.seed, name))
        self.alone = Elicitation(problem, **vars(self.settings))
        self.menu = menu_for(problem, self.settings.model)

    def step(self, answers: Sequence[Answer], summary: bytes | None, counted: int, weight: float = 1.0) -> Step:
        """The summary may be stale: it includes the first `counted` of these answers."""
        step = self.view(answers, summary, counted, weight).step()
        self.alone.compact()
        return step

    def view(self, answers: Sequence[Answer], data: bytes | None, counted: int, weight: float) -> "View":
        self.alone.sync(answers)
        summary = None if data is None or self.settings.method != "default" else read_summary(data)
        included = weight > 0 and has_spoken(answers[:counted])
        if summary is not None and summary.members <= included:
            summary = None
        return View(self, list(answers), summary, counted if included else 0, weight)

    def portrait(self, answers: Sequence[Answer]) -> Portrait:
        self.alone.sync(answers)
        return portray(self.alone.draws(), self.alone.credibility())


class View:
    """A member at one moment. `summary` is None where there is nobody else to learn from or to decide with."""

    def __init__(
        self, member: Member, answers: list[Answer], summary: Summary | None, counted: int, weight: float
    ) -> None:
        self._member, self._menu, self._settings = member, member.menu, member.settings
        self.answers, self._summary, self._counted, self._weight = answers, summary, counted, weight

    @cached_property
    def _own(self) -> Draws:
        return self._member.alone.draws()

    @cached_property
    def credibility(self) -> float:
        return self._member.alone.credibility()

    @cached_property
    def _unheard(self) -> Floats:
        """Weights on the draws that take out the answers that the summary has not counted."""
        if self._counted in (0, len(self.answers)):
            return np.ones(len(self._own), np.float32)
        fit = np.log(self._own.likelihood(self.answers)[:, self._counted :]).sum(1)
        return np.asarray(np.exp(fit.min() - fit))

    @cached_property
    def _kept(self) -> Ints:
        """Resamples the member's own draws, so as to swap the usual prior for what the others' answers suggest."""
        if self._summary is None:
            return np.arange(len(self._own))
        atlas = atlas_for(self._menu.space)
        ratios = atlas.survey(self._own)
        fit = ratios.by_camp(self._unheard) if self._counted else np.ones(len(atlas.tilts))
        odds = ratios.by_draw(self._summary.mixtures.prior_for(fit))
        traits, leaning = atlas.traits(self._own), self._summary.leaning
        tilt = leaning.without(traits, odds * self._unheard) if self._counted else leaning.tilt
        rng = np.random.default_rng([self._settings.seed, 5])
        return rng.permutation(resample(with_freedom(odds * leaning.ratios(traits, tilt)), len(self._own), rng))

    @cached_property
    def draws(self) -> Draws:
        """Equally likely tastes, given this member's answers and everyone else's."""
        return self._own.take(self._kept)

    @cached_property
    def _outlook(self) -> "Outlook | Paper":
        if self._summary is None:
            return self._member.alone.now()
        return Outlook(self._menu, self._settings, self.answers, self.draws, self.credibility)

    def chance_of_left(self, left: ArrayLike, right: ArrayLike) -> float:
        if self._summary is None:
            return self._member.alone.predict(left, right)
        return float(self.draws.chance_of_left(left, right).mean())

    @property
    def result(self) -> Result:
        return self._outlook.result

    @cached_property
    def _aim(self) -> Aim | None:
        """None where the questions serve the member's own choice."""
        if self._summary is None or self._member.goal == "each" or self._weight == 0:
            return None
        tastes = self.draws.weights.T
        regrets = (self._menu.features @ tastes).max(0) - self._summary.features(self._menu.space) @ tastes
        then = self._unheard[self._kept] if self._counted else None
        return aim_at_group(self._summary, np.maximum(regrets, 0), then, self._weight)

    @cached_property
    def question(self) -> Question | None:
        if self._aim is None:
            return self._outlook.question
        found = choose_question(
            self._menu,
            self.draws,
            self._aim.stakes,
            self.answers,
            what_if=self._settings.what_if,
            seed=self._settings.seed,
            checking=len(self.answers) >= CHECK_FROM and self.credibility < CREDIBLE,
        )
        return None if found is None else found.question

    def step(self) -> Step:
        settings, count = self._settings, len(self.answers)
        if count >= settings.max_questions:
            return Step(None, True, 1.0)
        if self._aim is None:
            loss, status = self._outlook.state
            enough = status != "open"
        else:
            loss, enough = self._aim.loss, self._aim.loss <= settings.tolerance
        if (enough and count >= settings.min_questions) or self.question is None:
            return Step(self.question, True, 1.0)
        return Step(
            self.question, False, progress_of(loss, first_loss(self._menu, settings.shortlist), count, settings)
        )
