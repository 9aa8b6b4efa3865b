"""The browser's pages, and the headers that keep them safe."""

import re
from functools import cache, partial
from html import escape
from importlib.resources import files

from flask import Flask, Response, request
from flask_compress import Compress
from fluent.syntax import FluentParser, FluentSerializer, ast
from jinja2.utils import htmlsafe_json_dumps

from eitheror.language import ENGLISH, LANGUAGES, LOCALES, negotiate, say
from eitheror_service.settings import ServerSettings

STATIC = str(files("eitheror_webclient") / "static")
PAGES = {"/": "facilitator.html", "/join": "participant.html", "/watch": "watch.html"}
# A phone gets no more of the catalogue than it can show.
PARTICIPANT_FILES = ("participant.ftl", "results.ftl")
SERVER_FILES = ("errors.ftl", "explanations.ftl")
EMBEDDABLE = ("/join", "/watch")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors "
)


def add_pages(app: Flask, settings: ServerSettings) -> None:
    for path, page in PAGES.items():
        app.add_url_rule(path, page, partial(_serve, page))
    app.config["COMPRESS_ALGORITHM"] = app.config["COMPRESS_ALGORITHM_STREAMING"] = ["br", "gzip"]
    app.config["COMPRESS_MIN_SIZE"] = 300  # less than this hardly shrinks
    Compress(app)

    @app.after_request
    def add_headers(response: Response) -> Response:
        embedders = request.path in EMBEDDABLE and settings.embed_origins
        response.headers["Content-Security-Policy"] = POLICY + (embedders or "'none'")
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _serve(page: str) -> str:
    chosen = request.args.get("lang")
    return _in_language(page, chosen if chosen in LANGUAGES else negotiate(request.headers.get("Accept-Language", "")))


@cache
def _in_language(page: str, language: str) -> str:
    """The page with its messages inside it, so that no script has to wait for them."""
    english = [file.name for file in (LOCALES / ENGLISH).iterdir() if file.name not in SERVER_FILES]
    names = [name for name in english if page != "participant.html" or name in PARTICIPANT_FILES]
    messages = _messages(ENGLISH, names) | _messages(language, names)
    catalogue = htmlsafe_json_dumps(
        {"languages": LANGUAGES, "messages": "".join(messages.values())}, ensure_ascii=False
    )
    html = (files("eitheror_webclient") / "static" / page).read_text("utf-8")
    html = html.replace('<html lang="en">', f'<html lang="{language}">')
    html = re.sub("<noscript>.*</noscript>", lambda _: _requirements(language), html)
    return html.replace("</head>", f'<script type="application/json" id="catalogue">{catalogue}</script></head>')


def _requirements(language: str) -> str:
    """What a browser that cannot run the pages shows instead."""
    return (
        f"<noscript>{escape(say(language, 'needs-javascript'))}</noscript>"
        f'<p class="too-old" hidden>{escape(say(language, "browser-too-old"))}</p>'
        '<script src="static/ui/old-browser.js"></script>'
    )


def _messages(language: str, names: list[str]) -> dict[str, str]:
    """Each message's source by its id, without the comments that are meant for translators."""
    found = (LOCALES / language / name for name in names)
    source = "\n".join(file.read_text("utf-8") for file in found if file.is_file())
    entries = FluentParser(with_spans=False).parse(re.sub(r"(?m)^#.*", "", source)).body
    return {
        entry.id.name: FluentSerializer().serialize_entry(entry)
        for entry in entries
        if isinstance(entry, ast.Message | ast.Term)
    }
