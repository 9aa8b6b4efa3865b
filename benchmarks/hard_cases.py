"""Odd tastes, careless people, other tables, shortlists and three-way interactions: python -m benchmarks.hard_cases"""

import argparse

from benchmarks.population import Case, curved, lexicographic, semiorder, three_way, threshold, veto, weighted_sum
from benchmarks.trials import Method, engine, play, times_fewer

DEFAULT, PAPER = engine(), engine(method="paper")

# name: the case, our method, and the one to beat
CONTESTS: dict[str, tuple[Case, Method, Method]] = {
    "threshold, against the paper": (Case(threshold), DEFAULT, PAPER),
    "veto, against the paper": (Case(veto), DEFAULT, PAPER),
    "semiorder, against the paper": (Case(semiorder), DEFAULT, PAPER),
    "lexicographic, against the paper": (Case(lexicographic), DEFAULT, PAPER),
    "20% random answers, against the paper": (Case(curved, careless=0.2), DEFAULT, PAPER),
    "4 rows, against the paper": (Case(curved, rows=4), DEFAULT, PAPER),
    "400 rows, against the paper": (Case(curved, rows=400), DEFAULT, PAPER),
    "20 criteria, against the paper's sum": (Case(curved, columns=20), DEFAULT, engine(method="paper", model="sum")),
    "5 of 100, against aiming at the winner": (Case(curved), engine(keep=5, shortlist=5), engine(keep=5)),
    "three-way, choquet3 against choquet": (Case(three_way), engine(model="choquet3"), engine(model="choquet")),
}


def share_settled_at_random(people: int, graded: bool, what_if: bool) -> float:
    trial = play(engine(graded, what_if=what_if), Case(weighted_sum, careless=1), people, questions=25)
    return float((trial.stated_loss <= 0.01).any(1).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=300, help="simulated people per case")
    people = parser.parse_args().people
    print("Mean regret after 10 and 20 answers, ours and theirs; times fewer questions; our true over stated loss")
    for name, (case, *methods) in CONTESTS.items():
        ours, theirs = (play(method, case, people) for method in methods)
        cells = [f"{trial.curve[answers]:.4f}" for trial in (ours, theirs) for answers in (10, 20)]
        understated = ours.regret[:, 5:].mean() / ours.stated_loss[:, 5:].mean()
        print(f"{name:42}", *cells, f"{times_fewer(ours.curve, theirs.curve):.2f} {understated:.2f}", flush=True)
    for graded, what_if in ((False, False), (False, True), (True, True)):
        share = share_settled_at_random(people, graded, what_if)
        print(f"Random answerers settled within 25 answers ({graded=}, {what_if=}): {share:.1%}")


if __name__ == "__main__":
    main()
