"""Work that a web process waits for. Each errand takes the request's body and options, and returns the reply."""

import logging
from dataclasses import replace
from typing import Any

from cachetools import TTLCache
from pydantic import TypeAdapter

from eitheror.errors import InputError
from eitheror.explanations.group_records import GroupExplanation
from eitheror.groups import Group, Member
from eitheror.tables import read_table, review
from eitheror.tables.records import Table
from eitheror_service import problems
from eitheror_service.errors import Refusal, refusal_for
from eitheror_service.messages.results import Explanation, OwnResult
from eitheror_service.messages.sessions import ScaledSession, Trial, TrialStep
from eitheror_service.store import Store
from eitheror_service.store.jobs import Job
from eitheror_service.store.log import Log
from eitheror_workers import archives, spreadsheets
from eitheror_workers.results import Results, verdict_of
from eitheror_workers.setups import KEEP_SECONDS, Setup, Setups, engine_answer, read_entry

log = logging.getLogger(__name__)

TABLE = TypeAdapter(Table)
EXPLANATIONS_KEPT = 16


class Errands:
    def __init__(self, store: Store, setups: Setups, results: Results) -> None:
        self._store, self._setups, self._results = store, setups, results
        self._explained: TTLCache[tuple[str, int, bool], GroupExplanation] = TTLCache(EXPLANATIONS_KEPT, KEEP_SECONDS)

    def run(self, job: Job) -> None:
        if (request := self._store.requests.read(job)) is None:
            self._store.jobs.release(job)
            return
        errand, body, options = request
        reply: bytes | Refusal
        try:
            reply = getattr(self, errand)(body, **options)
        except Exception as error:
            if (refusal := refusal_for(error)) is None:
                log.exception("The errand %s failed", errand, extra={"session": job.session})
            reply = refusal or Refusal("computation_failed")
        self._store.requests.reply(job, reply)

    def give_up(self, job: Job) -> None:
        self._store.requests.reply(job, Refusal("computation_failed"))

    def read_table(self, body: bytes, **options: Any) -> bytes:
        try:
            return TABLE.dump_json(read_table(body, **options))
        except InputError as error:
            raise Refusal("invalid_table", str(error)) from None

    def prepare(self, body: bytes) -> bytes:
        return problems.prepare(ScaledSession.model_validate_json(body)).model_dump_json().encode()

    def try_plan(self, body: bytes) -> bytes:
        trial = Trial.model_validate_json(body)
        setup = Setup.of(
            "trial", problems.prepare(ScaledSession(problem=trial.problem, settings=trial.settings, scale={}))
        )
        archives.check_answers(setup.problem, trial.answers)
        member = Member(setup.public_problem, "trial", **setup.options)
        question = member.step([engine_answer(answer) for answer in trial.answers], None, 0).question
        notes, candidates = review(setup.problem), len(setup.problem.candidates)
        step = TrialStep(notes=notes, candidates=candidates, question=question and setup.show(question))
        return step.model_dump_json().encode()

    def explain(self, _body: bytes, session: str, masked: bool, in_full: bool) -> bytes:
        tracker = self._results.tracker(session)
        key = tracker.setup.name, tracker.revision, masked
        if (found := self._explained.get(key)) is None:
            found = self._explained[key] = tracker.group.explain(tracker.setup.names(masked))
        if not in_full:
            return Explanation(aggregate=found.aggregate).model_dump_json().encode()
        parts = {"members": found.members, "losers": found.losers, "random_answerers": found.random_answerers}
        return Explanation.model_validate({"aggregate": found.full} | parts).model_dump_json().encode()

    def explain_member(self, _body: bytes, session: str, participant: str, masked: bool, alone: bool) -> bytes:
        if alone:
            setup = self._setups.get(session, self._store.sessions.get(session).setup)
            group = Group(setup.problem, [participant], **setup.options)
            [entries] = self._store.participants.entries(session, [(participant, 0, None)])
            group.sync(participant, Log(read_entry).extend(entries).answers)
        else:
            tracker = self._results.tracker(session)
            setup, group = tracker.setup, tracker.group
        names, result = setup.names(masked), group.result(participant)
        explanation = group.explain_member(participant, names)
        if alone:
            explanation = replace(explanation, standing=None)
        own = OwnResult(result=verdict_of(result, names, int(result.answers_counted > 0)), explanation=explanation)
        return own.model_dump_json().encode()

    def import_session(self, body: bytes) -> bytes:
        return archives.import_archive(self._store, body).encode()

    def export(self, _body: bytes, session: str, name: str) -> bytes:
        archive = archives.export_archive(self._store, session, with_answers=name != "results.csv")
        if name == "session.json":
            return archive.model_dump_json().encode()
        return spreadsheets.export(name, archive, self._store.outcomes.result(session, masked=False))
