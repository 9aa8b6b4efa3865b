"""The catalogue of sentences: for each language, a folder of Fluent files under `locales`."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LOCALES = files("eitheror") / "locales"
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
LONGEST_ARGUMENT = 2_000  # characters: Fluent refuses more than 2,500


@lru_cache(maxsize=256)
def negotiate(accept_language: str) -> str:
    """The language that suits an `Accept-Language` header best, or English."""
    best, best_quality = ENGLISH, 0.0
    for wish in accept_language.lower().replace(" ", "").split(","):
        tag, _, given = wish.partition(";q=")
        try:
            quality = float(given or 1)
        except ValueError:
            continue
        if (language := tag.partition("-")[0]) in LANGUAGES and quality > best_quality:
            best, best_quality = language, quality
    return best


def has(message: str) -> bool:
    return message in _sources(ENGLISH)


def say(language: str, message: str, /, **arguments: Any) -> str:
    """A message of the catalogue, in English where the language lacks it."""
    bundle = _bundle_with(language if message in _sources(language) else ENGLISH, message)
    arguments = {key: each[:LONGEST_ARGUMENT] if isinstance(each, str) else each for key, each in arguments.items()}
    text, errors = bundle.format_pattern(bundle.get_message(message).value, arguments)  # type: ignore[arg-type]
    if errors:
        raise errors[0]
    return str(text)


def listed(language: str, items: Sequence[str]) -> str:
    """As in "A, B and C". The catalogue's English is British."""
    return format_list(list(items), locale="en_GB" if language == ENGLISH else language)


@cache
def _bundle_with(language: str, message: str) -> FluentBundle:
    """Messages are parsed as they are needed, since the whole catalogue takes longer than an explanation."""
    source = _sources(language)[message]
    for reference in re.findall(r"{ *([a-z][\w-]*) *}", source):
        _bundle_with(language, reference)
    _bundle(language).add_resource(FluentParser(with_spans=False).parse(source))
    return _bundle(language)


@cache
def _bundle(language: str) -> FluentBundle:
    return FluentBundle([language], use_isolating=False)


@cache
def _sources(language: str) -> dict[str, str]:
    """Each message's text, which runs from its name to the next line that starts with a letter or a comment."""
    text = "\n".join(file.read_text("utf-8") for file in (LOCALES / language).iterdir() if file.name.endswith(".ftl"))
    return {found[1]: found[0] for found in re.finditer(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", text, re.MULTILINE)}
