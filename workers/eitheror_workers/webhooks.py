"""Tells the operator's address who has finished, signed as Standard Webhooks (standardwebhooks.com)."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import httpx
from standardwebhooks import Webhook

from eitheror_service.errors import Refusal
from eitheror_service.settings import ServerSettings
from eitheror_service.store import Store

TIMEOUT_SECONDS = 10
# Soon after a hiccup, and for about a day after an outage.
RETRY_SECONDS = (1, 5, 30, 300, 1800, 2 * 3600, 5 * 3600, 16 * 3600)


class Undelivered(Exception):
    """Names neither the address, which may hold a secret, nor the content."""


class Webhooks:
    def __init__(self, store: Store, settings: ServerSettings) -> None:
        self._store, self._settings = store, settings

    def send(self, session: str, participant: str, event: str, milliseconds: int, event_id: str) -> None:
        with suppress(Refusal):  # deleted in the meantime
            self._post(event, milliseconds, event_id, self._data(event, session, participant))
        self.end(event_id)

    def end(self, *arguments: Any) -> None:
        self._store.jobs.finish(f"webhook {arguments[-1]}", arguments[-1])

    def _post(self, event: str, milliseconds: int, event_id: str, data: dict[str, Any]) -> None:
        happened, now = datetime.fromtimestamp(milliseconds // 1000, UTC), datetime.now(UTC)
        body = json.dumps({"type": event, "timestamp": happened.isoformat(), "data": data})
        headers = {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(self._settings.webhook_secret.get_secret_value()).sign(event_id, now, body),
        }
        url = self._settings.webhook_url
        try:
            # Streamed, so that the reply's body is never read. Redirects are not followed.
            with httpx.stream("POST", url, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as reply:
                if not reply.is_success:
                    raise Undelivered(f"The webhook's receiver replied {reply.status_code}")
        except httpx.HTTPError as error:
            raise Undelivered(f"The webhook's receiver could not be reached: {type(error).__name__}") from None

    def _data(self, event: str, session: str, participant: str) -> dict[str, Any]:
        overview = self._store.sessions.overview(session)
        if event == "session_finished":
            result = overview.verdict and overview.verdict.model_dump(mode="json")
            return {"session_id": session, "turnout": overview.record.turnout.model_dump(), "result": result}
        if overview.record.settings.anonymous:
            return {"session_id": session, "participant_id": None, "external_id": None}
        external_id = self._store.participants.profile(session, participant).external_id
        return {"session_id": session, "participant_id": participant, "external_id": external_id}
