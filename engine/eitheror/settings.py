"""How an elicitation runs and when it ends."""

from dataclasses import dataclass
from numbers import Integral, Real

from eitheror.errors import InputError, require_one_of
from eitheror.models.candidates import Candidates, candidates_for
from eitheror.models.families import families_for, paper_basis
from eitheror.problem import Problem

METHODS = ("default", "paper", "paper-gibbs")


@dataclass(frozen=True)
class Settings:
    """With `table_only`, nothing but the columns may count. With `fixed_weights`, their published weights hold."""

    model: str = "auto"
    method: str = "default"
    what_if: bool = True
    seed: int = 0
    tolerance: float = 0.01
    min_questions: int = 5
    max_questions: int = 25
    shortlist: int | None = None
    table_only: bool = False
    fixed_weights: bool = False

    def candidates(self, problem: Problem) -> Candidates:
        return candidates_for(problem, self.model, bool(self.table_only), bool(self.fixed_weights))

    def check(self, problem: Problem) -> None:
        """Raise InputError unless these settings make sense, and do so for this problem."""
        require_one_of("method", self.method, METHODS)
        for name, least in (("seed", 0), ("min_questions", 0), ("max_questions", 1)):
            if not isinstance(value := getattr(self, name), Integral) or int(value) < least:
                raise InputError(f"{name} must be a whole number, at least {least}, not {value!r}.")
        if self.min_questions > self.max_questions:
            raise InputError(f"min_questions ({self.min_questions}) is above max_questions ({self.max_questions}).")
        if not (isinstance(self.tolerance, Real) and 0 <= self.tolerance <= 1):
            raise InputError(f"The tolerance must be a number from 0 to 1, not {self.tolerance!r}.")
        (families_for if self.method == "default" else paper_basis)(problem, self.model)
        if problem.budget and (self.shortlist is not None or self.method != "default"):
            raise InputError("A portfolio is chosen by the default method, and without a shortlist.")
        if self.table_only and not problem.criteria:
            raise InputError("A plain list has only its names, so they cannot be hidden or left out of account.")
        if self.fixed_weights and (problem.kind != "criteria" or problem.column_weights is None):
            raise InputError("Fixed weights need a published weight on every criterion.")
        if self.method != "default":
            _check_for_paper(problem, self.fixed_weights)
        if self.shortlist is not None:
            self._check_shortlist(self.shortlist, len(problem.names))

    def _check_shortlist(self, size: int, rows: int) -> None:
        if not (isinstance(size, Integral) and 1 <= size <= rows):
            raise InputError(f"The shortlist must hold from 1 to {rows} alternatives, not {size!r}.")
        if self.method != "default":
            raise InputError("The paper's method finds one winner: a shortlist needs the default method.")


def _check_for_paper(problem: Problem, fixed_weights: bool) -> None:
    free = any(criterion.direction == "any" or criterion.rated for criterion in problem.criteria)
    if free or fixed_weights or not problem.values.size or problem.uncertain.any():
        raise InputError(
            "The paper's method needs a full table with a direction for every column, and learns the weights itself."
        )
