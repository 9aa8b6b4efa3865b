"""Tokens are signed, never stored: `SESSION.ROLE.SUBJECT.SIGNATURE`.

The subject is a participant's id or, for the other roles, a counter that revoking raises.
"""

import hashlib
import hmac
import re
import secrets

from itsdangerous import Signer

SHAPE = re.compile(r"([0-9a-f]{16})\.(facilitator|observer|projector|participant)\.([0-9a-z-]{1,64})\.[\w-]+", re.ASCII)
TICKET = re.compile(r"([0-9A-F]{16})[0-9A-F]{24}")  # the session, a random part and a signature
TICKET_SIGNATURE = 12  # hexadecimal digits: guesses are limited as those of join codes are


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


def new_ticket(secret: str, session: str) -> str:
    """Signed, so that it can be recognised without a look at whether it has been used."""
    return _signed_ticket(secret, (session + secrets.token_hex(6)).upper())


def ticket_session(code: str) -> str | None:
    """The session that a ticket claims, unverified."""
    match = TICKET.fullmatch(code)
    return match[1].lower() if match else None


def is_genuine_ticket(secret: str, ticket: str) -> bool:
    return hmac.compare_digest(ticket, _signed_ticket(secret, ticket[:-TICKET_SIGNATURE]))


def _signed_ticket(secret: str, text: str) -> str:
    return text + hmac.digest(secret.encode(), text.encode(), "sha256").hex().upper()[:TICKET_SIGNATURE]
