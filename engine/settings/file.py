"""The private settings file in Muster's home, which the set-up page and `muster setup` write."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from muster.discovery import locked, write_private
from muster.engine.settings.keychain import read_key
from muster.engine.settings.web_addresses import web_address
from muster.locales import BadInput, Failure, Message, message

HOSTED_SERVICES = ("calle", "retell", "line")
"""What `provider` can be, the default first. Each names a folder in `providers/`."""

FILE_NAME = "settings.json"
LARGEST_FILE = 100_000
KEYRING_PAUSE_SECONDS = 30
"""A locked keyring may ask for its password each time that it is tried."""

Stamp = tuple[int, int, int] | None

_CHECKS: dict[str, Callable[[Any], bool]] = {
    "provider": lambda value: isinstance(value, str) and value in HOSTED_SERVICES,
    "live": lambda value: isinstance(value, bool),
    "retell_from_number": lambda value: isinstance(value, str),
    "notify": lambda value: isinstance(value, list) and all(isinstance(v, str) for v in value),
    "public_url": lambda value: isinstance(value, str) and bool(web_address(value)),
    "lines": lambda value: type(value) is int and value >= 1,
    "max_calls_per_day": lambda value: type(value) is int and value >= 0,
    "keys": lambda value: isinstance(value, dict) and all(map(_is_key_entry, value.values())),
}


@dataclass(frozen=True, eq=False)
class SavedSettings:
    """The file as it was at one moment."""

    home: Path
    stamp: Stamp = None
    values: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """`keys` maps a provider to `{"key": …}`, or to `{"keyring": the entry's name}`."""
    damage: Message | None = None
    _asked: dict[str, tuple[str | None, float]] = field(default_factory=dict, repr=False)

    def key_entry(self, provider: str) -> Mapping[str, str]:
        entry: Mapping[str, str] = self.values.get("keys", {}).get(provider, {})
        return entry

    def key(self, provider: str) -> str | None:
        entry = self.key_entry(provider)
        if "keyring" not in entry:
            return entry.get("key")
        key, ask_again_at = self._asked.get(provider, (None, 0.0))
        if key is None and time.monotonic() >= ask_again_at:
            key = read_key(entry["keyring"])
            self._asked[provider] = key, time.monotonic() + KEYRING_PAUSE_SECONDS
        return key


def stamp_of(home: Path) -> Stamp:
    try:
        status = (home / FILE_NAME).stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def read_saved(home: Path) -> SavedSettings:
    path, stamp = home / FILE_NAME, stamp_of(home)
    if stamp is None:
        return SavedSettings(home)
    try:
        with path.open("rb") as file:
            document = json.loads(file.read(LARGEST_FILE) or b"{}")
    except json.JSONDecodeError as error:
        raise BadInput(message("settings.file_syntax", path=str(path), line=error.lineno)) from None
    except (OSError, ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise BadInput(message("settings.file_damaged", path=str(path)))
    values = {name: value for name, value in document.items() if value is not None}
    for name, value in values.items():
        if not is_valid_setting(name, value):
            raise BadInput(message("settings.file_value", path=str(path), name=name))
    if "notify" in values:
        values["notify"] = tuple(values["notify"])
    return SavedSettings(home, stamp, values)


def is_valid_setting(name: str, value: object) -> bool:
    return name not in _CHECKS or _CHECKS[name](value)


def change_saved(home: Path, change: Callable[[dict[str, Any]], None]) -> None:
    """Let `change` edit the file's values, with other processes kept out meanwhile."""
    path = home / FILE_NAME
    try:
        with locked(path):
            values = dict(read_saved(home).values)
            change(values)
            write_private(path, json.dumps(values, indent=2, sort_keys=True) + "\n")
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise Failure(message("settings.file_unwritable", path=str(path), why=reason)) from error


def _is_key_entry(entry: object) -> bool:
    return isinstance(entry, dict) and all(isinstance(value, str) for value in entry.values())
