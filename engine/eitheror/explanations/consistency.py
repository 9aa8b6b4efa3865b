"""Whether someone answers at random, and which of their answers conflict with the rest."""

from collections.abc import Sequence

from eitheror.decision.policy import SEEMS_RANDOM, chance_random
from eitheror.explanations.records import Conflict, Consistency
from eitheror.explanations.wording import Cast, chance, counted
from eitheror.models.utility import Draws
from eitheror.problem import Answer

CONFLICT_BELOW = 0.15


def explain_consistency(log_bayes_factor: float, conflicts: list[Conflict]) -> Consistency:
    random = chance_random(log_bayes_factor)
    if random > SEEMS_RANDOM:
        sentence = "These answers contradict each other so often that they may have been given at random."
    elif conflicts:
        sentence = f"The answers mostly fit together, except for {counted(len(conflicts), 'answer')}."
    else:
        sentence = "Nothing suggests that the answers were given at random."
    return Consistency(random, random > SEEMS_RANDOM, conflicts, sentence)


def find_conflicts(cast: Cast, draws: Draws, answers: Sequence[Answer]) -> list[Conflict]:
    """Dividing the draws by one answer's likelihood leaves what the other answers say (leave-one-out)."""
    positions = [position for position, answer in enumerate(answers) if answer.choice in ("left", "right")]
    if not positions:
        return []
    without = 1 / draws.likelihood(answers)[:, positions]
    sided = draws.likelihood([Answer(answers[each].question, answers[each].choice) for each in positions])
    expected = (without * sided).sum(0) / without.sum(0)
    return [
        _conflict(cast, position, answers[position], float(likely))
        for position, likely in zip(positions, expected, strict=True)
        if likely < CONFLICT_BELOW
    ]


def _conflict(cast: Cast, position: int, answer: Answer, likely: float) -> Conflict:
    left, right = cast.side_name(answer.question.left), cast.side_name(answer.question.right)
    chosen, other = (left, right) if answer.choice == "left" else (right, left)
    sentence = (
        f"Answer {position + 1} preferred {chosen} to {'another' if other == chosen else other}, "
        f"though the other answers give that a chance of {chance(likely)}."
    )
    return Conflict(position, left, right, answer.choice, likely, sentence)
