"""The uncertain cell that is most worth finding out, by the value of information (Howard 1966).

With G the lead of the cell's option over its rival at the cut, and δ(x) what the true value x adds to that option,

    worth = E max(G + δ(x), 0) − E max(G, 0).

G keeps the doubt about tastes, so a cell counts too if it can change the choice only together with further answers.
"""

import numpy as np

from eitheror.arrays import Floats
from eitheror.explanations.margin import filled
from eitheror.explanations.people import viewpoints
from eitheror.explanations.records import Inquiry
from eitheror.explanations.subject import Subject
from eitheror.models.candidates import Candidates

CONTENDERS = 12  # options with an uncertain cell that most often come near the cut
STOPS = 8  # values that stand for a cell's range
NEGLIGIBLE = 1e-4  # a hundredth of a point


def explain_inquiry(subject: Subject) -> Inquiry | None:
    joint, words, order, cut = subject.joint, subject.words, np.array(subject.order), subject.cut
    views = [(table, taste) for table, taste in viewpoints(joint) if table.uncertain.any()]
    if not views or len(order) < 2:
        return None
    places = np.flatnonzero(np.any([table.uncertain.any(1) for table, _ in views], 0)[order])
    leads = subject.welfare[:, order[places]] - subject.welfare[:, order[np.where(places < cut, cut, cut - 1)]]
    near = np.argsort(np.abs(leads.mean(0)) - 2 * leads.std(0), kind="stable")[:CONTENDERS]
    options, leads = order[places[near]], leads[:, near]
    added = np.sum([_added(table, taste, options.tolist()) for table, taste in views], 0)
    worth = np.maximum(leads[:, :, None, None] + added, 0).mean((0, 3)) - np.maximum(leads, 0).mean(0)[:, None]
    if worth.max() < NEGLIGIBLE:
        return None
    place, column = map(int, np.unravel_index(worth.argmax(), worth.shape))
    message = "why-inquiry-rating" if joint.candidates.problem.criteria[column].rated else "why-inquiry"
    sentence = words.say(message, name=words.name(options[place]), criterion=words.criteria[column])
    return Inquiry(subject.row(options[place]), column, sentence)


def _added(table: Candidates, taste: Floats, options: list[int]) -> Floats:
    """Options × columns × stops: δ, with the row's other uncertain cells in mid-range."""
    stops = np.array([filled(table, option, STOPS) for option in options])
    added = np.zeros((len(options), stops.shape[2], STOPS))
    places, columns = np.nonzero(table.uncertain[options])
    rows = stops[places, STOPS // 2, None].repeat(STOPS, 1)
    rows[np.arange(len(rows)), :, columns] = stops[places, :, columns]
    if len(rows):
        added[places, columns] = (table.model.features(rows) @ taste).reshape(-1, STOPS)
    return np.asarray(added - added.mean(2, keepdims=True))
