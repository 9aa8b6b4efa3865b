"""How sentences name alternatives and give numbers. The words themselves are in the catalogue."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from babel.numbers import format_decimal

from eitheror.errors import InputError, require_one_of
from eitheror.language import ENGLISH, LANGUAGES, listed, say
from eitheror.models.candidates import Candidates
from eitheror.problem import Rows, Side
from eitheror.problem.problem import PortfolioTable

MOST_LISTED = 5  # names that a sentence can hold and still be read


class Wording:
    """Speaks of these candidates in one language. `names` replace the table's own.

    An option is a place among the candidates, and a row one in the table. With a budget, the options are portfolios,
    the chosen one first, and `names` are those of their projects.
    """

    def __init__(self, candidates: Candidates, names: Sequence[str] | None = None, language: str = ENGLISH) -> None:
        require_one_of("language", language, LANGUAGES)
        self._language, self._rows, problem = language, candidates.rows, candidates.problem
        self._criteria, self.fixed_weights = problem.criteria, candidates.model.fixed_weights
        self.portfolios = problem.contents if isinstance(problem, PortfolioTable) else None
        own = (problem.source if isinstance(problem, PortfolioTable) else problem).names
        self.names = own if names is None else names
        if len(self.names) != len(own):
            raise InputError(f"There are {len(self.names)} names for {len(own)} alternatives.")

    @cached_property
    def criteria(self) -> list[str]:
        """In quotes, since a heading such as "To the station" would otherwise vanish into its sentence."""
        return [self.quoted(criterion.name) for criterion in self._criteria]

    def quoted(self, name: str) -> str:
        return self.phrase("why-quoted", name=name)

    def say(self, message: str, /, **arguments: str | float) -> str:
        """A whole sentence. A portfolio is called by a phrase, which may start it."""
        sentence = self.phrase(message, **arguments)
        return _capitalised(sentence) if self.portfolios else sentence

    def phrase(self, message: str, /, **arguments: str | float) -> str:
        return say(self._language, message, **arguments)

    def listed(self, items: Sequence[str], most: int = MOST_LISTED) -> str:
        if len(items) > most:
            items = [*items[: most - 1], self.phrase("why-more", count=len(items) - most + 1)]
        return listed(self._language, items)

    def listed_rows(self, rows: Iterable[int]) -> str:
        return self.listed([self.names[row] for row in rows])

    def amount(self, column: int, value: float) -> str:
        if levels := self._criteria[column].levels:
            return self.quoted(levels[int(value)])
        number = format_decimal(value, locale=self._language, decimal_quantization=abs(value) >= 1)
        return f"{number}\N{NO-BREAK SPACE}{self._criteria[column].unit}".strip()

    def rows(self, options: Iterable[int]) -> list[int]:
        """The table's rows that these options stand for, which for portfolios are their projects."""
        if self.portfolios:
            return [row for option in options for row in self.portfolios[option]]
        return [int(self._rows[option]) for option in options]

    def name(self, option: int) -> str:
        """For use within a sentence. A portfolio goes by how it differs from the chosen one, which keeps it short."""
        if not self.portfolios:
            return self.names[int(self._rows[option])]
        added, removed = _differing(self.portfolios[option], self.portfolios[0])
        change = "swap" if added and removed else "add" if added else "remove" if removed else "none"
        return self.phrase(
            "why-portfolio", change=change, added=self.listed_rows(added), removed=self.listed_rows(removed)
        )

    def title(self, option: int, other: int | None = None) -> str:
        """For a heading. Beside an `other` portfolio, one goes by the projects that only it holds."""
        if not self.portfolios:
            return self.name(option)
        if other is None:
            return _capitalised(self.name(option))
        own, lacking = _differing(self.portfolios[option], self.portfolios[other])
        return self.listed_rows(own) or self.phrase("why-without", names=self.listed_rows(lacking))

    def side_name(self, side: Side) -> str:
        if side.rows is not None:
            return self.phrase("why-side-portfolio", count=len(side.rows), names=self.listed_rows(side.rows))
        return self.phrase("why-side-made-up") if side.index is None else self.names[side.index]


def percent(share: float) -> int:
    return round(100 * float(share))


def chance(probability: float) -> int:
    """As a percentage. A sample cannot show certainty, so the catalogue reads 100 as "over 99%" and 0 as "under 1%"."""
    return 100 if probability > 0.99 else 0 if probability < 0.01 else percent(probability)


def points(value: float) -> int:
    """A difference in value, out of 100. The catalogue reads 0 as "less than a point"."""
    return 0 if abs(value) < 0.01 else percent(abs(value))


def joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def _differing(first: Rows, second: Rows) -> tuple[list[int], list[int]]:
    return sorted({*first} - {*second}), sorted({*second} - {*first})


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
