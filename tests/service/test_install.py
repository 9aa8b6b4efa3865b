"""The distribution, installed into an empty environment outside the checkout."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from tests.service.samples import picture_file
from tests.stack import VANS, serving

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
LOCKED = "--constraint", ROOT / "requirements.lock"
LOWEST = "--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml"


def build_wheel(folder):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def commit_to_git(folder):
    """A repository of the working tree as it stands, which need not be committed."""
    files = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(lambda name: (ROOT / name).is_file(), files.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        subprocess.run([*git, *arguments], check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """The first server installs Valkey here, and the second finds it."""
    return tmp_path_factory.mktemp("cache")


@pytest.mark.parametrize(
    ("make_source", "versions"), [(build_wheel, LOWEST), (commit_to_git, LOCKED)], ids=["lowest", "locked"]
)
def test_an_installed_eitheror_serves_a_session_with_no_redis_on_path(tmp_path, cache, make_source, versions):
    environment = tmp_path / "environment"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    install = [UV, "pip", "install", "--quiet", "--python", environment, *versions]
    subprocess.run([*install, make_source(tmp_path / "source")], check=True)

    programs = environment / "bin"
    variables = {"PATH": str(programs), "XDG_CACHE_HOME": str(cache), "PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": ""}
    with serving(tmp_path / "run", program=programs / "eitheror", **variables) as server:
        session = server.open()
        session.join().finish(0.1, 0.1, 0.8)
        assert session.get("/result")["best"] == 2
        portfolio = server.open(VANS | {"budget": {"costs": [40, 40, 40, 50, 30, 30], "limit": 80}}, max_questions=3)
        portfolio.join().finish(1, 0, 0)
        assert len(portfolio.get("/result")["selection"]) == 2
        session.join("<r>A & B</r>").answer()
        exported = load_workbook(BytesIO(session.call("GET", "/exports/session.xlsx").content))
        assert any("<r>A & B</r>" in row for sheet in exported for row in sheet.values)
        workbook, file = Workbook(), BytesIO()
        for row in (["Name", "Price"], ["Alder", 1], ["Beech", 2]):
            workbook.active.append(row)
        workbook.save(file)
        assert "Beech" in server.call("POST", "/tables", server.admin_key, content=file.getvalue()).text
        assert server.call("POST", "/pictures", server.admin_key, content=picture_file()).is_success
        static = ROOT / "webclient/eitheror_webclient/static"
        for file in filter(Path.is_file, static.rglob("*")):
            assert server.http.get(f"/static/{file.relative_to(static)}").content == file.read_bytes()
        assert "<html" in server.http.get("/join").text
