"""The docs' examples run as they stand, and their lists are complete."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.cluster import clean_environment
from eitheror_service.errors import STATUSES
from eitheror_service.messages.sessions import Settings
from eitheror_service.settings import ServerSettings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = ["engine", "service", "workers", "webclient", "tests"]
RUNNERS = {"python": [sys.executable, "-c"], "sh": ["bash", "-euo", "pipefail", "-c"]}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("page", "language"),
    [
        pytest.param(page, language, id=f"{page.name}-{language}")
        for page in PAGES
        for language in RUNNERS
        if blocks(page, language)
    ],
)
def test_a_pages_examples_run_in_order(stack, tmp_path, page, language):
    """Commands that start a server or take minutes are marked `console`, and other tests cover them."""
    code = "\n".join(blocks(page, language)).replace("http://127.0.0.1:8000", stack.url)
    environment = clean_environment() | {"EITHEROR_ADMIN_KEY": stack.admin_key, "EITHEROR_DATA_DIR": str(stack.data)}
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"
    ran = subprocess.run([*RUNNERS[language], code], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_their_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_architecture_names_files_that_exist():
    files = [path.as_posix() for folder in SOURCES for path in (ROOT / folder).rglob("*.*")]
    named = re.findall(r"`([\w/-]+\.(?:py|lua|js))`", (ROOT / "docs/architecture.md").read_text())
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_every_error_code_and_setting_is_listed():
    api, operations = ((ROOT / "docs" / name).read_text() for name in ("api.md", "operations.md"))
    for code, status in STATUSES.items():
        assert re.search(rf"^\| {status} \|.*`{code}`", api, re.MULTILINE)
    assert [name for name in Settings.model_fields if f"`{name}`" not in api] == []
    assert [name for name in ServerSettings.model_fields if f"`EITHEROR_{name.upper()}`" not in operations] == []
