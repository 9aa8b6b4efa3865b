"""Why one alternative beats another, column by column.

A column's part is its Shapley (1953) value in the game of turning one row into the other, a column at a time: its gain
averaged over orders of doing so. Each order comes with its reverse, which makes that exact where no more than two
columns interact. An uncertain cell takes another value in each order, evenly spread between its bounds.

A column never speaks for the row that the table shows to be worse in it. Such a part counts as unexplained: it mostly
comes from someone who hardly cares about the column, and so keeps taking the side that has less of it.
"""

from math import isnan

import numpy as np

from eitheror.arrays import Floats
from eitheror.decision.decision import TIE
from eitheror.decision.joint import Joint
from eitheror.decision.results import GroupResult
from eitheror.explanations.columns import CLEAR
from eitheror.explanations.people import viewpoints
from eitheror.explanations.privacy import FEWEST_TO_HIDE_AMONG
from eitheror.explanations.records import Contribution, Margin
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import Wording, chance, joined, points
from eitheror.models.candidates import Candidates
from eitheror.problem import Problem

ORDERS = 24  # as many as four columns have
MOST_REASONS = 2  # on each side of a sentence


def explain_margin(subject: Subject) -> Margin | None:
    """Of the last option that is in over the first that is out."""
    if len(subject.order) < 2:
        return None
    winner, rival = subject.order[subject.cut - 1 : subject.cut + 1]
    return compare(subject, winner, rival, last_place=subject.cut > 1)


def compare(subject: Subject, winner: int, rival: int, last_place: bool = False) -> Margin:
    joint, words = subject.joint, subject.words
    if (winner, rival) not in subject.splits:
        splits = [_shapley_split(table, taste, [rival, winner]) for table, taste in viewpoints(joint)]
        subject.splits[winner, rival] = np.sum(splits, 0)
    amounts, contrary = subject.splits[winner, rival]
    appeal = joint.mean_tastes[:, joint.candidates.model.appeal]
    rows = subject.row(winner), subject.row(rival)
    beyond = contrary.sum() + appeal[:, rows[0]] - appeal[:, rows[1]] if appeal.size else np.zeros(1)
    unexplained = float(beyond.mean(dtype=float))
    names = (criterion.name for criterion in joint.candidates.problem.criteria)
    cells = zip(names, _cells(joint, winner), _cells(joint, rival), amounts.tolist(), strict=True)
    parts = [Contribution(column, *each) for column, each in enumerate(cells)]
    lead, sure = float(amounts.sum()) + unexplained, subject.chance_ahead(winner, rival)

    pair = {"winner": words.name(winner), "rival": words.name(rival)}
    level = abs(lead) <= TIE and chance(sure) in range(40, 61)
    opening = "why-lead-by-rule" if lead < -TIE else "why-lead-last" if last_place else "why-lead"
    ruled = isinstance(subject.result, GroupResult) and subject.result.rule != "mean" and len(joint.weights) > 1
    gap = float((subject.welfare[:, winner] - subject.welfare[:, rival]).mean()) if ruled and lead > TIE else lead
    opening = words.say("why-level" if level else opening, **pair, points=points(gap))
    if words.portfolios:
        pair["rival"] = words.phrase("why-portfolio-other")
    better = "why-own-chance-better" if len(joint.weights) == 1 else "why-chance-better"
    sentence = joined(
        opening,
        words.say("why-lead-average", points=points(lead)) * (points(gap) != points(lead)),
        _reasons(words, parts, joint.candidates.problem, pair),
        _beyond_the_table(words, lead, beyond, ruled, pair) if parts else None,
        words.say(better, **pair, chance=chance(sure)) if subject.result.credible and not level else None,
    )
    titles = words.title(winner, rival), words.title(rival, winner)
    return Margin(*rows, lead, sure, parts, unexplained, *titles, sentence)


def _shapley_split(table: Candidates, taste: Floats, pair: list[int]) -> Floats:
    """2 × columns: each one's part in what the second option has over the first, with its direction or against it."""
    if not (columns := table.table.shape[1]):
        return np.zeros((2, 0))
    turns = np.random.default_rng(0).permuted(np.tile(np.arange(columns), (ORDERS, 1)), axis=1)
    turns = np.vstack([turns, columns - 1 - turns])
    start, end = (np.tile(filled(table, option, ORDERS), (2, 1))[:, None] for option in pair)
    rows = np.where(turns[:, None] < np.arange(columns + 1)[:, None], end, start)
    gains = np.diff((table.model.features(rows) @ taste).reshape(len(turns), -1))
    parts, model = np.take_along_axis(gains, turns, 1).mean(0), table.model
    contrary = model.directed & ~table.uncertain[pair].any(0) & (np.diff(table.scores[pair].T)[:, 0] * parts < 0)
    return np.where([~contrary, contrary], parts, 0)


def filled(table: Candidates, option: int, count: int) -> Floats:
    """Count × columns: the option's row, with each uncertain cell running evenly from its least to its most."""
    low, high, shares = table.low[option], table.high[option], (np.arange(count)[:, None] + 0.5) / count
    levels = [bool(criterion.levels) for criterion in table.problem.criteria]
    return np.asarray(np.where(levels, np.round(low - 0.5 + shares * (high - low + 1)), low + shares * (high - low)))


def _cells(joint: Joint, option: int) -> list[float | None]:
    """The row as it stands in the table, or the mean of members' ratings where enough gave one to hide among."""
    shared = joint.candidates.table[option]
    given = np.array([table.table[option] for table in joint.tables or [joint.candidates]])
    raters = (~np.isnan(given) & (given != shared)).sum(0)
    if len(given) >= FEWEST_TO_HIDE_AMONG:
        given = np.where(raters < FEWEST_TO_HIDE_AMONG, shared, given)
    known, first = ~np.isnan(given), np.fmax.reduce(given)  # measured from one of them, equal cells give it exactly
    means = first + np.nansum(given - first, 0) / np.maximum(known.sum(0), 1)
    return [None if isnan(mean) else mean for mean in means.tolist()]


def _reasons(words: Wording, parts: list[Contribution], problem: Problem, pair: dict[str, str]) -> str | None:
    """Nothing is known to do better in a cell that nobody knows."""
    kind, rated = problem.kind, [criterion.rated for criterion in problem.criteria]
    known = [each for each in parts if rated[each.column] or None not in (each.winner_value, each.runner_up_value)]
    ranked = sorted((each for each in known if abs(each.amount) > TIE), key=lambda each: -abs(each.amount))
    pros, cons = (
        words.listed([words.criteria[each.column] for each in ranked if sign * each.amount > 0][:MOST_REASONS])
        for sign in (1, -1)
    )
    if pros and cons:
        return words.say("why-reasons-both", **pair, pros=pros, cons=cons, kind=kind)
    name = pair["winner" if pros else "rival"]
    return words.say("why-reasons", name=name, pros=pros or cons, kind=kind) if pros or cons else None


def _beyond_the_table(words: Wording, lead: float, draws: Floats, ruled: bool, pair: dict[str, str]) -> str | None:
    """The `draws` are of the mean's unexplained part, which does not tell who would be ahead under another rule."""
    unexplained = float(draws.mean())
    if unexplained > lead + TIE and lead > 0 and not ruled:
        return words.say("why-beyond-decides", **pair)
    if not points(unexplained) or (draws * unexplained > 0).mean() < CLEAR:
        return None
    return words.say("why-beyond", name=pair["winner" if unexplained > 0 else "rival"], points=points(unexplained))
