"""Who takes part: profiles, tickets and comments."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.changes import Change
from eitheror_service.messages.participants import Profile
from eitheror_service.store.database import Database, session_key
from eitheror_service.store.records import encoded
from eitheror_service.store.sessions import SessionRecord, new_id
from eitheror_service.tokens import digest

Way = Literal["code", "ticket", "facilitator"]


class Participants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def join(self, session: str, profile: Profile, way: Way = "facilitator", key: str = "", ticket: str = "") -> str:
        """Add a participant, or find the one who joined with this external id or idempotency key."""
        arguments = new_id(), profile.model_dump_json(), alias(profile, key), way, ticket, limits.PARTICIPANTS
        return str(self._database.call("join", session, *arguments).decode())

    def profile(self, session: str, participant: str) -> Profile:
        if profile := self.find(session, participant):
            return profile
        raise Refusal("not_found", reason="no-such-participant")

    def find(self, session: str, participant: str) -> Profile | None:
        stored = self._database.redis.hget(session_key(session, "profiles"), participant)
        return Profile.model_validate_json(stored) if stored else None

    def profiles(self, session: str) -> dict[str, Profile]:
        """By order of joining, or by random id where no times are kept."""
        stored = self._database.redis.hgetall(session_key(session, "profiles"))
        profiles = [(who.decode(), Profile.model_validate_json(profile)) for who, profile in stored.items()]
        return dict(sorted(profiles, key=lambda item: (item[1].joined_at is not None, item[1].joined_at, item[0])))

    def update(self, record: SessionRecord, participant: str, fields: dict[str, Any]) -> bool:
        """Set fields of a profile, and record a new weight. False if the profile changed meanwhile."""
        if (stored := self._database.redis.hget(session_key(record.id, "profiles"), participant)) is None:
            raise Refusal("not_found", reason="no-such-participant")
        old = Profile.model_validate_json(stored)
        new = old.model_copy(update=fields)
        change = Change(kind="weight", at=record.now(), subject=participant, old=old.weight, new=new.weight)
        changes = encoded([change] if new.weight != old.weight else [])
        return bool(self._database.call("set_profile", record.id, participant, stored, new.model_dump_json(), changes))

    def remove(self, session: str, participants: Iterable[str], blank: Change) -> int:
        """Returns how many of them there were. They go in the order of their ids, which says nothing of them."""
        return int(self._database.call("remove", session, json.dumps(sorted(participants)), blank.model_dump_json()))

    def merge(self, session: str, participant: str, guest: str, change: Change) -> None:
        self._database.call("merge", session, participant, guest, change.model_dump_json(), limits.LOG_ENTRIES)

    def add_tickets(self, session: str, tickets: Sequence[str]) -> None:
        self._database.call("add_tickets", session, limits.PARTICIPANTS, *tickets)

    def set_comment(self, session: str, participant: str, text: str) -> None:
        self._database.call("set_comment", session, participant, text)

    def comment(self, session: str, participant: str) -> str:
        return str((self._database.redis.hget(session_key(session, "comments"), participant) or b"").decode())

    def comments(self, session: str) -> dict[str, str]:
        stored = self._database.redis.hgetall(session_key(session, "comments"))
        return {who.decode(): text.decode() for who, text in stored.items()}


def alias(profile: Profile, key: str = "") -> str:
    if profile.external_id is not None:
        return digest("external", profile.external_id)
    return digest("join", key) if key else ""
