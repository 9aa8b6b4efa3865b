"""Where members' ratings diverge, and whether they disagree about the facts or about what matters.

With w_m a member's expected taste and t_m their own table's terms, their values w_m · t_m vary from member to member
through w̄ · t_m (the facts) and through w_m · t̄ (what matters). Each is measured by its variance among the members,
after taking out each member's mean over the options, so that a rater who is merely strict does not disagree.
"""

import numpy as np

from eitheror.arrays import Floats
from eitheror.explanations.group_records import Divergence, RatingDisagreement
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import joined

MOST_CELLS = 5  # that a panel can talk through
DIVERGENT = 0.2  # the standard deviation of a cell's ratings, over its scale: neighbouring levels of five give 0.125
NOTICEABLE = 0.03  # the standard deviation of the members' values for a typical option
MOSTLY = 2 / 3  # twice the other part


def explain_ratings(subject: Subject, fewest_raters: int) -> RatingDisagreement | None:
    """A cell is listed only if it has so many ratings."""
    joint, words = subject.joint, subject.words
    if joint.tables is None or not subject.order:
        return None
    features, tastes = np.array([table.features for table in joint.tables]), joint.tastes.mean(0)
    facts = _variance(features @ (joint.weights @ tastes), joint.weights)
    priorities = _variance(tastes @ np.tensordot(joint.weights, features, 1).T, joint.weights)
    share = facts / max(facts + priorities, 1e-12)
    about = "facts" if share > MOSTLY else "priorities" if share < 1 - MOSTLY else "both"
    cells = _divergent(subject, np.array([table.table for table in joint.tables]), fewest_raters)
    sentence = words.say("why-ratings", about=about if facts + priorities > NOTICEABLE**2 else "neither")
    if cells:
        name, criterion = words.names[cells[0].row], words.criteria[cells[0].column]
        sentence = joined(sentence, words.say("why-ratings-cell", name=name, criterion=criterion))
    return RatingDisagreement(cells, share, sentence)


def _variance(values: Floats, weights: Floats) -> float:
    """From members × options."""
    values = values - values.mean(1, keepdims=True)
    return float(weights @ np.square(values - weights @ values).mean(1))


def _divergent(subject: Subject, given: Floats, fewest_raters: int) -> list[Divergence]:
    """From members × options × columns, with NaN where a member gave no rating."""
    found = []
    for column, criterion in enumerate(subject.joint.candidates.problem.criteria):
        if criterion.rated:
            levels = np.arange(len(criterion.levels))
            counts = (given[:, :, column, None] == levels).sum(0)
            raters = np.maximum(counts.sum(1), 1)
            spreads = np.sqrt((counts @ levels**2 / raters - (counts @ levels / raters) ** 2).clip(0)) / levels[-1]
            found += [
                (spreads[option], Divergence(subject.row(option), column, counts[option].tolist()))
                for option in subject.order
                if spreads[option] >= DIVERGENT and raters[option] >= fewest_raters
            ]
    return [cell for _, cell in sorted(found, key=lambda each: -each[0])[:MOST_CELLS]]
