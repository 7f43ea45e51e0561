"""Where the link in a notice leads."""

from contextlib import suppress
from pathlib import Path

from muster.discovery.private_files import write_private
from muster.engine.model.addresses import web_address
from muster.engine.settings import Settings

USUAL_ADDRESS = "http://127.0.0.1:8000"
_FILE_NAME = "served-at.txt"


def remember_address(home: Path, url: str) -> None:
    """A notice may be sent by another process than the one that serves the pages."""
    with suppress(OSError):
        write_private(home / _FILE_NAME, url)


def site_address(settings: Settings) -> str:
    if settings.public_url:
        return settings.public_url.rstrip("/")
    with suppress(OSError, ValueError):
        if web_address(url := (settings.home / _FILE_NAME).read_text("utf-8")):
            return url
    return USUAL_ADDRESS
