"""Sessions and their problems."""

import hashlib
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from pydantic import BaseModel, Field, Json

from eitheror_service.errors import Refusal
from eitheror_service.messages.base import Notice
from eitheror_service.messages.changes import Change
from eitheror_service.messages.participants import SessionStatus
from eitheror_service.messages.results import Verdict
from eitheror_service.messages.sessions import Briefing, LinkRole, Settings, Turnout
from eitheror_service.store.database import PREFIX, Database, session_key
from eitheror_service.store.jobs import Queue, result_queue
from eitheror_service.store.records import encoded

# No 0, O, 1, I or L, which people mistake for each other. Eight of these give 8.5e11 codes.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 8


class StoredProblem(BaseModel):
    """A checked problem. Its large parts are JSON that the web tier passes on without parsing it."""

    spec: bytes = Field(exclude=True)
    derived: bytes = Field(exclude=True)  # with a budget: the portfolios' scale, and the first candidates
    briefing: Briefing
    pictures: list[str] = []
    changes: list[Change] = []  # what an edit did to make it

    @property
    def etag(self) -> str:
        return hashlib.sha256(self.spec).hexdigest()[:32]

    def to_lines(self) -> bytes:
        return b"\n".join((self.model_dump_json().encode(), self.derived, self.spec))

    @classmethod
    def from_lines(cls, lines: bytes) -> Self:
        head, derived, spec = lines.split(b"\n", 2)
        return cls.model_validate(json.loads(head) | {"derived": derived, "spec": spec})


class SessionRecord(Turnout, extra="ignore"):
    id: str
    briefing: Json[Briefing]
    status: SessionStatus
    results_shown: bool
    finalised: bool = False
    frozen: bool = False
    owner: str = ""  # the id of a facilitator's key; empty for the admin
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

    def now(self) -> datetime | None:
        """The time, where the session keeps times."""
        return None if self.settings.anonymous else datetime.now(UTC)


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
        self, problem: StoredProblem, owner: str, idempotency: str = "", fingerprint: str = "", copy_of: str = ""
    ) -> SessionRecord:
        """Open a session, or find the one that was opened with this digest of an idempotency key."""
        arguments = *opening(new_id(), problem, owner=owner, fingerprint=fingerprint), copy_of, idempotency
        return _record(_paired(self._database.call("open", *arguments)))

    def overview(self, session: str) -> Overview:
        found = self._database.call("overview", session)
        if found is None:
            raise Refusal("not_found", reason="no-such-session")
        fields, finished, (revision, error, verdict, masked) = found
        return Overview(
            _record(_paired(fields)),
            bool(finished),
            int(revision or -1),
            error and Notice.model_validate_json(error),
            verdict and Verdict.model_validate_json(verdict),
            masked and Verdict.model_validate_json(masked),
        )

    def get(self, session: str) -> SessionRecord:
        if record := self.find(session):
            return record
        raise Refusal("not_found", reason="no-such-session")

    def find(self, session: str) -> SessionRecord | None:
        fields = self._database.redis.hgetall(session_key(session))
        return _record(fields) if fields else None

    def ids(self) -> list[str]:
        """Newest first."""
        return [session.decode() for session in self._database.redis.zrevrange(f"{PREFIX}sessions", 0, -1)]

    def all(self) -> list[SessionRecord]:
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for session in self.ids():
                pipeline.hgetall(session_key(session))
            return list(map(_record, filter(None, pipeline.execute())))

    def by_code(self, code: str) -> SessionRecord | None:
        session = set(code) <= set(CODE_ALPHABET) and self._database.redis.get(f"{PREFIX}code:{code}")
        return self.find(session.decode()) if session else None

    def problem(self, session: str) -> tuple[str, StoredProblem]:
        """The name of the current setup, and the problem and settings that it stands for."""
        with self._database.redis.pipeline() as pipeline:
            pipeline.hmget(session_key(session), "setup", "briefing")
            pipeline.hmget(session_key(session, "problem"), "spec", "derived")
            pipeline.hkeys(session_key(session, "pictures"))
            (setup, briefing), (spec, derived), pictures = pipeline.execute()
        if setup is None:
            raise Refusal("not_found", reason="no-such-session")
        return setup.decode(), StoredProblem(
            spec=spec, derived=derived, briefing=Briefing.model_validate_json(briefing), pictures=pictures
        )

    def problem_bytes(self, session: str) -> int:
        return int(self._database.redis.hstrlen(session_key(session, "problem"), "spec"))

    def change(
        self,
        record: SessionRecord,
        briefing: Briefing,
        changes: Sequence[Change],
        problem: StoredProblem | None = None,
        *,
        new_setup: bool = False,
        **fields: str | bool,
    ) -> bool:
        """False, and no change, if the session has had another since the record was read."""
        stored = fields | _briefing_fields(briefing)
        if problem or new_setup:
            stored["setup"] = setup_name(record.setup)
        now = record.now()
        logged = encoded(change.model_copy(update={"at": now}) for change in changes)
        parts = (problem.spec, problem.derived, json.dumps(problem.pictures)) if problem else ("", "", "")
        return bool(self._database.call("change", record.id, record.edition, texts(stored), logged, *parts))

    def credentials(self, session: str, role: str, subject: str) -> tuple[str, str]:
        """The secret that signs the session's tokens, and whether this one `stands`, was `removed` or has `lapsed`."""
        secret, standing = self._database.call("credentials", session, role, subject)
        return (secret or b"").decode(), standing.decode()

    def revoke(self, session: str, role: LinkRole) -> None:
        self._database.call("revoke", session, role)

    def replace_code(self, session: str) -> None:
        self._database.call("replace_code", session, _new_code())

    def retry(self, session: str) -> None:
        self._database.call("retry", session)

    def delete(self, session: str) -> None:
        self._database.call("delete", session)


