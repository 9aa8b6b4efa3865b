"""Deciding as a group.

The `roster` keeps the members' logs, and works out the group's posterior and decision from them. Its `summary` tells
each `member`, perhaps in another process, what the others suggest and where questions pay.
"""

from eitheror.decision.results import GroupResult
from eitheror.groups.group import Group
from eitheror.groups.member import Member
from eitheror.views import Step

__all__ = ["Group", "GroupResult", "Member", "Step"]
