"""Explains a group's result, and holds back from the shared part whatever would give one member away."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.group import GroupDecision
from eitheror.decision.rules import RULES
from eitheror.decision.standings import interval
from eitheror.explanations.camps import assign_camps, explain_agreement, explain_camps
from eitheror.explanations.flip import explain_flip
from eitheror.explanations.group_records import (
    Aggregate,
    GroupExplanation,
    Losers,
    RandomAnswerers,
    RuleChoice,
    RuleComparison,
)
from eitheror.explanations.margin import explain_margin
from eitheror.explanations.member import headline, outline_member
from eitheror.explanations.records import MemberExplanation, Standing
from eitheror.explanations.robustness import explain_robustness
from eitheror.explanations.taste import explain_taste
from eitheror.explanations.wording import Cast, counted, points
from eitheror.inference.posterior import log_bayes_factors

FEWEST_TO_HIDE_AMONG = 3
MOST_LOSERS = 5
CHALLENGERS = 24


class GroupExplainer:
    def __init__(self, decision: GroupDecision, names: Sequence[str] | None) -> None:
        self._decision, self._joint, self._result = decision, decision.joint, decision.result
        self._cast = Cast(decision.joint.candidates, names)
        self._order = self._cast.options(self._result.ranking)

    def explain(self) -> GroupExplanation:
        logs, joint = self._decision.logs, self._joint
        evidence = log_bayes_factors(joint.candidates.model, list(logs.values()) or [[]])
        members = [
            outline_member(
                self._cast, name, joint.tastes[:, place], evidence[place], len(answers), self.standings[name]
            )
            for place, (name, answers) in enumerate(logs.items())
        ]
        full = self._aggregate()
        return GroupExplanation(self._redacted(full), full, members, self._losers(), _random_answerers(members))

    @cached_property
    def _camps(self) -> Ints:
        return assign_camps(self._joint)

    @cached_property
    def _losses(self) -> Floats:
        """Draws × members: the regret of the group's choice, or of a shortlist's best entry for each."""
        selected = self._order[: min(len(self._result.selection), CHALLENGERS)]
        return np.asarray(self._joint.regrets(np.array(selected)).min(1).clip(0, 1))

    @cached_property
    def standings(self) -> dict[str, Standing]:
        figures = np.stack(interval(self._losses), 1).tolist()
        return {
            name: Standing(int(camp), loss, low, high, f"The group's choice is {points(loss)} short of their own best.")
            for name, camp, (loss, low, high) in zip(self._decision.logs, self._camps, figures, strict=False)
        }

    def _aggregate(self) -> Aggregate:
        cast, joint, result, order = self._cast, self._joint, self._result, self._order
        size, several = len(result.selection), result.members_counted > 1
        welfare, taste = self._decision.welfare(result.rule), joint.mean_tastes.mean(0, dtype=float)
        slopes = None if result.rule == "mean" else self._slopes
        heard = (
            f"With {counted(result.members_counted, 'member')} counted" if result.members_counted else "With no answers"
        )
        return Aggregate(
            best=result.best,
            members_counted=result.members_counted,
            margin=explain_margin(cast, taste, welfare, order, size),
            taste=explain_taste(cast, joint.as_draws(joint.mean_tastes)),
            flip=explain_flip(cast, taste, welfare.mean(0, dtype=float), order, size, slopes),
            robustness=explain_robustness(cast, order),
            agreement=explain_agreement(cast, joint, self._losses) if several else None,
            camps=explain_camps(cast, joint, self._camps, self._losses) if several else None,
            rules=self._rules(),
            sentence=f"{heard}, {headline(cast, result)}",
        )

    def _slopes(self, scores: Floats, options: Ints) -> Floats:
        """How the leading options' welfare grows if every member adds to one share. Their own best gains too."""
        joint, options, step = self._joint, options[:CHALLENGERS], 0.01
        draws = slice(max(10_000 // len(joint.weights), 4))
        regrets, favourites = joint.regrets(options, draws), joint.favourites[draws][:, None]

        def loss(moved: Floats) -> Floats:
            return np.asarray(RULES[self._result.rule].loss(moved, joint.weights).mean(0, dtype=float))

        after = [loss(regrets + step * (score[favourites] - score[options, None])) for score in scores.T]
        return np.asarray((loss(regrets) - after).T / step)

    def _redacted(self, full: Aggregate) -> Aggregate:
        weights = self._joint.weights
        if not _hides_each(weights):
            return replace(full, margin=None, taste=None, flip=None, agreement=None, camps=None, rules=None)
        if not all(_hides_each(weights[self._camps == camp]) for camp in range(self._camps.max() + 1)):
            return replace(full, camps=None)
        return full

    def _rules(self) -> RuleComparison:
        result = self._result
        others = {rule: row for rule, row in result.choice_by_rule.items() if row != result.best}
        sentences = [
            f"The rule that looks for {RULES[rule].aim} would choose {self._cast.name(option)} instead."
            for rule, option in zip(others, self._cast.options(list(others.values())), strict=True)
        ]
        choices = [RuleChoice(rule, row) for rule, row in result.choice_by_rule.items()]
        return RuleComparison(result.rule, choices, bool(others), " ".join(sentences) or "Every rule chooses the same.")

    def _losers(self) -> Losers:
        losses = {name: standing.loss for name, standing in self.standings.items()}
        names = sorted(losses, key=lambda name: -losses[name])[:MOST_LOSERS]
        if not names:
            return Losers([], [], "Nobody has answered yet.")
        sentence = f"Whoever loses most by the group's choice is {points(losses[names[0]])} short of their own best."
        return Losers(names, [losses[name] for name in names], sentence)


def _hides_each(weights: Floats) -> bool:
    """Whether an average over these members is far from being any one member's own."""
    return len(weights) >= FEWEST_TO_HIDE_AMONG and bool(weights.max() <= 0.5001 * weights.sum())


def _random_answerers(members: list[MemberExplanation]) -> RandomAnswerers:
    names = [member.member for member in members if member.consistency.seems_random]
    if not names:
        return RandomAnswerers([], "Nobody seems to answer at random.")
    return RandomAnswerers(names, f"{counted(len(names), 'member')} may be answering at random.")
