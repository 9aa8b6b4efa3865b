"""Declared directions that people do not share."""

from eitheror.explanations.group_records import Disputed
from eitheror.explanations.wording import Wording
from eitheror.inference.hierarchy import Hierarchy


def explain_disputed(words: Wording, hierarchy: Hierarchy) -> list[Disputed]:
    return []
