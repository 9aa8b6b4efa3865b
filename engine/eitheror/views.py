"""One person at one moment: what to ask them next, and whether they are finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from eitheror.acquisition.questions import Proposal, choose_question, makes_up, may_be_exhausted
from eitheror.acquisition.scores import RegretScore, Score, VarianceScore
from eitheror.decision.decision import Decision
from eitheror.decision.judging import decide, judge, loss_from_cells
from eitheror.decision.policy import Status, Turn, needs_check
from eitheror.decision.results import Result
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Question, Side
from eitheror.settings import Settings

DUELS_FROM = 9  # answers: before that, broad questions teach more than close rivals do


@dataclass(frozen=True)
class Step:
    """`question` is None at `max_questions` and when nothing is left to ask. A released member still gets one."""

    question: Question | None
    finished: bool
    progress: float


def turn_of(answers: Sequence[Answer], weight: float = 1.0, exhausted: bool = False) -> Turn:
    return Turn(len(answers), sum(answer.choice != "skip" for answer in answers), weight, exhausted)


def step_of(question: Question | None, turn: Turn, settings: Settings, finished: bool, loss: float) -> Step:
    question = None if turn.asked >= settings.max_questions else question
    return Step(question, finished, 1.0 if finished else turn.progress(settings, loss))


class OwnView:
    """Aims at the person's own choice, from these draws of their taste."""

    def __init__(
        self,
        candidates: Candidates,
        settings: Settings,
        answers: Sequence[Answer],
        draws: Draws,
        log_bayes_factor: float,
    ) -> None:
        self._candidates, self._settings, self._answers, self._draws = candidates, settings, answers, draws
        self.decision = decide(candidates, draws.weights, settings.shortlist)
        least_loss = loss_from_cells(candidates, draws.weights, settings.shortlist)
        checkable = not answers or makes_up(candidates, settings) or not may_be_exhausted(candidates, answers)
        self.judgement = judge(candidates, settings, self.decision, [answers], log_bayes_factor, least_loss, checkable)
        suspect = candidates.model.for_points and needs_check(len(answers), lambda: log_bayes_factor)
        self._checking = self.judgement.checking or suspect

    @property
    def question(self) -> Question | None:
        return None if self._proposal is None else self._proposal.question

    @cached_property
    def status(self) -> Status:
        turn, settings, proposal = turn_of(self._answers), self._settings, self._proposal
        hopeless = proposal is None or (
            turn.answered >= settings.min_questions and not self._checking and self.judgement.is_hopeless(proposal.gain)
        )
        return self.judgement.status(not hopeless and not turn.is_over(settings), capped=not hopeless)

    @cached_property
    def result(self) -> Result:
        return self.decision.result(self.judgement, self.status, self._answers)

    def step(self) -> Step:
        turn = turn_of(self._answers, exhausted=self.question is None)
        finished = turn.is_finished(self._settings, enough=self.status != "open")
        return step_of(self.question, turn, self._settings, finished, self.judgement.answerable_loss)

    def chance_of_left(self, left: Side, right: Side) -> float:
        return float(self._draws.chance_of_left(left, right).mean())

    @cached_property
    def _proposal(self) -> Proposal | None:
        draws, decision, checking, leader = self._draws, self.decision, self._checking, None
        score: Score
        if isinstance(decision, Decision):
            stakes = decision.standings.stakes()
            draws = draws.take(slice(len(stakes)))
            score = RegretScore(stakes, draws)
            if len(self._answers) >= DUELS_FROM and decision.standings.size == 1 and not checking:
                leader = int(decision.order[0])
        else:
            score = VarianceScore(decision.worths)
        return choose_question(
            self._candidates, draws, score, self._answers, self._settings, checking, leader, self.judgement.due_duel
        )
