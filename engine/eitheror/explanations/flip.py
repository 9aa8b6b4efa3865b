"""The smallest change of priorities that would change the winner.

A taste is read as shares that add up to 1, and a score per share for each option, so value is linear in the shares.
A change stretches a column's curve and keeps its shape, and leaves alone what the table does not explain.
The cheapest way to close a gap is then to move weight to where the challenger gains most, from where it gains least.
"""

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.decision.joint import Joint
from eitheror.decision.rules import RULES
from eitheror.explanations.people import importance, viewpoints
from eitheror.explanations.records import Flip
from eitheror.explanations.risk import rank_weights, tails_of
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import Wording, joined, percent

CHALLENGERS = 24  # whose slopes are worked out under a rule that is not linear
STEP = 0.01  # of importance, over which such a slope is measured
SLOPE_TASTES = 4_000  # draws × members behind it
SLIGHT = 0.011  # of importance: a smaller change may not show in whole percentages
UNLIKELY = 0.05  # a chance that lies outside every 90% range
MOST_SOURCES = 3  # that a sentence names


def explain_flip(subject: Subject, rule: str = "mean") -> Flip | None:
    joint, words = subject.joint, subject.words
    if len(subject.order) < 2 or not joint.candidates.model.criteria:
        return None
    options = np.array(subject.order[subject.cut - 1 :][: None if rule == "mean" else CHALLENGERS])
    by_rank = bool(tails_of(joint.candidates.model))
    shares, scores = _split_by_rank(joint) if by_rank else _split_by_column(joint)
    rates = scores[options] if rule == "mean" else _slopes(joint, rule, scores, options)
    worth = subject.welfare.mean(0, dtype=float)[options]
    gains = rates[1:] - rates[0]
    moved = _cheapest_moves(shares, gains, np.maximum(worth[0] - worth[1:], 0))
    if not np.isfinite(moved).all(1).any():
        sentence = words.say("why-flip-none", winner=words.name(options[0]))
        return Flip(None, 0.0, shares.tolist(), shares.tolist(), sentence)
    nearest = int(moved.sum(1).argmin())
    total, challenger = float(moved[nearest].sum()), int(options[1 + nearest])
    after = (shares - moved[nearest]).clip(0)
    after[gains[nearest].argmax()] += total
    pair = {"challenger": words.name(challenger), "winner": words.name(options[0])}
    learnt = subject.result.credible and not joint.candidates.model.fixed_weights
    unlikely = learnt and subject.chance_ahead(challenger, options[0]) < UNLIKELY
    sentence = joined(_sentence(words, shares, after, by_rank, pair), words.say("why-flip-unlikely") * unlikely)
    return Flip(subject.row(challenger), total, shares.tolist(), after.tolist(), sentence)


def _split_by_column(joint: Joint) -> tuple[Floats, Floats]:
    """The shares, and options × shares of scores."""
    model = joint.candidates.model
    columns = np.zeros((model.size, len(model.criteria)))
    columns[: model.basis.size] = model.basis.importance
    for column, span in model.levels.items():
        columns[span, column] = 1
    parts = sum(table.features @ (taste[:, None] * columns) for table, taste in viewpoints(joint))
    shares = np.maximum(importance(joint).mean(0, dtype=float), 1e-12)
    return shares / shares.sum(), parts / shares


def _split_by_rank(joint: Joint) -> tuple[Floats, Floats]:
    """The weights on the outcomes from the worst to the best, and each option's outcomes in that order."""
    model, features, taste = joint.candidates.model, joint.candidates.features, joint.mean_tastes.mean(0, dtype=float)
    spans = tails_of(model)
    tails = np.average([features[:, span] for span in spans], 0, [np.abs(taste[span]).sum() + 1e-12 for span in spans])
    return rank_weights(model, taste), np.diff(tails * np.arange(1, len(model.criteria) + 1), prepend=0)


def _slopes(joint: Joint, rule: str, scores: Floats, options: Ints) -> Floats:
    """Options × shares: how welfare grows if every member adds to one share. Their own best gains too."""
    draws = slice(max(SLOPE_TASTES // len(joint.weights), 4))
    regrets = np.ascontiguousarray(joint.regrets(options, draws).transpose(2, 1, 0))  # NumPy is slow along a short axis
    favourites, steps = joint.favourites[draws].T[:, None], STEP * scores.T.astype(np.float32)

    def loss(moved: Floats) -> Floats:
        return np.asarray(RULES[rule](moved.T, joint.weights).mean(0, dtype=float))

    after = [loss(regrets + step[favourites] - step[options, None]) for step in steps]
    return np.asarray((loss(regrets) - after).T / STEP)


def _cheapest_moves(shares: Floats, gains: Floats, gaps: Floats) -> Floats:
    """Challengers × shares: how much to take from each share to close each gap, or infinity where nothing would."""
    sources = np.argsort(gains, 1)
    rates = gains.max(1, keepdims=True) - np.take_along_axis(gains, sources, 1)
    yields = rates * shares[sources]
    lacking = gaps[:, None] - (yields.cumsum(1) - yields)
    moved = np.empty_like(rates)
    np.put_along_axis(moved, sources, (lacking / np.maximum(rates, 1e-12)).clip(0, shares[sources]), 1)
    moved[yields.sum(1) <= gaps + 1e-6] = np.inf
    return np.asarray(moved)


def _sentence(words: Wording, before: Floats, after: Floats, by_rank: bool, pair: dict[str, str]) -> str:
    change = after - before
    if change.max() < SLIGHT:
        return words.say("why-flip-slight", **pair)
    target = int(change.argmax())
    shares = {"before": percent(before[target]), "after": percent(after[target])}
    if by_rank:
        end = {len(before) - 1: "best", 0: "worst"}.get(target, "between")
        return words.say("why-flip-rank", **pair, **shares, end=end, rank=target + 1)
    sources = words.listed([words.criteria[each] for each in np.argsort(change) if change[each] < -1e-9], MOST_SOURCES)
    return words.say("why-flip", **pair, **shares, target=words.criteria[target], sources=sources)
