"""What the two cards of a question show."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.browser.test_accessibility import audit
from tests.service.samples import picture_file
from tests.stack import VANS

COMPARE = """async (cases) => {
  const { compare } = await import("./static/question/comparison.js");
  const side = ([value, margin]) => ({ values: [value], margins: [margin] });
  return cases.map(([criterion, left, right]) => {
    const criteria = [{ name: "", unit: "", levels: [], ...criterion }];
    const [line] = compare({ left: side(left), right: side(right) }, { kind: "criteria", criteria });
    return [line.left, line.right, line.better, line.lead, line.same];
  });
}"""
LINES_OF_NAMES = """[...document.querySelectorAll(".side-name")].map((heading) => {
  const name = new Range();
  name.selectNode(heading.lastChild);
  return name.getClientRects().length;
})"""
DETAILS = {"Photo": "picture", "Note": "text", "Listing": "link"}
PRICE, DISTRICT = {"direction": "min", "unit": "€"}, {"direction": "any", "levels": ["North", "South"]}
# A criterion and two cells as (value, margin); then their texts, the side that is marked, its words, and if folded.
LINES = [
    (DISTRICT, (0, 0), (1, 0), ["North", "South", None, "", False]),
    ({"direction": "any"}, (2, 0), (6, 0), ["2", "6", None, "", False]),
    ({"direction": "max", "ideal": 20}, (18, 0), (25, 0), ["18", "25", "left", "closer to 20", False]),
    ({"direction": "max", "ideal": 0.3}, (0.1, 0), (0.5, 0), ["0.1", "0.5", None, "", False]),
    (PRICE, (95, 15), (100, 0), ["€80 to €110", "€100", None, "", False]),
    (PRICE, (95, 15), (70, 0), ["€80 to €110", "€70", "right", "better", False]),
    (PRICE, (None, 0), (70, 0), ["Not known", "€70", None, "", False]),
    (PRICE, (None, 0), (None, 0), ["Not known", "Not known", None, "", False]),
    (PRICE, (70, 0), (70, 0), ["€70", "€70", None, "", True]),
    ({"direction": "min"}, (10 / 7, 0), (13, 0), ["1.43", "13", "left", "11.57 less", False]),
    ({"direction": "max"}, (1 / 300, 0), (0.00000012, 0), ["0.00333", "0.00000012", "left", "0.00333 more", False]),
    (PRICE, (1.729, 0), (12345678.91, 0), ["€1.729", "€12,345,678.91", "left", "€12,345,677.181 less", False]),
    ({"levels": ["Weak", "Good"], "rated": True}, (None, 0), (1, 0), ["Not rated", "Good", None, "", False]),
]


def is_uncovered(locator):
    return locator.evaluate("""element => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def test_the_cards_mark_the_better_side_in_the_tables_units_and_fold_what_is_equal(stack, phone):
    criteria = [
        {"name": "Price", "direction": "min", "unit": "$"},
        {"name": "Weight", "direction": "min", "unit": "kg"},
        {"name": "Screen", "direction": "max", "levels": ["Dim", "Bright"]},
        {"name": "Ports", "direction": "max"},
    ]
    laptops = [{"name": "Cheap", "values": [900, 1.3, 0, 4]}, {"name": "Light", "values": [12400.5, 1.1, 1, 4]}]
    phone.join(stack.open({"criteria": criteria, "alternatives": laptops}, what_if=False))
    expect(phone.page.locator(".side", has_text="Cheap").locator(".better")).to_have_text(
        [re.compile(r"Price\s+\$900\s+\$11,500.50 less")]
    )
    expect(phone.page.locator(".side", has_text="Light").locator(".better")).to_have_text(
        [re.compile(r"Weight\s+1.1 kg\s+0.2 kg less"), re.compile(r"Screen\s+Bright\s+better")]
    )
    assert "Ports" not in phone.cards()
    phone.sees("The same in both: Ports")


def test_a_side_is_marked_only_where_it_is_surely_better_for_everyone(stack, phone):
    phone.page.goto(f"{stack.url}/join")
    assert phone.page.evaluate(COMPARE, [case[:3] for case in LINES]) == [case[3] for case in LINES]


def test_a_plain_list_shows_names_alone_from_the_first_question_to_the_review(stack, phone):
    ideas = ["Volunteering", "Orienteering", "Windsurfing"]
    session = stack.open({"alternatives": [{"name": name} for name in ideas]}, min_questions=1, max_questions=1)
    left, right = phone.join(session).names()
    assert {left, right} < set(ideas)
    assert phone.cards().split() == ["A", left, "B", right]
    assert phone.page.evaluate(LINES_OF_NAMES) == [1, 1]
    phone.finish()
    expect(phone.page.locator(".ranked-name").first).to_have_text(left)
    phone.press("Review your answers")
    phone.sees(f"{left} or {right}")


