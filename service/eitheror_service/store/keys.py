"""Facilitators' keys. A key is `eitheror-ID-SECRET`, and only its digest is stored."""

import re
import secrets
from hmac import compare_digest

from pydantic import BaseModel

from eitheror_service.limits import KEYS
from eitheror_service.messages.keys import IssuedKey
from eitheror_service.store.database import PREFIX, Database
from eitheror_service.tokens import digest

SHAPE = re.compile(r"eitheror-([0-9a-f]{12})-[0-9a-f]{48}")


class StoredKey(BaseModel):
    name: str
    digest: str  # a key holds 192 random bits, so a slow hash would add nothing


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, name: str) -> IssuedKey:
        holder = secrets.token_hex(6)
        key = f"eitheror-{holder}-{secrets.token_hex(24)}"
        self._database.call("issue_key", holder, StoredKey(name=name, digest=digest(key)).model_dump_json(), KEYS)
        return IssuedKey(id=holder, name=name, key=key)

    def holder(self, key: str) -> str | None:
        """The id of a key that stands."""
        match = SHAPE.fullmatch(key)
        stored = match and self._database.redis.hget(f"{PREFIX}keys", match[1])
        if match and stored and compare_digest(StoredKey.model_validate_json(stored).digest, digest(key)):
            return match[1]
        return None

    def names(self) -> dict[str, str]:
        stored = self._database.redis.hgetall(f"{PREFIX}keys")
        return {holder.decode(): StoredKey.model_validate_json(key).name for holder, key in stored.items()}

    def revoke(self, holder: str) -> None:
        """Its sessions pass to the admin."""
        self._database.call("revoke_key", holder)

    def hand_over_all(self, holder: str, to: str | None) -> None:
        self._database.call("hand_over_all", holder, to or "")

    def hand_over(self, session: str, to: str | None) -> None:
        self._database.call("hand_over", session, to or "")
