import pytest
from playwright.sync_api import expect

from benchmarks.pages import chromium
from tests.browser.people import PATIENCE, Facilitator, Phone

expect.set_options(timeout=PATIENCE)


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