def new_id() -> str:
    return secrets.token_hex(8)


def setup_name(earlier: str = "") -> str:
    """Names that start alike belong to one history of logs. An edit continues it, and a restore starts another."""
    return f"{history_of(earlier) or new_id()}.{new_id()}"


def history_of(setup: str) -> str:
    return setup.partition(".")[0]


def _new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def _paired(fields: list[bytes]) -> dict[bytes, bytes]:
    return dict(zip(fields[::2], fields[1::2], strict=True))


def _record(fields: Mapping[bytes, bytes]) -> SessionRecord:
    return SessionRecord.model_validate({name.decode(): value.decode() for name, value in fields.items()})


def opening(session: str, problem: StoredProblem, **given: str | bool) -> tuple[str | bytes, ...]:
    """What the script takes to open a session. `given` are fields of its record."""
    code = _new_code()
    counters = [name for name, field in SessionRecord.model_fields.items() if field.annotation in (int, bool)]
    fields = dict.fromkeys(counters, 0) | _briefing_fields(problem.briefing)
    fields |= {
        "id": session,
        "status": "open",
        "join_code": code,
        "secret": secrets.token_hex(32),
        "setup": setup_name(),
        "result_queue": result_queue(problem.briefing),
        "created_at": int(datetime.now(UTC).timestamp()),
    }
    return session, code, texts(fields | given), problem.spec, problem.derived, json.dumps(problem.pictures)


def _briefing_fields(briefing: Briefing) -> dict[str, Any]:
    """The briefing, and apart from it what the scripts need of it."""
    return {
        "briefing": briefing.model_dump_json(),
        "anonymous": briefing.settings.anonymous,
        "joining_stopped": briefing.settings.personal_links_only,
        "expected": briefing.settings.expected or "",
        "rated": any(criterion.rated for criterion in briefing.criteria),
        "closes_at": round(1000 * briefing.closes_at.timestamp()) if briefing.closes_at else "",
    }


def texts(fields: Mapping[str, Any]) -> str:
    return json.dumps({name: str(int(value) if isinstance(value, bool) else value) for name, value in fields.items()})
