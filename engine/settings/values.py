"""Settings, read from the environment once and checked before anything uses them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from muster.locales import BadInput, message

CALLE_URL = "https://api.heycall-e.com"
TILE_URL = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"


@dataclass(frozen=True)
class Settings:
    home: Path = field(default_factory=lambda: user_data_path("muster", appauthor=False))
    database_url: str | None = field(default=None, repr=False)
    live: bool = False
    api_key: str | None = field(default=None, repr=False)
    base_url: str = CALLE_URL
    lines: int = 1
    max_calls_per_day: int = 30
    poll_seconds: float = 2
    lease_seconds: float = 30
    rehearsal_seconds: float = 8
    overpass_url: str | None = None
    nominatim_url: str | None = None
    tile_url: str | None = TILE_URL
    password: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        read = _Reader(environ)
        default = cls()
        home = read.text("MUSTER_HOME")
        no_tiles = read.text("MUSTER_TILE_URL") == "off"
        return cls(
            home=Path(home).expanduser() if home else default.home,
            database_url=read.text("MUSTER_DATABASE_URL"),
            live=read.text("MUSTER_LIVE") == "1",
            api_key=read.text("CALLE_API_KEY"),
            base_url=read.text("CALLE_BASE_URL") or CALLE_URL,
            lines=read.whole("MUSTER_LINES", default.lines, 1, 1000),
            max_calls_per_day=read.whole(
                "MUSTER_MAX_CALLS_PER_DAY", default.max_calls_per_day, 0, 1_000_000
            ),
            poll_seconds=read.seconds("MUSTER_POLL_SECONDS", default.poll_seconds),
            lease_seconds=read.seconds("MUSTER_LEASE_SECONDS", default.lease_seconds),
            rehearsal_seconds=read.seconds(
                "MUSTER_REHEARSAL_SECONDS", default.rehearsal_seconds, least=0
            ),
            overpass_url=read.url("MUSTER_OVERPASS_URL"),
            nominatim_url=read.url("MUSTER_NOMINATIM_URL"),
            tile_url=None if no_tiles else read.url("MUSTER_TILE_URL") or TILE_URL,
            password=environ.get("MUSTER_PASSWORD") or None,
            allowed_hosts=tuple(
                (read.text("MUSTER_ALLOWED_HOSTS") or "").lower().replace(",", " ").split()
            ),
        )


def web_address(text: str) -> tuple[str, str] | None:
    """The scheme and host of an HTTP or HTTPS address, or None if it is not one."""
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.port != 0 and text.isprintable()
    except ValueError:
        return None
    return (parts.scheme, parts.hostname) if usable and parts.hostname else None


@dataclass(frozen=True)
class _Reader:
    environ: Mapping[str, str]

    def text(self, name: str) -> str | None:
        return self.environ.get(name, "").strip() or None

    def url(self, name: str) -> str | None:
        text = self.text(name)
        if text and web_address(text) is None:
            raise BadInput(message("settings.not_a_url", name=name, value=text))
        return text

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name)
        if text is None:
            return default
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise BadInput(
                message("settings.not_whole", name=name, value=text, least=least, most=most)
            )
        return int(text)

    def seconds(self, name: str, default: float, least: float = 0.001, most: float = 3600) -> float:
        text = self.text(name)
        if text is None:
            return default
        try:
            if least <= (seconds := float(text.replace(",", "."))) <= most:
                return seconds
        except ValueError:
            pass
        raise BadInput(
            message("settings.not_seconds", name=name, value=text, least=least, most=most)
        )
