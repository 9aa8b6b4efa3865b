"""Segments, their privacy, and tables of points."""

from itertools import combinations

import numpy as np
import pytest

from eitheror import Criterion, Group, Problem
from eitheror.explanations.privacy import hides_each
from tests.explanations.people import asked, by_weights, compared
from tests.groups.panel import around, front, overhear

TASTES = around([0.6, 0.3, 0.05, 0.05], 6, prefix="n") | around([0.05, 0.3, 0.05, 0.6], 6, prefix="d")
ROLES = {name: {"Role": "Nurse" if name[0] == "n" else "Doctor"} for name in TASTES}
TRIAGE = Problem.from_criteria([Criterion(name, levels=("Low", "Some", "High")) for name in ("Pain", "Wait", "Risk")])


@pytest.fixture(scope="module")
def group():
    return overhear(Group(front(0), TASTES), TASTES, 20)


def tagged(**columns):
    """One letter a member, and a space for none."""
    return {name: {tag: values[place].strip() for tag, values in columns.items()} for place, name in enumerate(TASTES)}


def shown(splits):
    return {split.name: "".join(segment.name for segment in split.segments) for split in splits}


def test_segments_get_their_own_result_and_real_differences_are_told(group):
    (split,) = group.segments(ROLES)
    for segment in split.segments:
        own = np.mean([taste for name, taste in TASTES.items() if ROLES[name]["Role"] == segment.name], 0)
        values = group.problem.values @ own
        assert values[group.problem.names.index(segment.choice[0])] > values.max() - 0.03
        assert [each.share for each in segment.priorities.importances] == pytest.approx(own, abs=0.12)
    assert {each.column: each.gap > 0 for each in split.differences[:2]} == {0: False, 3: True}
    assert "“Column 4” matters more to “Doctor” than to the others" in split.sentence


def test_a_difference_quotes_the_figures_of_the_segments_beside_it():
    people = {name: (lambda side, worth=min if name[0] == "n" else np.mean: worth(side.values)) for name in TASTES}
    plans = Problem.from_array([[4, 5, 6], [-3, 7, 16], [2, 6, 9]], "scenarios", names=["Rent", "Build", "Share"])
    (split,) = asked(Group(plans, people), people, 8).segments(ROLES)
    doctors, nurses = (round(100 * segment.risk.caution) for segment in split.segments)
    assert f"{doctors} against {nurses}" in split.sentence


def test_tags_that_have_nothing_to_do_with_tastes_seldom_differ(group):
    rng = np.random.default_rng(0)
    splits = [group.segments(tagged(Site=rng.permutation(list("xy" * 6))))[0] for _ in range(30)]
    assert sum(bool(split.differences) for split in splits) <= 3


@pytest.mark.parametrize(
    ("tags", "public"),
    [
        ({"Role": "aaaaaabbbccc"}, {"Role": "abc"}),
        ({"Role": "aaaaaabbbbcc"}, {"Role": "a"}),
        ({"Role": "aaaaaaaaaaab"}, {"Role": ""}),
        ({"Role": "aaaaaabbbbb "}, {"Role": "a"}),
        ({"Role": "aaaaaabbbbbb", "Site": "xxxyyyxxxyyy"}, {"Role": "ab", "Site": "xy"}),
        ({"Role": "aaaaaabbbbbb", "Site": "xxxxxyyyyyyy"}, {"Role": "ab", "Site": ""}),
        ({"Role": "aaaaaabbbbbb", "Site": "xxxxxyxyyyyy"}, {"Role": "ab", "Site": ""}),
    ],
)
def test_nothing_about_fewer_than_three_is_shown_or_can_be_worked_out(group, tags, public):
    whole = {tag: "".join(sorted({*values} - {" "})) for tag, values in tags.items()}
    splits = group.segments(tagged(**tags))
    assert shown(splits) == public
    assert [split.held_back for split in splits] == [public[tag] != whole[tag] for tag in tags]
    assert {
        tag: "".join(sorted(each)) for tag, each in shown(group.segments(tagged(**tags), public=False)).items()
    } == whole


def test_no_combination_of_sets_that_pass_involves_only_two_members():
    rng, passed = np.random.default_rng(0), 0
    for _ in range(150):
        sets = rng.random((rng.integers(1, 4), 10)) < 0.5
        if hides_each(np.ones(10), list(sets)):
            passed, known = passed + 1, np.vstack([np.ones(10), sets])
            ranks = {np.linalg.matrix_rank(np.delete(known, pair, 1)) for pair in combinations(range(10), 2)}
            assert ranks == {np.linalg.matrix_rank(known)}
    assert passed > 30


def test_a_segment_that_is_mostly_one_members_weight_is_held_back():
    group = overhear(Group(front(0), TASTES, weights={"n0": 6}), TASTES, 2)
    assert (shown(group.segments(ROLES)), group.explain().aggregate.taste is not None) == ({"Role": ""}, True)


def test_segments_of_a_plain_list_differ_in_what_they_like():
    people = {name: (lambda side, sign=1 if name[0] == "n" else -1: sign * side.index / 3) for name in TASTES}
    (split,) = compared(Group(Problem.from_names(["Picnic", "Museum", "Hike"]), people), people, 8).segments(ROLES)
    assert [segment.choice for segment in split.segments] == [["Picnic"], ["Hike"]]
    assert "People in “Doctor” like Picnic more than the others do" in split.sentence


def test_a_table_of_points_is_explained_and_split():
    people = {name: by_weights([0.3, 0.1, 0.1] if name[0] == "n" else [0.15, 0.3, 0.05]) for name in [*TASTES][2:9]}
    group = asked(Group(TRIAGE, people, goal="weights"), people, 8)
    why, table = group.explain().aggregate, group.points().table
    assert why.sentence.startswith(f"“Pain” carries the most points: up to {table[0][2]:.0f} of the 100")
    assert "simply add up" not in why.sentence
    assert [100 * each.share for each in why.taste.priorities.importances] == pytest.approx(np.max(table, 1), abs=1)
    nurses, doctors = group.segments(ROLES)[0].segments
    assert (np.argmax(np.max(nurses.points, 1)), np.argmax(np.max(doctors.points, 1))) == (0, 1)
    assert (4 * np.array(nurses.points) + 3 * np.array(doctors.points)) / 7 == pytest.approx(np.array(table), abs=1)


def test_answers_that_do_not_add_up_are_said_not_to():
    group, rng = Group(TRIAGE, list("abcde"), goal="weights"), np.random.default_rng(0)
    for name in "abcde":
        for left, right in rng.integers(0, 3, (60, 2, 3)):
            gap = min(left[:2]) - min(right[:2]) + 0.3 * (left[2] - right[2])
            group.observe(name, left, right, "left" if gap > 0 else "right" if gap < 0 else "skip")
    assert "do not fit a table whose points simply add up" in group.explain().full.sentence
