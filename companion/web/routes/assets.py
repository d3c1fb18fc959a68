"""The shipped files, under URLs that change whenever any of them does."""

import hashlib
from functools import cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request, url_for

from companion.paths import PACKAGE, STATIC, TEMPLATES

blueprint = Blueprint("assets", __name__)

# The areas' style sheets follow these, and build on them.
_FOUNDATIONS = ("css/base.css", "css/components.css")
_LOADED_APART = ("css/home.css", "css/tv.css")

# Spelled out, since Windows reads these from its registry, where they can be wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@cache
def _files() -> dict[str, bytes]:
    paths = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    sheets = {name for name in files if name.endswith(".css")}
    areas = sorted(sheets - {*_FOUNDATIONS, *_LOADED_APART})
    files["app.css"] = b"".join(files[name] for name in (*_FOUNDATIONS, *areas))
    return files


@cache
def build() -> str:
    """A hash of all shipped files. A page that was served with another hash reloads itself."""
    digest = hashlib.sha256()
    for folder in (PACKAGE, STATIC, TEMPLATES):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (*_TYPES, ".html", ".po", ".py"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


def url(name: str) -> str:
    return url_for("assets.asset", version=build(), name=name)


def is_outdated() -> bool:
    return request.headers.get("X-Build", request.args.get("build", build())) != build()


@blueprint.get("/_/<string(length=8):version>/<path:name>")
def asset(version: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[PurePosixPath(name).suffix])
    if version == build():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    if response.mimetype == "video/mp4":  # Safari plays a video only if it can ask for parts of it.
        response.make_conditional(request, accept_ranges=True, complete_length=len(_files()[name]))
    return response
