"""True regret of the elicited portfolio, for simulated people: python -m benchmarks.portfolios [PEOPLE]

Each person gets a new table of 100 rows × 5 columns, with a budget of a tenth to a third of all costs, and answers
"left" or "right" with Gaussian noise of 0.02.
"""

import sys
import time
from dataclasses import dataclass

import numpy as np

from eitheror import Elicitation, Group, Problem, Question, Result
from eitheror.arrays import Floats
from eitheror.decision.portfolios.solver import TasteSolver
from eitheror.models.basis import Basis, Linear, Tails, pairs
from eitheror.problem import Choice, Kind

ROWS, COLUMNS, NOISE, ANSWERS, MEMBERS = 100, 5, 0.02, 15, 5
TASTES: dict[str, tuple[Kind, Basis, float]] = {
    "Weighted sum": ("criteria", Basis((Linear(COLUMNS),)), 1.0),
    "Choquet": ("criteria", Basis((Linear(COLUMNS), pairs(COLUMNS))), 0.2),
    "OWA": ("stakeholders", Basis((Tails(COLUMNS),)), 0.3),
}


@dataclass
class Person:
    problem: Problem
    basis: Basis
    weights: Floats
    rng: np.random.Generator

    def value(self, totals: Floats) -> float:
        return float(self.basis(self.problem.scale.min_max(totals)[None])[0] @ self.weights)

    def answer(self, question: Question) -> Choice:
        gap = self.value(np.array(question.left.values)) - self.value(np.array(question.right.values))
        return "left" if gap + NOISE * self.rng.normal() > 0 else "right"

    def regrets(self, *results: Result) -> list[float]:
        """In percent of the solver's bound on the best portfolio's value, so never understated."""
        best = TasteSolver(self.problem, 60).best(self.basis, self.weights).bound
        return [100 * (1 - self.value(self.problem.values[list(each.selection)].sum(0)) / best) for each in results]


def people(taste: str, seed: int, count: int) -> list[Person]:
    (kind, basis, concentration), rng = TASTES[taste], np.random.default_rng(seed)
    costs = rng.uniform(1, 10, ROWS)
    # Stakeholders gain unequally from the average row. Otherwise every OWA would choose nearly the same.
    values = rng.random((ROWS, COLUMNS)) ** (1 if kind == "criteria" else rng.uniform(1, 4, COLUMNS))
    problem = Problem.from_array(values, kind).with_budget(costs, rng.uniform(0.1, 0.33) * costs.sum())
    return [Person(problem, basis, weights, rng) for weights in rng.dirichlet([concentration] * basis.size, count)]


def alone(taste: str, seed: int, what_if: bool) -> list[float]:
    (person,) = people(taste, seed, 1)
    me = Elicitation(person.problem, what_if=what_if, seed=seed)
    before, start = me.result(), time.process_time()
    while len(me.answers) < ANSWERS and (question := me.ask()):
        me.tell(question, person.answer(question))
    asked, after = time.process_time(), me.result()
    step, solving = (asked - start) / max(len(me.answers), 1), time.process_time() - asked
    return [*person.regrets(before, after), 100 * after.expected_loss, 1000 * step, solving]


def together(taste: str, seed: int, what_if: bool) -> list[float]:
    members = {str(number): person for number, person in enumerate(people(taste, seed, MEMBERS))}
    first = members["0"]
    group = Group(first.problem, members, what_if=what_if, seed=seed)
    before, start = group.result(), time.process_time()
    for name, person in [*members.items()] * ANSWERS:
        if question := group.ask(name):
            group.tell(name, question, person.answer(question))
    asked, after = time.process_time(), group.result()
    step, solving = (asked - start) / ANSWERS / MEMBERS, time.process_time() - asked
    average = Person(first.problem, first.basis, np.mean([each.weights for each in members.values()], 0), first.rng)
    return [*average.regrets(before, after), 100 * after.expected_loss, 1000 * step, solving]


def own_result_ms(budget: bool) -> float:
    """One member's own result and its explanation, once the group's result stands."""
    members = {str(number): person for number, person in enumerate(people("Weighted sum", 0, MEMBERS))}
    problem = members["0"].problem
    group = Group(problem if budget else Problem.from_array(problem.values), members)
    for name, person in [*members.items()] * ANSWERS:
        if question := group.ask(name):
            group.tell(name, question, person.answer(question))
    group.explain()
    start = time.process_time()
    for name in members:
        group.result(name)
        group.explain_member(name)
    return 1000 * (time.process_time() - start) / MEMBERS


def main(count: int) -> None:
    print(
        "| Who | Taste | What-if | Regret at first, % | After 15, % | Stated loss, points | Question, ms | Result, s |"
    )
    print("|---" * 8 + "|")
    cases = [(alone, taste, what_if) for what_if in (True, False) for taste in TASTES]
    for run, taste, what_if in [*cases, (together, "Weighted sum", True)]:
        figures = np.array([run(taste, seed, what_if) for seed in range(count)])
        before, after, stated, step, solving = figures.mean(0)
        who, error = "One" if run is alone else f"Group of {MEMBERS}", figures[:, 1].std() / np.sqrt(count)
        cells = f"{before:.2f} | {after:.2f} ± {error:.2f} | {stated:.2f} | {step:.1f} | {solving:.2f}"
        print(f"| {who} | {taste} | {'yes' if what_if else 'no'} | {cells} |", flush=True)
    print(f"\nA member's own result: {own_result_ms(True):.0f} ms, and {own_result_ms(False):.0f} ms without a budget.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
