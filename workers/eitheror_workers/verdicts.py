"""The engine's results as the API carries them, for the facilitator and for everyone else."""

from collections.abc import Mapping
from typing import Any

from eitheror.decision.results import Result as EngineResult
from eitheror.errors import InputError
from eitheror.groups import Group
from eitheror_service.messages.participants import Profile
from eitheror_service.messages.results import Place, Result, Verdict
from eitheror_workers.setups import Setup

LEADERS = 30  # more than a screen shows
NAMES_WAITED_FOR = 10  # more than a sentence can list
PER_ROW = ("values", "low", "high", "probability_best", "probability_selected")
AS_THEY_ARE = (
    "best", "selection", "tied", "expected_loss", "mmer", "settled", "status", "optimality_gap", "answers_counted",
    "skipped", "credible",
)  # fmt: skip


def parts_of(setup: Setup, group: Group, profiles: Mapping[str, Profile], version: int) -> dict[str, str]:
    """All that is stored of a result. The `masked_` parts are for everyone but the facilitator."""
    parts = {}
    for prefix, public in (("", False), ("masked_", True)):
        verdict = group_verdict(setup, group, profiles, version, public, masked=public)
        parts[prefix + "verdict"] = verdict.model_dump_json()
        parts[prefix + "result"] = _in_full(verdict, group, setup.names(public), public).model_dump_json()
    return parts


def group_verdict(
    setup: Setup, group: Group, profiles: Mapping[str, Profile], version: int, public: bool, masked: bool
) -> Verdict:
    result = group.result()
    counted = [profile for who, profile in profiles.items() if _counts(group, who)]
    weights = [profile.weight for profile in counted]
    verdict = verdict_of(setup, result, setup.names(masked), result.members_counted)
    verdict.version = version
    verdict.simulated_counted = sum(profile.simulated for profile in counted)
    verdict.unequal_weights = len(set(weights)) > 1
    verdict.revealing = 2 * max(weights, default=0) > sum(weights)
    if public and verdict.revealing:
        verdict.leaders, verdict.tied = [], []
    return verdict


def verdict_of(setup: Setup, result: EngineResult, names: tuple[str, ...], members_counted: int) -> Verdict:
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
        leaders=leaders,
        members_counted=members_counted,
    )


def _counts(group: Group, participant: str) -> bool:
    try:
        return any(answer.choice != "skip" for answer in group.answers(participant))
    except InputError:  # joined since the group was read
        return False


def _in_full(verdict: Verdict, group: Group, names: tuple[str, ...], public: bool) -> Result:
    result = group.result()
    shown: dict[str, Any] = {name: [] for name in PER_ROW} | {"ranking": result.selection, "choice_by_rule": {}}
    if not (public and verdict.revealing):
        shown = {name: getattr(result, name).tolist() for name in PER_ROW}
        shown |= {"ranking": result.ranking, "choice_by_rule": result.choice_by_rule}
    return Result(**dict(verdict), **shown, names=list(names), rule=result.rule)
