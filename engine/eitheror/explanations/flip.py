"""The smallest change of priorities that would change the winner.

A taste is read as shares that add up to 1, and a score per share for each option, so value is linear in the shares.
The cheapest way to close a gap is then to move weight to where the challenger gains most, from where it gains least.
"""

from collections.abc import Callable

import numpy as np

from eitheror.arrays import Floats, Ints
from eitheror.explanations.records import Flip
from eitheror.explanations.taste import goes_by_rank, rank_weights
from eitheror.explanations.wording import Cast, listed, percent
from eitheror.models.basis import Tails

Slopes = Callable[[Floats, Ints], Floats]


def explain_flip(
    cast: Cast, taste: Floats, worth: Floats, order: list[int], size: int, slopes: Slopes | None = None
) -> Flip | None:
    """`worth` is per option, and the first `size` options of `order` are selected.

    Where worth is not simply the taste's value, `slopes(scores, options)` says how it grows with each share.
    """
    if len(order) < 2 or not cast.criteria:
        return None
    options = np.array(order[min(size, len(order) - 1) - 1 :])
    shares, scores = _split(cast, taste)
    rates = scores[options] if slopes is None else slopes(scores, options)
    options = options[: len(rates)]
    gains, gaps = rates[1:] - rates[0], np.maximum(worth[options[0]] - worth[options[1:]], 0)
    moved = _cheapest_moves(shares, gains, gaps)
    if not np.isfinite(moved).all(1).any():
        sentence = f"No change of priorities would put another alternative ahead of {cast.name(options[0])}."
        return Flip(None, 0.0, shares.tolist(), shares.tolist(), sentence)
    nearest = int(moved.sum(1).argmin())
    total, challenger = float(moved[nearest].sum()), int(options[1 + nearest])
    after = (shares - moved[nearest]).clip(0)
    after[gains[nearest].argmax()] += total
    sentence = _sentence(cast, shares, after, cast.name(challenger), cast.name(options[0]))
    return Flip(cast.row(challenger), total, shares.tolist(), after.tolist(), sentence)


def _split(cast: Cast, taste: Floats) -> tuple[Floats, Floats]:
    """The shares, and options × shares of scores."""
    basis, features = cast.candidates.model.basis, cast.candidates.features
    taste, features = taste[: basis.size], features[:, : basis.size]
    if not goes_by_rank(cast):
        shares = np.maximum(taste @ basis.importance, 1e-12)
        return shares / shares.sum(), features @ (taste[:, None] * basis.importance) / shares
    spans = [span for block, span in basis.spans.items() if isinstance(block, Tails)]
    tails = np.average([features[:, span] for span in spans], 0, [taste[span].sum() + 1e-12 for span in spans])
    return rank_weights(cast, taste), np.diff(tails * np.arange(1, len(cast.criteria) + 1), prepend=0)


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


def _sentence(cast: Cast, before: Floats, after: Floats, challenger: str, winner: str) -> str:
    change = after - before
    if change.max() < 0.011:
        return f"{challenger} is so close that the slightest change of priorities could put it ahead of {winner}."
    labels = [_rank_label(rank, len(before)) for rank in range(len(before))] if goes_by_rank(cast) else cast.criteria
    target, sources = int(change.argmax()), [labels[each] for each in np.argsort(change) if change[each] < -1e-9]
    losers = listed(sources) if len(sources) <= 3 else f"{', '.join(sources[:2])} and others"
    return (
        f"{challenger} would overtake {winner} if {labels[target]} had about {percent(after[target])} of the "
        f"importance instead of {percent(before[target])}, at the expense of {losers}."
    )


def _rank_label(rank: int, count: int) -> str:
    return {count - 1: "the best outcome", 0: "the worst outcome"}.get(rank, f"outcome {rank + 1} from the worst")
