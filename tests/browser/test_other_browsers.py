"""A participant's whole way in Firefox and in WebKit, with real clicks and keys."""

import json

import pytest

from benchmarks.cluster import eventually
from tests.browser.drivers import firefox, webkit
from tests.browser.people import PATIENCE

MIDDLE_OF_BUTTON = """((name) => {
  const button = [...document.querySelectorAll("button:not([aria-disabled=true])")]
    .find((button) => (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(name));
  if (!button) return null;
  button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
})"""
ENTER = "\ue007"


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, expression):
        return eventually(lambda: self.driver.evaluate(expression), PATIENCE / 1000)

    def sees(self, text):
        self.until(f"document.body?.innerText.includes({json.dumps(text)})")

    def press(self, name):
        middle = self.until(f"{MIDDLE_OF_BUTTON}({json.dumps(name)})")
        click = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove"} | middle, *click]})

    def type(self, text):
        strokes = [{"type": stroke, "value": key} for key in text for stroke in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": strokes})


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_participants_whole_way(stack, tmp_path, launch):
    session = stack.open(min_questions=2, max_questions=2)
    with launch(tmp_path) as driver:
        visitor = Visitor(driver)
        driver.open(f"{stack.url}/join?lang=en#code={session.join_code}")
        visitor.until("document.activeElement.matches('input')")
        visitor.type("ada" + ENTER)
        visitor.press("Choose A")
        visitor.sees("Question 2")
        # Another address of the same page, so that it loads anew.
        driver.open(f"{stack.url}/join?lang=en&again#code={session.join_code}")
        visitor.sees("Question 2")
        visitor.press("About equal")
        visitor.sees("Your own ranking")
        visitor.press("Review your answers")
        visitor.press("Change answer 1")
        visitor.press("Strongly B")
        visitor.sees("You strongly preferred")
        visitor.press("Back")
        visitor.sees("That’s all, thank you")
        session.change(results_shown=True)
        [winner] = session.get("/result")["selection_names"]
        visitor.until(f"document.querySelector('.verdict h2')?.textContent.includes({json.dumps(winner)})")
    assert [answer["choice"] for answer in session.get("/answers")["answers"]] == ["right", "equal"]
    assert [person["name"] for person in session.get("/participants")["participants"]] == ["ada"]
