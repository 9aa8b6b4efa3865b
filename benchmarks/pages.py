"""How long people wait for each page, in a real Chromium with an empty cache."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

TAPS = 3
PATIENCE = 300_000
UNFOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
# Runs in the page, so that the time excludes Playwright's own round trips.
TAP = """() => new Promise((resolve) => {
  const start = performance.now();
  const position = document.querySelector(".position").textContent;
  const arrived = () => document.querySelector(".position")?.textContent !== position
    && !document.querySelector(".waiting-next");
  new MutationObserver((_, observer) => {
    if (!arrived()) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  document.querySelector(".side").click();
})"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own. The headless shell opens a profile far faster, with no window."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


def time_pages(url: str, admin_key: str, session_id: str) -> dict[str, float]:
    """Seconds until each page is ready, for an open session that has answers and a join code.

    A participant joins for the measurement, and is removed after it.
    """
    with (
        httpx.Client(base_url=f"{url}/api/v1", headers={"Authorization": f"Bearer {admin_key}"}, timeout=60) as api,
        chromium() as browser,
    ):
        path = f"/sessions/{session_id}"
        dashboard = f"{url}/#token={api.get(f'{path}/links').raise_for_status().json()['facilitator']}"
        seconds = _time_facilitator(browser, dashboard, session_id)
        joined = api.post("/join", json={"join_code": api.get(path).json()["join_code"]}).raise_for_status().json()
        seconds |= _time_participant(browser, f"{url}/join#token={joined['token']}")
        api.delete(f"{path}/participants/{joined['participant_id']}").raise_for_status()
    return seconds


def _time_facilitator(browser: Browser, link: str, session_id: str) -> dict[str, float]:
    page = browser.new_page()
    start = perf_counter()
    ranking = _wait(page, lambda: page.goto(link, wait_until="commit"), ".ranking li")
    _wait(page, lambda: None, ".unfolding + .unfolding")
    _wait(page, lambda: page.evaluate(UNFOLD), ".panels canvas[width]")
    explained = perf_counter() - start
    report = _wait(page, lambda: page.click(f"a[href='#session={session_id}&tab=report']"), ".paper canvas[width]")
    page.close()
    return {"dashboard's ranking": ranking, "dashboard with explanations": explained, "report": report}


def _time_participant(browser: Browser, link: str) -> dict[str, float]:
    page = browser.new_page(viewport={"width": 360, "height": 700})
    first = _wait(page, lambda: page.goto(link, wait_until="commit"), ".side")
    taps = []
    for _ in range(TAPS):
        if page.wait_for_selector(".choose[aria-disabled=false], .finish") and page.query_selector(".side"):
            taps.append(page.evaluate(TAP))
    page.close()
    return {"first question": first, "tap to next question": median(taps)}


def _wait(page: Page, act: Callable[[], object], selector: str) -> float:
    start = perf_counter()
    act()
    # Looks on every frame, where waiting for a selector looks ever more rarely.
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, timeout=PATIENCE)
    return perf_counter() - start
