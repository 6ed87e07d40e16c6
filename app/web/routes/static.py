"""The pages' own styles, scripts and icon."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, HTTPException
from starlette.responses import Response

from prestart.web.accounts.roles import ANYONE
from prestart.web.requirements import requires

router = APIRouter()
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@router.get("/static/{name}")
@requires(ANYONE)
async def asset(name: str) -> Response:
    if name not in _assets():
        raise HTTPException(404)
    return Response(_assets()[name], media_type=_MEDIA_TYPES[Path(name).suffix])


@cache
def _assets() -> dict[str, bytes]:
    """By file name alone, so that no address is ever taken for a path."""
    own = {file.name: file.read_bytes() for file in Path(str(files("prestart.web"))).glob("static/**/*.*")}
    return own | {"report.css": (files("prestart.render") / "templates/style.css").read_bytes()}
