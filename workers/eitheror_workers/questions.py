"""The jobs that choose a participant's next question, and answer it for a simulated one."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from zlib import crc32

from cachetools import TTLCache

from eitheror.groups import Member, Step
from eitheror.problem import Answer, Problem
from eitheror.simulation import SimulatedParticipant
from eitheror_service.errors import Refusal
from eitheror_service.messages import participants as messages
from eitheror_service.store import Store
from eitheror_service.store.log import Log
from eitheror_service.store.steps import StepInput, StepJob
from eitheror_workers.setups import Setup, Setups, engine_question, read_entry, with_portfolios

MEMBERS_KEPT = 2_500
KEEP_SECONDS = 120
ALMOST_DONE = 0.9  # the progress of someone who has said enough for themselves, and whom the group still needs
MINORITY_IN = 3  # one simulated participant in so many belongs to the second camp


@dataclass
class Follower:
    """What this process remembers of one participant, so that it only has to catch up."""

    setup: Setup
    participant: str
    log: Log[Answer] = field(default_factory=lambda: Log(read_entry))
    _member: tuple[Problem, Member] | None = None

    def step(self, given: StepInput) -> Step:
        """With a budget, questions range over the portfolios that the latest result was solved for."""
        if given.setup != self.setup.name:  # edited since the input was read
            given = replace(given, summary=None, portfolios=None)
        problem = self.setup.public_problem
        if given.portfolios:
            problem = with_portfolios(problem, given.portfolios)
        if self._member is None or self._member[0] is not problem:
            self._member = problem, Member(problem, self.participant, **self.setup.options)
        return self._member[1].step(self.log.answers, given.summary, given.counted, given.weight, self.log.ratings)

    @cached_property
    def simulated(self) -> SimulatedParticipant:
        seed = crc32(self.participant.encode())
        camp = 2 * self.setup.settings.seed + (seed % MINORITY_IN == 0)
        return SimulatedParticipant(self.setup.problem, seed, camp=camp)


class Questions:
    def __init__(self, store: Store, setups: Setups) -> None:
        self._store, self._setups = store, setups
        self._followers: TTLCache[tuple[str, str], Follower] = TTLCache(MEMBERS_KEPT, KEEP_SECONDS)

    def next_question(self, session: str, participant: str, version: str) -> None:
        started, job = time.perf_counter(), StepJob("next_question", session, participant, version)
        if (given := self._store.steps.input(job)) is None:
            return self._store.steps.drop(job)
        follower = self._take_follower(job, given)
        if given.simulated and not follower.log.length and (levels := follower.simulated.ratings()):
            with suppress(Refusal):  # closed in the meantime
                return self._store.answers.rate(session, participant, dict(levels), done=True)  # which queues this anew
        step = follower.step(given)
        pair = follower.setup.show(step.question) if step.question and (given.wanted or not step.finished) else None
        progress = 1 if pair is None else min(step.progress, ALMOST_DONE) if step.finished else step.progress
        self._store.steps.store(job, "asking" if pair else "done", progress, pair, time.perf_counter() - started)
        if pair:
            self._followers[session, participant] = follower
        return None

    def simulate_answer(self, session: str, participant: str, version: str) -> None:
        job = StepJob("simulate_answer", session, participant, version)
        if given := self._store.steps.input(job):
            follower = self._followers[session, participant] = self._take_follower(job, given)
            choice, strong = follower.simulated.answer(engine_question(messages.Pair.model_validate_json(given.pair)))
            answer = messages.Answer(question_id=given.question_id, choice=choice, strong=strong)
            with suppress(Refusal):  # closed or removed in the meantime
                self._store.answers.answer(session, participant, answer)
        self._store.steps.drop(job)

    def give_up(self, task: str, session: str, participant: str, version: str) -> None:
        self._store.steps.store(StepJob(task, session, participant, version), "failed", 0, None, 0)

    def _take_follower(self, job: StepJob, given: StepInput) -> Follower:
        """Caught up, and out of the cache, so that a step that raises leaves nothing half-updated behind."""
        follower = self._followers.pop((job.session, job.participant), None)
        setup = self._setups.get(job.session, given.setup)
        if follower is None or follower.setup.name != setup.name:
            follower = Follower(setup, job.participant)
        known, tail_from = follower.log.length, given.log_length - len(given.log_tail)
        if known < tail_from:
            follower.log.extend(*self._store.answers.entries(job.session, [(job.participant, known, tail_from)]))
        follower.log.extend(given.log_tail[max(known - tail_from, 0) :])
        return follower
