"""Every page passes axe-core's WCAG 2.2 AA rules in light and in dark, and fits a narrow phone."""

from pathlib import Path

from tests.browser.people import Person
from tests.browser.test_setup import MESSY
from tests.stack import VANS

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
AT_REST = """() => !document.querySelector(".spinner, .locked, canvas:not([width])")
  && document.fonts.status === "loaded" && document.getAnimations().length === 0"""
# axe reads the page over many turns of the event loop, so its verdict on a page that changed meanwhile means nothing.
VIOLATIONS = """async (rules) => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const { violations } = await axe.run(rules);
  observer.disconnect();
  return changed ? null : violations;
}"""
ATTEMPTS = 20
# Asking for the animations starts those that are due, so none is missed on a machine too busy to draw a frame.
RECORD_MOTION = """moved = [];
new MutationObserver(() => moved.push(...document.getAnimations().map((motion) => motion.animationName ?? "other")))
  .observe(document, { subtree: true, childList: true, attributes: true })"""


def violations_at_rest(page):
    for _ in range(ATTEMPTS):
        page.wait_for_function(AT_REST)
        if (violations := page.evaluate(VIOLATIONS, WCAG)) is not None:
            return [(rule["id"], node["html"], node["failureSummary"]) for rule in violations for node in rule["nodes"]]
    raise AssertionError("The page never came to rest")


def audit(person):
    """Light is checked on a desktop and dark on a phone, so that each layout and each theme is seen once."""
    page = person.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for scheme, width in [("dark", 360), ("light", 1280)]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size({"width": width, "height": 800})
        # A bar that sticks to the screen's edge covers whatever is scrolled under it, which axe calls a small target.
        page.evaluate("scrollTo(0, document.querySelector('.attendance .replies') ? 1e6 : scrollY)")
        assert violations_at_rest(page) == []
        page.wait_for_function("width => document.documentElement.scrollWidth <= width", arg=width)


def answered(stack, kind):
    session = stack.open(VANS | {"kind": kind}, min_questions=4, max_questions=4)
    for number, taste in enumerate([(9, 1, 1)] * 3 + [(1, 1, 9)] * 3):
        session.join(f"Member {number}").finish(*taste)
    return session


def test_the_participants_pages(stack, phone):
    session = stack.open(min_questions=1, max_questions=1)
    phone.page.goto(f"{stack.url}/join#code=ZZZZZZZZ")
    phone.page.get_by_role("alert").wait_for()
    audit(phone)
    phone.page.goto(f"{stack.url}/join#code={session.join_code}")
    phone.sees("Your name")
    audit(phone)
    audit(phone.join(session))
    phone.finish()
    # A lone respondent's ranking is not shown as the group's.
    for _ in range(2):
        session.join().finish(9, 1, 1)
    session.change(results_shown=True)
    phone.sees("The group’s ranking")
    phone.sees("What matters to you")
    audit(phone)
    phone.press("Review your answers")
    phone.sees("You chose")
    audit(phone)


def test_nothing_moves_for_someone_who_asked_for_less_motion(stack, phone):
    phone.page.add_init_script(RECORD_MOTION)
    phone.join(stack.open())
    assert "arrive" in phone.page.evaluate("moved.splice(0)")
    phone.page.emulate_media(reduced_motion="reduce")
    phone.press("Choose A")
    phone.is_at(2)
    assert phone.page.evaluate("moved") == []


def test_the_set_up(stack, facilitator):
    facilitator.page.goto(stack.url)
    facilitator.sees("Your key")
    audit(facilitator)
    facilitator.sign_in()
    audit(facilitator)
    facilitator.follow("Keys")
    audit(facilitator)
    facilitator.start()
    for way in ("A list", "Only criteria", "A table"):
        facilitator.tick(way)
        audit(facilitator)
    facilitator.upload("offices.csv", MESSY)
    audit(facilitator)
    facilitator.step("Columns")
    facilitator.press("Details of Rent")
    audit(facilitator)
    for step in ("Open", "Table"):
        facilitator.step(step)
        audit(facilitator)
    for way in ("Paste", "Type"):
        facilitator.tick(way)
        audit(facilitator)
    facilitator.press("community fund")
    facilitator.confirm("Replace")
    facilitator.sees("Was your table read correctly?")
    facilitator.step("Options")
    facilitator.page.get_by_text("Advanced options").click()
    facilitator.field("Add a must-have").select_option(index=1)
    facilitator.group("Must-have").get_by_label("at least").fill("100")
    audit(facilitator)
    facilitator.step("Open")
    facilitator.sees("Which would you rather have?")
    audit(facilitator)


def test_the_facilitators_session(stack, facilitator):
    facilitator.attend(answered(stack, "criteria"))
    facilitator.unfold_all()
    for tab, text in [
        ("Results", "What matters most"),
        ("Table", "Must-haves"),
        ("Report", "How this was decided"),
        ("Share", "Observer"),
        ("Settings", "Privacy"),
        ("Participants", "Member 5"),
    ]:
        facilitator.tab(tab)
        facilitator.sees(text)
        audit(facilitator)
    facilitator.page.get_by_role("button", name="Member 0", exact=True).click()
    facilitator.sees("Their own ranking")
    audit(facilitator)


def test_the_observers_and_the_projectors_pages(stack, new_page):
    session = answered(stack, "scenarios")
    watcher = Person(stack, new_page())
    links = session.get("/links")
    watcher.page.goto(f"{stack.url}/watch#token={links['observer']}")
    watcher.unfold_all()
    watcher.sees("If things go badly")
    audit(watcher)
    watcher.page.goto(f"{stack.url}/watch#token={links['projector']}")
    watcher.sees("Scan the code")
    audit(watcher)
    session.change(results_shown=True)
    watcher.sees("Chance of being best")
    audit(watcher)
