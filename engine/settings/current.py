"""Settings that follow the settings file, which another process may change at any time."""

import logging
import threading
from collections.abc import Callable
from dataclasses import replace

from muster.engine.settings.file import SavedSettings, read_saved, stamp_of
from muster.engine.settings.values import VARIABLES, Settings
from muster.locales import BadInput

CurrentSettings = Callable[[], Settings]
"""Cheap enough to call for every step. Keep the callable, and not what it returned."""

log = logging.getLogger("muster.settings")


def current_settings(settings: Settings) -> CurrentSettings:
    return _Following(settings, settings.saved) if settings.saved else lambda: settings


class _Following:
    def __init__(self, settings: Settings, saved: SavedSettings) -> None:
        # What a program changed after reading the environment is as binding as the environment.
        as_read = settings.with_saved(saved)
        changed = {name for name in VARIABLES if getattr(settings, name) != getattr(as_read, name)}
        self._settings = replace(settings, locked=settings.locked | changed)
        self._stamp = saved.stamp
        self._lock = threading.Lock()

    def __call__(self) -> Settings:
        with self._lock:
            home = self._settings.home
            if (stamp := stamp_of(home)) != self._stamp:
                try:
                    saved = read_saved(home)
                except BadInput as damage:
                    # Without the file real calls are off, which is the safe side.
                    log.warning("%s", damage)
                    saved = SavedSettings(home, stamp, damage=damage.reason)
                self._settings, self._stamp = self._settings.with_saved(saved), saved.stamp
            return self._settings
