## One message for each of the API's error codes.

error-invalid-request = The request is malformed.
error-unauthorized = The link or key is missing, wrong or revoked.
error-forbidden = This link or key may not do that.
error-results-hidden = The facilitator has not shown the results yet.
error-not-found = There is no such session, participant or answer.
error-unknown-join-code = No session admits people with this join code.
error-method-not-allowed = This address does not take that method.
error-stale-question = This question is no longer open.
error-session-closed = The session is closed.
error-session-full = The session has as many participants as it can take.
error-log-full = You have made as many changes as a session allows.
error-conflict = The session changed in the meantime. Try again.
error-too-large = The request is too large.
error-invalid-problem = The problem or its settings cannot be used.
error-invalid-table = The file cannot be read as a table.
error-rate-limited = Too many requests. Wait a moment and try again.
error-computation-failed = The computation failed on the server. Every answer is kept.
error-internal = Something went wrong on the server.
error-unavailable = The server cannot do that just now. Try again.
error-storage-full = The server’s storage is full, so nothing was saved. Its operator has to make room.

## Reasons, which tell cases of one code apart.

error-removed = The facilitator has removed you from this session, and your answers with you.
error-link-lapsed = This link no longer works: it was replaced, or its session was deleted.
error-joining-stopped = This session admits people by personal link or ticket only.
error-ticket-used = This ticket has been used. Each admits one person, once.
error-too-many-guesses = Too many wrong join codes came from this address. Wait a minute.
error-finalised = The session is finalised, so it can no longer be changed.
error-edited-meanwhile = Someone else has changed this in the meantime, so nothing was saved. Load it again and repeat your edit.
error-too-few = This is held back, because it would show what single people think.
error-no-result = The result is still being computed. Try again.
error-next-question-failed = The server could not compute the next question. Every answer is kept, and the facilitator can make it try again.
error-no-such-answer = You have given no answer to this question.
error-no-such-session = There is no such session.
error-no-such-participant = There is no such participant.
error-no-such-key = There is no such key.
error-too-many-keys = The server has as many keys as it can take. Revoke one first.

## A session's warnings.

warning-local-server = Phones cannot reach this link, which works on this computer only. Start the server with --host 0.0.0.0 to let in devices on your network.
warning-local-address = Phones cannot reach this link, which works on this computer only. Open this page at the computer’s network address, or set EITHEROR_PUBLIC_URL.
warning-no-persistence = This server’s Redis keeps no append-only file, so a restart can lose answers.
