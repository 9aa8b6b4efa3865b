"""The job that updates a group's result."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from cachetools import TTLCache

from eitheror.groups import Group
from eitheror.problem import Answer
from eitheror_service.errors import Refusal
from eitheror_service.store import Store
from eitheror_service.store.log import Log
from eitheror_service.store.outcomes import Change
from eitheror_service.store.sessions import history_of
from eitheror_workers import verdicts
from eitheror_workers.setups import KEEP_SECONDS, Setup, Setups, read_entry, read_side

MEMBERS_KEPT = 5_000  # about a gigabyte. One larger group is kept alone
MEMBERS_AT_LEAST = 100  # what a small group counts as, which bounds their number
# After an update a session rests for this many times as long as it took, times the number of busy sessions.
# So results take a small share of the processor from questions, however many sessions there are.
REST_FACTOR, LEAST_REST_SECONDS, MOST_REST_SECONDS = 5, 0.2, 10


@dataclass
class Tracker:
    """A group as of one revision of its session."""

    setup: Setup
    group: Group
    closed: bool
    revision: int = -1
    logs: dict[str, Log[Answer]] = field(default_factory=dict)
    unreported: set[str] = field(default_factory=set)
    # Many answers show the same row, which is then read and kept once.
    read: Callable[[bytes], Answer] = field(default_factory=lambda: partial(read_entry, side=cache(read_side)))

    def apply(self, change: Change, entries: list[bytes]) -> None:
        name = change.participant
        if change.weight is not None:
            self.group.join(name, change.weight)
            log = self.logs.setdefault(name, Log(self.read)).extend(entries)
            self.group.sync(name, log.answers, log.ratings)
            self.unreported.add(name)
        elif self.logs.pop(name, None):
            self.group.remove(name)
            self.unreported.discard(name)

    def adopts(self, setup: Setup, closed: bool) -> bool:
        """Take on an edited problem or other settings. False after a restore, where the logs may be others."""
        if history_of(setup.name) != history_of(self.setup.name):
            return False
        if (setup.name, closed) != (self.setup.name, self.closed):
            self.group.edit(setup.problem, **_options(setup, closed))
            self.setup, self.closed = setup, closed
        return True

    def span(self, change: Change) -> tuple[str, int, int]:
        log = self.logs.get(change.participant)
        return change.participant, min(log.length if log else 0, change.log_length), change.log_length


class Results:
    def __init__(self, store: Store, setups: Setups) -> None:
        self._store, self._setups = store, setups
        self._busy: TTLCache[str, None] = TTLCache(1000, MOST_REST_SECONDS)
        self._trackers: TTLCache[str, Tracker] = TTLCache(
            MEMBERS_KEPT,
            KEEP_SECONDS,
            getsizeof=lambda tracker: min(max(len(tracker.logs), MEMBERS_AT_LEAST), MEMBERS_KEPT),
        )

    def run(self, session: str, version: str) -> None:
        if not self._store.outcomes.start(session, version):
            return
        started = time.process_time()
        self.catch_up(session)
        self._busy[session] = None
        rest = REST_FACTOR * len(self._busy) * (time.process_time() - started)
        self._store.outcomes.conclude(session, version, min(max(rest, LEAST_REST_SECONDS), MOST_REST_SECONDS))

    def give_up(self, session: str, version: str) -> None:
        self._store.outcomes.conclude(session, version, LEAST_REST_SECONDS, Refusal("computation_failed").notice)

    def catch_up(self, session: str) -> None:
        """Store the result, if it is behind."""
        try:
            if self._store.outcomes.is_due(session):
                self.current(session)
        except Refusal:  # deleted
            self._trackers.pop(session, None)

    def current(self, session: str) -> Tracker:
        """The session's group. Its result is stored first, so that what is said of it is said of a known version."""
        tracker = self._tracker(session)
        if self._store.outcomes.is_due(session):
            self._store_result(session, tracker)
        return tracker

    def _tracker(self, session: str) -> Tracker:
        """The session's group, brought up to date from the logs that changed."""
        tracker = self._trackers.pop(session, None)
        changes = self._store.outcomes.changes(session, tracker.revision if tracker else -1)
        setup = self._setups.get(session, changes.setup)
        if setup.name != changes.setup or (tracker and not tracker.adopts(setup, changes.closed)):
            return self._tracker(session)
        tracker = tracker or Tracker(setup, Group(setup.problem, **_options(setup, changes.closed)), changes.closed)
        tails = self._store.answers.entries(session, map(tracker.span, changes.changed))
        for change, entries in zip(changes.changed, tails, strict=True):
            tracker.apply(change, entries)
        tracker.revision = changes.revision
        self._trackers[session] = tracker
        return tracker

    def _store_result(self, session: str, tracker: Tracker) -> None:
        setup, group, profiles = tracker.setup, tracker.group, self._store.participants.profiles(session)
        parts: dict[str, str | bytes] = {**verdicts.parts_of(setup, group, profiles, tracker.revision)}
        parts |= {"summary": group.summary(), "status": group.result().status}
        if setup.problem.budget:
            parts["portfolios"] = json.dumps(group.portfolios())
        counted = {name: len(tracker.logs[name].answers) for name in tracker.unreported}
        asking = {name: tracker.logs[name].length for name in group.result().asking}
        self._store.outcomes.store(session, tracker.revision, setup.name, counted, asking, **parts)
        tracker.unreported.clear()


def _options(setup: Setup, closed: bool) -> dict[str, Any]:
    return setup.options | {"expected": setup.settings.expected, "closed": closed}
