"""The result split by a tag, such as role or site, and where its segments really differ.

Any two sets of people differ a little. A segment differs from the other members only where Student's two-sample t test
on the members' expected figures says so, with Bonferroni's correction for all the figures and segments that are tried.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from eitheror.arrays import Bools, Floats
from eitheror.decision.joint import Joint
from eitheror.explanations.group_records import Difference, Segment, Split
from eitheror.explanations.headline import state_selection
from eitheror.explanations.people import each_of, importance, part_of, points_of
from eitheror.explanations.privacy import hides_each
from eitheror.explanations.risk import caution, tails_of
from eitheror.explanations.subject import Subject
from eitheror.explanations.taste import outline_taste
from eitheror.explanations.wording import joined, percent, points

FALSE_ALARMS = 0.05  # the chance of claiming some difference for a tag that has nothing to do with tastes
LEAST_GAP = 0.04  # in a crowd, even a gap that nobody would care about is certain
LEADERS = 10  # options whose values are compared
MOST_DIFFERENCES = 3  # that a sentence holds
MOST_SEGMENTS = 24  # of one tag, the largest: a tag with more values is more like a name


class Segmenter:
    def __init__(self, subject: Subject, members: Sequence[str], rule: str) -> None:
        """`members` names those who count, in the order of the subject's joint draws."""
        self._subject, self._words, self._members, self._rule = subject, subject.words, members, rule

    def splits(self, tags: Mapping[str, Mapping[str, str]], public: bool) -> list[Split]:
        """In `public`, larger segments are shown first, each only if all that is shown by then still hides everyone."""
        splits, shown = [], list[Bools]()
        for name in sorted({name for own in tags.values() for name in own}):
            values = [tags.get(member, {}).get(name) or None for member in self._members]
            sizes, segments = Counter(value for value in values if value), dict[str, Bools]()
            for value in sorted(sizes, key=lambda value: (-sizes[value], value))[:MOST_SEGMENTS]:
                inside = np.array([each == value for each in values])
                if not public or hides_each(self._subject.joint.weights, [*shown, inside]):
                    shown.append(inside)
                    segments[value] = inside
            splits.append(self._split(name, segments, held_back=len(segments) < len(sizes)))
        return splits

    def _split(self, name: str, segments: dict[str, Bools], held_back: bool) -> Split:
        words, tried = self._words, {value: inside for value, inside in segments.items() if not inside.all()}
        if len(tried) == 2 and np.logical_xor(*tried.values()).all():
            tried.popitem()  # it would only mirror the other
        found = [each for value, inside in tried.items() for each in self._differences(value, inside, len(tried))]
        found = sorted(found, key=lambda each: (each.row is not None, -abs(each.gap)))[:MOST_DIFFERENCES]
        if found:
            verdict = joined(*(each.sentence for each in found))
        else:
            verdict = words.say("why-segments-alike" if tried else "why-segments-none") * bool(tried or not held_back)
        sentence = joined(verdict, words.say("why-segments-held-back") * held_back)
        return Split(name, [self._segment(*each) for each in segments.items()], found, held_back, sentence)

    def _segment(self, name: str, inside: Bools) -> Segment:
        words, joint = self._words, part_of(self._subject.joint, np.flatnonzero(inside))
        taste, size = outline_taste(words, joint), int(inside.sum())
        if taste.priorities and not self._subject.order:
            return Segment(name, size, [], taste.priorities, None, points_of(joint).table, taste.priorities.sentence)
        order = np.array(self._subject.order)
        count = len(self._subject.result.selection)
        rows = words.rows(order[np.argsort(-joint.welfare(self._rule).mean(0)[order], kind="stable")[:count]])
        sentence = state_selection(words, rows, whole_ranking=count == len(order), own=True)
        return Segment(name, size, [words.names[row] for row in rows], taste.priorities, taste.risk, None, sentence)

    @cached_property
    def _figures(self) -> tuple[list[tuple[int | None, int | None]], Floats]:
        """What is compared, as a column or an option or neither, and members × those figures."""
        joint, leaders = self._subject.joint, self._subject.order[:LEADERS]
        model, figures = joint.candidates.model, []
        columns: list[int | None] = [None] if tails_of(model) else [*range(len(model.criteria))]
        for own in each_of(joint):
            values = own.candidates.features[leaders] @ own.mean_tastes.mean(0)
            figures.append([*_taste(own), *(values - values.sum() / max(len(values), 1))])
        return [*((column, None) for column in columns), *((None, option) for option in leaders)], np.array(figures)

    def _together(self, members: Bools) -> Floats:
        """The figures of these members as one. Their taste is that of their own result, and no mean of figures."""
        joint = part_of(self._subject.joint, np.flatnonzero(members))
        taste = _taste(joint)
        return np.concatenate([taste, joint.weights @ self._figures[1][members, len(taste) :]])

    def _differences(self, segment: str, inside: Bools, segments: int) -> Iterator[Difference]:
        from scipy.special import stdtr  # slow to load, and most sessions have no segments

        (labels, figures), words, freedom = self._figures, self._words, len(inside) - 2
        if freedom < 1:
            return
        ours, theirs = figures[inside], figures[~inside]
        variance = (len(ours) * ours.var(0) + len(theirs) * theirs.var(0)) / freedom * (1 / len(ours) + 1 / len(theirs))
        chances = 2 * stdtr(freedom, -np.abs(ours.mean(0) - theirs.mean(0)) / np.sqrt(variance + 1e-12))
        if not (real := chances < FALSE_ALARMS / segments / len(labels)).any():
            return
        own, others = self._together(inside), self._together(~inside)
        for place in np.flatnonzero(real & (abs(own - others) >= LEAST_GAP)):
            (column, option), gap = labels[place], float(own[place] - others[place])
            told = {"segment": segment, "way": "more" if gap > 0 else "less"}
            shares = {"share": percent(own[place]), "others": percent(others[place])}
            if option is not None:
                sentence = words.say("why-segment-option", **told, name=words.name(option), points=points(gap))
            elif column is not None:
                sentence = words.say("why-segment-criterion", **told, **shares, criterion=words.criteria[column])
            else:
                sentence = words.say("why-segment-caution", **told, **shares)
            yield Difference(segment, column, None if option is None else self._subject.row(option), gap, sentence)


def _taste(joint: Joint) -> Floats:
    """The caution, or else each column's importance."""
    if tails_of(model := joint.candidates.model):
        return np.array([caution(joint).mean()])
    return np.asarray(importance(joint).mean(0)) if model.criteria else np.zeros(0)
