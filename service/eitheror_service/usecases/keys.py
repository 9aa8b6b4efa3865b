"""Facilitators' keys: each works as the admin key does, for its own sessions."""

from collections import Counter

from eitheror_service.messages.keys import Handover, IssuedKey, KeyHolder, KeyListing, Keys, NewKey
from eitheror_service.usecases.service import Call


def issue_key(call: Call, body: NewKey) -> IssuedKey:
    """Make a facilitator's key. It is shown this once."""
    return call.store.keys.issue(body.name)


def list_keys(call: Call) -> Keys:
    """List the facilitators' keys by name."""
    owned = Counter(record.owner for record in call.store.sessions.all())
    keys = [KeyListing(id=key, name=name, sessions=owned[key]) for key, name in call.store.keys.names().items()]
    return Keys(keys=sorted(keys, key=lambda key: (key.name.casefold(), key.id)))


def revoke_key(call: Call, key_id: str) -> None:
    """Revoke a key. Its sessions pass to the admin, with new facilitator's links."""
    call.store.keys.revoke(key_id)


def hand_over_sessions(call: Call, key_id: str, body: Handover) -> None:
    """Give all of a key's sessions to another key or to the admin, with new facilitator's links."""
    call.store.keys.hand_over_all(key_id, body.to)


def hand_over_session(call: Call, body: Handover) -> None:
    """Give the session to a key or to the admin, with a new facilitator's link."""
    call.store.keys.hand_over(call.session, body.to)


def key_holder(call: Call) -> KeyHolder:
    """Say whose key this is."""
    return KeyHolder(admin=call.role == "admin", name=call.store.keys.names().get(call.owner, ""))
