"""The sentences that state a result: the choice, how sure it is, and what it rests on."""

import numpy as np

from eitheror.decision.points import Points
from eitheror.decision.results import Result
from eitheror.explanations.wording import Wording, chance, joined


def headline(words: Wording, result: Result, members: int | None = None) -> str:
    """`result` is about the table's own rows. `members` is None for one person's own."""
    own = members is None
    sureness = _sureness(words, result, own) if result.credible else None
    return joined(state_choice(words, result, own), sureness, _grounds(words, result, members))


def points_headline(words: Wording, table: Points, result: Result, members: int | None = None) -> str:
    tops = [max(row) for row in table.table]
    column = int(np.argmax(tops))
    best = int(np.argmax(table.table[column]))
    figures = {"points": tops[column], "low": table.low[column][best], "high": table.high[column][best]}
    lead = words.say("why-table", criterion=words.criteria[column], **{key: round(x) for key, x in figures.items()})
    return joined(lead, None if table.additive else words.say("why-not-additive"), _grounds(words, result, members))


def state_choice(words: Wording, result: Result, own: bool) -> str:
    """Says no more than which rows are chosen, and which tie with them."""
    selection, tied = result.selection, result.tied
    if tied and len(selection) == 1 and not words.portfolios:
        return words.say("why-tie-first", names=words.listed_rows([*selection, *tied]))
    whole_ranking = len(selection) == len(result.ranking)
    tie = words.say("why-tie-other", names=words.listed_rows(tied), count=len(tied)) if tied else None
    return joined(state_selection(words, list(selection), whole_ranking, own), tie)


def state_selection(words: Wording, rows: list[int], whole_ranking: bool, own: bool) -> str:
    """The `own` selection of a member or a segment must not read as the group's."""
    if words.portfolios:
        return words.say("why-own-budget" if own else "why-budget", count=len(rows), names=words.listed_rows(rows))
    if len(rows) == 1:
        return words.say("why-first", name=words.names[rows[0]])
    if whole_ranking:
        return words.say("why-ranking", name=words.names[rows[0]], next=words.listed_rows(rows[1:3]))
    return words.say("why-own-shortlist" if own else "why-shortlist", names=words.listed_rows(rows))


def _sureness(words: Wording, result: Result, own: bool) -> str | None:
    """One person's `own` result says what suits their answers, and nothing of what is best for everyone."""
    if result.tied or len(result.ranking) == 1 or not result.selection:
        return None
    if words.portfolios or 1 < len(result.selection) < len(result.ranking):
        row = min(result.selection, key=lambda each: result.probability_selected[each])
        sure, count = chance(result.probability_selected[row]), len(result.selection)
        message = "why-own-chance-belongs" if own else "why-chance-belongs"
        return words.say(message, name=words.names[row], chance=sure, count=count)
    sure = chance(result.probability_best[result.best])
    return words.say("why-own-chance-best" if own else "why-chance-best", name=words.names[result.best], chance=sure)


def _grounds(words: Wording, result: Result, members: int | None) -> str:
    grounds = words.say("why-from-answers", count=result.answers_counted if members is None else 0)
    if members and result.answers_counted:
        grounds = words.say("why-from-members", count=members)
    skipped = words.say("why-skipped", count=result.skipped) if result.skipped and members is None else None
    doubt = "why-own-not-credible" if members is None else "why-not-credible"
    return joined(grounds, skipped, None if result.credible else words.say(doubt))
