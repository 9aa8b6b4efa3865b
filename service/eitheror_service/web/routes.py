"""Every call under /api/v1: who may make it, and which use case serves it."""

from eitheror.tables.limits import MAX_BYTES as FILE_BYTES
from eitheror.tables.records import Table
from eitheror_service.limits import IMPORT_BYTES, LIST_BODY_BYTES, PICTURE_BYTES
from eitheror_service.limits import LARGE_BODY_BYTES as LARGE
from eitheror_service.messages.archives import Archive
from eitheror_service.messages.participants import Answers, Ratings, State
from eitheror_service.messages.plans import Planned, PlanRequest
from eitheror_service.messages.points import Cases, Scores
from eitheror_service.messages.problems import ProblemEdit, ProblemSpec
from eitheror_service.messages.results import Breakdown, Explanation, OwnResult, Result, Segments
from eitheror_service.messages.sessions import NewSession, Trial, TrialStep
from eitheror_service.usecases import (
    answering,
    comments,
    facilitating,
    joining,
    keys,
    links,
    opening,
    people,
    planning,
    ratings,
    reading,
    scoring,
    watching,
)
from eitheror_service.usecases.service import Role
from eitheror_service.web.route import Route

ANYONE: tuple[Role, ...] = ("anyone",)
ADMIN: tuple[Role, ...] = ("admin",)
KEYS: tuple[Role, ...] = (*ADMIN, "key")
FACILITATOR: tuple[Role, ...] = (*KEYS, "facilitator")
READERS: tuple[Role, ...] = (*FACILITATOR, "observer")
WATCHERS: tuple[Role, ...] = (*READERS, "projector")
PARTICIPANT: tuple[Role, ...] = ("participant",)

SESSION = "/sessions/{id}"
MEMBER = SESSION + "/participants/{participant_id}"

