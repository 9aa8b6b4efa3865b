"""The tokens of a session, and the links that carry them."""

from typing import Literal, get_args

from eitheror_service import tokens
from eitheror_service.messages.participants import Joined, Ticket, TicketOrder, Tickets
from eitheror_service.messages.sessions import LinkRole, Links
from eitheror_service.store.sessions import SessionRecord
from eitheror_service.usecases.service import Call

PAGES = {"facilitator": "/", "observer": "/watch", "projector": "/watch", "participant": "/join"}


def get_links(call: Call) -> Links:
    """Get the links of the facilitator, the observers and the projector, and the join code."""
    record = call.store.sessions.get(call.session)
    by_role = {role: role_token(record, role) for role in get_args(LinkRole)}
    urls = {f"{role}_url": _page(call, role, token) for role, token in by_role.items()}
    return Links(**by_role, **urls, join_code=record.join_code)


def replace_link(call: Call, role: Literal["facilitator", "observer", "projector", "join"]) -> Links:
    """Replace a role's token, or the join code. Those who have joined stay."""
    if role == "join":
        call.store.sessions.replace_code(call.session)
    else:
        call.store.sessions.revoke(call.session, role)
    return get_links(call)


def issue_tickets(call: Call, body: TicketOrder) -> Tickets:
    """Make join codes that each admit one person, once. Nothing ties a ticket to the participant who used it."""
    record = call.store.sessions.get(call.session)
    tickets = [tokens.new_ticket(record.secret, record.id) for _ in range(body.count)]
    call.store.participants.add_tickets(record.id, [tokens.digest(ticket) for ticket in tickets])
    return Tickets(tickets=[Ticket(ticket=ticket, url=join_url(call, ticket)) for ticket in tickets])


def role_token(record: SessionRecord, role: LinkRole) -> str:
    return tokens.sign(record.secret, record.id, role, getattr(record, f"{role}_generation"))


def personal_link(call: Call, record: SessionRecord, participant: str) -> Joined:
    token = tokens.sign(record.secret, record.id, "participant", participant)
    return Joined(participant_id=participant, token=token, url=_page(call, "participant", token))


def join_url(call: Call, code: str) -> str:
    return f"{call.base_url}/join#code={code}"


def _page(call: Call, role: str, token: str) -> str:
    return f"{call.base_url}{PAGES[role]}#token={token}"
