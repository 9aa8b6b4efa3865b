"""Work that a web process waits for. Each errand takes the request's body and options, and returns the reply."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from eitheror import tables
from eitheror.errors import InputError
from eitheror.groups import Group, Member
from eitheror.tables.records import Table
from eitheror_service import problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.results import Explanation, OwnResult
from eitheror_service.messages.sessions import ScaledSession, Trial, TrialStep
from eitheror_workers import archives, spreadsheets, verdicts
from eitheror_workers.capped import capped
from eitheror_workers.setups import Setup, engine_answer, read_entry
from eitheror_workers.worker import Worker

TABLE = TypeAdapter(Table)


def read_table(_worker: Worker, body: bytes, **options: Any) -> bytes:
    try:
        return capped(lambda file: TABLE.dump_json(tables.read_table(file, **options)), body)
    except InputError as error:
        raise Refusal("invalid_table", str(error)) from None


def prepare(_worker: Worker, body: bytes) -> bytes:
    return problems.prepare(ScaledSession.model_validate_json(body)).model_dump_json().encode()


def try_plan(_worker: Worker, body: bytes) -> bytes:
    trial = Trial.model_validate_json(body)
    setup = Setup.of("trial", problems.prepare(ScaledSession(problem=trial.problem, settings=trial.settings, scale={})))
    archives.check_answers(setup.problem, trial.answers)
    member = Member(setup.public_problem, "trial", **setup.options)
    question = member.step([engine_answer(answer) for answer in trial.answers], None, 0).question
    notes, candidates = tables.review(setup.problem), len(setup.problem.candidates)
    step = TrialStep(notes=notes, candidates=candidates, question=question and setup.show(question))
    return step.model_dump_json().encode()


def explain(worker: Worker, _body: bytes, session: str, masked: bool, in_full: bool) -> bytes:
    tracker, profiles = worker.results.current(session), worker.store.participants.profiles(session)
    names = tracker.setup.names(masked)
    found = tracker.group.explain(names)
    verdict = verdicts.group_verdict(tracker.setup, tracker.group, profiles, tracker.revision, not in_full, masked)
    parts = {"version": tracker.revision, "result": verdict, "names": names, "aggregate": found.aggregate}
    if in_full:
        parts |= {"aggregate": found.full, "members": found.members, "losers": found.losers}
        parts |= {"random_answerers": found.random_answerers}
    return Explanation.model_validate(parts).model_dump_json().encode()


def explain_member(worker: Worker, _body: bytes, session: str, participant: str, masked: bool, alone: bool) -> bytes:
    if alone:
        setup, version = worker.setups.get(session, worker.store.sessions.get(session).setup), 0
        group = Group(setup.problem, [participant], **setup.options)
        group.sync(participant, worker.store.answers.logs(session, [participant], read_entry)[0].answers)
    else:
        tracker = worker.results.current(session)
        setup, group, version = tracker.setup, tracker.group, tracker.revision
    names, result = setup.names(masked), group.result(participant)
    explanation = group.explain_member(participant, names)
    if alone:
        explanation = replace(explanation, standing=None)
    verdict = verdicts.verdict_of(setup, result, names, int(result.answers_counted > 0))
    own = OwnResult(version=version, with_group=not alone, result=verdict, explanation=explanation)
    return own.model_dump_json().encode()


def import_session(worker: Worker, body: bytes) -> bytes:
    return archives.import_archive(worker.store, body).encode()


def export(worker: Worker, _body: bytes, session: str, name: str) -> bytes:
    archive = archives.export_archive(worker.store, session, with_answers=name != "results.csv")
    if name == "session.json":
        return archive.model_dump_json().encode()
    return spreadsheets.export(name, archive, worker.store.outcomes.result(session, masked=False))


HANDLERS = (read_table, prepare, try_plan, explain, explain_member, import_session, export)
