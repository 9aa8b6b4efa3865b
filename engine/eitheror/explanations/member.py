"""Explains one person's own result."""

from collections.abc import Sequence

from eitheror.arrays import Floats
from eitheror.decision.results import Result
from eitheror.explanations.consistency import explain_consistency, find_conflicts
from eitheror.explanations.flip import explain_flip
from eitheror.explanations.margin import explain_margin
from eitheror.explanations.records import MemberExplanation, Standing
from eitheror.explanations.robustness import explain_robustness
from eitheror.explanations.taste import explain_taste, outline_taste
from eitheror.explanations.wording import Cast, chance, counted, listed
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Answer


def explain_person(
    candidates: Candidates,
    draws: Draws,
    result: Result,
    answers: Sequence[Answer],
    names: Sequence[str] | None,
    log_bayes_factor: float,
) -> MemberExplanation:
    cast = Cast(candidates, names)
    order, size = cast.options(result.ranking), len(result.selection)
    taste, worth = draws.weights.mean(0, dtype=float), candidates.values(draws.weights).T
    return MemberExplanation(
        member="",
        answers=len(answers),
        best=result.best,
        margin=explain_margin(cast, taste, worth, order, size),
        taste=explain_taste(cast, draws),
        flip=explain_flip(cast, taste, worth.mean(0, dtype=float), order, size),
        robustness=explain_robustness(cast, order),
        consistency=explain_consistency(log_bayes_factor, find_conflicts(cast, draws, answers)),
        standing=None,
        sentence=f"After {counted(len(answers), 'answer')}, {headline(cast, result)}",
    )


def outline_member(
    cast: Cast, name: str, tastes: Floats, log_bayes_factor: float, answers: int, standing: Standing
) -> MemberExplanation:
    """The short form, for a list of all members."""
    best = int((cast.candidates.features @ tastes.mean(0)).argmax())
    return MemberExplanation(
        member=name,
        answers=answers,
        best=cast.row(best),
        margin=None,
        taste=outline_taste(cast, tastes),
        flip=None,
        robustness=None,
        consistency=explain_consistency(log_bayes_factor, []),
        standing=standing,
        sentence=f"After {counted(answers, 'answer')}, {cast.name(best)} comes first.",
    )


def headline(cast: Cast, result: Result) -> str:
    first, *others = (cast.name(option) for option in cast.options(result.ranking[: min(len(result.selection), 5)]))
    sentence = f"{first} comes first, and its chance of being best is {chance(result.probability_best[result.best])}."
    if others:
        more = [f"{len(result.selection) - 5} more"] * (len(result.selection) > 5)
        sentence += f" The shortlist also holds {listed(others + more)}."
    return sentence
