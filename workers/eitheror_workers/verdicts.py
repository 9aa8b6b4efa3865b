"""The engine's results as the API carries them, for the facilitator and for everyone else."""

from collections.abc import Mapping
from typing import Any

from eitheror import Group
from eitheror.errors import InputError
from eitheror.explanations.privacy import FEWEST_TO_HIDE_AMONG
from eitheror.groups import member
from eitheror_service.messages.participants import Profile
from eitheror_service.messages.points import Points
from eitheror_service.messages.results import Place, Result, Verdict
from eitheror_workers.setups import Setup

LEADERS = 30  # more than a screen shows
NAMES_WAITED_FOR = 10  # more than a sentence can list
PER_ROW = ("values", "low", "high", "probability_best", "probability_selected")
BY_RULE = ("choice_by_rule", "selection_by_rule")
AS_THEY_ARE = (
    "best", "selection", "tied", "expected_loss", "mmer", "settled", "status", "optimality_gap", "answers_counted",
    "skipped", "credible",
)  # fmt: skip


def parts_of(setup: Setup, group: Group, profiles: Mapping[str, Profile], version: int) -> dict[str, str]:
    """All that is stored of a result. The `masked_` parts are for everyone but the facilitator."""
    parts, full = {}, group_verdict(setup, group, profiles, version)
    for prefix, public in (("", False), ("masked_", True)):
        verdict = held_back(full, setup.names(public)) if public else full
        parts[prefix + "verdict"] = verdict.model_dump_json()
        parts[prefix + "result"] = _in_full(verdict, group, setup.names(public), public).model_dump_json()
    return parts


def group_verdict(setup: Setup, group: Group, profiles: Mapping[str, Profile], version: int) -> Verdict:
    result = group.result()
    counted = [profile for who, profile in profiles.items() if counts(group, who)]
    weights, awaited = [profile.weight for profile in counted], set(result.waiting_for)
    verdict = verdict_of(setup, group, setup.problem.names)
    verdict.version, verdict.members_counted, verdict.waiting = version, result.members_counted, result.waiting
    verdict.waiting_for = [each.name for who, each in profiles.items() if who in awaited and each.name][
        :NAMES_WAITED_FOR
    ]
    verdict.simulated_counted = sum(profile.simulated for profile in counted)
    verdict.unequal_weights = len(set(weights)) > 1
    verdict.weights_decided = verdict.unequal_weights and set(result.selection) != set(result.selection_if_equal)
    verdict.revealing = 2 * max(weights, default=0) > sum(weights)
    return verdict


def verdict_of(setup: Setup, group: Group, names: tuple[str, ...], participant: str | None = None) -> Verdict:
    """What one participant's own result has in common with the group's."""
    result = group.result(participant)
    selected, costs = set(result.selection), setup.problem.budget and setup.problem.budget.costs
    leaders = [
        Place(
            index=row,
            name=names[row],
            value=result.values[row],
            low=result.low[row],
            high=result.high[row],
            probability_best=result.probability_best[row],
            probability_selected=result.probability_selected[row],
            cost=costs[row] if costs else None,
        )
        for rank, row in enumerate(result.ranking)
        if rank < LEADERS or row in selected
    ]
    return Verdict(
        **{name: getattr(result, name) for name in AS_THEY_ARE},
        selection_names=[names[row] for row in result.selection],
        cost=sum(costs[row] for row in selected) if costs else None,
        points=None if setup.chooses else Points.model_validate(group.points(participant), from_attributes=True),
        leaders=leaders,
        members_counted=int(participant is not None and counts(group, participant)),
    )


def counts(group: Group, participant: str) -> bool:
    try:
        return member.counts(group.answers(participant), group.ratings(participant), weight=1)
    except InputError:  # joined since the group was read
        return False


def hides_members(verdict: Verdict) -> bool:
    """Whether the group's tastes can be shown without showing someone's own."""
    return verdict.members_counted >= FEWEST_TO_HIDE_AMONG and not verdict.revealing


def held_back(verdict: Verdict, names: tuple[str, ...]) -> Verdict:
    leaders = [place.model_copy(update={"name": names[place.index]}) for place in verdict.leaders]
    return verdict.model_copy(
        update={
            "waiting_for": [],
            "selection_names": [names[row] for row in verdict.selection],
            "leaders": [] if verdict.revealing else leaders,
            "points": verdict.points if hides_members(verdict) else None,
        }
    )


def _in_full(verdict: Verdict, group: Group, names: tuple[str, ...], public: bool) -> Result:
    result = group.result()
    shown: dict[str, Any] = {name: [] for name in PER_ROW} | {"ranking": result.selection, "choice_by_rule": {}}
    if not (public and verdict.revealing):
        shown = {name: getattr(result, name).tolist() for name in PER_ROW}
        shown |= {name: getattr(result, name) for name in ("ranking", *BY_RULE)}
    return Result(**dict(verdict), **shown, names=list(names), rule=result.rule)
