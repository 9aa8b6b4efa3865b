"""New cases, sent as JSON or as a file."""

from eitheror import tables
from eitheror_service.messages.points import Cases
from eitheror_workers.capped import capped
from eitheror_workers.handlers.problems import blaming_the_file
from eitheror_workers.scores import check_cases, read_points, scores_json
from eitheror_workers.worker import Worker


def score_cases(worker: Worker, body: bytes, session: str, points: str, frozen: bool) -> bytes:
    criteria, cases = (
        worker.setups.current(session).problem.criteria,
        Cases.model_validate_json(body, strict=True).cases,
    )
    names = [case.name or f"Case {number}" for number, case in enumerate(cases, 1)]
    values = check_cases(criteria, names, [case.values for case in cases])
    return scores_json(read_points(points, len(criteria)), names, values, frozen)


def score_file(worker: Worker, body: bytes, session: str, points: str, frozen: bool, **options: str | None) -> bytes:
    criteria = worker.setups.current(session).problem.criteria
    with blaming_the_file():
        names, values = capped(tables.read_cases, body, criteria, **options)
    return scores_json(read_points(points, len(criteria)), names, values, frozen)


HANDLERS = (score_cases, score_file)
