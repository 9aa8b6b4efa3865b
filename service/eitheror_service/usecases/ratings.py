"""What there is to rate, and what has been rated."""

import json

from eitheror_service import problems
from eitheror_service.messages.participants import ImportedRatings, Profile, Rating, RatingSheet
from eitheror_service.messages.problems import FileOptions, ProblemSpec
from eitheror_service.store.jobs import queue_for
from eitheror_service.usecases.asking import queue_for_file
from eitheror_service.usecases.people import named_session
from eitheror_service.usecases.service import Call

RATING_BYTES = 80  # as JSON


def get_sheet(call: Call) -> RatingSheet:
    """Get the alternatives to rate, and your ratings so far."""
    if not any(criterion.rated for criterion in call.store.sessions.get(call.session).briefing.criteria):
        return RatingSheet(alternatives=[], ratings=[])
    # The engine holds a rated table to a size that can be parsed here.
    stored = call.store.sessions.problem(call.session)[1]
    spec, settings = ProblemSpec.model_validate_json(stored.spec), stored.briefing.settings
    problem, details = problems.build(spec), problems.Details.of(spec, settings, call.session)
    problem = problems.masked(problem) if settings.hide_names else problem
    own = call.store.answers.ratings(call.session, [call.participant])[call.participant]
    return RatingSheet(
        alternatives=[problems.shown_side(problem.side(row), problem, details) for row in problem.candidates.tolist()],
        ratings=[Rating(row=row, column=column, level=level) for (row, column), level in sorted(own.items())],
    )


def list_ratings(call: Call) -> bytes:
    """List everyone's ratings."""
    record = call.store.sessions.get(call.session)
    cells = record.briefing.alternatives * sum(criterion.rated for criterion in record.briefing.criteria)
    return call.service.workers.ask(
        queue_for(RATING_BYTES * cells * record.joined), "list_ratings", session=call.session
    )


def import_ratings(call: Call, query: FileOptions, upload: bytes) -> ImportedRatings:
    """Read a form's export, with a row for each rater and alternative. A rater's name is their `external_id`."""
    record, options = named_session(call, "named raters"), query.model_dump()
    read = call.service.workers.ask(queue_for_file(upload), "read_ratings", upload, session=record.id, **options)
    entries, count = json.loads(read)
    profiles = [Profile(name=rater, external_id=rater, invited=True, joined_at=record.now()) for rater in entries]
    for profile, entry in zip(profiles, entries.values(), strict=True):
        call.store.answers.add_ratings(record.id, call.store.participants.join(record.id, profile), entry, done=True)
    return ImportedRatings(raters=len(entries), ratings=count)
