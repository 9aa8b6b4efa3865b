"""`eitheror backup` and `eitheror restore`."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from eitheror.errors import InputError
from eitheror_service.launcher.serve import opened_database
from eitheror_service.settings import ServerSettings
from eitheror_service.store import backup


def back_up(settings: ServerSettings, file: Path) -> int:
    """The file holds every secret, so only its owner may read it. An earlier one is replaced once this one is whole."""
    if not settings.redis_url and not (settings.data_dir.expanduser() / "redis").is_dir():
        raise InputError(f"There is no data in {settings.data_dir}. Pass --data-dir or --redis-url.")
    with opened_database(settings) as database, NamedTemporaryFile("w", dir=file.parent, delete=False) as partial:
        lines = sum(bool(partial.write(line + "\n")) for line in backup.dump(database))
    Path(partial.name).replace(file)
    return lines - 2


def restore(settings: ServerSettings, file: Path) -> tuple[int, int]:
    with file.open(encoding="utf-8") as lines, opened_database(settings) as database:
        return backup.load(database, lines)
