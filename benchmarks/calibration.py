"""Checks every stated figure against the truth, on tables of the size that meetings have. All people are simulated.

    python -m benchmarks.calibration [--effort 1] [--only TEXT]

Meetings run under the default settings until everyone is finished. Figures are pooled over the results after each round
from the third on, and over the last result again for each round up to the twelfth that was not needed. A loss that
only guards against random picks is left out, since no page states it.
"""

import argparse
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.meetings import (
    Kind,
    Meeting,
    cautious,
    interacting,
    own_team,
    straight,
    threshold,
    two_that_matter,
    veto,
)
from eitheror import Group
from eitheror.arrays import Floats

FIRST_ROUND, LAST_ROUND = 3, 12

KINDS = (
    Kind(3, 2),
    Kind(6, 4),
    Kind(12, 6, of="levels"),
    Kind(30, 10),
    Kind(12, 25),
    Kind(8, 4, named=True),
    Kind(8, 0, of="list"),
    Kind(30, 5, of="flats", named=True),
    Kind(8, 4, of="scenarios", shapes=(cautious,)),
    Kind(8, 4, of="stakeholders", shapes=(cautious, own_team, straight)),
    Kind(8, 4, of="ranges"),
    Kind(3, 2, 2),
    Kind(6, 4, 2, named=True),
    Kind(10, 5, 5),
    Kind(10, 5, 5, rule="fair"),
    Kind(10, 5, 5, rule="worst-off"),
    Kind(10, 0, 5, of="list"),
    Kind(12, 5, 5, of="flats", named=True),
    Kind(8, 4, 5, of="scenarios", shapes=(cautious,)),
    Kind(8, 4, 5, of="stakeholders", shapes=(cautious, own_team, straight)),
    Kind(8, 4, 5, of="ranges"),
    Kind(8, 4, 5, of="rated", named=True),
    Kind(12, 18, 5, shapes=(two_that_matter,)),
    Kind(20, 25, 5, named=True),
    Kind(20, 5, 12, shapes=(interacting,)),
    Kind(20, 5, 12, shapes=(threshold,)),
    Kind(20, 5, 12, shapes=(veto,)),
    Kind(12, 4, 30, of="levels", named=True),
)


@dataclass(frozen=True)
class Calibration:
    """Means over results. `scores_held` and `importance_held` are the shares of 90% ranges that hold the truth."""

    true_loss: float
    stated_loss: float
    was_best: float
    stated_chance: float
    scores_held: float
    importance_held: float
    answers: float
    settled: float
    error: float

    def __str__(self) -> str:
        importance = "" if np.isnan(self.importance_held) else f"{self.importance_held:.0%}"
        return (
            f"{self.true_loss / self.stated_loss:.2f} ± {self.error:.2f}"
            f" | {self.was_best:.0%}, {self.stated_chance:.0%} | {self.scores_held:.0%}"
            f" | {importance} | {self.answers:.1f} | {self.settled:.0%}"
        )


def compare(meeting: Meeting, group: Group) -> list[float]:
    result, welfare, importance = group.result(), meeting.welfare, np.nan
    regret = welfare.max() - welfare[result.best]
    if meeting.problem.kind == "criteria" and meeting.problem.criteria:
        _, low, high = group.importance()
        importance = held(meeting.importance, low, high)
    scores = held(welfare.clip(0, 1), result.low, result.high)
    losses = [regret, result.expected_loss] if result.credible else [0, 0]  # no page states such a loss
    return [*losses, regret < 1e-9, result.probability_best[result.best], scores, importance]


def held(truth: Floats, low: Floats, high: Floats) -> float:
    """To within half a point, which is how they are shown."""
    return float(np.mean((truth > low - 0.005) & (truth < high + 0.005)))


def calibrate(kind: Kind, meetings: int, first_seed: int = 0) -> Calibration:
    rows = []
    for seed in range(first_seed, first_seed + meetings):
        meeting, figures, rounds = Meeting(kind, seed), [], 0
        group = meeting.group()
        while meeting.round(group):
            if (rounds := rounds + 1) >= FIRST_ROUND:
                figures.append(compare(meeting, group))
        figures += [compare(meeting, group)] * max(LAST_ROUND - FIRST_ROUND + 1 - len(figures), 0)
        result = group.result()
        rows.append([*np.mean(figures, 0), result.answers_counted / kind.members, result.settled])
    table = np.array(rows)
    means = table.mean(0)
    error = np.std(table[:, 0] - table[:, 1] * means[0] / means[1]) / means[1] / np.sqrt(meetings)
    return Calibration(*np.append(means, error).tolist())


def share_of_tossers_settled(kind: Kind, meetings: int, max_questions: int = 25) -> float:
    """Everybody answers by the toss of a coin, until finished."""
    settled = 0
    for seed in range(meetings):
        group, rng = Meeting(kind, seed).group(max_questions=max_questions), np.random.default_rng(seed)
        while asked := _unfinished(group, kind):
            for name in asked:
                if question := group.ask(name):
                    group.tell(name, question, "left" if rng.random() < 0.5 else "right")
        settled += group.result().settled
    return settled / meetings


def _unfinished(group: Group, kind: Kind) -> list[str]:
    return [name for m in range(kind.members) if not group.finished(name := f"Member {m}")]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--effort", type=float, default=1, help="1 is 300 lone people, or 300 / √members groups")
    parser.add_argument("--only", default="", help="the kinds whose label holds this text")
    parser.add_argument("--seed", type=int, default=0, help="the first meeting's")
    given = parser.parse_args()
    print("| Members | Table | True ÷ stated loss | Best, stated | Scores held | Importance held | Answers | Settled |")
    with threadpool_limits(1):
        for kind in KINDS:
            if given.only in str(kind):
                count = round(300 * given.effort / np.sqrt(kind.members))
                print(f"| {kind} | {calibrate(kind, count, given.seed)} |", flush=True)
        for kind in (Kind(10, 4), Kind(10, 4, 2), Kind(10, 4, 5), Kind(10, 4, 5, named=True), Kind(10, 4, 12)):
            if given.only in f"{kind} tossers":
                share = share_of_tossers_settled(kind, round(100 * given.effort / np.sqrt(kind.members)))
                print(f"{kind}: {share:.0%} of coin tossers settle", flush=True)
