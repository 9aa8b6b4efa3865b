"""The table as each member sees it, where they rate the alternatives themselves."""

from collections.abc import Sequence

import numpy as np

from eitheror.models.candidates import Candidates, Ratings

DISAGREEMENT = 0.25  # of a scale's range: the spread assumed among raters, with the weight of one rating


def rated_tables(candidates: Candidates, ratings: Sequence[Ratings]) -> list[Candidates] | None:
    """None where no column is rated.

    A rating that a member lacks is predicted from the k others: uniform around their mean, with the variance
    s²(1 + 1/k), where s is the spread of raters about a cell's mean in that column.
    """
    rated = np.array([criterion.rated for criterion in candidates.problem.criteria], bool)
    if not rated.any():
        return None
    given = np.full((len(ratings), *candidates.problem.values.shape), np.nan)
    for table, own in zip(given, ratings, strict=True):
        if own:
            table[tuple(np.array(list(own)).T)] = np.array(list(own.values()), float)
    given = given[:, candidates.rows]
    raters = np.isfinite(given).sum(0)
    mean, scale = np.nansum(given, 0) / np.maximum(raters, 1), candidates.problem.scale
    squares = np.nansum((given - mean) ** 2, (0, 1)) + (DISAGREEMENT * np.subtract(scale.high, scale.low)) ** 2
    reach = np.sqrt(3 * squares / (np.maximum(raters - 1, 0).sum(0) + 1) * (1 + 1 / np.maximum(raters, 1)))
    predicted = rated & np.isnan(candidates.table) & (raters > 0)
    low = np.where(predicted, np.maximum(mean - reach + 0.5, scale.low).clip(None, mean), candidates.low)
    high = np.where(predicted, np.minimum(mean + reach - 0.5, scale.high).clip(mean + 1e-6), candidates.high)
    return [candidates.rated(own, (low, high)) for own in ratings]
