"""Finds or installs the server program for the private Redis."""

import asyncio
import fcntl
import shutil
import sys
from pathlib import Path

from platformdirs import user_cache_path

from eitheror.errors import InputError

VERSION = "9.1.0"


def server_program() -> str:
    if on_path := shutil.which("valkey-server") or shutil.which("redis-server"):
        return on_path
    cache = user_cache_path("eitheror", ensure_exists=True)
    prefix = cache / f"valkey-{VERSION}"
    with (cache / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "installed").exists():
            print(f"No Redis on PATH: installing Valkey {VERSION} from conda-forge into {prefix}", file=sys.stderr)
            _install(prefix, cache / "packages")
            (prefix / "installed").touch()
    return str(prefix / "bin" / "valkey-server")


def _install(prefix: Path, packages: Path) -> None:
    import rattler

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"valkey-server =={VERSION}"],
            gateway=rattler.Gateway(cache_dir=packages),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=packages, show_progress=False)

    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # rattler's errors have no base class of their own
        raise InputError(
            f"Valkey could not be installed ({str(error).splitlines()[0]}). Install valkey-server or redis-server, "
            "point --redis-url at a running Redis, or use docker compose."
        ) from None
