"""Limits of size and rate. Those of a table are the engine's."""

PARTICIPANTS = 5_000  # by the join code, and as many again by invitation
RATINGS_A_CALL = 250  # which fit a small body
TAGS = 5  # of a participant
KEYS = 1_000
PICTURES = 500  # in a session
PICTURE_BYTES = 10 * 1024 * 1024  # a phone's photograph fits
LOG_ENTRIES = 3_000  # per participant, answers, changes and batches of ratings together

SMALL_BODY_BYTES = 16 * 1024  # a socket frame, and any call that carries no table
LIST_BODY_BYTES = 1024 * 1024  # every participant's id, or one rater's ratings
IN_PLACE_BYTES = 128 * 1024  # a web process parses this much within milliseconds; a worker takes anything larger
LARGE_BODY_BYTES = 64 * 1024 * 1024
IMPORT_BYTES = 256 * 1024 * 1024  # an export holds the table and every answer

EVENTS, EVENT_WINDOW_SECONDS = 600, 10  # per token and web process, socket events and calls together
WRONG_JOIN_CODES = "100/minute"  # per address; right codes are not counted, so a full room can join at once

LONGEST_POLL_SECONDS = 30
LONGEST_TASK_SECONDS = 120
