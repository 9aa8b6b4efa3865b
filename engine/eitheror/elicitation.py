"""One person's elicitation: ask, tell, result."""

from collections.abc import Iterable, Sequence

from numpy.typing import ArrayLike

from eitheror.answers import Answer, Choice, Question, Side
from eitheror.errors import InputError
from eitheror.explanations.member import explain_person
from eitheror.explanations.records import MemberExplanation
from eitheror.menu import menu_for
from eitheror.portfolios.budget import Rows
from eitheror.portfolios.recommendation import Recommendation, recommend
from eitheror.posterior import Posterior
from eitheror.problem import Problem
from eitheror.questions import choose_question
from eitheror.results import Result, progress_of, stakes_of, summarise
from eitheror.settings import Settings
from eitheror.tastes import Draws


class Elicitation:
    def __init__(
        self,
        problem: Problem,
        model: str = "auto",
        method: str = "default",
        what_if: bool = True,
        seed: int = 0,
        tolerance: float = 0.01,
        min_questions: int = 5,
        max_questions: int = 25,
        shortlist: int | None = None,
    ) -> None:
        self.settings = Settings(model, method, what_if, seed, tolerance, min_questions, max_questions, shortlist)
        self.answers: list[Answer] = []
        self.edit(problem)

    def edit(self, problem: Problem) -> None:
        self.settings.check(problem)
        self.problem, self._menu = problem, menu_for(problem, self.settings.model)
        self._solved: tuple[list[Answer], Recommendation[Result]] | None = None
        self._posterior = Posterior(self._menu.space, self.settings.seed)
        self._first_loss = summarise(self._menu, self._menu.values(self._posterior.draws()), self.settings, 0)

    def sync(self, answers: Iterable[Answer]) -> None:
        self.answers = list(answers)

    def draws(self) -> Draws:
        self._posterior.sync(self.answers)
        return self._menu.affordable(self._posterior.draws())

    def ask(self) -> Question | None:
        draws, settings = self.draws(), self.settings
        stakes = stakes_of(self._menu.values(draws), settings.shortlist)
        found = choose_question(self._menu, draws, stakes, self.answers, what_if=settings.what_if, seed=settings.seed)
        return None if found is None else found.question

    def tell(self, question: Question, choice: Choice, strong: bool = False) -> None:
        self.answers.append(Answer(question, choice, strong))

    def undo(self) -> None:
        if not self.answers:
            raise InputError("There is no answer to undo.")
        self.answers.pop()

    def observe(self, left_values: ArrayLike, right_values: ArrayLike, choice: Choice, strong: bool = False) -> None:
        sides = (Side(tuple(self.problem.checked_row(values).tolist()), None) for values in (left_values, right_values))
        self.tell(Question(*sides), choice, strong)

    def predict(self, left_values: ArrayLike, right_values: ArrayLike) -> float:
        return float(self.draws().chance_of_left(left_values, right_values).mean())

    def result(self) -> Result:
        return self._recommend().result if self.problem.budget else self.among_options()

    def explain(self, names: Sequence[str] | None = None) -> MemberExplanation:
        own = self._recommend() if self.problem.budget else None
        menu, result = (own.menu, own.among) if own else (self._menu, self.among_options())
        return explain_person(menu, self.draws(), result, self.answers, names)

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `edit(problem.with_portfolios(...))` aims the questions at them."""
        return self._recommend().portfolios(self.problem)

    def _recommend(self) -> Recommendation[Result]:
        if self._solved is None or self._solved[0] != self.answers:
            self._solved = list(self.answers), recommend(self.problem, self.draws(), self.settings, len(self.answers))
        return self._solved[1]

    def among_options(self) -> Result:
        """The result on the rows that questions range over. For portfolios it needs no solver."""
        count = len(self.answers)
        values = self._menu.values(self.draws())
        return summarise(self._menu, values, self.settings, count, count >= self.settings.max_questions)

    def finished(self) -> bool:
        return self.ask() is None or (
            len(self.answers) >= self.settings.min_questions and self.among_options().status != "open"
        )

    def progress(self) -> float:
        if self.finished():
            return 1.0
        return progress_of(
            self.among_options().expected_loss, self._first_loss.expected_loss, len(self.answers), self.settings
        )
