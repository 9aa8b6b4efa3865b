"""Whatever the network and the browser do, a participant carries on at the same question and no answer is lost."""

import re
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from tests.browser.people import Phone
from tests.stack import serving

DENY_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)


@pytest.fixture
def session(stack):
    return stack.open(min_questions=20)


class Wire:
    """The page's websockets, passed on until told to fail."""

    def __init__(self, page, blocked=False):
        self.blocked, self.lose, self.sockets, self.lost = blocked, lambda frame: False, [], []
        page.route_web_socket("**/socket.io/**", self._connect)

    def _connect(self, socket):
        if self.blocked:
            return
        server = socket.connect_to_server()
        server.on_message(lambda frame: self.lost.append(frame) if self.lose(frame) else socket.send(frame))
        self.sockets.append(socket)


@pytest.fixture
def wire(phone):
    """The phone's only source of news. A page whose socket is slow to open also polls, which would hide a loss."""
    phone.page.route(re.compile(r"/api/v1/me\?"), lambda route: route.abort())
    return Wire(phone.page)


def stored(session):
    return [answer["choice"] for answer in session.get("/answers")["answers"]]


@pytest.mark.parametrize("script", ["", DENY_STORAGE], ids=["with storage", "without storage"])
def test_a_reload_resumes_at_the_same_question(session, phone, script):
    phone.page.add_init_script(script)
    phone.join(session).press("Choose A")
    phone.is_at(2)
    question = phone.cards()
    phone.page.reload()
    phone.is_at(2)
    assert phone.cards() == question
    assert session.get()["turnout"]["joined"] == 1


def test_an_answer_given_while_the_connection_is_down_is_stored_once_it_is_back(session, phone, wire):
    phone.join(session)
    wire.blocked = True
    phone.page.context.set_offline(True)
    wire.sockets[-1].close()
    phone.sees("No connection")
    phone.press("Choose B")
    assert stored(session) == []
    wire.blocked = False
    phone.page.context.set_offline(False)
    phone.is_at(2)
    expect(phone.page.get_by_text("No connection")).to_have_count(0)
    assert stored(session) == ["right"]


def test_a_socket_that_falls_silent_is_replaced_and_the_answer_counts_once(session, phone, wire):
    phone.join(session)
    sockets = len(wire.sockets)
    wire.lose = lambda frame: len(wire.sockets) == sockets
    phone.press("Choose A")
    phone.is_at(2)
    assert wire.lost
    assert len(wire.sockets) > sockets
    assert stored(session) == ["left"]


def test_a_lost_question_is_asked_for_again_on_the_same_socket(session, phone, wire):
    phone.join(session)
    wire.lose = lambda frame: '"asking"' in frame and not wire.lost
    phone.press("Choose A")
    phone.is_at(2)
    assert len(wire.lost) == 1


def test_a_silent_network_is_called_that_after_a_few_seconds(session, phone, wire):
    phone.page.clock.install()
    phone.join(session)
    wire.lose, wire.blocked = lambda frame: True, True
    phone.page.route("**/api/v1/me**", lambda route: None)
    phone.page.route("**/api/v1/me/**", lambda route: None)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 5)
    phone.page.evaluate("document.querySelector('.side').click()")
    phone.page.locator(".waiting-next").wait_for()
    phone.page.clock.run_for(7_000)
    phone.sees("No connection")


def test_two_tabs_a_lost_reply_and_a_new_code_all_leave_one_person(session, phone):
    second = Phone(phone.server, phone.page.context.new_page())
    second.scan(session)
    second.sees("Your name")
    phone.page.route("**/api/v1/join", lambda route: route.fetch() and route.abort(), times=1)
    phone.start(session)
    phone.sees("The server cannot be reached")
    phone.page.reload()
    phone.is_at(1)
    second.is_at(1)
    session.call("DELETE", "/links/join").raise_for_status()
    session.join_code = session.get()["join_code"]
    second.scan(session)
    second.press("Choose A")
    phone.is_at(2)
    assert session.get()["turnout"]["joined"] == 1


def test_someone_with_a_personal_link_who_also_scans_the_code_stays_one_person(stack, session, phone):
    token = session.invite(name="Ada").token
    phone.page.goto(f"{stack.url}/join#token={token}")
    phone.press("Choose A")
    phone.is_at(2)
    phone.page.goto(f"{stack.url}/join#token={token[:-3]}")
    phone.sees("This link no longer works")
    phone.scan(session)
    phone.is_at(2)
    assert session.get()["turnout"]["joined"] == 1


