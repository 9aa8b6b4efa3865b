"""Whether answers fit an additive table, by the Bayes factor of a model in which pairs of criteria interact."""

from collections.abc import Sequence
from math import log

from eitheror.inference.hierarchy import Hierarchy
from eitheror.models.utility import UtilityModel
from eitheror.problem import Answer, Problem

VERY_STRONG = log(150)  # Kass and Raftery's (1995) bar. Additive people pass their lower one, of 20, now and then
MOST_MEMBERS = 100  # whose answers are looked at: more would find departures too small to matter


def is_additive(problem: Problem, logs: Sequence[Sequence[Answer]]) -> bool:
    if not any(logs):
        return True
    logs = logs[:: -(-len(logs) // MOST_MEMBERS)]
    plain, interacting = (
        Hierarchy(UtilityModel(problem.options, "curves", table_only=True, interacting=pairs), logs)
        for pairs in (False, True)
    )
    return interacting.log_evidence - plain.log_evidence < VERY_STRONG
