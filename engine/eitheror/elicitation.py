"""One person's elicitation: ask, tell, result."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from eitheror.decision.points import Points, PointsDecision
from eitheror.decision.portfolios.preparation import with_first_portfolios
from eitheror.decision.portfolios.recommendation import Recommendation, recommend
from eitheror.decision.results import Result
from eitheror.errors import InputError
from eitheror.explanations.member import explain_person, own_subject
from eitheror.explanations.records import MemberExplanation
from eitheror.explanations.wording import Wording
from eitheror.inference.additivity import is_additive
from eitheror.inference.posterior import Posterior
from eitheror.language import ENGLISH
from eitheror.models.candidates import Ratings
from eitheror.models.utility import Draws
from eitheror.problem import Answer, Choice, Problem, Question, Rows, Side
from eitheror.settings import Settings
from eitheror.views import OwnView

if TYPE_CHECKING:
    from eitheror.paper import Paper


def checked_answer(problem: Problem, question: Question, choice: Choice, strong: bool) -> Answer:
    if not isinstance(question, Question):
        raise InputError(f"An answer needs the question that was asked, not {question!r}.")
    problem.checked_row(question.left.values)
    problem.checked_row(question.right.values)
    return Answer(question, choice, bool(strong))


def checked_ratings(problem: Problem, ratings: Ratings) -> dict[tuple[int, int], int | None]:
    """Those that give a level: "don't know" and no rating are alike."""
    for (row, column), level in ratings.items():
        if not (isinstance(row, Integral | int) and 0 <= row < len(problem.names)):
            raise InputError(f"There is no row {row!r}: they count from 0 to {len(problem.names) - 1}.")
        if column not in range(len(problem.criteria)) or not (criterion := problem.criteria[column]).rated:
            raise InputError(f"Column {column!r} is not one that the participants rate.")
        if level is not None and level not in range(len(criterion.levels)):
            raise InputError(
                f"A rating of {criterion.name!r} is a level from 0 to {len(criterion.levels) - 1}, not {level!r}."
            )
    return {(int(row), int(column)): int(level) for (row, column), level in ratings.items() if level is not None}


def unasked_question(problem: Problem, *sides: ArrayLike) -> Question:
    return Question(*(Side(tuple(problem.checked_row(values).tolist()), None) for values in sides))


class Elicitation:
    """Everything it says is a function of the problem, the settings and `answers`, worked out when it is asked for."""

    def __init__(
        self,
        problem: Problem,
        model: str = Settings.model,
        method: str = Settings.method,
        what_if: bool = Settings.what_if,
        seed: int = Settings.seed,
        tolerance: float = Settings.tolerance,
        min_questions: int = Settings.min_questions,
        max_questions: int = Settings.max_questions,
        shortlist: int | None = Settings.shortlist,
        table_only: bool = Settings.table_only,
        fixed_weights: bool = Settings.fixed_weights,
    ) -> None:
        self.settings = Settings(
            model, method, what_if, seed, tolerance, min_questions, max_questions, shortlist, table_only, fixed_weights
        )
        self.answers: list[Answer] = []
        self.ratings: Ratings = {}
        self.problem = problem
        self.edit(problem)

    def edit(self, problem: Problem) -> None:
        """Carry the answers over to an edited problem."""
        if len(problem.criteria) != len(self.problem.criteria):
            raise InputError("An edit must keep the problem's columns.")
        self.settings.check(problem)
        self.problem = with_first_portfolios(problem)
        self.candidates = self.settings.candidates(self.problem).rated(self.ratings)
        self._solved: tuple[list[Answer], Recommendation[Result]] | None = None
        self._posterior = Posterior(self.candidates.model, self.settings.seed)
        self._last: tuple[list[Answer], OwnView | Paper] | None = None

    def sync(self, answers: Iterable[Answer], ratings: Ratings | None = None) -> None:
        """Make the log equal to this one, and the ratings to these if they are given."""
        if ratings is not None and ratings != self.ratings:
            self.ratings = checked_ratings(self.problem, ratings)
            self.candidates, self._last = self.settings.candidates(self.problem).rated(self.ratings), None
        self.answers = list(answers)

    def rate(self, row: int, column: int, value: int | None) -> None:
        """Give a level's index as the rating of a row in a rated column. None takes it back."""
        self.sync(self.answers, {**self.ratings, (row, column): value})

    def compact(self) -> None:
        """Free what is quick to work out again, before a long stay in a cache."""
        self._posterior.compact()
        self._last = None

    def draws(self) -> Draws:
        """Equally likely tastes. They come from the default method's posterior, whichever method asks."""
        self._posterior.sync(self.answers)
        return self.candidates.affordable(self._posterior.draws())

    def log_bayes_factor(self) -> float:
        """The log of how many times likelier the answers are from someone with a taste than as random picks."""
        self._posterior.sync(self.answers)
        return self._posterior.log_bayes_factor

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
        pair = unasked_question(self.problem, left_values, right_values)
        return self.now().chance_of_left(pair.left, pair.right)

    def result(self) -> Result:
        return self._recommend().result if self.problem.budget else self.now().result

    def points(self) -> Points:
        """What each level of each criterion is worth, as an additive table."""
        points = PointsDecision(self.candidates.model, self.draws().weights)
        return points.points(is_additive(self.problem, [self.answers]))

    def explain(self, names: Sequence[str] | None = None, language: str = ENGLISH) -> MemberExplanation:
        """`names` are what to call the alternatives, where their own names are hidden."""
        own, draws = self._recommend() if self.problem.budget else None, self.draws()
        candidates, result = (own.candidates, own.among) if own else (self.candidates, self.now().result)
        subject = own_subject(candidates, draws, result, Wording(candidates, names, language))
        return explain_person(subject, self.result(), draws, self.answers, self.log_bayes_factor())

    def portfolios(self) -> list[Rows]:
        """Candidates solved for the answers so far. `edit(problem.with_portfolios(...))` aims the questions at them."""
        return self._recommend().portfolios(self.problem)

    def _recommend(self) -> Recommendation[Result]:
        if self._solved is None or self._solved[0] != self.answers:
            answers, evidence = list(self.answers), self.log_bayes_factor()
            self._solved = (
                answers,
                recommend(self.problem, self.draws(), self.settings, answers, evidence, self.finished()),
            )
        return self._solved[1]

    def finished(self) -> bool:
        """Whether to stop asking: the result has ended and `min_questions` are answered, or nothing is left to ask."""
        return self.now().step().finished

    def progress(self) -> float:
        """From 0 to 1. It can fall after a surprising answer."""
        return self.now().step().progress

    def now(self) -> "OwnView | Paper":
        """The method's view after these answers, which for portfolios needs no solver."""
        if self._last is None or self._last[0] != self.answers:
            self._last = list(self.answers), self._look(list(self.answers))
        return self._last[1]

    def _look(self, answers: list[Answer]) -> "OwnView | Paper":
        if self.settings.method == "default":
            self._posterior.sync(answers)
            return OwnView(
                self.candidates, self.settings, answers, self._posterior.draws(), self._posterior.log_bayes_factor
            )
        from eitheror.paper import Paper  # it needs SciPy, which doubles the time to start

        earlier = self._last[1] if self._last and isinstance(self._last[1], Paper) else None
        return Paper(self.candidates, self.settings, answers, earlier)
