"""Public studies in which real people judged every alternative, so that any question about two rows has their answer.

The data are not part of this project. A study is a JSON file with `criteria` (each a name, a direction and perhaps
levels), `values` (rows × criteria) and `scores` (people × rows, higher is better). Where people chose in every pair,
`wins[person][a][b]` is 1 if they chose a over b. docs/benchmarks.md credits the studies that its figures come from.
"""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eitheror import Answer, Criterion, Problem, Question
from eitheror.arrays import Floats
from eitheror.problem import Choice


@dataclass(frozen=True)
class Study:
    """`worth` is people × rows: 0 for a person's least liked row and 1 for their favourite."""

    name: str
    problem: Problem
    worth: Floats
    wins: Floats | None

    @classmethod
    def read(cls, path: Path) -> "Study":
        data = json.loads(path.read_text())
        scores = np.array(data["scores"], float)
        worth = (scores - scores.min(1, keepdims=True)) / np.ptp(scores, axis=1, keepdims=True)
        criteria = [
            Criterion(each["name"], each["direction"], levels=each.get("levels", ())) for each in data["criteria"]
        ]
        problem = Problem(criteria, [f"Row {row + 1}" for row in range(scores.shape[1])], data["values"])
        return cls(path.stem, problem, worth, np.array(data["wins"]) if "wins" in data else None)

    @property
    def rows(self) -> int:
        return len(self.problem.names)

    def choice(self, person: int, left: int, right: int) -> Choice:
        lead = (
            self.worth[person, left] - self.worth[person, right]
            if self.wins is None
            else self.wins[person, left, right] - 0.5
        )
        return "left" if lead > 0 else "right" if lead < 0 else "equal"

    def reply(self, person: int, question: Question) -> Choice:
        if question.left.index is None or question.right.index is None:
            raise ValueError("Nobody in a study saw a made-up alternative.")
        return self.choice(person, question.left.index, question.right.index)

    def random_answers(self, person: int, count: int, rng: np.random.Generator) -> list[Answer]:
        pairs = rng.permutation(np.transpose(np.triu_indices(self.rows, 1)))[:count].tolist()
        return [
            Answer(Question(self.problem.side(a), self.problem.side(b)), self.choice(person, a, b)) for a, b in pairs
        ]


def read_studies(folder: Path) -> list[Study]:
    return [Study.read(path) for path in sorted(folder.glob("*.json"))]