def test_the_review_breaks_no_word_on_a_small_phone(stack, phone):
    rows = [{"name": "Ash", "values": [1, 9]}, {"name": "Elm", "values": [9, 1]}]
    problem = {"criteria": [{"name": "Communication"}, {"name": "Skill"}], "alternatives": rows}
    phone.join(stack.open(problem, what_if=False, min_questions=1, max_questions=1)).finish()
    phone.press("Review your answers")
    long, short = (phone.page.get_by_role("rowheader", name=name) for name in ("Communication", "Skill"))
    assert long.bounding_box()["height"] == short.bounding_box()["height"]


def test_every_question_about_stakeholders_or_scenarios_says_whose_view_to_take(stack, phone):
    for kind, view in [("stakeholders", "for the whole organisation"), ("scenarios", "not just the one you expect")]:
        phone.join(stack.open(VANS | {"kind": kind}, min_questions=20))
        for number in (2, 3):
            phone.sees(view)
            phone.press("Choose A")
            phone.is_at(number)


def test_on_a_small_phone_the_names_and_every_reply_stay_in_view_of_tall_grouped_cards(stack, phone):
    criteria = [{"name": f"Line {number}", "group": ["Cost", "Quality"][number % 2]} for number in range(14)]
    rows = [{"name": name, "values": ((np.arange(14) + row) % 2).tolist()} for row, name in enumerate(["Oak", "Ash"])]
    phone.join(stack.open({"criteria": criteria, "alternatives": rows}, what_if=False))
    evens, odds = ([f"Line {number}" for number in range(start, 14, 2)] for start in (0, 1))
    expect(phone.page.locator(".side.left :is(h4, .line-name)")).to_have_text(["Cost", *evens, "Quality", *odds])
    for top in (0, 300):
        phone.page.evaluate("top => scrollTo(0, top)", top)
        assert phone.page.evaluate("scrollY") == top
        assert all(is_uncovered(phone.button(name)) for name in ("Choose A", "Choose B", "Strongly A", "About equal"))
        for name in ("Oak", "Ash"):
            expect(phone.page.get_by_role("heading", name=name)).to_be_in_viewport(ratio=1)
        phone.sees("More below")
    phone.page.evaluate("scrollTo(0, 1e6)")
    expect(phone.button("More below")).to_have_count(0)


def test_a_portfolio_shows_its_cost_and_its_levels_and_names_its_projects_to_the_end(stack, phone):
    criteria = [{"name": "Reach"}, {"name": "Risk", "direction": "min", "levels": ["Low", "Medium", "High"]}]
    rows = [{"name": "Garden", "values": [90, 2]}, {"name": "Library", "values": [60, 1]}]
    rows += [{"name": "Pond", "values": [10, 0]}]
    budget = {"costs": [80, 70, 60], "limit": 100, "unit": "£", "min_count": 1}
    problem = {"criteria": criteria, "alternatives": rows, "budget": budget}
    phone.join(stack.open(problem, what_if=False, min_questions=1, max_questions=1))
    chosen, cost = re.search(r"Only here: (\w+)\s+Costs £(\d+) of £100", phone.cards()).groups()
    assert cost == {"Garden": "80", "Library": "70", "Pond": "60"}[chosen]
    assert "Low 0, Medium 1, High 2" in phone.cards()
    phone.finish()
    phone.sees("Your own ranking")
    assert not re.search(r"Portfolio \d", phone.page.locator(".ending").inner_text())
    phone.press("Review your answers")
    expect(phone.page.locator("td.picked").first).to_have_text(chosen)


def test_a_flat_hunt_shows_its_context_and_pictures_at_360_px(stack, new_phone):
    def picture():
        return stack.call("POST", "/pictures", stack.admin_key, content=picture_file((80, 60))).json()["id"]

    problem = {
        "criteria": [{"name": "Rent", "direction": "min", "description": "With heating"}, {"name": "Size"}],
        "details": [{"name": name, "kind": kind} for name, kind in DETAILS.items()],
        "alternatives": [
            {"name": "Loft", "values": [900, 70], "details": [picture(), "<i>Sunny</i>", f"{stack.url}/"]},
            {"name": "Cellar", "values": [600, 50], "details": [picture(), "Quiet " * 9, ""]},
        ],
    }
    session = stack.open(problem, what_if=False)
    session.change(
        introduction="We move in May.", question="Where would you rather live?", closes_at="2099-07-01T12:00Z"
    )
    phone = new_phone(timezone_id="Asia/Tokyo")
    phone.page.goto(f"{stack.url}/join#token={session.invite().token}")
    phone.sees("We move in May.")
    phone.sees(re.compile(r"July 1.* 9:00.PM GMT\+9"))
    phone.press("Start")
    phone.sees("Where would you rather live?")
    phone.sees("<i>Sunny</i>")
    phone.page.get_by_text("What the lines mean").click()
    phone.sees("With heating")
    photos = phone.page.get_by_role("img", name="Photo")
    expect(photos).to_have_count(2)
    for photo in photos.all():
        expect(photo).to_have_js_property("naturalWidth", 80)
        box = photo.bounding_box()
        assert box["width"] > 140
        assert box["x"] + box["width"] < 360
    phone.is_at(1)
    with phone.page.expect_popup():
        phone.follow("Listing")
    audit(phone)
    assert session.get("/answers")["answers"] == []
