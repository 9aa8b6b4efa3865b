"""Whether another rule would choose otherwise: another winner, shortlist, portfolio or order."""

import numpy as np

from eitheror.decision.results import GroupResult
from eitheror.explanations.group_records import RuleChoice, RuleComparison
from eitheror.explanations.subject import Subject
from eitheror.explanations.wording import joined


def compare_rules(subject: Subject, result: GroupResult) -> RuleComparison:
    words, choices, sentences, said = subject.words, [], [], list[list[int]]()
    for rule, rows in result.selection_by_rule.items():
        options = subject.joint.candidates.options(np.array(rows, int)).tolist()
        if sentence := _difference(subject, rule, options):
            sentences.append(words.say("why-rule-too", rule=rule) if said[-1:] == [options] else sentence)
            said.append(options)
        choices.append(RuleChoice(rule, rows[0], [words.names[row] for row in words.rows(options)], bool(sentence)))
    return RuleComparison(result.rule, choices, bool(said), joined(*sentences) or words.say("why-rules-same"))


def _difference(subject: Subject, rule: str, options: list[int]) -> str | None:
    words, chosen = subject.words, subject.order[: len(options)]
    added, removed = [each for each in options if each not in chosen], [each for each in chosen if each not in options]
    if len(options) == 1:
        return words.say("why-rule-other", rule=rule, name=words.name(options[0])) if added else None
    if added:
        names = {"added": words.listed_rows(words.rows(added)), "removed": words.listed_rows(words.rows(removed))}
        return words.say("why-rule-shortlist", rule=rule, **names)
    if len(options) < len(subject.order) or options == chosen:
        return None
    place = next(place for place, option in enumerate(options) if option != chosen[place])
    return words.say("why-rule-order", rule=rule, name=words.name(options[place]), other=words.name(chosen[place]))
