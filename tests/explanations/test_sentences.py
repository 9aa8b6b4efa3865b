"""The catalogue, and what the opening sentences claim."""

import json
import re
from dataclasses import asdict
from math import nan
from pathlib import Path

import numpy as np
import pytest
from fluent.syntax import ast, parse

import eitheror.explanations
from eitheror import Criterion, Elicitation, Group, InputError, Problem
from eitheror.language import LANGUAGES, LOCALES, _sources, listed, say
from tests.explanations.people import by_weights, compared, sentences


def catalogue(language):
    entries = parse((LOCALES / language / "explanations.ftl").read_text("utf-8")).body
    assert not any(isinstance(entry, ast.Junk) for entry in entries)
    return {entry.id.name: json.dumps(entry.value.to_json()) for entry in entries if isinstance(entry, ast.Message)}


def identifiers(message):
    """Its variables, the messages that it refers to, and its variants other than plurals."""
    return {*re.findall(r'"name": "([^"]+)"', message)} - {"one", "other"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_message_with_the_same_variables(language):
    english, translated = catalogue("en"), catalogue(language)
    assert list(translated) == list(english)
    for name, message in english.items():
        assert identifiers(translated[name]) ^ identifiers(message) <= {"count"}, name


def test_the_code_and_the_catalogue_name_the_same_messages():
    code = "".join(file.read_text("utf-8") for file in Path(eitheror.explanations.__file__).parent.glob("*.py"))
    messages = catalogue("en")
    assert {*re.findall(r'"(why-[a-z-]+)"', code + "".join(messages.values()))} == set(messages)


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_that_are_parsed_one_by_one_are_those_of_the_whole_files(language):
    files = [file.read_text("utf-8") for file in (LOCALES / language).iterdir()]
    whole = [entry for text in files for entry in parse(text, with_spans=False).body if isinstance(entry, ast.Message)]
    assert sorted(_sources(language)) == sorted(entry.id.name for entry in whole)
    for entry in whole:
        assert [each.value.equals(entry.value) for each in parse(_sources(language)[entry.id.name]).body] == [True]


def test_plurals_lists_and_numbers_follow_the_language():
    assert [listed(language, ["A", "B", "C"]) for language in ("en", "fr")] == ["A, B and C", "A, B et C"]
    assert say("de", "why-from-answers", count=1200) == "Das beruht auf 1.200 Antworten."
    assert say("es", "why-from-answers", count=1) == "Esto se basa en una respuesta."
    with pytest.raises(InputError, match="language"):
        Elicitation(Problem.from_names(["A", "B"])).explain(language="tlh")


RATED = Criterion("Q", levels=("L", "M", "H"), rated=True)
CELLS = np.random.default_rng(0).integers(0, 3, (5, 2)).astype(float)
ODD = {
    "list": Problem.from_names(list("ABCDEFGH")),
    "one left": Problem.from_array(CELLS[:2], names=["A", "B"]).without(0),
    "constant": Problem(
        [Criterion("P", "any"), Criterion("Q", ideal=9), Criterion("R", levels=("L", "M"))], "AB", [[1, 1, 0]] * 2
    ),
    "unknown": Problem(
        [Criterion("P", "any", levels=("L", "M")), Criterion("Q", "any", "u")],
        "ABC",
        [[nan, 1e-5], [0, nan], [1, 3e-5]],
        allow_unknown=True,
    ),
    "rated": Problem([RATED, Criterion("P", "min", group="G")], "ABC", [[nan, 1], [nan, 2], [2, 3]]),
    "scenarios": Problem([Criterion("P"), Criterion("Q")], "ABCDE", CELLS, "scenarios", margins=CELLS / 4),
    "stakeholders": Problem([Criterion("P"), Criterion("Q")], "ABCDE", CELLS, "stakeholders").with_budget([1] * 5, 2),
    "nothing worth buying": Problem([Criterion("P", "min")], "AB", [[1], [2]]).with_budget([1, 1], 2),
    "points": Problem.from_criteria([Criterion("P", "any", levels=("L", "M")), Criterion("Q", bounds=(0, 5))]),
}


@pytest.mark.parametrize("problem", ODD.values(), ids=ODD)
def test_every_kind_of_problem_is_explained_in_plain_data_and_with_no_english_in_french(problem):
    group, tags = Group(problem, list("abcd"), rule="fair"), {"a": {"T": "X"}, "b": {"T": "Y"}, "c": {"T": "Y"}}
    for rounds in (0, 2):
        for name, choice in [("a", "left"), ("b", "right"), ("c", "equal")] * rounds:
            if question := group.ask(name):
                group.tell(name, question, choice)
        records = [
            group.explain(language="fr"),
            *(group.explain_member(name, language="fr") for name in "ad"),
            *(split for public in (True, False) for split in group.segments(tags, language="fr", public=public)),
        ]
        records = [asdict(record) for record in records]
        assert json.loads(json.dumps(records, allow_nan=False)) == records
        assert not re.findall(r"\b(?:the|and|of|is|more|None|nan)\b|[{}]", " ".join(sentences(records)))


def test_skips_are_not_reported_as_answers():
    me = Elicitation(Problem.from_array(np.random.default_rng(0).random((10, 3))))
    for _ in range(3):
        me.tell(me.ask(), "skip")
    why = me.explain()
    assert why.answers == 0
    assert why.sentence.endswith("so this is only a first guess. 3 questions were skipped, and do not count.")


def test_a_tie_is_called_a_tie():
    why = Elicitation(
        Problem.from_array([[2, 2], [2, 2], [1, 0]], names=["Ash", "Elm", "Fir"]), table_only=True
    ).explain()
    assert why.sentence.startswith("Ash and Elm are tied for first place.")
    assert why.margin.sentence == "Ash is practically level with Elm."


def test_a_narrow_lead_that_is_nevertheless_sure_says_why():
    problem = Problem.from_array([[1, 0], [0, 1], [0.55, 0.55]])
    people = dict.fromkeys("abc", by_weights([0.6, 0.4]))
    group = compared(Group(problem, people, model="sum"), people, 5)
    for name, (left, right) in zip("abc" * 40, np.random.default_rng(0).random((120, 2, 2)), strict=True):
        group.observe(name, left, right, "left" if (left - right) @ [0.6, 0.4] > 0 else "right")
    why = group.explain().full
    assert (why.margin.chance > 0.95, why.flip.size < 0.1) == (True, True)
    assert why.flip.sentence.endswith("it would go against the answers given.")


def test_a_very_long_name_does_not_break_a_sentence():
    assert "xxx" in Elicitation(Problem.from_names(["x" * 3000, "{y}" * 1000])).explain().margin.sentence
