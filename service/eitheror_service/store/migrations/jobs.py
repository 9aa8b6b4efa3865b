"""The fields of a session by which its jobs are scheduled."""

from typing import Any

from eitheror_service.messages.sessions import Briefing
from eitheror_service.store.jobs import result_queue


def to_format_2(keys: dict[str, Any]) -> None:
    record = keys[""]
    record.pop("rest_until", None)
    record["result_queue"] = result_queue(Briefing.model_validate_json(record["briefing"]))
