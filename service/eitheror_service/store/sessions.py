"""Sessions and their problems."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any

from pydantic import BaseModel, Json

from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Notice
from eitheror_service.messages.results import Verdict
from eitheror_service.messages.sessions import Briefing, LinkRole, SessionStatus, Settings, Turnout
from eitheror_service.store.database import PREFIX, Database, session_key
from eitheror_service.store.jobs import Queue, result_queue

# No 0, O, 1, I or L, which people mistake for each other. Eight of these give 8.5e11 codes.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8


class StoredProblem(BaseModel):
    """A checked problem, as JSON that the web tier passes on without parsing it."""

    spec: str
    derived: str  # the scales and, with a budget, the first candidate portfolios
    briefing: Briefing


class SessionRecord(Turnout, extra="ignore"):
    id: str
    briefing: Json[Briefing]
    status: SessionStatus
    results_shown: bool
    join_code: str
    secret: str
    setup: str
    fingerprint: str
    result_queue: Queue
    version: int
    edition: int
    revision: int
    facilitator_generation: int
    observer_generation: int
    projector_generation: int
    created_at: datetime
    active_at: datetime

    @property
    def settings(self) -> Settings:
        return self.briefing.settings

    @property
    def shown_created_at(self) -> datetime | None:
        return None if self.settings.anonymous else self.created_at

    @property
    def turnout(self) -> Turnout:
        return Turnout(**{name: getattr(self, name) for name in Turnout.model_fields})


@dataclass(frozen=True)
class Overview:
    """A session with the gist of its latest result, read at one instant."""

    record: SessionRecord
    finished: bool
    counted_revision: int
    error: Notice | None
    verdict: Verdict | None
    masked_verdict: Verdict | None


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(
        self, problem: StoredProblem, idempotency: str = "", fingerprint: str = "", rest_seconds: int = 0
    ) -> SessionRecord:
        """Open a session, or find the one that was opened with this digest of an idempotency key.

        Its first result waits for the rest to end, unless it is hurried.
        """
        now = self._database.redis.time()[0]
        session, code = secrets.token_hex(8), "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        counters = [name for name, field in SessionRecord.model_fields.items() if field.annotation in (int, bool)]
        fields = dict.fromkeys(counters, 0) | _setup_fields(problem.briefing)
        fields |= {
            "id": session,
            "status": "open",
            "join_code": code,
            "secret": secrets.token_hex(32),
            "fingerprint": fingerprint,
            "anonymous": int(problem.briefing.settings.anonymous),
            "created_at": now,
        }
        fields |= {"rest_until": 1000 * (now + rest_seconds)} if rest_seconds else {}
        opened = self._database.call("open", session, code, idempotency, problem.spec, problem.derived, *_flat(fields))
        return self.get(opened.decode())

    def overview(self, session: str) -> Overview:
        found = self._database.call("overview", session)
        if found is None:
            raise Refusal("not_found", "There is no such session.")
        fields, finished, (revision, error, verdict, masked) = found
        texts = [field.decode() for field in fields]
        return Overview(
            SessionRecord.model_validate(dict(zip(texts[::2], texts[1::2], strict=True))),
            bool(finished),
            int(revision or -1),
            error and Notice.model_validate_json(error),
            verdict and Verdict.model_validate_json(verdict),
            masked and Verdict.model_validate_json(masked),
        )

    def get(self, session: str) -> SessionRecord:
        return self.overview(session).record

    def ids(self) -> list[str]:
        """Newest first."""
        return [session.decode() for session in self._database.redis.zrevrange(f"{PREFIX}sessions", 0, -1)]

    def all(self) -> list[SessionRecord]:
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for session in self.ids():
                pipeline.hgetall(session_key(session))
            found = filter(None, pipeline.execute())
        return [SessionRecord.model_validate({k.decode(): v.decode() for k, v in fields.items()}) for fields in found]

    def by_code(self, code: str) -> SessionRecord | None:
        code = "".join(filter(str.isalnum, code.upper()))
        session = set(code) <= set(CODE_ALPHABET) and self._database.redis.get(f"{PREFIX}code:{code}")
        return self.get(session.decode()) if session else None

    def problem(self, session: str) -> tuple[str, StoredProblem]:
        """The name of the current setup, and the problem and settings that it stands for."""
        with self._database.redis.pipeline() as pipeline:
            pipeline.hmget(session_key(session), "setup", "briefing")
            pipeline.hmget(session_key(session, "problem"), "spec", "derived")
            (setup, briefing), (spec, derived) = pipeline.execute()
        if setup is None:
            raise Refusal("not_found", "There is no such session.")
        return setup.decode(), StoredProblem(
            spec=spec, derived=derived, briefing=Briefing.model_validate_json(briefing)
        )

    def change(self, record: SessionRecord, problem: StoredProblem | None = None, **fields: str | int) -> None:
        """Set fields of the session, and its problem and settings unless someone else has changed those."""
        spec, derived = (problem.spec, problem.derived) if problem else ("", "")
        fields |= _setup_fields(problem.briefing, record.setup) if problem else {}
        self._database.call("change", record.id, record.setup, spec, derived, *_flat({"id": record.id} | fields))

    def credentials(self, session: str, role: str, subject: str) -> str | None:
        """The secret that signs the session's tokens, unless this subject's is revoked."""
        secret, good = self._database.call("credentials", session, role, subject)
        return secret.decode() if secret and good else None

    def revoke(self, session: str, role: LinkRole) -> None:
        self._database.call("revoke", session, role)

    def retry(self, session: str) -> None:
        self._database.call("retry", session)

    def delete(self, session: str) -> None:
        self._database.call("delete", session)


def setup_name(earlier: str = "") -> str:
    """Names that start alike belong to one history of logs. An edit continues it, and a restore starts another."""
    return f"{history_of(earlier) or secrets.token_hex(8)}.{secrets.token_hex(8)}"


def history_of(setup: str) -> str:
    return setup.partition(".")[0]


def _setup_fields(briefing: Briefing, earlier: str = "") -> dict[str, Any]:
    return {
        "briefing": briefing.model_dump_json(),
        "setup": setup_name(earlier),
        "result_queue": result_queue(briefing),
        "expected": briefing.settings.expected or "",
        "rated": int(any(criterion.rated for criterion in briefing.criteria)),
    }


def _flat(fields: dict[str, Any]) -> list[Any]:
    return list(chain.from_iterable(fields.items()))
