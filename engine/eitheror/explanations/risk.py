"""The attitude to risk among scenarios, or to inequality among stakeholders."""

import numpy as np

from eitheror.arrays import Floats
from eitheror.capacities import owa_weights
from eitheror.decision.joint import Joint
from eitheror.decision.standings import interval
from eitheror.explanations.records import RiskAttitude
from eitheror.explanations.wording import Wording, percent
from eitheror.models.basis import Tails
from eitheror.models.utility import UtilityModel

LEANINGS = ("average", "both", "worst")  # each takes a third of the scale of caution


def tails_of(model: UtilityModel) -> list[slice]:
    """The terms that weigh outcomes by how bad they are, instead of by their column. Criteria mostly have none."""
    return [span for block, span in model.basis.spans.items() if isinstance(block, Tails)]


def rank_weights(model: UtilityModel, taste: Floats) -> Floats:
    """The weights on outcomes from the worst to the best. Weight on a column falls on every rank alike."""
    ranks = np.sum([owa_weights(taste[span]) for span in tails_of(model)], 0)
    ranks = (ranks + (taste[: model.basis.size].sum() - ranks.sum()) / len(ranks)).clip(1e-12)
    return np.asarray(ranks / ranks.sum())


def caution(joint: Joint) -> Floats:
    """Per draw: 0 goes by the average, and 1 by the worst outcome alone."""
    return (1 - 2 * joint.as_draws(joint.mean_tastes).orness()).clip(0, 1)


def explain_risk(words: Wording, joint: Joint) -> RiskAttitude:
    mean, low, high = map(float, interval(caution(joint)))
    model, leaning = joint.candidates.model, LEANINGS[min(int(len(LEANINGS) * mean), len(LEANINGS) - 1)]
    message = "why-inequality" if model.kind == "stakeholders" else "why-risk"
    sentence = words.say(message, leaning=leaning, caution=percent(mean), low=percent(low), high=percent(high))
    return RiskAttitude(mean, low, high, rank_weights(model, joint.mean_tastes.mean(0, dtype=float)).tolist(), sentence)
