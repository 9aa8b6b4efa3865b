"""The rows of each table that is exported, in the words that the pages use."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from eitheror_service.editing import shown_cell, shown_cells
from eitheror_service.messages.archives import Archive, ArchivedParticipant
from eitheror_service.messages.changes import Scalar
from eitheror_service.messages.participants import Side
from eitheror_service.messages.points import PersonalWeights, Points
from eitheror_service.messages.problems import Criterion
from eitheror_service.messages.results import Result

Rows = Iterator[list[Scalar]]
RANGE = ("Low (5%)", "High (95%)")


@dataclass(frozen=True)
class Sheets:
    """Each public method gives a table, headings first."""

    archive: Archive
    stored_result: Result | None
    personal_weights: dict[str, PersonalWeights]
    point_table: Points | None

    def results(self) -> Rows:
        """The caveats stand beside the first row, since this table is sent on by itself."""
        rows, notes = self.points() if self.point_table else self._ranking(), " ".join(self._caveats())
        yield [*next(rows), *["Note"] * bool(notes)]
        yield [*next(rows), *[notes] * bool(notes)]
        yield from rows

    def points(self) -> Rows:
        yield ["Criterion", "Level", "Points", *RANGE]
        if points := self.point_table:
            for criterion, *levels in zip(
                self._criteria, points.values, points.table, points.low, points.high, strict=True
            ):
                for value, *figures in zip(*levels, strict=True):
                    yield [heading(criterion), shown_cell(criterion, value), *(round(each, 4) for each in figures)]

    def answers(self) -> Rows:
        values = [f"{side}: {heading(criterion)}" for side in ("Left", "Right") for criterion in self._criteria]
        yield [*self._person_headings, *self._unless_anonymous("Time"), "Left", "Right", "Choice", "Strongly", *values]
        for answer in self.archive.answers:
            yield [
                *self._person_cells[answer.participant_id],
                *self._unless_anonymous(_time(answer.answered_at)),
                *(self._side_name(answer.left), self._side_name(answer.right), answer.choice, answer.strong),
                *self._side_cells(answer.left),
                *self._side_cells(answer.right),
            ]

    def weights(self) -> Rows:
        """Each criterion's importance in per cent or, for a table of points, each level's points."""
        titles = list(map(heading, self._criteria))
        if self.point_table:
            titles = [f"{criterion}: {level}" for criterion, level, *_ in list(self.points())[1:]]
        tags = sorted({name for person in self.archive.participants for name in person.tags})
        answered = Counter(answer.participant_id for answer in self.archive.answers if answer.choice != "skip")
        figures = [f"{title}{end}" for title in titles for end in ("", " low (5%)", " high (95%)")]
        yield [*self._person_headings, *tags, "Answers", *figures]
        for who, person in self._people.items():
            if own := self.personal_weights.get(who):
                numbers = (
                    round(each, 2) for three in zip(own.estimate, own.low, own.high, strict=True) for each in three
                )
                yield [*self._person_cells[who], *map(person.tags.get, tags), answered[who], *numbers]

    def ratings(self) -> Rows:
        yield [*self._person_headings, "Alternative", "Criterion", "Rating"]
        for rating in self.archive.ratings:
            criterion, name = self._criteria[rating.column], self.archive.problem.alternatives[rating.row].name
            level = "Don't know" if rating.level is None else criterion.levels[rating.level]
            yield [*self._person_cells[rating.participant_id], name, criterion.name, level]

    def changes(self) -> Rows:
        yield [*self._unless_anonymous("Time"), "Change", "Of", "Field", "Old", "New"]
        for change in self.archive.changes:
            subject = change.subject
            if change.kind == "weight":
                subject = self._people[subject].name or subject if subject in self._people else "A removed participant"
            field = f"{change.field} answers".strip() if change.kind == "removal" else change.field
            yield [*self._unless_anonymous(_time(change.at)), change.kind, subject, field, change.old, change.new]

    def comments(self) -> Rows:
        yield ["Name", "Comment"]
        for name, comment in sorted((person.name, person.comment) for person in self._people.values()):
            if comment:
                yield [name, comment]

    def about(self) -> Rows:
        archive, result = self.archive, self._result
        yield ["Session", archive.title]
        yield [
            "Status",
            "finalised" if any(change.kind == "finalised" for change in archive.changes) else archive.status,
        ]
        yield ["Rule", archive.settings.rule]
        yield ["People counted", result.members_counted]
        yield ["Answers counted", result.answers_counted]
        yield ["Changes after opening", len(archive.changes)]
        if archive.problem.budget:
            yield ["Budget", archive.problem.budget.limit]
            yield ["Cost of the chosen", result.cost]
        if archive.problem.kind == "criteria" and self._criteria and all(c.weight is not None for c in self._criteria):
            use = "fixed" if archive.settings.fixed_weights else "a start"
            yield [f"Published weights ({use})", "; ".join(f"{c.name}: {c.weight:g}" for c in self._criteria)]
        for caveat in self._caveats():
            yield ["Note", caveat]
        if not archive.settings.anonymous:
            yield ["Note", "This file holds every participant's name with each of their answers."]

    def _ranking(self) -> Rows:
        problem, result = self.archive.problem, self._result
        costs, selected = [problem.budget.costs] if problem.budget else [], set(result.selection)
        figures = ["Score", *RANGE, "Chance of being best", "Chance of being chosen"]
        cost = [f"Cost ({problem.budget.unit})" if problem.budget.unit else "Cost"] if problem.budget else []
        details = [column for column, detail in enumerate(problem.details) if detail.kind != "picture"]
        headings = [*map(heading, self._criteria), *(problem.details[column].name for column in details)]
        yield ["Rank", "Alternative", "Chosen", *figures, *cost, *headings]
        for rank, row in enumerate(result.ranking, 1):
            alternative = problem.alternatives[row]
            yield [
                *(rank, alternative.name, row in selected),
                *(round(100 * scores[row], 2) for scores in (result.values, result.low, result.high)),
                *(round(chances[row], 4) for chances in (result.probability_best, result.probability_selected)),
                *(each[row] for each in costs),
                *shown_cells(self._criteria, alternative),
                *(alternative.details[column] if alternative.details else None for column in details),
            ]

    def _caveats(self) -> Iterator[str]:
        result = self._result
        if result.simulated_counted:
            yield f"Simulated people are counted: {result.simulated_counted} of {result.members_counted}."
        if result.unequal_weights:
            yield (
                "People count unequally." + " With equal weights, the choice would be another." * result.weights_decided
            )
        if result.tied:
            yield f"It is a tie with {', '.join(result.names[row] for row in result.tied)}."
        if result.answers_counted and not result.credible:
            yield "The answers cannot yet be told from random picks."
        if self.point_table and not self.point_table.additive:
            yield "The answers do not fit points that simply add up."

    @property
    def _result(self) -> Result:
        assert self.stored_result, "the use case waits for a result before it asks for a table that needs one"
        return self.stored_result

    @property
    def _criteria(self) -> list[Criterion]:
        return self.archive.problem.criteria

    @cached_property
    def _people(self) -> dict[str, ArchivedParticipant]:
        return {person.participant_id: person for person in self.archive.participants}

    @property
    def _person_headings(self) -> list[Scalar]:
        return ["Participant", "Name", "Simulated", *self._unless_anonymous("Weight")]

    @cached_property
    def _person_cells(self) -> dict[str, list[Scalar]]:
        return {who: [who, p.name, p.simulated, *self._unless_anonymous(p.weight)] for who, p in self._people.items()}

    def _unless_anonymous(self, cell: Scalar) -> list[Scalar]:
        return [] if self.archive.settings.anonymous else [cell]

    def _side_name(self, side: Side) -> str:
        """The real name, also where participants saw a stand-in."""
        rows = side.rows if side.index is None else [side.index]
        return "What if" if rows is None else " + ".join(self.archive.problem.alternatives[row].name for row in rows)

    def _side_cells(self, side: Side) -> list[Scalar]:
        if self.archive.problem.budget or not (side.margins or self._has_levels):
            return list(side.values)
        return shown_cells(self._criteria, side)

    @cached_property
    def _has_levels(self) -> bool:
        return any(criterion.levels for criterion in self._criteria)


def heading(criterion: Criterion) -> str:
    return f"{criterion.name} ({criterion.unit})" if criterion.unit else criterion.name


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None
