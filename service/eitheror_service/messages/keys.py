"""Facilitators' keys."""

from pydantic import Field

from eitheror_service.messages.base import Id, Message, Name


class NewKey(Message):
    name: Name = Field(min_length=1)


class IssuedKey(NewKey):
    id: str
    key: str
    """Shown this once. The server keeps only its digest."""


class KeyListing(NewKey):
    id: str
    sessions: int


class Keys(Message):
    keys: list[KeyListing]


class KeyHolder(Message):
    admin: bool
    name: str
    """Empty for the admin key."""


class Handover(Message):
    to: Id | None
    """A key's id, or null for the admin."""
