"""Brings sessions of an earlier format up to date, in Redis and in backups alike.

A step edits one session's keys, as a line of a backup holds them. Derived keys are made again, and need no step.
"""

from typing import Any

from eitheror_service.messages.participants import Profile
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.sessions import Briefing
from eitheror_service.store.database import FORMAT
from eitheror_service.store.jobs import result_queue


def migrate(keys: dict[str, Any], written_as: int) -> None:
    for number in range(written_as + 1, FORMAT + 1):
        STEPS[number](keys)


def _to_format_2(keys: dict[str, Any]) -> None:
    """A patch needs every field of the problem written out. Only an outside id shows that someone was invited."""
    record, profiles = keys[""], keys.get("profiles") or {}
    spec = ProblemSpec.model_validate_json(keys["problem"]["spec"])
    old = Briefing.model_validate_json(record["briefing"])
    keys["problem"] = {"spec": spec.model_dump_json(), "derived": "{}"}  # without the scale that it opened with
    invited = 0
    for participant, stored in profiles.items():
        profile = Profile.model_validate_json(stored)
        profile.invited = profile.external_id is not None
        profiles[participant], invited = profile.model_dump_json(), invited + profile.invited
    record.pop("rest_until", None)
    record |= {
        "briefing": Briefing.of(old, spec, old.settings).model_dump_json(),
        "result_queue": result_queue(old),
        "joining_stopped": str(int(old.settings.personal_links_only)),
        "invited": str(invited),
        "burst": "0",
    }


STEPS = {2: _to_format_2}
