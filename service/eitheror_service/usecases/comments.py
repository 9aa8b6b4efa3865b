"""What participants add in their own words."""

from eitheror_service.messages.participants import Comment, Comments, SignedComment
from eitheror_service.usecases.service import Call


def set_comment(call: Call, body: Comment) -> None:
    """Leave a comment for the facilitator, in place of your earlier one. An empty text deletes it."""
    call.store.participants.set_comment(call.session, call.participant, body.text.strip())


def get_comment(call: Call) -> Comment:
    """Get your comment."""
    return Comment(text=call.store.participants.comment(call.session, call.participant))


def list_comments(call: Call) -> Comments:
    """List the comments, by name and then by text."""
    call.store.sessions.get(call.session)
    profiles, texts = call.store.participants.profiles(call.session), call.store.participants.comments(call.session)
    signed = sorted((profiles[who].name, text) for who, text in texts.items() if who in profiles)
    return Comments(comments=[SignedComment(name=name, text=text) for name, text in signed])
