"""From draws to a decision, and from any decision to the policy's judgement of it."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.decision import Decision
from eitheror.decision.points import PointsDecision
from eitheror.decision.policy import Judgement
from eitheror.inference.posterior import Posterior
from eitheror.models.candidates import Candidates
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer
from eitheror.settings import Settings

CELL_DRAWS = 64  # that measure the loss due to uncertain cells

_PRIOR_LOSSES: WeakKeyDictionary[UtilityModel, dict[int | None, float]] = WeakKeyDictionary()


def decide(candidates: Candidates, tastes: Floats, shortlist: int | None) -> Decision | PointsDecision:
    """From draws × terms."""
    if candidates.model.for_points:
        return PointsDecision(candidates.model, tastes)
    return Decision.of_tastes(candidates, tastes, shortlist)


def as_if_known(tastes: Floats) -> Floats:
    """Draws that all have the mean of these tastes, so that only uncertain cells leave a loss."""
    return np.asarray(tastes.mean(0)[None].repeat(CELL_DRAWS, 0))


def loss_from_cells(candidates: Candidates, tastes: Floats, shortlist: int | None) -> float:
    return Decision.of_tastes(candidates, as_if_known(tastes), shortlist).loss if candidates.uncertain.any() else 0.0


def judge(
    candidates: Candidates,
    settings: Settings,
    decision: Decision | PointsDecision,
    logs: Sequence[Sequence[Answer]],
    log_bayes_factor: float,
    least_loss: float = 0.0,
    checkable: bool = True,
) -> Judgement:
    known = _PRIOR_LOSSES.setdefault(candidates.model, {})
    if settings.shortlist not in known:
        shared, tastes = settings.candidates(candidates.problem), Posterior(candidates.model, 0).draws().weights
        loss = decide(shared, tastes, settings.shortlist).loss - loss_from_cells(shared, tastes, settings.shortlist)
        known[settings.shortlist] = loss
    return Judgement(
        settings,
        decision.loss,
        known[settings.shortlist],
        log_bayes_factor,
        decision.duel(logs),
        min(least_loss, decision.loss),
        checkable,
        people=max(len(logs), 1),
        names_count=not candidates.model.table_only,
    )
