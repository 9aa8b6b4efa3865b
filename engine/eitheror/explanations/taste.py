"""What matters to a person or a group, from draws of their taste."""

from dataclasses import replace

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.joint import Joint
from eitheror.decision.standings import interval
from eitheror.explanations.columns import CLEAR, explain_curve, explain_ideals, explain_levels
from eitheror.explanations.people import importance
from eitheror.explanations.records import GroupImportance, Importance, Interaction, Priorities, Taste
from eitheror.explanations.risk import explain_risk, tails_of
from eitheror.explanations.wording import Wording, joined, percent
from eitheror.models.utility import Draws, UtilityModel

STANDS_OUT = 0.25  # of an even share, between the most and the least important column
LEAST_INTERACTION = 0.04  # four points: a smaller one seldom changes a choice
MOST_INTERACTIONS = 5  # that a reader takes in
INTERACTION_DRAWS = 256  # enough for the 5% tails


def outline_taste(words: Wording, joint: Joint) -> Taste:
    """The priorities or the attitude to risk alone."""
    model, nothing = joint.candidates.model, Taste(None, [], [], None, [], [])
    if not model.criteria:
        return nothing
    if tails_of(model):
        return replace(nothing, risk=explain_risk(words, joint))
    return replace(nothing, priorities=_priorities(words, model, importance(joint)))


def explain_taste(words: Wording, joint: Joint) -> Taste:
    outline, model, draws = outline_taste(words, joint), joint.candidates.model, joint.as_draws(joint.mean_tastes)
    if outline.priorities is None or model.for_points:
        return outline
    columns = list(enumerate(model.criteria))
    free = [column for column, criterion in columns if criterion.direction == "any" and not criterion.levels]
    return replace(
        outline,
        interactions=_interactions(words, draws),
        curves=[explain_curve(words, joint, column) for column, criterion in columns if not criterion.is_category],
        levels=[explain_levels(words, draws, column) for column, criterion in columns if criterion.levels],
        ideals=[explain_ideals(words, joint, column) for column in free],
    )


def _priorities(words: Wording, model: UtilityModel, shares: Floats) -> Priorities:
    """From draws × columns."""
    weights = [None] * len(model.criteria) if model.published is None else model.published.tolist()
    importances = [
        Importance(column, model.criteria[column].name, share, low, high, weights[column])
        for column, (share, low, high) in enumerate(_figures(shares))
    ]
    groups, clear = _groups(model, shares)
    published = None if model.published is None else "fixed" if model.fixed_weights else "start"
    top = max(groups, key=lambda each: each.share) if len(groups) > 1 and clear else None
    sentence = joined(
        _ranked(words, importances, _has_clear_lead(shares), exact=model.fixed_weights),
        words.say("why-priorities-group", group=words.quoted(top.group), share=percent(top.share)) if top else None,
        published and words.say("why-published", published=published),
    )
    return Priorities(importances, groups, published, sentence)


def _figures(shares: Floats) -> list[list[float]]:
    """For each column of draws: its mean, and the ends of its interval."""
    return list(np.stack(interval(shares), 1).clip(0, 1).tolist())


def _has_clear_lead(shares: Floats) -> bool:
    return bool((shares.argmax(1) == shares.mean(0).argmax()).mean() >= CLEAR)


def _groups(model: UtilityModel, shares: Floats) -> tuple[list[GroupImportance], bool]:
    """The groups of criteria, and whether one of them clearly leads."""
    if not any(criterion.group for criterion in model.criteria):
        return [], False
    homes = [criterion.group or criterion.name for criterion in model.criteria]
    names = list(dict.fromkeys(homes))
    totals = shares @ np.array([[home == name for name in names] for home in homes])
    groups = [GroupImportance(name, *figures) for name, figures in zip(names, _figures(totals), strict=True)]
    return groups, _has_clear_lead(totals)


def _ranked(words: Wording, importances: list[Importance], clear: bool, exact: bool) -> str:
    first, *rest = sorted(importances, key=lambda each: -each.share)
    if not rest:
        return words.say("why-priorities-one", criterion=words.criteria[first.column])
    if first.share - rest[-1].share < STANDS_OUT / len(importances):
        return words.say("why-priorities-even")
    top = [words.phrase("why-share", name=words.criteria[x.column], share=percent(x.share)) for x in (first, *rest[:2])]
    if not clear:
        return words.say("why-priorities-unclear", leading=words.listed(top[:2]))
    figures = {"share": percent(first.share), "low": percent(first.low), "high": percent(first.high)}
    message = "why-priorities-exact" if exact else "why-priorities"
    return words.say(message, criterion=words.criteria[first.column], next=words.listed(top[1:]), **figures)


def _interactions(words: Wording, draws: Draws) -> list[Interaction]:
    first, second = np.triu_indices(len(words.criteria), 1)
    each = draws.take(slice(INTERACTION_DRAWS)).interactions()[:, first, second]
    strength, low, high = interval(each)
    clear = (np.abs(strength) >= LEAST_INTERACTION) & ((each * strength > 0).mean(0) >= CLEAR)
    found = []
    for pair in [pair for pair in np.argsort(-np.abs(strength)) if clear[pair]][:MOST_INTERACTIONS]:
        a, b, message = int(first[pair]), int(second[pair]), "why-both" if strength[pair] > 0 else "why-either"
        sentence = words.say(message, first=words.criteria[a], second=words.criteria[b])
        found.append(Interaction(a, b, float(strength[pair]), float(low[pair]), float(high[pair]), sentence))
    return found
