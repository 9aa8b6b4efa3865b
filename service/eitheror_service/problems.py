"""Between a problem as the API carries it and as the engine takes it."""

import json
from dataclasses import asdict, fields
from math import isfinite
from typing import Any

from pydantic import TypeAdapter

from eitheror import settings as engine_settings
from eitheror.decision.rules import RULES
from eitheror.errors import InputError, require_one_of
from eitheror.problem import Budget, Criterion, MustHave, Problem, Scale
from eitheror_service.messages.problems import ProblemSpec
from eitheror_service.messages.sessions import Briefing, ScaledSession, Settings
from eitheror_service.store.sessions import StoredProblem

SCALE = TypeAdapter(Scale)


def prepare(session: ScaledSession) -> StoredProblem:
    """Check a problem with its settings, and fix its scales unless it brings them."""
    spec, settings = session.problem, session.settings.over(Settings())
    problem = _build(spec, session.scale, [])
    engine_settings.Settings(**engine_options(settings)).check(problem)
    require_one_of("rule", settings.rule, tuple(RULES))
    if settings.anonymous and settings.personal_links_only:
        raise InputError("An anonymous session has no personal links, so it cannot admit by personal links only.")
    if problem.budget:
        problem = problem.solved(keep_scale=bool(session.scale))
    briefing = Briefing(
        title=session.title,
        kind=spec.kind,
        criteria=spec.criteria,
        alternatives=len(spec.alternatives),
        portfolio=spec.budget is not None,
        settings=settings,
    )
    derived = {"scale": asdict(problem.scale), "portfolios": problem.portfolios}
    return StoredProblem(spec=spec.model_dump_json(), derived=json.dumps(derived), briefing=briefing)


def load(stored: StoredProblem) -> Problem:
    """Never calls the solver."""
    return _build(ProblemSpec.model_validate_json(stored.spec), **json.loads(stored.derived))


def unpack(stored: StoredProblem) -> ScaledSession:
    return ScaledSession(
        title=stored.briefing.title,
        problem=ProblemSpec.model_validate_json(stored.spec),
        settings=stored.briefing.settings,
        scale=json.loads(stored.derived)["scale"],
    )


def _build(spec: ProblemSpec, scale: dict[str, Any], portfolios: Any) -> Problem:
    for alternative in spec.alternatives:
        if len(alternative.values) != len(spec.criteria):
            raise InputError(
                f"The rows are ragged: {alternative.name!r} has {len(alternative.values)} values "
                f"for {len(spec.criteria)} criteria."
            )
    return Problem(
        [Criterion(**criterion.model_dump()) for criterion in spec.criteria],
        [alternative.name for alternative in spec.alternatives],
        [alternative.values for alternative in spec.alternatives],
        spec.kind,
        withdrawn=[row for row, alternative in enumerate(spec.alternatives) if alternative.withdrawn],
        must_haves=[MustHave(**must.model_dump()) for must in spec.must_haves],
        scale=_stored_scale(scale, len(spec.criteria)) if scale else None,
        budget=Budget(**spec.budget.model_dump(exclude={"unit"}), portfolios=portfolios) if spec.budget else None,
    )


def _stored_scale(stored: dict[str, Any], columns: int) -> Scale:
    scale = SCALE.validate_python(stored)
    if any(len(entries) != columns or not all(map(isfinite, entries)) for entries in list(vars(scale).values())[:5]):
        raise InputError(f"The scale needs finite entries for each of the {columns} criteria.")
    return scale


def engine_options(settings: Settings) -> dict[str, Any]:
    """The settings that an `Elicitation` takes."""
    return settings.model_dump(include={field.name for field in fields(engine_settings.Settings)})
