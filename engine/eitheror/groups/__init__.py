"""Deciding as a group.

Each member's posterior stays a function of their own log. `portraits` sums it up in a fixed size, `camps` finds what
members have in common, `joint` draws all their tastes together, and `summary` tells each member what to aim at.
"""

from eitheror.groups.group import Group
from eitheror.groups.member import Member, Step
from eitheror.groups.verdict import GroupResult

__all__ = ["Group", "GroupResult", "Member", "Step"]
