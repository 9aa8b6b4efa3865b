"""A whole session as a file, out and in."""

from pydantic import TypeAdapter

from eitheror_service.messages.archives import WITH_FIGURES
from eitheror_service.messages.points import PersonalWeights, Points
from eitheror_service.messages.results import Result
from eitheror_workers import archives
from eitheror_workers.handlers import explanations
from eitheror_workers.imports import import_archive
from eitheror_workers.spreadsheets import files
from eitheror_workers.spreadsheets.sheets import Sheets
from eitheror_workers.worker import Worker

WEIGHTS = TypeAdapter(dict[str, PersonalWeights])


def import_session(worker: Worker, body: bytes, session: str, owner: str, request: str) -> bytes:
    import_archive(worker.store, body, session, owner, request)
    return b"null"


def export(worker: Worker, body: bytes, session: str, name: str) -> bytes:
    """The body has a line of people's weights and one of points, from the worker that has the group in memory.

    While Redis is full no worker can be asked, so it is empty, and they are computed here.
    """
    if name == "session.json":
        return archives.archive_json(worker.store, session)
    archive = archives.export_archive(worker.store, session, with_logs=name not in ("results.csv", "changes.csv"))
    weights, _, points = body.partition(b"\n")
    if name in WITH_FIGURES and not body:
        weights = explanations.weights(worker, body, session)
        if archive.settings.goal == "weights":
            points = worker.store.records.frozen(session) or explanations.points(worker, body, session)
    stored = worker.store.outcomes.result(session, masked=False)
    sheets = Sheets(
        archive,
        Result.model_validate_json(stored) if stored else None,
        WEIGHTS.validate_json(weights or b"{}"),
        Points.model_validate_json(points, extra="ignore") if points else None,
    )
    return files.workbook(sheets) if name == "session.xlsx" else files.csv(getattr(sheets, name.removesuffix(".csv"))())


HANDLERS = (import_session, export)
