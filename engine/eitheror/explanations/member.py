"""Explains one person's own result."""

from collections.abc import Sequence
from dataclasses import dataclass

from eitheror.decision.joint import Joint
from eitheror.decision.results import Result
from eitheror.explanations.consistency import explain_consistency, find_conflicts
from eitheror.explanations.flip import explain_flip
from eitheror.explanations.headline import headline, points_headline, state_selection
from eitheror.explanations.inquiry import explain_inquiry
from eitheror.explanations.margin import explain_margin
from eitheror.explanations.people import alone, points_of
from eitheror.explanations.records import MemberExplanation, Standing
from eitheror.explanations.robustness import explain_robustness
from eitheror.explanations.subject import Subject
from eitheror.explanations.taste import explain_taste, outline_taste
from eitheror.explanations.wording import Wording, joined
from eitheror.models.candidates import Candidates
from eitheror.models.utility import Draws
from eitheror.problem import Answer


@dataclass(frozen=True)
class Outlook:
    """What a list of members shows of one: their taste, their favourite option, and the evidence against random picks.

    Where there are no alternatives, `favourite` is 0.
    """

    joint: Joint
    favourite: int
    log_bayes_factor: float


def own_subject(candidates: Candidates, draws: Draws, result: Result, words: Wording) -> Subject:
    return Subject(alone(candidates, draws.weights), candidates.values(draws.weights).T, result, words)


def explain_person(
    subject: Subject, about_rows: Result, draws: Draws, answers: Sequence[Answer], log_bayes_factor: float
) -> MemberExplanation:
    """`about_rows` is the subject's result, or for a portfolio the result about its projects."""
    words, joint = subject.words, subject.joint
    if draws.model.for_points:
        sentence = points_headline(words, points_of(joint, [answers]), about_rows)
    else:
        sentence = headline(words, about_rows)
    return MemberExplanation(
        member="",
        answers=about_rows.answers_counted,
        best=subject.result.best,
        margin=explain_margin(subject),
        taste=explain_taste(words, joint),
        flip=explain_flip(subject),
        robustness=explain_robustness(subject),
        consistency=explain_consistency(words, log_bayes_factor, find_conflicts(words, draws, answers)),
        standing=None,
        inquiry=explain_inquiry(subject),
        sentence=sentence,
    )


def outline_member(
    words: Wording, name: str, own: Outlook, answers: Sequence[Answer], standing: Standing | None
) -> MemberExplanation:
    """The short form, for a list of all members."""
    count, best, choice = sum(answer.choice != "skip" for answer in answers), 0, None
    if len(rows := own.joint.candidates.rows):
        best = int(rows[own.favourite])
        choice = state_selection(words, words.rows([own.favourite]), whole_ranking=False, own=True)
    return MemberExplanation(
        member=name,
        answers=count,
        best=best,
        margin=None,
        taste=outline_taste(words, own.joint),
        flip=None,
        robustness=None,
        consistency=explain_consistency(words, own.log_bayes_factor, []),
        standing=standing,
        inquiry=None,
        sentence=joined(choice, words.say("why-from-answers", count=count)),
    )