def test_someone_who_scanned_the_code_and_opens_a_personal_link_says_if_they_are_one_person(stack, session, phone):
    ada, bo = (f"{stack.url}/join#token={session.invite(name=name).token}" for name in ("Ada Ash", "Bo"))
    phone.join(session, "Ada").press("Choose A")
    phone.is_at(2)
    phone.page.goto(ada)
    phone.sees("Are you Ada?")
    phone.press("Yes, that was me")
    phone.is_at(2)
    phone.scan(session)
    phone.press("Choose B")
    phone.is_at(3)

    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.join(session, "Cy").page.goto(bo)
    phone.press("No, that was someone else")
    phone.page.reload()
    phone.is_at(1)
    answered = {each["name"]: each["answered"] for each in session.get("/participants")["participants"]}
    assert answered == {"Ada Ash": 2, "Bo": 0, "Cy": 0}
    phone.page.goto(session.get("/links")["observer_url"])
    phone.page.get_by_text("Record of changes").click()
    phone.sees("Someone who had joined twice now counts once")


def test_a_removed_person_is_told_so_and_a_closed_session_asks_no_name(session, phone):
    phone.join(session)
    [ada] = session.get("/participants")["participants"]
    session.call("DELETE", f"/participants/{ada['participant_id']}").raise_for_status()
    phone.sees("You were removed from this session")
    phone.page.reload()
    phone.sees("You were removed from this session")
    session.change(status="closed")
    phone.press("Join again")
    phone.sees("This session is closed")
    expect(phone.page.get_by_role("textbox")).to_have_count(0)


def test_a_ticket_admits_one_person_who_can_come_back(stack, phone, new_phone):
    session = stack.open(anonymous=True, personal_links_only=True)
    [ticket] = session.call("POST", "/tickets", json={"count": 1}).json()["tickets"]
    link = f"{stack.url}/join#code={ticket['ticket']}"
    phone.page.goto(link)
    phone.press("Start")
    phone.is_at(1)
    phone.page.reload()
    phone.is_at(1)
    other = new_phone()
    other.page.goto(link)
    other.press("Start")
    expect(other.page.get_by_role("alert")).to_contain_text("ticket")
    assert session.get()["turnout"]["joined"] == 1


def test_the_oldest_browsers_can_join_and_older_ones_are_told_why_not(session, phone):
    phone.page.add_init_script("delete AbortSignal.timeout")
    phone.join(session)
    expect(phone.page.get_by_text("too old")).to_have_count(0)
    phone.page.add_init_script("CSS.supports = () => false")
    phone.page.evaluate("location.reload()")
    phone.sees("This browser is too old")
    expect(phone.page.get_by_role("main")).to_have_count(0)


def test_lost_news_is_noticed_by_a_page_that_waits_for_nothing(session, phone, wire):
    phone.page.clock.install()
    phone.join(session)
    wire.lose = lambda frame: '"closed"' in frame
    session.change(status="closed")
    phone.until(lambda: wire.lost)
    phone.is_at(1)
    wire.lose = lambda frame: False
    phone.page.clock.fast_forward(38_000)
    phone.sees("This session is closed")


def test_a_meeting_runs_where_websockets_are_blocked(stack, phone, facilitator):
    session = stack.open(min_questions=2, max_questions=2)
    Wire(phone.page, blocked=True)
    Wire(facilitator.page, blocked=True)
    facilitator.attend(session)
    phone.join(session).finish()
    facilitator.sees("2 answers in all")
    with phone.page.expect_request(re.compile(r"/me\?.*wait=2$")):
        facilitator.press("Show results")
    expect(phone.choice).to_have_text(facilitator.choice.inner_text())
    assert stored(session) == ["left", "left"]


def test_the_page_works_embedded_in_a_site_that_the_operator_allows(tmp_path, new_page):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{site.server_port}"
        with serving(tmp_path / "service", "--workers", "1", EITHEROR_EMBED_ORIGINS=origin) as server:
            session = server.open()
            link = f"{server.url}/join#token={session.invite(name='Ada').token}"
            (tmp_path / "index.html").write_text(f'<iframe src="{link}" width="400" height="700"></iframe>')
            page = new_page()
            page.add_init_script(DENY_STORAGE)
            page.goto(origin)
            frame = page.frame_locator("iframe")
            frame.get_by_role("button", name="Choose B").click()
            expect(frame.get_by_text("Question 2")).to_be_visible()
            assert stored(session) == ["right"]
        site.shutdown()
