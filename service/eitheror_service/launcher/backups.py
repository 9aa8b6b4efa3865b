"""`eitheror backup` and `eitheror restore`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from eitheror.errors import InputError
from eitheror_service.launcher import tiers
from eitheror_service.launcher.serve import opened_database
from eitheror_service.settings import ServerSettings
from eitheror_service.store import backup


def back_up(settings: ServerSettings, file: Path) -> int:
    """The file holds every secret, so only its owner may read it. An earlier one is replaced once this one is whole."""
    if not settings.redis_url and not (settings.data_dir.expanduser() / "redis").is_dir():
        raise InputError(f"There is no data in {settings.data_dir}. Pass --data-dir or --redis-url.")
    with (
        TemporaryDirectory(dir=file.parent) as folder,
        opened_database(settings, tiers.connect, scratch=Path(folder, "data")) as database,
    ):
        partial = Path(folder, "partial")
        partial.touch(mode=0o600)
        with partial.open("w") as output:
            sessions = backup.dump(database, output)
        partial.replace(file)
    return sessions


def restore(settings: ServerSettings, file: Path) -> tuple[int, int]:
    with file.open(encoding="utf-8") as lines, opened_database(settings, tiers.check_redis) as database:
        return backup.load(database, lines)
