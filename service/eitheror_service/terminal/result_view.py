"""The explained result of `eitheror ask`."""

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from eitheror.decision.results import Result
from eitheror.elicitation import Elicitation
from eitheror.explanations.records import MemberExplanation, Priorities
from eitheror.tables.units import amount

_RUNNERS_UP = 7  # so that the result fits one screen
_STATUS = {
    "settled": "Settled",
    "too_close": "Too close to call",
    "question_cap": "Not settled within the limit of questions",
    "open": "Not settled yet",
}


def print_result(console: Console, me: Elicitation) -> None:
    result, problem, explanation = me.result(), me.problem, me.explain()
    label = "Best portfolio" if problem.budget else "Shortlist" if len(result.selection) > 1 else "Best choice"
    chosen = ", ".join(problem.names[row] for row in result.selection)
    console.print(f"\n{label}: {chosen}", style="bold green")
    if problem.budget:
        spent = problem.budget.cost(result.selection)
        console.print(f"It costs {amount(spent)} of {amount(problem.budget.limit)}.")
    if result.tied:
        console.print(f"It is a tie: {', '.join(problem.names[row] for row in result.tied)} would be just as good.")
    answers = f"{result.answers_counted} answer{'s' * (result.answers_counted != 1)}"
    answers += f" and {result.skipped} skipped" * bool(result.skipped)
    loss = f"you may expect to lose {100 * result.expected_loss:.1f} points out of 100 against your true best"
    doubt = loss if result.credible else "so far they cannot be told from random picks"
    console.print(f"{_STATUS[result.status]} after {answers}: {doubt}.")
    console.print(_ranking(me, result))
    if explanation.taste.priorities:
        console.print(_priorities(explanation.taste.priorities))
    for sentence in _sentences(explanation):
        console.print(sentence)


def _ranking(me: Elicitation, result: Result) -> Grid:
    several = bool(me.problem.budget) or len(result.selection) > 1
    grid = Grid("", "Alternative", "Chance of belonging" if several else "Chance of being best", box=box.SIMPLE_HEAD)
    if not me.problem.budget:
        grid.add_column("Points (90% range)")
    for place, row in enumerate(result.ranking[: len(result.selection) + _RUNNERS_UP], 1):
        chance = f"{result.probability_selected[row]:4.0%}" if result.credible else "   –"
        cells = [str(place), me.problem.names[row], chance]
        if not me.problem.budget:
            cells.append(
                f"{100 * result.values[row]:3.0f} ({100 * result.low[row]:.0f} to {100 * result.high[row]:.0f})"
            )
        grid.add_row(*cells, style="bold" if row in result.selection else None)
    return grid


def _priorities(priorities: Priorities) -> Grid:
    grid = Grid("Criterion", "Importance", "", box=box.SIMPLE_HEAD)
    for each in sorted(priorities.importances, key=lambda each: -each.share):
        grid.add_row(each.criterion, f"{each.share:4.0%}", "#" * round(30 * each.share))
    return grid


def _sentences(explanation: MemberExplanation) -> list[str]:
    taste = explanation.taste
    parts = [explanation.margin, taste.priorities, taste.risk, *taste.levels, *taste.ideals, *taste.interactions]
    more = [explanation.flip, explanation.inquiry, explanation.robustness, *explanation.consistency.conflicts]
    doubts = [explanation.consistency] * explanation.consistency.seems_random
    return [part.sentence for part in (*parts, *more, *doubts) if part]
