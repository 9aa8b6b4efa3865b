"""Requests about a group's result."""

from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain, product
from typing import get_args

from pydantic_core import to_json

from eitheror.errors import InputError
from eitheror.groups import Group
from eitheror.language import LANGUAGES
from eitheror_service.errors import Refusal
from eitheror_service.messages.points import PersonalWeights
from eitheror_service.messages.results import OwnResult, View
from eitheror_service.store.records import reply_name
from eitheror_workers import verdicts
from eitheror_workers.audiences import Audiences
from eitheror_workers.results import Tracker
from eitheror_workers.setups import Setup, read_entry
from eitheror_workers.worker import Worker


def explain(worker: Worker, _body: bytes, session: str, view: View, language: str) -> bytes:
    return to_json(Audiences(worker, session).explain(view, language))


def breakdown(worker: Worker, _body: bytes, session: str, row: int, view: View, language: str) -> bytes:
    return to_json(Audiences(worker, session).breakdown(row, view, language))


def segments(worker: Worker, _body: bytes, session: str, view: View, language: str) -> bytes:
    return to_json(Audiences(worker, session).segments(view, language))


def explain_member(worker: Worker, body: bytes, session: str, participant: str, masked: bool, language: str) -> bytes:
    """What the group adds to someone's prior would give away the taste of one who dominates it."""
    tracker = worker.results.current(session)
    if masked and (verdict := worker.store.sessions.overview(session).verdict) and verdict.revealing:
        return explain_alone(worker, body, session, participant, masked, language)
    own = _own_result(tracker.setup, tracker.group, participant, masked, language)
    own.version = own.result.version = tracker.revision
    return own.model_dump_json().encode()


def explain_alone(worker: Worker, _body: bytes, session: str, participant: str, masked: bool, language: str) -> bytes:
    setup = worker.setups.current(session)
    [log] = worker.store.answers.logs(session, [participant], read_entry)
    group = Group(setup.problem, [participant], **setup.options)
    group.sync(participant, log.answers, log.ratings)
    own = _own_result(setup, group, participant, masked, language)
    own.with_group, own.explanation = False, replace(own.explanation, standing=None)
    return own.model_dump_json().encode()


def points(worker: Worker, _body: bytes, session: str) -> bytes:
    """With the draws, by which cases are scored."""
    said = Audiences(worker, session)
    return to_json(asdict(said.group.points()) | {"hides_members": verdicts.hides_members(said.verdict)})


def weights(worker: Worker, _body: bytes, session: str) -> bytes:
    tracker = worker.results.current(session)
    people = [who for who in tracker.logs if tracker.setup.problem.criteria and verdicts.counts(tracker.group, who)]
    return to_json({who: _personal_weights(tracker, who) for who in people})


def final_replies(worker: Worker, body: bytes, session: str) -> bytes:
    """The result, and all that is said of it, for each audience and in each language."""
    said = Audiences(worker, session)
    replies = verdicts.parts_of(said.setup, said.group, said.profiles, said.version)
    for handler in (weights,) if said.setup.chooses else (weights, points):
        replies[reply_name(handler.__name__, {})] = handler(worker, body, session).decode()
    # Each breakdown of a portfolio takes a search of its own, so those are made only when someone asks.
    rows = [] if said.setup.problem.budget else [place.index for place in said.verdict.leaders[: verdicts.LEADERS]]
    for view, language in product(get_args(View), LANGUAGES):
        audience = {"view": view, "language": language}
        replies[reply_name("explain", audience)] = said.explain(**audience).model_dump_json()
        replies[reply_name("segments", audience)] = said.segments(**audience).model_dump_json()
        for row in rows:
            with suppress(Refusal, InputError):  # and so it is when someone asks
                replies[reply_name("breakdown", audience | {"row": row})] = said.breakdown(
                    row, **audience
                ).model_dump_json()
    return to_json(replies)


def _own_result(setup: Setup, group: Group, participant: str, masked: bool, language: str) -> OwnResult:
    names = setup.names(masked, language)
    verdict = verdicts.verdict_of(setup, group, names, participant)
    explanation = group.explain_member(participant, names, language)
    return OwnResult(version=0, with_group=True, result=verdict, explanation=explanation)


def _personal_weights(tracker: Tracker, participant: str) -> PersonalWeights:
    if tracker.setup.chooses:
        estimate, low, high = ((100 * each).tolist() for each in tracker.group.importance(participant))
    else:
        own = tracker.group.points(participant)
        estimate, low, high = (list(chain.from_iterable(each)) for each in (own.table, own.low, own.high))
    return PersonalWeights(estimate=estimate, low=low, high=high)


HANDLERS = (explain, breakdown, segments, explain_member, explain_alone, points, weights, final_replies)
