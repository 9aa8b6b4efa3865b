"""What people do on the pages, through the labels that they read."""

import re

import numpy as np
from playwright.sync_api import expect

from benchmarks.pages import UNFOLD
from tests.stack import Session

PATIENCE = 60_000
# What each card shows, by criterion, once it takes an answer; or no cards at the end.
NEXT_CARDS = """() => {
  const read = (side) => Object.fromEntries([...side.querySelectorAll(".line")].map(
    (line) => [".line-name", ".line-value"].map((part) => line.querySelector(part).textContent)));
  const ready = document.querySelector(".choose[aria-disabled=false], .finish");
  return ready && { cards: [...document.querySelectorAll(".side")].map(read) };
}"""


class Person:
    def __init__(self, server, page):
        self.server, self.page = server, page

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def until(self, happened):
        """Waits for something outside the page. Playwright runs its handlers only while it is being called."""
        for _ in range(PATIENCE // 50):
            if happened():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("It never happened")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def tick(self, label):
        self.page.get_by_label(label).check()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def unfold_all(self):
        """Every part of a dashboard, once its explanations have come."""
        self.page.locator(".unfolding + .unfolding").first.wait_for()
        self.page.evaluate(UNFOLD)
        expect(self.page.locator(".unfolding:not(:has(.panels))")).to_have_count(0)

    def tab_to(self, name):
        """Moves the focus, by the Tab key alone, to the control with this name."""
        target = self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name))
        expect(target).to_be_enabled()
        for _ in range(200):
            self.page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"The Tab key never reaches {name}")

    def enter(self, name):
        self.tab_to(name)
        self.page.keyboard.press("Enter")

    @property
    def choice(self):
        return self.page.locator(".verdict h2")


class Phone(Person):
    def join(self, session, name="Ada"):
        self.start(session, name)
        self.is_at(1)
        return self

    def scan(self, session):
        self.page.goto(f"{self.server.url}/join#code={session.join_code}")

    def start(self, session, name="Ada"):
        self.scan(session)
        self.field("Your name").fill(name)
        self.press("Start")

    def rate(self, criterion, level):
        self.page.get_by_role("group", name=criterion).get_by_label(level, exact=True).check()

    def is_at(self, number):
        expect(self.page.locator(".position b")).to_have_text(f"Question {number}")
        expect(self.button("Choose A")).to_be_enabled()

    def cards(self):
        return self.page.locator(".cards").inner_text()

    def finish(self, decide=lambda left, right: "A"):
        """Answers to the end. `decide` gets what each card shows, by criterion."""
        while cards := self.page.wait_for_function(NEXT_CARDS).json_value()["cards"]:
            self.page.locator(f".choose[aria-keyshortcuts={decide(*cards)}]").click()

    def names(self):
        """Those of the two cards."""
        return self.page.locator(".side").evaluate_all("sides => sides.map((side) => side.dataset.name)")


def by_weights(**weights):
    """A taste that goes by the numbers on the cards. Rows that are folded away are equal, and do not matter."""

    def worth(card):
        return np.sum([weights[name] * float(re.sub(r"[^\d.]", "", value)) for name, value in card.items()])

    return lambda left, right: "A" if worth(left) > worth(right) else "B"


class Facilitator(Person):
    def sign_in(self):
        self.page.goto(f"{self.server.url}/#key={self.server.admin_key}")
        self.sees("What does your group have to decide?")

    def start(self):
        self.sign_in()
        self.follow("New session")

    def upload(self, name, content):
        self.start()
        self.page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})
        self.sees("Was your table read correctly?")

    def paste(self, *rows):
        self.start()
        self.tick("Paste")
        self.page.get_by_label("Cells copied").fill("\n".join("\t".join(map(str, row)) for row in rows))
        self.press("Read the table")
        self.sees("Was your table read correctly?")

    def take_example(self, title):
        self.start()
        self.press(title)
        self.sees("Was your table read correctly?")

    def step(self, name):
        self._step(name).click()
        self.is_at(name)

    def is_at(self, step):
        expect(self._step(step)).to_have_attribute("aria-current", "step")

    def _step(self, name):
        return self.page.get_by_label("Steps").get_by_role("button", name=name)

    def tab(self, name):
        link = self.page.get_by_role("navigation", name="Session").get_by_role("link", name=name)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def group(self, name):
        return self.page.get_by_role("group", name=name)

    def open(self):
        self.step("Open")
        self.press("Open the session")
        return self.session()

    def session(self):
        """The session on show, as the API sees it."""
        self.page.get_by_role("navigation", name="Session").wait_for()
        session = Session(self.server, re.search(r"session=(\w+)", self.page.url)[1], self.server.admin_key, "")
        session.join_code = session.get()["join_code"]
        return session

    def attend(self, session):
        self.page.goto(f"{self.server.url}/#token={session.token}")

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def link(self, label):
        return self.page.get_by_role("textbox", name=label).input_value()

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path()
