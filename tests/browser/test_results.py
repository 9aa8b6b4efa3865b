"""What the dashboard, the report and the projector say of a result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.stack import VANS

QUICK = {"min_questions": 4, "max_questions": 6}
# A page whose socket is slow to open, as on a busy machine, would rightly ask again.
NEVER_POLL = """{
  const wait = setTimeout;
  setTimeout = (action, ...rest) => action.name === "pollWhileDown" || wait(action, ...rest);
}"""
NARROW = {"width": 1280, "height": 800}
HEADING_OVER_BARS = """() => {
  const [heading, bar] = [".ranking-head > *", ".ranking .track"].map((part) => document.querySelector(part));
  return Math.abs(heading.getBoundingClientRect().x - bar.getBoundingClientRect().x) < 2;
}"""
DRAW_VERDICT = """async (props) => {
  const [{ Verdict }, { html, render }] = await Promise.all(
    ["results/verdict.js", "ui/view.js"].map((module) => import(`./static/${module}`)));
  const box = document.createElement("div");
  render(html`<${Verdict} ...${props} />`, box);
  return box.textContent;
}"""


@pytest.fixture
def watch(stack, new_page):
    def open_as(role, session, query="", **options):
        watcher = Person(stack, new_page(**options))
        watcher.page.goto(f"{stack.url}/watch{query}#token={session.get('/links')[role]}")
        return watcher

    return open_as


def unfold(person, title):
    person.page.locator("summary", has_text=title).click()


def never_sees(person, text):
    expect(person.page.get_by_text(text)).to_have_count(0)


def test_a_new_winner_never_stands_above_the_old_winners_reasons(stack, facilitator, watch):
    session = stack.open(goal="each", **QUICK)
    people = [session.join(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed")]
    for person, taste in zip(people, [(9, 1, 1)] * 3 + [(1, 1, 9)] * 2, strict=True):
        person.finish(*taste)
    observer = watch("observer", session)
    expect(observer.page.locator(".why")).to_contain_text("Alder")
    expect(observer.page.locator(".unfolding .panel")).to_have_count(0)
    unfold(observer, "Why it comes out ahead")
    observer.page.get_by_label("Compare with").select_option(label="Elm")
    expect(observer.page.get_by_role("heading", name="Alder against Elm")).to_be_visible()

    # The reasons are held up, as on a busy server, so that the headline has to change without them.
    held = []
    observer.page.route("**/explanation*", lambda route: held.append(route))
    for person in people[3:]:
        session.call("PATCH", f"/participants/{person.id}", json={"weight": 20})
    expect(observer.choice).to_have_text("Cedar")
    expect(observer.page.locator(".why")).to_have_text("Working out the reasons…")
    never_sees(observer, "Alder against")
    observer.until(lambda: held)
    observer.page.unroute("**/explanation*")
    expect(observer.page.locator(".why")).to_contain_text(re.compile("^Cedar"))

    facilitator.attend(session)
    facilitator.tab("Report")
    facilitator.sees("with an equal say for all, the choice would be another")
    change = facilitator.page.get_by_role("row", name="A participant’s weight").first
    expect(change.get_by_role("cell")).to_contain_text(["1", "20"])
    assert not re.search(r"\b(Ada|Bo|Cy|Di|Ed)\b", facilitator.page.locator(".paper").inner_text())

    facilitator.tab("Settings")
    facilitator.press("Finalise")
    facilitator.confirm("Finalise")
    facilitator.sees("This result is final")
    expect(facilitator.button("Reopen")).to_have_count(0)
    facilitator.tab("Table")
    expect(facilitator.field("Name of row 1")).to_be_disabled()
    expect(facilitator.page.locator("main :is(input, select):enabled")).to_have_count(0)
    expect(facilitator.page.get_by_text(re.compile("add an alternative", re.IGNORECASE))).to_have_count(0)

    french = watch("observer", session, "?lang=fr")
    french.press("Rapport")
    french.sees("Comment la décision a été prise")
    french.sees("Le poids d’un participant")
    assert not re.search(r"\b(the|and|of|is|with|people)\b", french.page.locator("main").inner_text(), re.IGNORECASE)


def test_a_page_asks_for_nothing_twice_and_for_nothing_that_is_folded_away(stack, facilitator, phone):
    session = stack.open(min_questions=1, max_questions=1)
    for name in ("Ada", "Bo"):
        (person := session.invite(name=name, tags={"Site": "Leeds"})).finish(9, 1, 1)
    session.change(status="closed", settings={"tolerance": 0.02})
    session.get("/result")
    asked, frames = [], []
    for page in (facilitator.page, phone.page):
        page.add_init_script(NEVER_POLL)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.on("request", lambda request: asked.extend(re.findall(r"/api/v1/(?:sessions/\w+)?([^?]*)", request.url)))
    facilitator.attend(session)
    facilitator.sees("Segments")
    facilitator.until(lambda: any('["session"' in frame for frame in frames))
    assert "/segments" not in asked
    unfold(facilitator, "Segments")
    facilitator.sees("Leeds: 2 people")
    assert sorted(asked) == ["", "/comments", "/explanation", "/links", "/segments"]
    asked.clear()
    phone.page.goto(f"{stack.url}/join#token={person.token}")
    phone.sees("Your own ranking")
    assert sorted(asked) == ["me/result", "me/session"]
    unfold(facilitator, "Record of changes")
    expect(facilitator.page.get_by_role("row", name="settled").get_by_role("cell")).to_have_text(
        [re.compile(":"), "1", "2"]
    )


def test_one_respondent_is_not_given_away_and_the_rest_are_waited_for(stack, facilitator, watch):
    session = stack.open(**QUICK)
    ada, _ = session.invite(name="Ada"), session.invite(name="Bo")
    ada.answer("skip")
    facilitator.attend(session)
    facilitator.sees("Waiting for the first answer")
    facilitator.sees("One question was skipped")
    ada.finish(9, 1, 1)
    facilitator.sees("Still waiting for Bo.")
    expect(facilitator.page.locator(".verdict .badge")).not_to_have_text("Settled")
    expect(facilitator.page.locator(".ranked-name")).to_have_count(6)
    facilitator.tab("Report")
    for reader in (facilitator, watch("observer", session)):
        reader.sees("they would give away one person’s views")
        reader.sees("One person has yet to answer.")
        expect(reader.choice).to_have_text("Alder")
        expect(reader.page.locator(".ranked-name, .bars")).to_have_count(0)
    facilitator.tab("Share")
    expect(facilitator.button("Excel workbook")).to_contain_text("every answer with the name of who gave it")


def test_the_projector_fits_long_names_calls_a_tie_a_tie_and_keeps_the_code(stack, watch):
    rows = [*VANS["alternatives"], VANS["alternatives"][0] | {"name": "Aspen"}, {"name": "Gum", "values": [5, 5, 5]}]
    long = [row | {"name": f"{row['name']}{' with the long wheelbase and a high roof' * 2}"} for row in rows]
    session = stack.open(VANS | {"alternatives": long}, table_only=True, **QUICK)
    for name in ("Ada", "Bo", "Cy"):
        session.join(name).finish(9, 1, 1)
    session.change(results_shown=True, status="closed")
    projector = watch("projector", session, viewport=NARROW)
    expect(projector.choice).to_have_text(re.compile("^A tie: A.* and A"))
    never_sees(projector, "Scan the code")
    session.change(status="open", settings={"shortlist": 7})
    projector.sees(f"{session.join_code[:4]} {session.join_code[4:]}")
    projector.sees("Chance of being a right pick")
    projector.page.wait_for_function("height => document.documentElement.scrollHeight <= height", arg=NARROW["height"])
    for width in (NARROW["width"], 1920, 360):
        projector.page.set_viewport_size(NARROW | {"width": width})
        projector.page.wait_for_function(HEADING_OVER_BARS)


def test_a_portfolio_is_told_by_its_projects_and_their_levels(stack, facilitator):
    criteria = [{"name": "Benefit"}, {"name": "Risk", "direction": "min", "levels": ["Low", "Medium", "High"]}]
    rows = {"Roof": [90, 2], "Garden": [40, 0], "Hall": [60, 1], "Path": [20, 0]}
    problem = {
        "criteria": criteria,
        "alternatives": [{"name": name, "values": values} for name, values in rows.items()],
        "budget": {"costs": [50, 50, 50, 50], "limit": 110, "unit": "£"},
    }
    session = stack.open(problem, **QUICK)
    session.join().finish(1, -1)
    facilitator.attend(session)
    expect(facilitator.choice).to_contain_text("Roof")
    facilitator.sees("Of a budget of £110")
    facilitator.sees("Risk (points: Low 0, Medium 1, High 2)")
    expect(facilitator.page.get_by_role("row", name="Roof").get_by_role("cell")).to_have_text(["£50", "90", "High"])
    unfold(facilitator, "Why it comes out ahead")
    facilitator.page.get_by_label("adding or dropping").select_option(label="Roof")
    expect(facilitator.page.get_by_role("heading", name="Roof against")).to_be_visible()
    never_sees(facilitator, re.compile(r"Portfolio \d"))


def test_the_report_cuts_no_column_off_the_table_of_outcomes(stack, facilitator):
    criteria = [criterion | {"unit": "€"} for criterion in VANS["criteria"]]
    rows = [{"name": f"Supermarket {row}", "values": [row * 10**6, 9 * 10**6, -row * 10**6]} for row in range(3)]
    session = stack.open({"kind": "scenarios", "criteria": criteria, "alternatives": rows})
    for _ in range(3):
        session.join().answer()
    facilitator.attend(session)
    facilitator.tab("Report")
    assert facilitator.group("If things go badly").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_outcomes_that_tie_are_both_marked_as_the_best(stack, facilitator):
    rows = [{"name": name, "values": values} for name, values in {"Rent": [4, 5, 6], "Build": [5, 4, 9]}.items()]
    session = stack.open({"kind": "scenarios", "criteria": [{"name": name} for name in "ABC"], "alternatives": rows})
    for _ in range(3):
        session.join().answer()
    facilitator.attend(session)
    facilitator.tab("Report")
    expect(facilitator.group("If things go badly").locator("td.top:nth-child(2)")).to_have_count(2)


@pytest.mark.parametrize(("rows", "cut"), [(6, []), (20, ["The first 15 of 20."])])
def test_the_report_says_that_its_ranking_is_cut_only_where_it_is(stack, facilitator, rows, cut):
    ideas = [{"name": f"Idea {row}", "withdrawn": row == 0} for row in range(rows)]
    session = stack.open({"alternatives": ideas})
    for _ in range(2):
        session.join().answer()
    facilitator.attend(session)
    facilitator.tab("Report")
    facilitator.sees("How this was decided")
    expect(facilitator.page.get_by_text("The first")).to_have_text(cut)


def test_the_report_states_no_more_than_few_answers_show(stack, facilitator):
    session = stack.open(shortlist=5)
    for _ in range(3):
        session.join().answer("equal")
    facilitator.attend(session)
    facilitator.tab("Report")
    expect(facilitator.page.locator(".curves figcaption")).to_have_text(["The answers show no clear bend."] * 3)
    facilitator.sees(re.compile(r"An estimated \d of the 3 people ha(s|ve) their own favourite on the shortlist"))


def test_the_result_names_the_cell_most_worth_finding_out(stack, facilitator):
    # Only Bay's quality can change the choice: Cove is too far behind, whatever its speed.
    rows = {
        "Ash": ([8, 8], [0, 0]),
        "Bay": ([7.5, 7.5], [2, 0]),
        "Cove": ([2, None], [0, 0]),
        "Dell": ([10, 0], [0, 0]),
    }
    problem = {
        "criteria": [{"name": "Quality", "weight": 3}, {"name": "Speed", "weight": 1}],
        "alternatives": [{"name": name, "values": cells, "margins": doubt} for name, (cells, doubt) in rows.items()],
    }
    session = stack.open(problem, fixed_weights=True, table_only=True, **QUICK)
    session.join().answer("equal")
    facilitator.attend(session)
    unfold(facilitator, "How sure this is")
    expect(facilitator.page.locator(".panel", has_text="Most worth finding out")).to_contain_text("“Quality” for Bay")


def test_a_verdict_says_why_it_ended_and_gives_no_chance_for_random_answers(stack, watch):
    session = stack.open(min_questions=1, max_questions=1)
    session.join().finish(9, 1, 1)
    verdict = session.get("/result") | {"status": "settled", "credible": True}
    page = watch("projector", session).page
    close = [verdict["leaders"][0] | {"probability_best": 0.55}]
    for stated, closed, sentence in [
        ({"status": "too_close"}, False, "more questions would hardly tell them apart"),
        ({"status": "question_cap"}, False, "The questions ran out before the result was settled."),
        ({"status": "open"}, True, "The session was closed before the result was settled."),
        ({"leaders": close}, False, "hardly by enough to matter"),
        ({"credible": False}, False, "cannot be told from random picks"),
    ]:
        said = page.evaluate(DRAW_VERDICT, {"verdict": verdict | stated, "briefing": session.get(), "closed": closed})
        assert sentence in said
        assert ("Chance of being best" in said) == stated.get("credible", True)
