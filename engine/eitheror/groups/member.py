"""One member of a group: their own log, read in the light of the group's summary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from math import sqrt
from typing import TYPE_CHECKING, Any

from eitheror.acquisition.questions import choose_question
from eitheror.acquisition.scores import VarianceScore
from eitheror.decision.decision import has_compared
from eitheror.decision.policy import needs_check
from eitheror.elicitation import Elicitation
from eitheror.groups.options import Options
from eitheror.groups.summary import Summary, read_summary
from eitheror.inference.posterior import MemberPosterior
from eitheror.models.candidates import Ratings
from eitheror.models.gaussian_prior import gaussian_prior
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Problem, Question, Side
from eitheror.views import OwnView, Step, step_of, turn_of

if TYPE_CHECKING:
    from eitheror.paper import Paper

AIMED_DRAWS = 256  # half a lone person's, to keep a step quick


def seed_of(seed: int, name: str) -> int:
    """Members must not share random numbers, or their sampling errors would add up instead of cancelling."""
    return int.from_bytes(blake2b(f"{seed} {name!a}".encode(), digest_size=6).digest())


def counts(answers: Sequence[Answer], ratings: Ratings | None, weight: float) -> bool:
    """Whether a participant bears on the group's result."""
    rated = any(level is not None for level in (ratings or {}).values())
    return weight > 0 and (rated or any(answer.choice != "skip" for answer in answers))


class Member:
    """Needs only this member's log and the summary, so a step costs the same in a group of any size."""

    def __init__(self, problem: Problem, name: str, rule: str = "mean", goal: str = "group", **settings: Any) -> None:
        self.options, shared = Options.split(problem, rule=rule, goal=goal, **settings)
        self.alone = Elicitation(problem, **vars(replace(shared, seed=seed_of(shared.seed, name))))

    def step(
        self,
        answers: Sequence[Answer],
        summary: bytes | None,
        counted: int,
        weight: float = 1.0,
        ratings: Ratings | None = None,
    ) -> Step:
        """The summary may be stale: it includes the first `counted` of these answers."""
        if len(answers) >= self.alone.settings.max_questions:
            return Step(None, True, 1.0)
        step = self.view(answers, summary, counted, weight, ratings).step()
        self.alone.compact()
        return step

    def view(
        self, answers: Sequence[Answer], data: bytes | None, counted: int, weight: float, ratings: Ratings | None = None
    ) -> "MemberView":
        self.alone.sync(answers, ratings or {})
        summary = None
        if data is not None and self.alone.settings.method == "default":
            summary = read_summary(data, gaussian_prior(self.alone.candidates.model))
        included = counts(answers[:counted], ratings, weight)
        if summary is not None and summary.members <= included:
            summary = None
        return MemberView(self, list(answers), summary, counted if included else 0, weight)


class MemberView:
    """A member at one moment. `summary` is None where there is nobody else to learn from or to decide with."""

    def __init__(
        self, member: Member, answers: list[Answer], summary: Summary | None, counted: int, weight: float
    ) -> None:
        self._alone, self.candidates, self._settings = member.alone, member.alone.candidates, member.alone.settings
        self.answers, self._summary, self._counted, self._weight = answers, summary, counted, weight
        self._aim = summary if member.options.goal != "each" and weight > 0 else None

    @cached_property
    def _in_group(self) -> MemberPosterior:
        assert self._summary is not None
        model, population = self.candidates.model, self._summary.population
        return MemberPosterior(model, population, self.answers, self._counted, self._settings.seed)

    @property
    def log_bayes_factor(self) -> float:
        return self._alone.log_bayes_factor() if self._summary is None else self._in_group.log_bayes_factor

    @cached_property
    def draws(self) -> Draws:
        """Equally likely tastes, given this member's answers and everyone else's."""
        return self._alone.draws() if self._summary is None else self.candidates.affordable(self._in_group.own_draws())

    @cached_property
    def own(self) -> "OwnView | Paper":
        """The view that aims at their own choice."""
        if self._summary is None:
            return self._alone.now()
        return OwnView(self.candidates, self._settings, self.answers, self.draws, self.log_bayes_factor)

    def chance_of_left(self, left: Side, right: Side) -> float:
        if self._summary is None:
            return self.own.chance_of_left(left, right)
        return float(self.draws.chance_of_left(left, right).mean())

    @property
    def question(self) -> Question | None:
        return self.own.question if self._aim is None else self._aimed[0]

    def step(self) -> Step:
        if self._aim is None:
            return self.own.step()
        (question, variance), group = self._aimed, self._aim
        weight = min(self._weight / group.mean_weight, 1e6)
        turn = turn_of(self.answers, weight, exhausted=question is None)
        # Near a tie the loss grows with the standard deviation, and far from one much faster.
        own_loss = group.loss * max(ratio := weight**2 * variance / (group.variance + 1e-18), sqrt(ratio))
        owes_duel = bool(group.duel and not has_compared(self.answers, group.duel))
        finished = turn.is_finished(self._settings, group.enough, group.fewest, own_loss, owes_duel)
        return step_of(question, turn, self._settings, finished, own_loss)

    @cached_property
    def _aimed(self) -> tuple[Question | None, float]:
        """The question that most serves the group, and the variance of what it aims at."""
        assert self._aim is not None
        draws, duel = self.candidates.affordable(self._in_group.draws(AIMED_DRAWS)), self._aim.duel
        score = VarianceScore(self._aim.targets(self.candidates, draws.weights))
        found = choose_question(
            self.candidates,
            draws,
            score,
            self.answers,
            self._settings,
            checking=self._aim.checking or needs_check(len(self.answers), lambda: self.log_bayes_factor),
            duel=(duel[0], duel[1]) if duel else None,
        )
        return None if found is None else found.question, score.variance
