"""Writing to the terminal and reading its keys."""

import io
import sys
from collections.abc import Collection, Iterable

import typer
from rich.console import Console

from eitheror.tables.grid import tidy
from eitheror.tables.records import Note

_NOTES_SHOWN = 25  # about one screen
_ALIASES = {"\x1b[D": "left", "\x1bOD": "left", "\x1b[C": "right", "\x1bOC": "right", "\r": "enter", "\x7f": "back"}


def open_console() -> Console:
    """A console that prints names as they are, never as markup, and whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def is_interactive() -> bool:
    return sys.stdin.isatty()


def read_key(allowed: Collection[str]) -> str | None:
    """The next of these keys, pressed or piped. None at the end of the input."""
    while True:
        try:
            key = typer.getchar() if is_interactive() else sys.stdin.read(1)
        except EOFError:
            return None
        if not key:
            return None
        if (key := _ALIASES.get(key, key)) in allowed:
            return key


def print_notes(console: Console, notes: Iterable[Note]) -> None:
    messages = [tidy(note.message) for note in notes]
    for message in messages[:_NOTES_SHOWN]:
        console.print(f"! {message}", style="yellow", soft_wrap=True)
    if len(messages) > _NOTES_SHOWN:
        console.print(f"! {len(messages) - _NOTES_SHOWN:,} more: `inspect --json` lists them all.", style="yellow")
