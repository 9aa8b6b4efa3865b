"""The job that chooses a participant's next question."""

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
from eitheror_service.store.jobs import Job
from eitheror_service.store.log import Log
from eitheror_service.store.steps import StepInput
from eitheror_workers.setups import Setup, Setups, engine_question, read_entry, with_portfolios

MEMBERS_KEPT = 2_500
KEEP_SECONDS = 120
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
        if given.setup != self.setup.name:  # edited since the job was claimed
            given = replace(given, summary=None, portfolios=None)
        problem = self.setup.public_problem
        if given.portfolios:
            problem = with_portfolios(problem, given.portfolios)
        if self._member is None or self._member[0] is not problem:
            self._member = problem, Member(problem, self.participant, **self.setup.options)
        return self._member[1].step(self.log.answers, given.summary, given.counted, given.weight)

    @cached_property
    def simulated(self) -> SimulatedParticipant:
        seed = crc32(self.participant.encode())
        camp = 2 * self.setup.settings.seed + (seed % MINORITY_IN == 0)
        return SimulatedParticipant(self.setup.problem, seed, camp=camp)


class Questions:
    def __init__(self, store: Store, setups: Setups) -> None:
        self._store, self._setups = store, setups
        self._followers: TTLCache[tuple[str, str], Follower] = TTLCache(MEMBERS_KEPT, KEEP_SECONDS)

    def run(self, job: Job) -> None:
        started, key, given = time.perf_counter(), (job.session, job.subject), StepInput.of(job)
        # Taken out, so that a step that raises leaves nothing half-updated behind.
        follower = self._followers.pop(key, None)
        if given is None or given.status == "failed":
            return self._store.jobs.release(job)
        follower = self._caught_up(follower, job, given)
        if given.status == "asking":
            self._answer_if_simulated(job, follower, given)
        else:
            step = follower.step(given)
            pair = None if step.finished or step.question is None else follower.setup.show(step.question)
            progress, seconds = step.progress if pair else 1, time.perf_counter() - started
            self._store.steps.store(job, given.version, "asking" if pair else "done", progress, pair, seconds)
            if pair is None:
                return None
        self._followers[key] = follower
        return None

    def give_up(self, job: Job) -> None:
        if given := StepInput.of(job):
            return self._store.steps.store(job, given.version, "failed", 0, None, 0)
        return self._store.jobs.release(job)

    def _caught_up(self, follower: Follower | None, job: Job, given: StepInput) -> Follower:
        setup = self._setups.get(job.session, given.setup)
        if follower is None or follower.setup.name != setup.name:
            follower = Follower(setup, job.subject)
        known, tail_from = follower.log.length, given.log_length - len(given.log_tail)
        if known < tail_from:
            follower.log.extend(*self._store.participants.entries(job.session, [(job.subject, known, tail_from)]))
        follower.log.extend(given.log_tail[max(known - tail_from, 0) :])
        return follower

    def _answer_if_simulated(self, job: Job, follower: Follower, given: StepInput) -> None:
        if given.simulated:
            choice, strong = follower.simulated.answer(engine_question(messages.Pair.model_validate_json(given.pair)))
            answer = messages.Answer(question_id=given.question_id, choice=choice, strong=strong)
            with suppress(Refusal):  # closed or removed in the meantime
                self._store.participants.answer(job.session, job.subject, answer)
        self._store.jobs.release(job)
