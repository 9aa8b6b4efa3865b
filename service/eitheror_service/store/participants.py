"""Participants, their logs and their open questions."""

import secrets
from collections.abc import Iterable
from typing import Any

from eitheror_service import limits
from eitheror_service.errors import Refusal
from eitheror_service.messages.participants import GivenAnswer, Profile, State
from eitheror_service.store.answers import Answers
from eitheror_service.store.database import Database, session_key
from eitheror_service.tokens import digest


class Participants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def join(self, session: str, profile: Profile, key: str = "") -> str:
        """Add a participant, or find the one who joined with this external id or idempotency key."""
        return str(self._join(session, secrets.token_hex(8), profile, key).decode())

    def _join(self, session: str, participant: str, profile: Profile, key: str = "", pipeline: Any = None) -> Any:
        alias = digest("join", key) if key else ""
        if profile.external_id is not None:
            alias = digest("external", profile.external_id)
        arguments = participant, profile.model_dump_json(), alias, int(profile.simulated), limits.PARTICIPANTS
        return self._database.call("join", session, *arguments, int(pipeline is not None), pipeline=pipeline)

    def profile(self, session: str, participant: str) -> Profile:
        stored = self._database.redis.hget(session_key(session, "profiles"), participant)
        if stored is None:
            raise Refusal("not_found", "There is no such participant.")
        return Profile.model_validate_json(stored)

    def profiles(self, session: str) -> dict[str, Profile]:
        """By order of joining, or by random id where no times are kept."""
        stored = self._database.redis.hgetall(session_key(session, "profiles"))
        profiles = [(who.decode(), Profile.model_validate_json(profile)) for who, profile in stored.items()]
        return dict(sorted(profiles, key=lambda item: (item[1].joined_at is not None, item[1].joined_at, item[0])))

    def set_profile(self, session: str, participant: str, profile: Profile) -> None:
        self._database.call("set_profile", session, participant, profile.model_dump_json())

    def remove(self, session: str, participant: str) -> None:
        self._database.call("remove", session, participant)

    # Until the callers use `store.answers`:

    def states(self, session: str) -> dict[str, State]:
        return Answers(self._database).states(session)

    def answers(self, session: str, participants: Iterable[str]) -> list[bytes]:
        return Answers(self._database).answers(session, participants)

    def add_imported(self, session: str, participant: str, profile: Profile, answers: list[GivenAnswer]) -> None:
        with self._database.transaction() as pipeline:
            self._join(session, participant, profile, pipeline=pipeline)
            Answers(self._database).restore(pipeline, session, participant, answers, {}, finished=False)
