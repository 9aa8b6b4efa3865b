"""Repairs what a power cut leaves of Redis's append-only file."""

import logging
import os
import shutil
from pathlib import Path
from tempfile import mkdtemp

log = logging.getLogger(__name__)

BLOCK_BYTES = 65_536


def cut_off_zeros(files: Path, copies: Path) -> None:
    """A file can have grown before its content was written, and Redis then refuses to start.

    Nothing in that part was acknowledged. Redis itself drops a command that is left unfinished before it.
    """
    for file in files.glob("*.incr.aof"):
        size = file.stat().st_size
        if (written := _written_bytes(file, size)) < size:
            copies.mkdir(mode=0o700, exist_ok=True)
            copy = shutil.copytree(files, Path(mkdtemp(prefix="", dir=copies), files.name))
            os.truncate(file, written)
            log.warning(
                "Repaired %s, which ended in %s zero bytes, as after a power cut. A copy from before is in %s: "
                "delete it once you have checked your sessions",
                *(file.name, size - written, copy),
            )


def _written_bytes(file: Path, end: int) -> int:
    with file.open("rb") as content:
        while end > 0:
            start = content.seek(max(end - BLOCK_BYTES, 0))
            if block := content.read(end - start).rstrip(b"\0"):
                return start + len(block)
            end = start
    return 0
