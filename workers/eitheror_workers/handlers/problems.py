"""Requests about a file or a problem that is too large to be handled in a web process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import TypeAdapter

from eitheror import tables
from eitheror.errors import InputError
from eitheror.groups import Member
from eitheror.tables.records import Table
from eitheror_service import editing, problems
from eitheror_service.errors import Refusal
from eitheror_service.messages.plans import PlanRequest
from eitheror_service.messages.sessions import NewSession, Settings, Trial, TrialStep
from eitheror_workers import pictures, plans
from eitheror_workers.capped import capped
from eitheror_workers.setups import Setup, engine_answer
from eitheror_workers.worker import Worker

TABLE = TypeAdapter(Table)


@contextmanager
def blaming_the_file() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise Refusal("invalid_table", str(error)) from None


def read_table(_worker: Worker, body: bytes, **options: Any) -> bytes:
    with blaming_the_file():
        return capped(lambda file: TABLE.dump_json(tables.read_table(file, **options)), body)


def make_plan(_worker: Worker, body: bytes) -> bytes:
    PlanRequest.model_validate_json(body, strict=True)  # here, where a fault in it becomes the caller's error
    return capped(plans.make_plan, body)


def encode_picture(_worker: Worker, body: bytes) -> bytes:
    return capped(pictures.encode, body)


def prepare(_worker: Worker, body: bytes) -> bytes:
    return problems.prepare(NewSession.model_validate_json(body, strict=True)).to_lines()


def edit_problem(worker: Worker, body: bytes, session: str, if_match: list[str] | None) -> bytes:
    """Stores nothing, so that running twice adds no row twice."""
    return editing.edited(worker.store.sessions.problem(session)[1], body, if_match).to_lines()


def check_settings(worker: Worker, body: bytes, session: str) -> bytes:
    problems.check_settings(worker.setups.current(session).problem, Settings.model_validate_json(body))
    return b"null"


def try_plan(_worker: Worker, body: bytes) -> bytes:
    trial = Trial.model_validate_json(body, strict=True)
    setup = Setup.of("trial", problems.prepare(NewSession(problem=trial.problem, settings=trial.settings)))
    for side in (side for answer in trial.answers for side in (answer.left, answer.right)):
        problems.check_side(setup.problem, side)
    member = Member(setup.public_problem, "trial", **setup.options)
    question = member.step([engine_answer(answer) for answer in trial.answers], None, 0).question
    notes, candidates = tables.review(setup.problem), len(setup.problem.candidates)
    step = TrialStep(notes=notes, candidates=candidates, question=question and setup.show(question))
    return step.model_dump_json().encode()


HANDLERS = (read_table, make_plan, encode_picture, prepare, edit_problem, check_settings, try_plan)
