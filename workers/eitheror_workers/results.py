"""The job that updates a group's result."""

import json
import time
from dataclasses import dataclass, field

from cachetools import TTLCache

from eitheror.decision.results import Result as EngineResult
from eitheror.groups import Group, GroupResult
from eitheror.problem import Answer
from eitheror_service.errors import Refusal
from eitheror_service.messages.results import Place, Result, Verdict
from eitheror_service.store import Store
from eitheror_service.store.jobs import Job
from eitheror_service.store.log import Log
from eitheror_service.store.outcomes import Change
from eitheror_service.store.sessions import history_of
from eitheror_workers.setups import Setup, Setups, read_entry

LEADERS = 30
MEMBERS_KEPT = 12_000
KEEP_SECONDS = 60
MEMBERS_AT_LEAST = 100  # what a small group counts as, which bounds their number
# After an update a session rests for this many times as long as it took, times the number of busy sessions.
# So results take a small share of the processor from questions, however many sessions there are.
REST_FACTOR, LEAST_REST_SECONDS, MOST_REST_SECONDS = 5, 0.2, 10


@dataclass
class Tracker:
    """A group as of one revision of its session."""

    setup: Setup
    group: Group
    revision: int = -1
    logs: dict[str, Log[Answer]] = field(default_factory=dict)
    unreported: set[str] = field(default_factory=set)

    def apply(self, change: Change, entries: list[bytes]) -> None:
        name = change.participant
        if change.weight is not None:
            self.group.join(name, change.weight)
            self.group.sync(name, self.logs.setdefault(name, Log(read_entry)).extend(entries).answers)
            self.unreported.add(name)
        elif self.logs.pop(name, None):
            self.group.remove(name)
            self.unreported.discard(name)

    def adopts(self, setup: Setup) -> bool:
        """Take on an edited problem or other settings. False after a restore, where the logs may be others."""
        if history_of(setup.name) != history_of(self.setup.name):
            return False
        if setup.name != self.setup.name:
            self.group.edit(setup.problem, **setup.options)
            self.setup = setup
        return True

    def span(self, change: Change) -> tuple[str, int, int]:
        log = self.logs.get(change.participant)
        return change.participant, min(log.length if log else 0, change.log_length), change.log_length


class Results:
    def __init__(self, store: Store, setups: Setups) -> None:
        self._store, self._setups = store, setups
        self._busy: TTLCache[str, None] = TTLCache(1000, MOST_REST_SECONDS)
        self._trackers: TTLCache[str, Tracker] = TTLCache(
            MEMBERS_KEPT, KEEP_SECONDS, getsizeof=lambda tracker: max(len(tracker.logs), MEMBERS_AT_LEAST)
        )

    def run(self, job: Job) -> None:
        started = time.process_time()
        try:
            overview = self._store.sessions.overview(job.session)
            if overview.counted_revision < overview.record.revision:
                self._update(job.session)
        except Refusal:  # deleted
            self._trackers.pop(job.session, None)
            return self._store.jobs.release(job)
        self._busy[job.session] = None
        rest = REST_FACTOR * len(self._busy) * (time.process_time() - started)
        rest = min(max(rest, LEAST_REST_SECONDS), MOST_REST_SECONDS)
        return self._store.outcomes.conclude(job, overview.record.version, rest)

    def give_up(self, job: Job) -> None:
        self._store.outcomes.conclude(job, None, 0, Refusal("computation_failed").notice)

    def tracker(self, session: str) -> Tracker:
        """The session's group, brought up to date from the logs that changed."""
        tracker = self._trackers.pop(session, None)
        changes = self._store.outcomes.changes(session, tracker.revision if tracker else -1)
        setup = self._setups.get(session, changes.setup)
        if setup.name != changes.setup or (tracker and not tracker.adopts(setup)):
            return self.tracker(session)
        tracker = tracker or Tracker(setup, Group(setup.problem, **setup.options))
        tails = self._store.participants.entries(session, map(tracker.span, changes.changed))
        for change, entries in zip(changes.changed, tails, strict=True):
            tracker.apply(change, entries)
        tracker.revision = changes.revision
        self._trackers[session] = tracker
        return tracker

    def _update(self, session: str) -> None:
        tracker = self.tracker(session)
        setup, result = tracker.setup, tracker.group.result()
        parts: dict[str, str | bytes] = {"summary": tracker.group.summary()}
        if setup.problem.budget:
            parts["portfolios"] = json.dumps(tracker.group.portfolios())
        for masked in {False, setup.settings.hide_names}:
            names, prefix = setup.names(masked), "masked_" * masked
            verdict = verdict_of(result, names, result.members_counted)
            parts[prefix + "verdict"] = verdict.model_dump_json()
            parts[prefix + "result"] = in_full(verdict, result, names).model_dump_json()
        counted = {name: len(tracker.logs[name].answers) for name in tracker.unreported}
        self._store.outcomes.store(session, tracker.revision, setup.name, counted, **parts)
        tracker.unreported.clear()


def verdict_of(result: EngineResult, names: tuple[str, ...], members_counted: int) -> Verdict:
    selected = set(result.selection)
    leaders = [
        Place(
            index=row,
            name=names[row],
            value=result.values[row],
            low=result.low[row],
            high=result.high[row],
            probability_best=result.probability_best[row],
            probability_selected=result.probability_selected[row],
        )
        for rank, row in enumerate(result.ranking)
        if rank < LEADERS or row in selected
    ]
    shared = {name: getattr(result, name) for name in Verdict.model_fields.keys() - {"leaders", "members_counted"}}
    return Verdict(**shared, leaders=leaders, members_counted=members_counted)


def in_full(verdict: Verdict, result: GroupResult, names: tuple[str, ...]) -> Result:
    per_row = ("values", "low", "high", "probability_best", "probability_selected")
    lists = {name: getattr(result, name).tolist() for name in per_row}
    return Result(
        **dict(verdict),
        **lists,
        ranking=result.ranking,
        names=list(names),
        rule=result.rule,
        choice_by_rule=result.choice_by_rule,
    )
