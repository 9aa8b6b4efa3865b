"""Runs one part of `benchmarks.features` at one size, on whichever release is on the path, and prints lines of JSON."""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import features
from benchmarks.cluster import Cluster
from benchmarks.service import meters


def rows(part: str, size: features.Size, folder: Path) -> Iterator[tuple[str, str, float | None]]:
    timings = import_module("benchmarks.feature_kinds") if part.startswith("new-") else features
    if part.endswith("service"):
        with Cluster(folder) as cluster:
            yield from timings.service(size, meters.start_product(cluster)[0])
    elif part.endswith("library"):
        yield from (("library", feature, seconds) for feature, seconds in timings.library(size))
    else:
        yield from (("command", *row) for row in features.command_line(size, folder))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for row in rows(sys.argv[1], features.SIZES[int(sys.argv[2])], Path(scratch)):
            print(json.dumps(row), flush=True)
