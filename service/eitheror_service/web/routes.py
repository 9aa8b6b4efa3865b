"""Every call under /api/v1: who may make it, and which use case serves it."""

from eitheror.tables.limits import MAX_BYTES
from eitheror.tables.records import Table
from eitheror_service.limits import IMPORT_BYTES, LARGE_BODY_BYTES
from eitheror_service.messages.archives import Archive
from eitheror_service.messages.participants import Answers, State
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.results import Explanation, OwnResult, Result
from eitheror_service.messages.sessions import TrialStep
from eitheror_service.usecases import answering, facilitating, joining, watching
from eitheror_service.usecases.service import Role
from eitheror_service.web.route import Route

ANYONE: tuple[Role, ...] = ("anyone",)
ADMIN: tuple[Role, ...] = ("admin",)
FACILITATOR: tuple[Role, ...] = ("admin", "facilitator")
WATCHERS: tuple[Role, ...] = (*FACILITATOR, "observer", "projector")
PARTICIPANT: tuple[Role, ...] = ("participant",)

SESSION = "/sessions/{id}"
MEMBER = SESSION + "/participants/{participant_id}"

ROUTES = (
    Route("POST", "/tables", ADMIN, facilitating.read_table, reply=Table, most_bytes=MAX_BYTES),
    Route("POST", "/trials", ADMIN, facilitating.try_plan, reply=TrialStep, most_bytes=LARGE_BODY_BYTES),
    Route("POST", "/sessions", ADMIN, facilitating.open_session, status=201, most_bytes=LARGE_BODY_BYTES),
    Route("POST", "/imports", ADMIN, facilitating.import_session, status=201, most_bytes=IMPORT_BYTES, upload=Archive),
    Route("GET", "/sessions", ADMIN, facilitating.list_sessions),
    Route("POST", SESSION + "/duplicate", ADMIN, facilitating.duplicate_session, status=201),
    Route("GET", SESSION, WATCHERS, watching.view_session),
    Route("PATCH", SESSION, FACILITATOR, facilitating.change_session),
    Route("DELETE", SESSION, FACILITATOR, facilitating.delete_session, status=204),
    Route("GET", SESSION + "/problem", FACILITATOR, facilitating.get_problem, reply=ProblemSpec),
    Route(
        "PATCH", SESSION + "/problem", FACILITATOR, facilitating.edit_problem, status=204, most_bytes=LARGE_BODY_BYTES
    ),
    Route("GET", SESSION + "/links", FACILITATOR, facilitating.get_links),
    Route("DELETE", SESSION + "/links/{role}", FACILITATOR, facilitating.revoke_link),
    Route("POST", SESSION + "/retry", FACILITATOR, facilitating.retry, status=204),
    Route("GET", SESSION + "/result", WATCHERS + PARTICIPANT, watching.get_result, reply=Result),
    Route("GET", SESSION + "/verdict", WATCHERS + PARTICIPANT, watching.get_verdict),
    Route("GET", SESSION + "/explanation", WATCHERS + PARTICIPANT, watching.get_explanation, reply=Explanation),
    Route("GET", SESSION + "/answers", FACILITATOR, watching.get_answers, reply=Answers),
    Route("GET", SESSION + "/exports/{name}", FACILITATOR, watching.export),
    Route("GET", SESSION + "/participants", FACILITATOR, joining.list_participants),
    Route("POST", SESSION + "/participants", FACILITATOR, joining.add_participant, status=201),
    Route("PATCH", MEMBER, FACILITATOR, joining.change_participant, status=204),
    Route("DELETE", MEMBER, FACILITATOR, joining.remove_participant, status=204),
    Route("GET", MEMBER + "/result", FACILITATOR, watching.get_own_result, reply=OwnResult),
    Route("POST", SESSION + "/simulated", FACILITATOR, joining.add_simulated, status=204),
    Route("DELETE", SESSION + "/simulated", FACILITATOR, joining.remove_simulated, status=204),
    Route("POST", "/invitation", ANYONE, joining.invitation),
    Route("POST", "/join", ANYONE, joining.join, status=201),
    Route("GET", "/me", PARTICIPANT, answering.await_state, reply=State),
    Route("GET", "/me/session", PARTICIPANT, answering.briefing),
    Route("POST", "/me/answers", PARTICIPANT, answering.answer),
    Route("POST", "/me/undo", PARTICIPANT, answering.undo),
    Route("GET", "/me/answers", PARTICIPANT, watching.get_answers, reply=Answers),
    Route("GET", "/me/result", PARTICIPANT, watching.get_own_result, reply=OwnResult),
)
