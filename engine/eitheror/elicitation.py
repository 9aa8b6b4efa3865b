"""One person's elicitation: ask, tell, result."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from eitheror.decision.portfolios.recommendation import Recommendation, recommend
from eitheror.decision.results import Result, progress_of
from eitheror.errors import InputError
from eitheror.explanations.member import explain_person
from eitheror.explanations.records import MemberExplanation
from eitheror.inference.particles import Posterior
from eitheror.models.candidates import menu_for
from eitheror.models.utility import Draws
from eitheror.outlook import Outlook, first_loss
from eitheror.problem import Answer, Choice, Problem, Question, Rows, Side
from eitheror.settings import Settings

if TYPE_CHECKING:
    from eitheror.paper import Paper


def checked_answer(problem: Problem, question: Question, choice: Choice, strong: bool) -> Answer:
    if not isinstance(question, Question):
        raise InputError(f"An answer needs the question that was asked, not {question!r}.")
    problem.checked_row(question.left.values)
    problem.checked_row(question.right.values)
    return Answer(question, choice, bool(strong))


def unasked_question(problem: Problem, *sides: ArrayLike) -> Question:
    return Question(*(Side(tuple(problem.checked_row(values).tolist()), None) for values in sides))


class Elicitation:
    """Everything it says is a function of the problem, the settings and `answers`, worked out when it is asked for."""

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
        table_only: bool = False,
        fixed_weights: bool = False,
    ) -> None:
        self.settings = Settings(
            model, method, what_if, seed, tolerance, min_questions, max_questions, shortlist, table_only, fixed_weights
        )
        self.answers: list[Answer] = []
        self.problem = problem
        self.edit(problem)

    def edit(self, problem: Problem) -> None:
        """Carry the answers over to an edited problem."""
        if len(problem.criteria) != len(self.problem.criteria):
            raise InputError("An edit must keep the problem's columns.")
        self.settings.check(problem)
        self.problem, self._menu = problem, menu_for(problem, self.settings.model)
        self._solved: tuple[list[Answer], Recommendation[Result]] | None = None
        self._posterior = Posterior(self._menu.space, self.settings.seed)
        self._last: tuple[list[Answer], Outlook | Paper] | None = None

    def sync(self, answers: Iterable[Answer]) -> None:
        """Make the log equal to this one."""
        self.answers = list(answers)

    def compact(self) -> None:
        """Free what is quick to work out again, before a long stay in a cache."""
        self._posterior.compact()
        self._last = None

    def draws(self) -> Draws:
        """Equally likely tastes. They come from the default method's posterior, whichever method asks."""
        self._posterior.sync(self.answers)
        return self._menu.affordable(self._posterior.draws())

    def credibility(self) -> float:
        """The log of how many times likelier the answers are from someone with a taste than as random picks."""
        self._posterior.sync(self.answers)
        return self._posterior.credibility

    def ask(self) -> Question | None:
        """None only when nothing is left to ask. `finished` says when to stop."""
        return self.now().question

    def tell(self, question: Question, choice: Choice, strong: bool = False) -> None:
        self.answers.append(checked_answer(self.problem, question, choice, strong))

    def undo(self) -> None:
        if not self.answers:
            raise InputError("There is no answer to undo.")
        self.answers.pop()

    def observe(self, left_values: ArrayLike, right_values: ArrayLike, choice: Choice, strong: bool = False) -> None:
        """Take a comparison that was not asked for."""
        self.tell(unasked_question(self.problem, left_values, right_values), choice, strong)

    def predict(self, left_values: ArrayLike, right_values: ArrayLike) -> float:
        """The chance of "left", where a side must be chosen."""
        return self.now().chance_of_left(self.problem.checked_row(left_values), self.problem.checked_row(right_values))

    def result(self) -> Result:
        return self._recommend().result if self.problem.budget else self.now().result

    def explain(self, names: Sequence[str] | None = None) -> MemberExplanation:
        own = self._recommend() if self.problem.budget else None
        menu, result = (own.menu, own.among) if own else (self._menu, self.now().result)
        return explain_person(menu, self.draws(), result, self.answers, names, self.credibility())

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `edit(problem.with_portfolios(...))` aims the questions at them."""
        return self._recommend().portfolios(self.problem)

    def _recommend(self) -> Recommendation[Result]:
        if self._solved is None or self._solved[0] != self.answers:
            answers, credibility = list(self.answers), self.credibility()
            self._solved = answers, recommend(self.problem, self.draws(), self.settings, len(answers), credibility)
        return self._solved[1]

    def finished(self) -> bool:
        """Whether to stop asking: the result has ended and `min_questions` are answered, or nothing is left to ask."""
        _, status = self.now().state
        ended = len(self.answers) >= self.settings.min_questions and status != "open"
        return ended or self.ask() is None

    def progress(self) -> float:
        """From 0 to 1. It can fall after a surprising answer."""
        if self.finished():
            return 1.0
        loss, _ = self.now().state
        return progress_of(loss, first_loss(self._menu, self.settings.shortlist), len(self.answers), self.settings)

    def now(self) -> "Outlook | Paper":
        """The method's view after these answers, which for portfolios needs no solver."""
        if self._last is None or self._last[0] != self.answers:
            self._last = list(self.answers), self._look(list(self.answers))
        return self._last[1]

    def _look(self, answers: list[Answer]) -> "Outlook | Paper":
        if self.settings.method == "default":
            self._posterior.sync(answers)
            return Outlook(self._menu, self.settings, answers, self._posterior.draws(), self._posterior.credibility)
        from eitheror.paper import Paper  # it needs SciPy, which doubles the time to start

        earlier = self._last[1] if self._last and isinstance(self._last[1], Paper) else None
        return Paper(self._menu, self.settings, answers, earlier)
