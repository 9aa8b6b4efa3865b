"""Kills the supervisor's parts if the supervisor itself is killed, which closes this program's standard input.

Each line names the process groups that are running now.
"""

import os
import signal
import sys
from contextlib import suppress

if __name__ == "__main__":
    groups: list[str] = []
    for line in sys.stdin:
        groups = line.split()
    for group in groups:
        with suppress(ProcessLookupError):
            os.killpg(int(group), signal.SIGKILL)
