"""Regret against questions, for the default method and its peers: python -m benchmarks.questions --help"""

import argparse
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from matplotlib.figure import Figure

from benchmarks.population import CASES, Case
from benchmarks.trials import Method, Trial, engine, play, times_fewer

OURS = {
    "left or right": engine(),
    "graded": engine(graded=True),
    "graded, what-if": engine(graded=True, what_if=True),
}
STYLES = {
    "left or right": ("#6baed6", "-"),
    "graded": ("#2171b5", "-"),
    "graded, what-if": ("#08306b", "-"),
    "paper": ("#d94801", "--"),
    "BoTorch": ("#525252", ":"),
}
TOLERANCE = 0.01

Trials = dict[Case, Trial]


def play_all(method: Method, people: int) -> Trials:
    return {case: play(method, case, people) for case in CASES}


def report(name: str, ours: Trials, peers: dict[str, Trials]) -> None:
    print(f"{name}:")
    for peer, theirs in peers.items():
        ratio = geometric_mean(times_fewer(ours[case].curve, theirs[case].curve) for case in CASES)
        print(f"  {ratio:.2f} times fewer questions than {peer}")
    regret = np.concatenate([trial.regret for trial in ours.values()])
    stated = np.concatenate([trial.stated_loss for trial in ours.values()])
    settled = stated <= TOLERANCE
    ended = settled.any(1)
    print(f"  true over stated loss, from 5 answers on: {regret[:, 5:].mean() / stated[:, 5:].mean():.2f}")
    print(f"  settled: {ended.mean():.0%}, with a true regret of {regret[ended, settled[ended].argmax(1)].mean():.4f}")


def plot(trials: dict[str, Trials], path: Path) -> None:
    """One panel per taste, averaged over the noise levels."""
    figure = Figure(figsize=(9, 6.5), layout="constrained")
    tastes = dict.fromkeys(case.taste for case in CASES)
    for axes, taste in zip(figure.subplots(2, 2, sharex=True).flat, tastes, strict=True):
        for name, played in trials.items():
            curve = np.mean([trial.curve for case, trial in played.items() if case.taste is taste], 0)
            label = f"eitheror: {name}" if name in OURS else name
            axes.semilogy(curve, color=STYLES[name][0], linestyle=STYLES[name][1], label=label)
        axes.set(title=taste.__name__.replace("_", " "), xticks=range(0, 21, 5))
        axes.yaxis.set_minor_formatter("")
        axes.grid(alpha=0.3, which="both")
    figure.supxlabel("Questions answered")
    figure.supylabel("Mean true regret (0 to 1 value scale)")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=5, frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200, help="simulated people per case")
    parser.add_argument("--botorch", type=int, default=0, metavar="PEOPLE", help="also play BoTorch, which is slow")
    parser.add_argument("--plot", type=Path, help="where to save the plot")
    options = parser.parse_args()
    peers = {"paper": play_all(engine(method="paper"), options.people)}
    if options.botorch:
        from benchmarks.botorch_peer import elicit

        peers["BoTorch"] = play_all(elicit, options.botorch)
    ours = {name: play_all(method, options.people) for name, method in OURS.items()}
    for name, trials in ours.items():
        report(name, trials, peers)
    if options.plot:
        plot(ours | peers, options.plot)


if __name__ == "__main__":
    main()
