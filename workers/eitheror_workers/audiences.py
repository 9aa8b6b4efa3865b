"""What is said of a group's result to each audience. With `verdicts`, this decides who sees what."""

from dataclasses import replace
from functools import cache
from typing import Any

from eitheror.explanations.group_records import GroupExplanation
from eitheror.explanations.records import Margin
from eitheror_service.errors import Refusal
from eitheror_service.messages.results import Breakdown, Explanation, Segments, View
from eitheror_workers import verdicts
from eitheror_workers.worker import Worker


class Audiences:
    """One version of the result. Finalising asks on behalf of every audience, so what they share is computed once."""

    def __init__(self, worker: Worker, session: str) -> None:
        tracker = worker.results.current(session)
        self.setup, self.group, self.version = tracker.setup, tracker.group, tracker.revision
        self.profiles = worker.store.participants.profiles(session)
        self.verdict = verdicts.group_verdict(self.setup, self.group, self.profiles, self.version)
        self._tags = {who: profile.tags for who, profile in self.profiles.items() if who in tracker.logs}
        self._explained, self._margin = cache(self._explain_anew), cache(self._margin_anew)

    def explain(self, view: View, language: str) -> Explanation:
        masked = self._masks(view)
        found, names = self._explained(masked, language), self.setup.names(masked, language)
        parts: dict[str, Any] = {"version": self.version, "names": names, "tagged": any(self._tags.values())}
        if view == "full":
            parts |= {"result": self.verdict, "aggregate": found.full, "members": found.members}
            parts |= {"losers": found.losers, "random_answerers": found.random_answerers}
        else:
            aggregate = replace(found.aggregate, rules=None) if self.verdict.revealing else found.aggregate
            parts |= {"result": verdicts.held_back(self.verdict, names), "aggregate": aggregate}
        return Explanation.model_validate(parts)

    def breakdown(self, row: int, view: View, language: str) -> Breakdown:
        if view != "full" and not verdicts.hides_members(self.verdict):
            raise Refusal("results_hidden", reason="too-few")
        if row not in self.setup.problem.candidates.tolist():
            raise Refusal("not_found", "No row in the running has this position.")
        return Breakdown(version=self.version, margin=self._margin(row, self._masks(view), language))

    def segments(self, view: View, language: str) -> Segments:
        names, public = self.setup.names(self._masks(view), language), view != "full" or self.setup.settings.anonymous
        splits = self.group.segments(self._tags, names, language, public) if any(self._tags.values()) else []
        return Segments(version=self.version, splits=splits)

    def _masks(self, view: View) -> bool:
        return view == "public" and self.setup.settings.hide_names

    def _explain_anew(self, masked: bool, language: str) -> GroupExplanation:
        return self.group.explain(self.setup.names(masked, language), language)

    def _margin_anew(self, row: int, masked: bool, language: str) -> Margin:
        return self.group.breakdown(row, self.setup.names(masked, language), language)
