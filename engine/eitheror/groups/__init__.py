"""Deciding as a group.

Each member's posterior stays a function of their own log. `portraits` sums it up in a fixed size. `camps` (chosen from
the `atlas`) and `leaning` find what members have in common, and `sharing` draws all their tastes together. `joint`
applies the rules to those draws, `verdict` gives the result, and `summary` tells each `member` where `aiming` pays.
"""

from eitheror.groups.group import Group
from eitheror.groups.member import Member, Step
from eitheror.groups.verdict import GroupResult

__all__ = ["Group", "GroupResult", "Member", "Step"]
