"""Requests about a group's result. Who may see what is decided here and in `verdicts`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain, product
from typing import Any, get_args

from pydantic_core import to_json

from eitheror.errors import InputError
from eitheror.groups import Group
from eitheror.language import LANGUAGES
from eitheror_service.errors import Refusal
from eitheror_service.messages.points import PersonalWeights
from eitheror_service.messages.results import Breakdown, Explanation, OwnResult, Segments, Verdict, View
from eitheror_service.store.records import reply_name
from eitheror_workers import verdicts
from eitheror_workers.results import Tracker
from eitheror_workers.setups import Setup, read_entry
from eitheror_workers.worker import Worker


def explain(worker: Worker, _body: bytes, session: str, view: View, language: str) -> bytes:
    tracker, verdict = _current(worker, session, view)
    names = tracker.setup.names(view == "public", language)
    found = tracker.group.explain(names, language)
    parts: dict[str, Any] = {"version": tracker.revision, "result": verdict, "names": names}
    if view == "full":
        parts |= {"aggregate": found.full, "members": found.members, "losers": found.losers}
        parts |= {"random_answerers": found.random_answerers}
    else:
        parts |= {"aggregate": replace(found.aggregate, rules=None) if verdict.revealing else found.aggregate}
    return Explanation.model_validate(parts).model_dump_json().encode()


def breakdown(worker: Worker, _body: bytes, session: str, row: int, view: View, language: str) -> bytes:
    tracker, verdict = _current(worker, session, view)
    if view != "full" and not verdicts.hides_members(verdict):
        raise Refusal("results_hidden", reason="too-few")
    if row not in tracker.setup.problem.candidates.tolist():
        raise Refusal("not_found", "No row in the running has this position.")
    margin = tracker.group.breakdown(row, tracker.setup.names(view == "public", language), language)
    return Breakdown(version=tracker.revision, margin=margin).model_dump_json().encode()


def segments(worker: Worker, _body: bytes, session: str, view: View, language: str) -> bytes:
    tracker, profiles = worker.results.current(session), worker.store.participants.profiles(session)
    tags = {who: profile.tags for who, profile in profiles.items() if who in tracker.logs}
    public = view != "full" or tracker.setup.settings.anonymous
    splits = tracker.group.segments(tags, tracker.setup.names(view == "public", language), language, public)
    return Segments(version=tracker.revision, splits=splits).model_dump_json().encode()


def explain_member(worker: Worker, _body: bytes, session: str, participant: str, masked: bool, language: str) -> bytes:
    tracker = worker.results.current(session)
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
    return to_json(asdict(worker.results.current(session).group.points()))


def weights(worker: Worker, _body: bytes, session: str) -> bytes:
    tracker = worker.results.current(session)
    people = [who for who in tracker.logs if tracker.setup.problem.criteria and verdicts.counts(tracker.group, who)]
    return to_json({who: _personal_weights(tracker, who) for who in people})


def final_replies(worker: Worker, body: bytes, session: str) -> bytes:
    """The result, and all that is said of it, for each audience and in each language."""
    tracker, verdict = _current(worker, session, "full")
    profiles = worker.store.participants.profiles(session)
    replies = verdicts.parts_of(tracker.setup, tracker.group, profiles, tracker.revision)
    for handler, options in _final_requests(tracker.setup, verdict):
        with suppress(Refusal, InputError):  # and so it is when someone asks
            replies[reply_name(handler.__name__, options)] = handler(worker, body, session, **options).decode()
    return to_json(replies)


def _final_requests(setup: Setup, verdict: Verdict) -> Iterator[tuple[Callable[..., bytes], dict[str, Any]]]:
    yield weights, {}
    if not setup.chooses:
        yield points, {}
    for view, language in product(get_args(View), LANGUAGES):
        audience = {"view": view, "language": language}
        yield from ((explain, audience), (segments, audience))
        for place in verdict.leaders[: verdicts.LEADERS]:
            yield breakdown, audience | {"row": place.index}


def _current(worker: Worker, session: str, view: View) -> tuple[Tracker, Verdict]:
    tracker, profiles = worker.results.current(session), worker.store.participants.profiles(session)
    return tracker, verdicts.group_verdict(tracker.setup, tracker.group, profiles, tracker.revision, view)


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
