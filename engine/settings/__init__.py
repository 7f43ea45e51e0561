"""Settings: where they come from, and checking them before anything uses them."""

from muster.engine.settings.current import CurrentSettings, current_settings
from muster.engine.settings.values import Settings

__all__ = ["CurrentSettings", "Settings", "current_settings"]
