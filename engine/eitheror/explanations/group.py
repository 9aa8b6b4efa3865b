"""Explains a group's result, and holds back from the shared part whatever would give one member away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from eitheror.arrays import Bools, Floats, Ints
from eitheror.decision.group import GroupDecision
from eitheror.decision.results import Result
from eitheror.explanations.agreement import explain_agreement, explain_losers, explain_standing, losses_of
from eitheror.explanations.camps import assign_camps, explain_camps
from eitheror.explanations.directions import contrary_columns, explain_disputed
from eitheror.explanations.flip import explain_flip
from eitheror.explanations.group_records import Aggregate, GroupExplanation, RandomAnswerers
from eitheror.explanations.headline import headline, points_headline, state_choice
from eitheror.explanations.inquiry import explain_inquiry
from eitheror.explanations.margin import explain_margin
from eitheror.explanations.member import Outlook, outline_member
from eitheror.explanations.people import MEETING, each_of, favourite, points_of
from eitheror.explanations.privacy import FEWEST_TO_HIDE_AMONG, hides_each
from eitheror.explanations.ratings import explain_ratings
from eitheror.explanations.records import MemberExplanation, Standing
from eitheror.explanations.robustness import explain_robustness
from eitheror.explanations.rules import compare_rules
from eitheror.explanations.subject import Subject
from eitheror.explanations.taste import explain_taste
from eitheror.explanations.wording import Wording
from eitheror.inference.hierarchy import Hierarchy


class GroupExplainer:
    """Keeps the figures that do not depend on the wording, for each member who asks in turn, and each language.

    `outlook` gives a member's own view, so that their line agrees with their own result. A crowd has the joint draws.
    """

    def __init__(self, decision: GroupDecision, hierarchy: Hierarchy, outlook: Callable[[str], Outlook]) -> None:
        self.decision, self._hierarchy, self._joint, self._outlook = decision, hierarchy, decision.joint, outlook
        self._places = {name: place for place, name in enumerate(decision.logs)}
        welfare = decision.welfare(decision.rule) if len(self._joint.candidates) else np.zeros((0, 0))
        self._subject = Subject(self._joint, welfare, decision.result, Wording(self._joint.candidates))

    def subject(self, names: Sequence[str] | None, language: str) -> Subject:
        return replace(self._subject, words=Wording(self._joint.candidates, names, language))

    def explain(self, subject: Subject, about_rows: Result) -> GroupExplanation:
        """`about_rows` is the group's result, which for a portfolio is about its projects."""
        logs, words = self.decision.logs, subject.words
        members = [
            outline_member(words, name, own, logs[name], self.standing(words, name))
            for name, own in zip(logs, self._outlooks, strict=True)
        ]
        full = self._aggregate(subject, about_rows, members)
        losers = explain_losers(words, {each.member: each.standing for each in members if each.standing})
        random = [each.member for each in members if each.consistency.seems_random]
        random_answerers = RandomAnswerers(random, words.say("why-random-members", count=len(random)))
        return GroupExplanation(self._shared(subject, about_rows, full), full, members, losers, random_answerers)

    def standing(self, words: Wording, name: str) -> Standing | None:
        if (place := self._places.get(name)) is None or not len(self._joint.candidates):
            return None
        return explain_standing(words, int(self._camps[place]), self._losses[:, place])

    @cached_property
    def _outlooks(self) -> list[Outlook]:
        if len(logs := self.decision.logs) <= MEETING:
            return list(map(self._outlook, logs))
        evidence = self._hierarchy.log_bayes_factors.tolist()
        return [Outlook(own, favourite(own), each) for own, each in zip(each_of(self._joint), evidence, strict=True)]

    @cached_property
    def _camps(self) -> Ints:
        return assign_camps(self._joint)

    @cached_property
    def _contrary(self) -> Bools:
        return contrary_columns(self._joint, list(self.decision.logs.values()))

    @cached_property
    def _losses(self) -> Floats:
        if not len(self._joint.candidates):
            return np.zeros((1, len(self._joint.weights)))
        return losses_of(self._subject)

    def _aggregate(self, subject: Subject, about_rows: Result, members: list[MemberExplanation]) -> Aggregate:
        words, joint, result, several = subject.words, self._joint, self.decision.result, len(members) > 1
        favourites = np.array([own.favourite for own in self._outlooks], int)
        directions = members and not words.portfolios  # a portfolio cannot let people differ
        if subject.order:
            sentence = headline(words, about_rows, len(members))
        else:
            sentence = points_headline(words, points_of(joint, list(self.decision.logs.values())), result, len(members))
        return Aggregate(
            best=result.best,
            members_counted=len(members),
            margin=explain_margin(subject),
            taste=explain_taste(words, joint),
            flip=explain_flip(subject, result.rule if several else "mean"),
            robustness=explain_robustness(subject),
            agreement=explain_agreement(subject, self._losses, favourites) if several and subject.order else None,
            camps=explain_camps(subject, self._camps, self._losses.mean(0), favourites) if several else None,
            rules=compare_rules(subject, result) if subject.order else None,
            disputed=explain_disputed(words, joint.candidates.model.criteria, self._contrary) if directions else [],
            ratings=explain_ratings(subject, fewest_raters=2) if several else None,
            inquiry=explain_inquiry(subject),
            sentence=sentence,
        )

    def _shared(self, subject: Subject, about_rows: Result, full: Aggregate) -> Aggregate:
        words, weights = subject.words, self._joint.weights
        if hides_each(weights):
            camps = [self._camps == camp for camp in range(self._camps.max() + 1)]
            ratings = explain_ratings(subject, FEWEST_TO_HIDE_AMONG)
            return replace(full, ratings=ratings, camps=full.camps if hides_each(weights, camps) else None)
        return Aggregate(
            best=full.best,
            members_counted=full.members_counted,
            margin=None,
            taste=None,
            flip=None,
            robustness=None if full.members_counted else full.robustness,  # its order is the ranking
            agreement=None,
            camps=None,
            rules=None,
            disputed=[],
            ratings=None,
            inquiry=None,
            sentence=state_choice(words, about_rows, own=False) if subject.order else words.say("why-table-held-back"),
        )
