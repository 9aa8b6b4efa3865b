"""The replies that are more than JSON."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tagged:
    """JSON, or nothing, with its `ETag`."""

    etag: str
    content: bytes | None = None


@dataclass(frozen=True)
class File:
    """The name's ending gives its type."""

    name: str
    content: bytes
