"""The distribution, installed into an empty environment outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.stack import serving

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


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


@pytest.mark.parametrize("make_source", [build_wheel, commit_to_git])
def test_an_installed_eitheror_serves_a_session_with_no_redis_on_path(tmp_path, make_source):
    environment = tmp_path / "environment"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    install = [UV, "pip", "install", "--quiet", "--python", environment, "--constraint", ROOT / "requirements.lock"]
    subprocess.run([*install, make_source(tmp_path / "source")], check=True)

    programs = environment / "bin"
    with serving(
        tmp_path / "run", program=programs / "eitheror", PATH=str(programs), XDG_CACHE_HOME=str(tmp_path)
    ) as server:
        session = server.open()
        session.join().finish(0.1, 0.1, 0.8)
        assert session.get("/result")["best"] == 2
        static = ROOT / "webclient/eitheror_webclient/static"
        for file in filter(Path.is_file, static.rglob("*")):
            assert server.http.get(f"/static/{file.relative_to(static)}").content == file.read_bytes()
        assert "<html" in server.http.get("/join").text