ROUTES = (
    Route("POST", "/keys", ADMIN, keys.issue_key, 201),
    Route("GET", "/keys", ADMIN, keys.list_keys),
    Route("DELETE", "/keys/{key_id}", ADMIN, keys.revoke_key, 204),
    Route("POST", "/keys/{key_id}/handover", ADMIN, keys.hand_over_sessions, 204),
    Route("PUT", SESSION + "/owner", ADMIN, keys.hand_over_session, 204),
    Route("GET", "/key", KEYS, keys.key_holder),
    # Opening
    Route("POST", "/tables", KEYS, opening.read_table, reply=Table, most_bytes=FILE_BYTES),
    Route("POST", "/plans", KEYS, planning.make_plan, reply=Planned, upload=PlanRequest, most_bytes=LARGE),
    Route("POST", "/cells", FACILITATOR, planning.read_cells, most_bytes=256 * 1024),
    Route("POST", "/pictures", FACILITATOR, opening.add_picture, 201, most_bytes=PICTURE_BYTES),
    Route("GET", "/pictures/{picture}", ANYONE, opening.get_picture),
    Route("GET", SESSION + "/pictures/{picture}", ANYONE, opening.get_picture),
    Route("POST", "/trials", KEYS, opening.try_plan, reply=TrialStep, upload=Trial, most_bytes=LARGE),
    Route("POST", "/sessions", KEYS, opening.open_session, 201, upload=NewSession, most_bytes=LARGE),
    Route("POST", "/imports", KEYS, opening.import_session, 201, upload=Archive, most_bytes=IMPORT_BYTES),
    Route("GET", "/sessions", KEYS, opening.list_sessions),
    Route("POST", SESSION + "/duplicate", KEYS, opening.duplicate_session, 201),
    # Running
    Route("GET", SESSION, WATCHERS, watching.view_session),
    Route("PATCH", SESSION, FACILITATOR, facilitating.change_session),
    Route("DELETE", SESSION, FACILITATOR, facilitating.delete_session, 204),
    Route("GET", SESSION + "/problem", FACILITATOR, facilitating.get_problem, reply=ProblemSpec),
    Route(
        "PATCH", SESSION + "/problem", FACILITATOR, facilitating.edit_problem, 204, upload=ProblemEdit, most_bytes=LARGE
    ),
    Route("POST", SESSION + "/finalise", FACILITATOR, facilitating.finalise),
    Route("POST", SESSION + "/retry", FACILITATOR, facilitating.retry, 204),
    Route("GET", SESSION + "/links", FACILITATOR, links.get_links),
    Route("DELETE", SESSION + "/links/{role}", FACILITATOR, links.replace_link),
    Route("POST", SESSION + "/tickets", FACILITATOR, links.issue_tickets, 201),
    # People
    Route("GET", SESSION + "/participants", FACILITATOR, people.list_participants),
    Route("POST", SESSION + "/participants", FACILITATOR, people.add_participant, 201, most_bytes=LIST_BODY_BYTES),
    Route("PATCH", MEMBER, FACILITATOR, people.change_participant, 204),
    Route("DELETE", MEMBER, FACILITATOR, people.remove_participant, 204),
    Route("POST", SESSION + "/removals", FACILITATOR, people.remove_participants, 204, most_bytes=LIST_BODY_BYTES),
    Route("POST", SESSION + "/simulated", FACILITATOR, people.add_simulated, 204),
    Route("DELETE", SESSION + "/simulated", FACILITATOR, people.remove_simulated, 204),
    Route("GET", SESSION + "/ratings", FACILITATOR, ratings.list_ratings, reply=Ratings),
    Route("POST", SESSION + "/ratings", FACILITATOR, ratings.import_ratings, most_bytes=FILE_BYTES),
    Route("GET", SESSION + "/comments", FACILITATOR, comments.list_comments),
    # Results
    Route("GET", SESSION + "/result", WATCHERS + PARTICIPANT, reading.get_result, reply=Result),
    Route("GET", SESSION + "/verdict", WATCHERS + PARTICIPANT, reading.get_verdict),
    Route("GET", SESSION + "/explanation", WATCHERS + PARTICIPANT, reading.get_explanation, reply=Explanation),
    Route("GET", SESSION + "/breakdown", WATCHERS + PARTICIPANT, reading.get_breakdown, reply=Breakdown),
    Route("GET", SESSION + "/segments", READERS, reading.get_segments, reply=Segments),
    Route("GET", SESSION + "/changes", READERS, reading.get_changes),
    Route("GET", SESSION + "/answers", FACILITATOR, reading.get_answers, reply=Answers),
    Route("GET", SESSION + "/exports/{name}", FACILITATOR, reading.export),
    Route("GET", MEMBER + "/result", FACILITATOR, reading.get_own_result, reply=OwnResult),
    Route("GET", SESSION + "/points", WATCHERS, scoring.get_points),
    Route("PUT", SESSION + "/points", FACILITATOR, scoring.freeze),
    Route("DELETE", SESSION + "/points", FACILITATOR, scoring.unfreeze, 204),
    Route("POST", SESSION + "/scores", FACILITATOR, scoring.score, reply=Scores, upload=Cases, most_bytes=LARGE),
    Route("POST", SESSION + "/scores/upload", FACILITATOR, scoring.score_file, reply=Scores, most_bytes=FILE_BYTES),
    # Taking part
    Route("POST", "/invitation", ANYONE, joining.invitation),
    Route("POST", "/join", ANYONE, joining.join, 201),
    Route("GET", "/me", PARTICIPANT, answering.await_state, reply=State),
    Route("GET", "/me/session", PARTICIPANT, answering.briefing),
    Route("POST", "/me/merge", PARTICIPANT, joining.merge, 204),
    Route("GET", "/me/ratings", PARTICIPANT, ratings.get_sheet),
    Route("POST", "/me/ratings", PARTICIPANT, answering.rate, 204),
    Route("GET", "/me/answers", PARTICIPANT, reading.get_answers, reply=Answers),
    Route("POST", "/me/answers", PARTICIPANT, answering.answer),
    Route("PUT", "/me/answers", PARTICIPANT, answering.replace),
    Route("POST", "/me/undo", PARTICIPANT, answering.undo),
    Route("GET", "/me/result", PARTICIPANT, reading.get_own_result, reply=OwnResult),
    Route("GET", "/me/comment", PARTICIPANT, comments.get_comment),
    Route("PUT", "/me/comment", PARTICIPANT, comments.set_comment, 204),
)
