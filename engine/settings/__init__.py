"""Settings: where they come from, and checking them before anything uses them."""

from muster.engine.settings.values import Settings, web_address

__all__ = ["Settings", "web_address"]
