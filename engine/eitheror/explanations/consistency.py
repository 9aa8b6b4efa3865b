"""Whether someone answers at random, and which of their answers conflict with the rest."""

from collections.abc import Sequence

from eitheror.decision.policy import SEEMS_RANDOM, chance_random
from eitheror.explanations.records import Conflict, Consistency
from eitheror.explanations.wording import Wording, chance
from eitheror.models.utility import Draws
from eitheror.problem import Answer

CONFLICT_BELOW = 0.15  # well under the half that a near tie gives either answer


def explain_consistency(words: Wording, log_bayes_factor: float, conflicts: list[Conflict]) -> Consistency:
    """Under fixed weights nobody is pointed out, since other priorities look just like random picks."""
    random = chance_random(log_bayes_factor)
    if random <= SEEMS_RANDOM:
        return Consistency(random, False, conflicts, words.say("why-consistent", count=len(conflicts)))
    sentence = words.say("why-against-weights" if words.fixed_weights else "why-random")
    return Consistency(random, not words.fixed_weights, conflicts, sentence)


def find_conflicts(words: Wording, draws: Draws, answers: Sequence[Answer]) -> list[Conflict]:
    """Dividing the draws by one answer's likelihood leaves what the other answers say (Gelfand, Dey and Chang 1992)."""
    positions = [position for position, answer in enumerate(answers) if answer.choice in ("left", "right")]
    if not positions:
        return []
    without = 1 / draws.likelihood(answers)[:, positions]
    sided = draws.likelihood([Answer(answers[each].question, answers[each].choice) for each in positions])
    expected = (without * sided).sum(0) / without.sum(0)
    return [
        _conflict(words, position, answers[position], float(likely))
        for position, likely in zip(positions, expected, strict=True)
        if likely < CONFLICT_BELOW
    ]


def _conflict(words: Wording, position: int, answer: Answer, likely: float) -> Conflict:
    left, right = words.side_name(answer.question.left), words.side_name(answer.question.right)
    chosen, other = (left, right) if answer.choice == "left" else (right, left)
    message = "why-conflict-unnamed" if chosen == other else "why-conflict"
    sentence = words.say(message, number=position + 1, chosen=chosen, other=other, chance=chance(likely))
    return Conflict(position, left, right, answer.choice, likely, sentence)
