import pytest
from playwright.sync_api import expect

from benchmarks.pages import chromium
from tests.browser.people import PATIENCE, Facilitator, Phone

expect.set_options(timeout=PATIENCE)

# A new question takes no answer for half a second, which a test need not sit out. The test of a double tap brings its
# own clock, and Firefox and WebKit keep the real one.
READ_AT_ONCE = """{
  const wait = setTimeout;
  setTimeout = (action, delay, ...rest) => wait(action, delay === 500 ? 0 : delay, ...rest);
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. A script error, a breach of the content security policy, a cookie
    or a request to another host fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        context = browser.new_context(**{"locale": "en-US"} | options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(READ_AT_ONCE)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        faults.extend(context.cookies())
        context.close()
    assert faults == []


@pytest.fixture
def new_phone(stack, new_page):
    def take(server=stack, **options):
        return Phone(
            server, new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, **options)
        )

    return take


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def facilitator(stack, new_page):
    return Facilitator(stack, new_page())
