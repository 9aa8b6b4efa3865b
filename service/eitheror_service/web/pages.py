"""The browser's pages, and the headers that keep them safe."""

from functools import partial
from importlib.resources import files

from flask import Flask, Response, request
from flask_compress import Compress

from eitheror_service.settings import ServerSettings

STATIC = str(files("eitheror_webclient") / "static")
PAGES = {"/": "facilitator.html", "/join": "participant.html", "/watch": "watch.html"}
EMBEDDABLE = ("/join", "/watch")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors "
)


def add_pages(app: Flask, settings: ServerSettings) -> None:
    for path, page in PAGES.items():
        app.add_url_rule(path, page, partial(app.send_static_file, page))
    app.config["COMPRESS_ALGORITHM"] = app.config["COMPRESS_ALGORITHM_STREAMING"] = ["br", "gzip"]
    app.config["COMPRESS_MIN_SIZE"] = 1400  # less than this fits one packet anyway
    Compress(app)

    @app.after_request
    def add_headers(response: Response) -> Response:
        embedders = request.path in EMBEDDABLE and settings.embed_origins
        response.headers["Content-Security-Policy"] = POLICY + (embedders or "'none'")
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-store")
        return response
