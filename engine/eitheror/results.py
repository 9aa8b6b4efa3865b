"""What the draws say about the decision."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from eitheror.arrays import Floats
from eitheror.menu import Menu
from eitheror.settings import Settings

Status = Literal["open", "settled", "too_close", "question_cap"]


@dataclass(frozen=True)
class Result:
    """Losses and values are on the 0 to 1 value scale. Arrays have one entry per row of the table."""

    best: int
    ranking: list[int]
    expected_loss: float
    mmer: float
    probability_best: Floats
    settled: bool
    status: Status
    values: Floats
    low: Floats
    high: Floats
    answers_counted: int
    selection: tuple[int, ...]
    probability_selected: Floats
    optimality_gap: float | None = None


def stakes_of(values: Floats, shortlist: int | None = None) -> Floats:
    """Draws × decisions: minus the regret of each decision still in contention, from draws × options."""
    wins = np.bincount(values.argmax(1), minlength=values.shape[1])
    return np.asarray(values[:, np.argsort(-wins, kind="stable")[:20]] - values.max(1, keepdims=True))


def summarise(menu: Menu, values: Floats, settings: Settings, answers_counted: int, capped: bool = False) -> Result:
    """The result from equally likely draws × options, where higher is better."""
    rows = menu.problem.candidates

    def per_row(per_option: Floats) -> Floats:
        spread = np.zeros(len(menu.problem.values))
        spread[rows] = per_option
        return spread

    mean = values.mean(0, dtype=float)
    order = np.argsort(-mean, kind="stable")
    size = min(settings.shortlist or 1, len(rows))
    top = np.argpartition(-values, size - 1, 1)[:, :size]
    loss = max(float(np.take_along_axis(values, top, 1).mean() - mean[order[:size]].mean()), 0)
    low, high = np.sort(values, 0)[[len(values) // 20, -1 - len(values) // 20]]
    settled = loss <= settings.tolerance
    return Result(
        best=int(rows[order[0]]),
        ranking=rows[order].tolist(),
        expected_loss=loss,
        mmer=float(np.maximum(values - values[:, order[:1]], 0).mean(0).max()),
        probability_best=per_row(np.bincount(values.argmax(1), minlength=len(rows)) / len(values)),
        settled=settled,
        status="settled" if settled else "question_cap" if capped else "open",
        values=per_row(mean),
        low=per_row(low),
        high=per_row(high),
        answers_counted=answers_counted,
        selection=tuple(rows[order[:size]].tolist()),
        probability_selected=per_row(np.bincount(top.ravel(), minlength=len(rows)) / len(values)),
    )


def progress_of(loss: float, first_loss: float, answered: int, settings: Settings) -> float:
    """How far the loss has fallen toward the tolerance, held between the shares of the most and fewest questions."""
    goal = max(settings.tolerance, 1e-4)
    fallen = 1.0 if loss <= goal else np.log(max(first_loss / loss, 1)) / np.log(max(first_loss, loss) / goal)
    ceiling = min(answered / settings.min_questions, 1) if settings.min_questions else 1
    return float(min(max(fallen, answered / settings.max_questions), ceiling))
