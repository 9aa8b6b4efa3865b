"""The `eitheror` command. Each command imports what it needs, so that `--help` loads no maths and no web stack."""

import atexit
import gc
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from eitheror.errors import InputError
from eitheror_service.simulate import simulate
from eitheror_service.terminal.ask_alone import ask_alone
from eitheror_service.terminal.inspect_table import inspect_table

if TYPE_CHECKING:
    from eitheror_service.settings import ServerSettings

# Workers that each start a thread per core slow one another down fifty-fold. NumPy reads these when it is loaded.
ONE_BLAS_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")

app = typer.Typer(
    help="Helps a group choose well by asking each member a few this-or-that questions. "
    "Every server option is also a variable: --data-dir is EITHEROR_DATA_DIR.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Host = Annotated[str | None, typer.Option(help="0.0.0.0 lets in other devices.", show_default="127.0.0.1")]
Port = Annotated[int | None, typer.Option(help="0 takes any free port.", show_default="8000")]
DataDir = Annotated[Path | None, typer.Option(help="Where sessions are kept.", show_default="your data folder")]
RedisUrl = Annotated[str | None, typer.Option(help="A redis:// or rediss:// URL.")]
Workers = Annotated[int | None, typer.Option(help="Processes for questions, or for each --queue.", show_default="1")]
PublicUrl = Annotated[str | None, typer.Option(help="The address in links and QR codes, as behind a proxy.")]
RetentionDays = Annotated[float | None, typer.Option(help="Delete sessions that were idle for so long.")]


class QueueName(StrEnum):
    questions = "questions"
    requests = "requests"
    results = "results"
    slow = "slow"
    webhooks = "webhooks"


@app.command()
def serve(
    host: Host = None,
    port: Port = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    workers: Workers = None,
    public_url: PublicUrl = None,
    retention_days: RetentionDays = None,
) -> None:
    """Run everything: a private Redis, the web tier and the workers."""
    settings = _settings(locals())
    from eitheror_service.launcher import serve

    serve.serve(settings)


@app.command()
def web(host: Host = None, port: Port = None, redis_url: RedisUrl = None, public_url: PublicUrl = None) -> None:
    """Run one web process. Needs EITHEROR_REDIS_URL and EITHEROR_ADMIN_KEY."""
    settings = _settings(locals())
    from eitheror_service.launcher.tiers import run_web

    run_web(settings)


@app.command()
def worker(
    redis_url: RedisUrl = None,
    workers: Workers = None,
    retention_days: RetentionDays = None,
    queue: Annotated[
        list[QueueName] | None, typer.Option(help="Serve only these.", envvar="EITHEROR_QUEUE", show_default="all")
    ] = None,
) -> None:
    """Run workers. Needs EITHEROR_REDIS_URL."""
    settings = _settings({"redis_url": redis_url, "workers": workers, "retention_days": retention_days})
    from eitheror_service.launcher.tiers import run_workers

    run_workers(settings, [name.value for name in queue or ()])


@app.command()
def check_worker(redis_url: RedisUrl = None) -> None:
    """Fail unless a worker on this machine is serving: a container's health check."""
    settings = _settings(locals())
    from eitheror_service.launcher.tiers import connect
    from eitheror_service.store.jobs import Jobs

    if not Jobs(connect(settings)).served_from_here():
        raise InputError("No worker on this machine is serving.")


app.command("inspect")(inspect_table)
app.command("ask")(ask_alone)
app.command()(simulate)


@app.command()
def backup(file: Path, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Write every session to FILE. The server may keep running."""
    settings = _settings({"data_dir": data_dir, "redis_url": redis_url})
    from eitheror_service.launcher.backups import back_up

    print(f"Backed up {back_up(settings, file)} sessions to {file}.")


@app.command()
def restore(file: Path, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Bring back the sessions of a backup. Those that exist stay as they are."""
    settings = _settings({"data_dir": data_dir, "redis_url": redis_url})
    from eitheror_service.launcher.backups import restore

    restored, kept = restore(settings, file)
    print(f"Restored {restored} sessions, and left {kept} that exist as they are.")


def _settings(options: dict[str, Any]) -> "ServerSettings":
    from setproctitle import getproctitle

    from eitheror_service.logs import configure_logging
    from eitheror_service.settings import load_settings

    getproctitle()  # finds the room for the workers' titles, which it cannot once the environment has changed
    os.environ |= ONE_BLAS_THREAD
    configure_logging()
    return load_settings(**options)


def main() -> None:
    atexit.register(gc.freeze)  # a last collection over all the modules would take a quarter of a short command's time
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit(f"eitheror: {error}")
