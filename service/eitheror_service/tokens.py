"""Tokens are signed, never stored: `SESSION.ROLE.SUBJECT.SIGNATURE`.

The subject is a participant's id or, for the other roles, a counter that revoking raises.
"""

import hashlib
import re

from itsdangerous import Signer

SHAPE = re.compile(r"([0-9a-f]{16})\.(facilitator|observer|projector|participant)\.([0-9a-z-]{1,64})\.[\w-]+", re.ASCII)


def _signer(secret: str) -> Signer:
    return Signer(secret, digest_method=hashlib.sha256)


def sign(secret: str, session: str, role: str, subject: str | int) -> str:
    return _signer(secret).sign(f"{session}.{role}.{subject}").decode()


def claims(token: str) -> tuple[str, ...] | None:
    """The session, role and subject that a token claims, unverified."""
    match = SHAPE.fullmatch(token)
    return match.groups() if match else None


def is_genuine(secret: str, token: str) -> bool:
    return _signer(secret).validate(token)


def digest(*parts: str) -> str:
    """Stands in for a caller's text in Redis."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()
