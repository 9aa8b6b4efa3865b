"""Every language has every message, and no page shows a word that is not from its catalogue or its users."""

import json
import re

import pytest
from fluent.syntax import FluentParser, ast, visitor
from playwright.sync_api import expect

from eitheror.language import ENGLISH, LANGUAGES, LOCALES
from tests.browser.people import Person
from tests.stack import VANS

KINDS = {
    "criteria": VANS,
    "a portfolio under scenarios": VANS | {"kind": "scenarios", "budget": {"costs": [1] * 6, "limit": 2}},
    "points": {"criteria": [criterion | {"bounds": [0, 100]} for criterion in VANS["criteria"]]},
}
# All that a page says, to the eye or to a screen reader, with what is folded away.
SAID = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const said = [document.title];
  while (texts.nextNode()) if (!texts.currentNode.parentElement.closest(".language")) said.push(texts.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) said.push(element.getAttribute(name));
  }
  return said.join(" ");
}"""
# The words that the browser's own `Intl` puts into French lists and dates.
FROM_INTL = """() => [...Array(12).keys()].flatMap((month) => ["medium", "full"].map((dateStyle) =>
  new Date(2030, month, 1).toLocaleDateString("fr", { dateStyle }))).join(" ") + " et UTC"
"""


class Contents(visitor.Visitor):
    def __init__(self, node):
        self.variables, self.texts = set(), []
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):
        self.texts.append(node.value)


def catalogue(language):
    """Each message's contents, by its file and id."""
    messages = {}
    for file in (LOCALES / language).iterdir():
        for entry in FluentParser().parse(file.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in {name for _, name in messages}, f"{entry.id.name} is there twice"
                messages[file.name, entry.id.name] = Contents(entry.value)
    return messages


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@pytest.fixture(scope="module")
def french():
    return words(" ".join(text for message in catalogue("fr").values() for text in message.texts))


def escaped(page, french, *given):
    """The words on the page that are neither French nor among what users gave."""
    expect(page.locator(".spinner")).to_have_count(0)
    return words(page.evaluate(SAID)) - french - words(page.evaluate(FROM_INTL) + json.dumps(given))


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))
def test_a_language_has_every_message_with_the_same_variables(language):
    english, translated = catalogue(ENGLISH), catalogue(language)
    assert english.keys() == translated.keys()
    assert [key for key in english if english[key].variables != translated[key].variables] == []


def test_a_french_phone_goes_from_the_link_to_its_result_with_no_english(stack, new_phone, french):
    session = stack.open(min_questions=2, max_questions=2, hide_names=True)
    phone = new_phone(locale="fr-CA")
    given = (["Vans", "Ada"], [criterion["name"] for criterion in VANS["criteria"]])

    def reads(text):
        phone.sees(text)
        assert escaped(phone.page, french, *given) == set()

    phone.page.goto(f"{stack.url}/join#code=ZZZZZZZZ")
    phone.page.get_by_role("alert").wait_for()
    reads("Participer à une décision")
    phone.scan(session)
    phone.press("Commencer")
    reads("Remplissez ce champ.")
    phone.page.get_by_label("Votre nom").fill("Ada")
    phone.press("Commencer")
    reads("Que préférez-vous")
    phone.finish()
    session.change(results_shown=True)
    phone.sees("Votre propre classement")
    phone.choice.wait_for()
    reads("Nous avons enregistré vos 2 réponses.")
    phone.press("Revoir vos réponses")
    reads("Vous avez choisi")

    phone.page.get_by_label("Langue").select_option(label="Deutsch")
    phone.sees("Ihre Antworten")
    phone.scan(session)
    phone.sees("Ihre eigene Rangfolge")
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")
    assert escaped(phone.page, french, *given) > {"ihre", "antworten"}


@pytest.mark.parametrize("problem", KINDS.values(), ids=KINDS)
def test_the_observer_the_report_and_the_projector_show_no_english_in_french(stack, new_page, french, problem):
    session = stack.open(
        problem, min_questions=3, max_questions=3, goal="group" if "alternatives" in problem else "weights"
    )
    for taste in [(9, 1, 1)] * 2 + [(1, 1, 9)] * 2:
        session.join().finish(*taste)
    session.change(settings={"rule": "fair"})
    links, watcher = session.get("/links"), Person(stack, new_page(locale="fr-FR"))
    names = [row["name"] for row in VANS["criteria"] + VANS["alternatives"]]
    joining = [session.get()["join_url"], session.join_code[:4], session.join_code[4:]]

    def reads(selector):
        watcher.page.locator(selector).first.wait_for(state="attached")
        assert escaped(watcher.page, french, "Vans", names, joining) == set()

    watcher.page.goto(f"{stack.url}/watch#token={links['observer']}")
    watcher.unfold_all()
    reads(".panel")
    watcher.press("Rapport")
    reads(".paper .panel")
    watcher.page.goto(f"{stack.url}/watch#token={links['projector']}")
    reads(".code")
    session.change(results_shown=True)
    reads(".verdict")
