"""Repairs what a power cut leaves of Redis's append-only file."""

import logging
import os
import shutil
from pathlib import Path
from tempfile import mkdtemp

log = logging.getLogger(__name__)


def cut_off_zeros(files: Path, copies: Path) -> None:
    """A file can have grown before its content was written, and Redis then refuses to start.

    Nothing in that part was acknowledged. Redis itself drops a command that is left unfinished before it.
    """
    for file in files.glob("*.incr.aof"):
        size = file.stat().st_size
        if (written := len(file.read_bytes().rstrip(b"\0"))) < size:
            copies.mkdir(mode=0o700, exist_ok=True)
            copy = shutil.copytree(files, Path(mkdtemp(prefix="", dir=copies), files.name))
            os.truncate(file, written)
            log.warning(
                "Repaired %s, which ended in %s zero bytes, as after a power cut. A copy from before is in %s: "
                "delete it once you have checked your sessions",
                *(file.name, size - written, copy),
            )
