"""Settings, checked before anything uses them. The environment wins over the settings file."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from platformdirs import user_data_path

from muster.engine.settings.file import HOSTED_SERVICES, SavedSettings, read_saved
from muster.engine.settings.web_addresses import has_path, web_address
from muster.locales import BadInput, Message, message

TILE_URL = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
MOST_LINES, MOST_CALLS_PER_DAY = 1000, 1_000_000

VARIABLES = {
    "provider": "MUSTER_PROVIDER",
    "live": "MUSTER_LIVE",
    "retell_from_number": "RETELL_FROM_NUMBER",
    "notify": "MUSTER_NOTIFY",
    "public_url": "MUSTER_PUBLIC_URL",
    "lines": "MUSTER_LINES",
    "max_calls_per_day": "MUSTER_MAX_CALLS_PER_DAY",
}
"""The fields that the settings file can hold, and the variable that overrules each."""


@dataclass(frozen=True)
class Settings:
    """Made directly, it is fixed. Made by `from_environment`, it follows the settings file."""

    home: Path = field(default_factory=lambda: user_data_path("muster", appauthor=False))
    database_url: str | None = field(default=None, repr=False)
    live: bool = False
    api_key: str | None = field(default=None, repr=False)
    base_url: str = "https://api.heycall-e.com"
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
    provider: str = HOSTED_SERVICES[0]
    retell_api_key: str | None = field(default=None, repr=False)
    retell_base_url: str = "https://api.retellai.com"
    retell_from_number: str | None = None
    extra_countries: tuple[str, ...] = ()
    """Countries that the provider has opened for this account, beyond its published list."""
    notify: tuple[str, ...] = field(default=(), repr=False)
    public_url: str | None = None
    """Where the links in notices lead."""
    saved: SavedSettings | None = field(default=None, repr=False, compare=False)
    locked: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """The fields that the settings file cannot change."""
    environment: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """For the variables that only a provider knows."""

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        read = _Environment(environ)
        default = cls()
        home = read.text("MUSTER_HOME")
        no_tiles = read.text("MUSTER_TILE_URL") == "off"
        settings = cls(
            home=Path(home).expanduser() if home else default.home,
            database_url=read.text("MUSTER_DATABASE_URL"),
            live=read.text("MUSTER_LIVE") == "1",
            api_key=read.text("CALLE_API_KEY"),
            base_url=read.text("CALLE_BASE_URL") or default.base_url,
            lines=read.whole("MUSTER_LINES", default.lines, 1, MOST_LINES),
            max_calls_per_day=read.whole(
                "MUSTER_MAX_CALLS_PER_DAY", default.max_calls_per_day, 0, MOST_CALLS_PER_DAY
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
            provider=read.choice("MUSTER_PROVIDER", default.provider, list(HOSTED_SERVICES)),
            retell_api_key=read.text("RETELL_API_KEY"),
            retell_base_url=read.text("RETELL_BASE_URL") or default.retell_base_url,
            retell_from_number=read.text("RETELL_FROM_NUMBER"),
            extra_countries=read.countries("MUSTER_EXTRA_COUNTRIES"),
            notify=tuple((read.text("MUSTER_NOTIFY") or "").split()),
            public_url=read.site("MUSTER_PUBLIC_URL"),
            locked=frozenset(name for name, variable in VARIABLES.items() if read.text(variable)),
            environment={name: text for name in environ if (text := read.text(name))},
        )
        return settings.with_saved(read_saved(settings.home))

    def with_saved(self, saved: SavedSettings) -> "Settings":
        values = {
            name: saved.values.get(name, getattr(Settings, name))
            for name in VARIABLES.keys() - self.locked
        }
        return replace(self, saved=saved, **values)

    def given(self, variable: str) -> str:
        """What the environment, or the calling program in its place, says for this variable."""
        return getattr(self, field_name(variable), self.environment.get(variable)) or ""

    def lock(self, name: str, variable: str = "") -> Message | None:
        """Why the settings file cannot change this field, or a provider's own `variable`."""
        if self.saved is None:
            return message("setup.fixed")
        if name in self.locked or variable in self.environment:
            return message("setup.locked", variable=variable or VARIABLES[name])
        return None

    def why_not_live(self) -> Message:
        return message("gate.live_locked" if "live" in self.locked else "gate.live_off")


def field_name(variable: str) -> str:
    """What a variable is called in `Settings` and in the settings file."""
    return variable.lower().removeprefix("muster_").removeprefix("calle_")


def whole_number(text: str, least: int, most: int) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 and least <= int(text) <= most else None


@dataclass(frozen=True)
class _Environment:
    environ: Mapping[str, str]

    def text(self, name: str) -> str | None:
        return self.environ.get(name, "").strip() or None

    def url(self, name: str) -> str | None:
        text = self.text(name)
        if text and web_address(text) is None:
            raise BadInput(message("settings.not_a_url", name=name, value=text))
        return text

    def site(self, name: str) -> str | None:
        if (url := self.url(name)) and has_path(url):
            why = message("settings.has_path", url=url)
            raise BadInput(message("settings.named", name=name, why=why))
        return url

    def choice(self, name: str, default: str, choices: list[str]) -> str:
        text = self.text(name) or default
        if (choice := text.lower().replace("-", "")) not in choices:
            raise BadInput(message("settings.not_a_choice", name=name, value=text, choices=choices))
        return choice

    def countries(self, name: str) -> tuple[str, ...]:
        text = self.text(name) or ""
        codes = tuple(text.upper().replace(",", " ").split())
        if not all(re.fullmatch("[A-Z]{2}", code) for code in codes):
            raise BadInput(message("settings.not_countries", name=name, value=text))
        return codes

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name)
        if text is None:
            return default
        if (number := whole_number(text, least, most)) is None:
            raise BadInput(
                message("settings.not_whole", name=name, value=text, least=least, most=most)
            )
        return number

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
