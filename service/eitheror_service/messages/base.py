"""What all messages share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

ID_PATTERN = r"^[0-9a-z-]{1,64}$"
Name = Annotated[str, StringConstraints(max_length=500)]
Text = Annotated[str, StringConstraints(max_length=2000)]
Id = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
Row = Annotated[int, Field(ge=0, description="An alternative's position in the table, from 0.")]
Column = Annotated[int, Field(ge=0, description="A criterion's position in the table, from 0.")]
Weight = Annotated[float, Field(gt=0, le=1e6)]


class Message(BaseModel):
    """Unknown fields are refused, so that a misspelt setting is never ignored."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class Notice(Message):
    code: str
    """Stable, for programs."""
    message: str
    """Names the cause, for people, in the language of `Accept-Language`."""
    reason: str | None = Field(default=None, exclude_if=lambda reason: reason is None)
    """Tells cases of one code apart, such as `removed`, `joining-stopped`, `ticket-used` and `finalised`."""


class ErrorReply(Message):
    error: Notice


class Credentials(Message):
    """The `auth` of a Socket.IO connection."""

    token: str
    session_id: Id | None = None
    """The session to watch, where the token is the admin key or a facilitator's key."""
    language: Name = ""
    """Of errors, written as `Accept-Language` is."""
