"""How well `Group.predict` foresees real people's held-out choices, beside a probit per person.

    python -m benchmarks.real_choices FOLDER

FOLDER holds either or both of two public data sets, which are not part of this project:
- kidney_study_2_strict.csv: McElfresh et al., "Indecision Modeling" (duncanmcelfresh/indecision-modeling)
- train.csv: Ben-Akiva, Bolduc and Bradley 1993, as the data set Train of R's mlogit (Yves Croissant)
"""

import argparse
import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_ndtr, ndtr

from eitheror import Group, Problem
from eitheror.arrays import Bools, Floats, Ints
from eitheror.problem import Direction

FOLDS = 5
PRIOR_SPREADS = (0.25, 0.5, 1.0, 2.0)
BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)


@dataclass(frozen=True)
class Layout:
    person: str
    choice: str
    left_code: str
    left: tuple[str, ...]
    right: tuple[str, ...]
    directions: tuple[Direction, ...]


TRAIN_COLUMNS = ("price", "time", "change", "comfort")
LAYOUTS = {
    "kidney_study_2_strict.csv": Layout(
        "user_id",
        "decision",
        "0",
        ("left_1", "left_2", "left_3"),
        ("right_1", "right_2", "right_3"),
        ("min", "min", "max"),
    ),
    "train.csv": Layout(
        "id",
        "choice",
        "A",
        tuple(f"{c}_A" for c in TRAIN_COLUMNS),
        tuple(f"{c}_B" for c in TRAIN_COLUMNS),
        ("min",) * 4,
    ),
}


@dataclass(frozen=True)
class Choices:
    """One entry per choice."""

    person: Ints
    left: Floats
    right: Floats
    chose_left: Bools
    directions: tuple[Direction, ...]


def read_choices(path: Path, layout: Layout) -> Choices:
    with path.open(newline="") as file:
        rows = list(csv.DictReader(file))
    left, right = (np.array([[float(row[c]) for c in side] for row in rows]) for side in (layout.left, layout.right))
    people = np.unique([row[layout.person] for row in rows], return_inverse=True)[1]
    return Choices(
        people, left, right, np.array([row[layout.choice] == layout.left_code for row in rows]), layout.directions
    )


def folds_within_people(people: Ints, rng: np.random.Generator) -> Ints:
    folds = np.empty_like(people)
    for person in np.unique(people):
        own = rng.permutation(np.flatnonzero(people == person))
        folds[own] = (np.arange(len(own)) + rng.integers(FOLDS)) % FOLDS
    return folds


def group_chances(choices: Choices, held_out: Bools, seed: int) -> Floats:
    table = np.unique(np.vstack([choices.left, choices.right]), axis=0)
    problem = Problem.from_array(table, directions=choices.directions)
    group = Group(problem, [str(person) for person in np.unique(choices.person)], seed=seed)
    for i in np.flatnonzero(~held_out):
        group.observe(
            str(choices.person[i]), choices.left[i], choices.right[i], "left" if choices.chose_left[i] else "right"
        )
    return np.array(
        [group.predict(str(choices.person[i]), choices.left[i], choices.right[i]) for i in np.flatnonzero(held_out)]
    )


def fit_probit(toward_choice: Floats, centre: Floats, spread: float) -> Floats:
    """The likeliest weights, none below 0, under a Gaussian prior."""

    def cost(weights: Floats) -> tuple[float, Floats]:
        z, away = toward_choice @ weights, (weights - centre) / spread
        hazard = np.exp(-z * z / 2 - log_ndtr(z)) / np.sqrt(2 * np.pi)
        return float(away @ away / 2 - log_ndtr(z).sum()), away / spread - hazard @ toward_choice

    return np.asarray(minimize(cost, centre, jac=True, bounds=[(0, None)] * len(centre)).x)


def probit_chances(choices: Choices, held_out: Bools, spread: float) -> Floats:
    """A probit per person, on standardised differences, with its prior centred on the fit to everyone."""
    gaps = (choices.left - choices.right) * np.where(np.array(choices.directions) == "max", 1, -1)
    gaps /= gaps.std(0)
    toward_choice = gaps * np.where(choices.chose_left, 1, -1)[:, None]
    pooled = fit_probit(toward_choice[~held_out], np.zeros(gaps.shape[1]), 10)
    people = range(choices.person.max() + 1)
    weights = np.array(
        [fit_probit(toward_choice[~held_out & (choices.person == each)], pooled, spread) for each in people]
    )
    return np.asarray(ndtr((gaps * weights[choices.person]).sum(1))[held_out])


def accuracy(of_choice: Floats) -> float:
    return float((np.sign(of_choice - 0.5).mean() + 1) / 2)


def report(label: str, of_choice: Floats) -> None:
    """`of_choice` is the chance that was given to each choice made."""
    stated = np.maximum(of_choice, 1 - of_choice)
    bands = np.digitize(stated, BANDS[1:-1])
    pairs = [
        (stated[bands == band].mean(), accuracy(of_choice[bands == band]), (bands == band).mean())
        for band in np.unique(bands)
    ]
    error = sum(abs(said - right) * share for said, right, share in pairs)
    print(
        f"  {label:22} accuracy {accuracy(of_choice):.3f}  log loss {-np.log(of_choice.clip(1e-9)).mean():.3f}"
        f"  calibration error {error:.3f}  stated/right:",
        *(f"{said:.2f}/{right:.2f}" for said, right, _ in pairs),
    )


def compare(choices: Choices, seed: int) -> None:
    folds = folds_within_people(choices.person, np.random.default_rng(seed))
    tests = [folds == fold for fold in range(FOLDS)]
    chose_left = np.concatenate([choices.chose_left[test] for test in tests])

    def of_choice(chances: list[Floats]) -> Floats:
        return np.where(chose_left, np.concatenate(chances), 1 - np.concatenate(chances))

    report("eitheror", of_choice([group_chances(choices, test, seed) for test in tests]))
    for spread in PRIOR_SPREADS:
        report(f"probit, prior sd {spread}", of_choice([probit_chances(choices, test, spread) for test in tests]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    present = [name for name in LAYOUTS if (arguments.folder / name).exists()]
    if not present:
        parser.error(f"{arguments.folder} holds neither {' nor '.join(LAYOUTS)}.")
    for name in present:
        print(name)
        compare(read_choices(arguments.folder / name, LAYOUTS[name]), arguments.seed)
