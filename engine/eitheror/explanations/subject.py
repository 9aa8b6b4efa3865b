"""A choice that is to be explained."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.joint import Joint
from eitheror.decision.results import Result
from eitheror.explanations.wording import Wording


@dataclass(frozen=True)
class Subject:
    """The `result` of these people, who are one or many. `welfare` is draws × options, under the rule in force.

    `splits` keeps the columns' parts in one option's lead over another, for the same subject in other words.
    """

    joint: Joint
    welfare: Floats
    result: Result
    words: Wording
    splits: dict[tuple[int, int], Floats] = field(default_factory=dict)

    @cached_property
    def order(self) -> list[int]:
        """The options, best first."""
        return list(self.joint.candidates.options(np.array(self.result.ranking, int)).tolist())

    @property
    def cut(self) -> int:
        """How many options are in. A ranking takes them all, and what matters most in it is its first place."""
        return size if (size := len(self.result.selection)) < len(self.order) else 1

    def row(self, option: int) -> int:
        return int(self.joint.candidates.rows[option])

    def chance_ahead(self, option: int, other: int) -> float:
        """Equal values, to the decimals that single precision gets right, count as half."""
        return float((np.sign((self.welfare[:, option] - self.welfare[:, other]).round(6)).mean() + 1) / 2)
