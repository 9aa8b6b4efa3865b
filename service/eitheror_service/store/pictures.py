"""Pictures, as WebP in Base64. An upload is a draft for a day, and a session that uses it keeps its own copy."""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Sequence

from eitheror.errors import InputError
from eitheror_service.store.database import PREFIX, Database, session_key

DRAFT_SECONDS = 24 * 3600  # long enough to finish a set-up the next morning


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_draft(self, content: bytes) -> str:
        """The id is all that guards a picture, so it cannot be guessed."""
        picture = secrets.token_hex(16)
        self._database.redis.set(_draft_key(picture), b64encode(content), ex=DRAFT_SECONDS)
        return picture

    def get(self, picture: str, session: str = "") -> bytes | None:
        redis = self._database.redis
        stored = redis.hget(session_key(session, "pictures"), picture) if session else redis.get(_draft_key(picture))
        return b64decode(stored) if stored else None

    def of_session(self, session: str) -> dict[str, str]:
        stored = self._database.redis.hgetall(session_key(session, "pictures"))
        return {picture.decode(): content.decode() for picture, content in sorted(stored.items())}

    def require(self, pictures: Sequence[str], session: str = "") -> None:
        """Refuse pictures that are neither drafts nor the session's."""
        with self._database.redis.pipeline(transaction=False) as pipeline:
            for picture in pictures:
                pipeline.exists(_draft_key(picture)).hexists(session_key(session, "pictures"), picture)
            found = pipeline.execute()
        if missing := sum(not (draft or kept) for draft, kept in zip(found[::2], found[1::2], strict=True)):
            raise InputError(f"{missing} of the pictures were never uploaded, or over a day ago. Upload them again.")


def _draft_key(picture: str) -> str:
    return f"{PREFIX}picture:{picture}"
